"""underform.json: what an archive says of itself. Later releases must go on reading version 1."""

from pathlib import Path
from typing import Any

import msgspec

from underform.errors import UserError
from underform.versions import Header, check_header

NAME, FORMAT, VERSION = "underform.json", "underform-archive", 1


class Source(msgspec.Struct):
    """One input of one dataset."""

    dataset: str
    role: str
    url: str | None
    #: The checksum of each file as the run read it, by the name that the archive gives it.
    sha256: dict[str, str]
    included: bool


class Manifest(Header):
    date: str
    #: The digest of the source files.
    code: str
    versions: dict[str, str]
    #: Every setting of each dataset.
    datasets: dict[str, dict[str, Any]]
    inputs: list[Source]
    #: The checksums of the results that the archive may not hold.
    withheld: dict[str, str]

    def encode(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n"


def read_manifest(data: bytes, archive: Path) -> Manifest:
    try:
        check_header(data, Header(FORMAT, VERSION), "archive", "not an underform archive.", archive)
        return msgspec.json.decode(data, type=Manifest)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise UserError(f"{NAME} is damaged ({error}). Get the archive again.", archive) from None
