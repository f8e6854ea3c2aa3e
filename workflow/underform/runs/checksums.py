"""What a file or a folder holds, as one checksum."""

import hashlib
import mimetypes
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from underform.corpus.archives import sha256
from underform.corpus.folders import files_in

#: By path. What is not there has None.
Checksums = dict[str, str | None]


def checksums(paths: Iterable[str]) -> Checksums:
    return {str(path): checksum(Path(path)) for path in paths}


def checksum(path: Path) -> str | None:
    if path.is_dir():
        files = filter(may_be_read, files_in(path))
        return digest([(file.relative_to(path).as_posix(), checksum(file)) for file in files])
    return file_checksum(str(path)) if path.is_file() else None


def file_checksum(file: str) -> str:
    status = os.stat(file)  # noqa: PTH116
    # Any write moves ctime, which unlike mtime cannot be set back.
    return _read_once(file, (status.st_dev, status.st_ino, status.st_size, status.st_ctime_ns))


def digest(value: object) -> str:
    """The checksum of strings and numbers, and of lists or dicts of them."""
    return hashlib.sha256(ascii(value).encode()).hexdigest()


@cache
def _read_once(file: str, state: object) -> str:
    return sha256(Path(file))


def may_be_read(file: Path) -> bool:
    """Not what this very run may write there, nor the recordings that lie beside transcripts."""
    if any(map(file.match, ["*.log", "*.pyc", "nohup.out", "slurm-*.out"])) or not file.is_file():
        return False
    if not (mimetypes.guess_type(file)[0] or "").startswith(("audio", "video")):
        return True
    with file.open("rb") as opened:  # A table may have such an ending too: .ts, for Tsonga.
        return b"\0" not in opened.read(4096)
