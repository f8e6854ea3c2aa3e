"""The zip itself: the same bytes for the same files, and a checksum for each."""

import hashlib
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from underform.errors import UserError
from underform.files import replacing
from underform.zips import check_members

SUMS = "SHA256SUMS"
MAX_MEMBERS, MAX_MEGABYTES = 20_000, 4000
#: For the files that are read whole.
MAX_INDEX_MEGABYTES = 32
# No part starts with a dot, so no name leads out of the folder that it is unpacked in.
SAFE_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*")


def write_zip(members: dict[str, bytes], path: Path) -> None:
    sums = "".join(f"{digest(members[name])}  {name}\n" for name in sorted(members))
    with replacing(path) as draft, ZipFile(draft, "w") as archive:
        for name, data in sorted((members | {SUMS: sums.encode()}).items()):
            member = ZipInfo(name)  # Dated 1980, as zip's earliest day.
            member.create_system, member.external_attr = 3, 0o100644 << 16
            archive.writestr(member, data, ZIP_DEFLATED, compresslevel=4)
        check_members(archive.infolist(), path, MAX_MEMBERS, MAX_MEGABYTES)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Container:
    def __init__(self, archive: ZipFile, path: Path) -> None:
        self.archive, self.path = archive, path
        members = [member for member in archive.infolist() if not member.is_dir()]
        self.names = {member.filename for member in members}
        check_members(members, path, MAX_MEMBERS, MAX_MEGABYTES)
        for member in members:
            if not 0 <= member.header_offset < archive.start_dir:
                raise BadZipFile("its index is damaged")
            if not SAFE_NAME.fullmatch(member.filename):
                raise UserError(f"underform did not write its file {member.filename!r:.80}.", path)
        if len(self.names) < len(members):
            raise UserError("it holds two files of one name, so underform did not write it.", path)

    def read(self, name: str) -> bytes:
        if name not in self.names:
            raise UserError(f"it has no {name}, so it is not a whole underform archive.", self.path)
        if self.archive.getinfo(name).file_size > MAX_INDEX_MEGABYTES * 10**6:
            raise UserError(f"{name} is over the limit of {MAX_INDEX_MEGABYTES} MB.", self.path)
        with self.archive.open(name) as file:
            return file.read(MAX_INDEX_MEGABYTES * 10**6)

    def extract(self, name: str, target: Path) -> Path:
        target.parent.mkdir(parents=True, exist_ok=True)
        with self.archive.open(name) as packed, target.open("wb") as unpacked:
            shutil.copyfileobj(packed, unpacked)
        return target

    def checksum(self, name: str) -> str:
        with self.archive.open(name) as file:
            return hashlib.file_digest(file, "sha256").hexdigest()  # type: ignore[call-overload,no-any-return]

    def damage(self) -> Iterator[str]:
        """Each file that is not as SHA256SUMS says."""
        lines = self.read(SUMS).decode(errors="replace").splitlines()
        listed = {name: checksum for checksum, _, name in (line.partition("  ") for line in lines)}
        for name in sorted((listed.keys() | self.names) - {SUMS}):
            if name not in self.names:
                yield f"{name!r:.200} is missing"
            elif name not in listed:
                yield f"{name} was added"
            elif listed[name] != self.checksum(name):
                yield f"{name} does not match its checksum"


@contextmanager
def opened(path: Path) -> Iterator[Container]:
    try:
        with ZipFile(path) as archive:
            yield Container(archive, path)
    except (BadZipFile, EOFError, NotImplementedError, UnicodeError, zlib.error) as error:
        raise UserError(f"this zip cannot be read ({error}). Get it again.", path) from None
