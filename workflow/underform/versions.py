"""The header with which a stored file says what it is, and which version of that."""

from pathlib import Path

import msgspec

from underform.errors import UserError


class Header(msgspec.Struct):
    format: str
    version: int


def check_header(data: str | bytes, newest: Header, noun: str, otherwise: str, path: Path) -> None:
    """Refuse another format, saying `otherwise`, or a version that this release cannot know."""
    header = msgspec.json.decode(data, type=Header)
    if header.format != newest.format:
        raise UserError(f"this is {header.format!r:.60}, {otherwise}", path)
    if header.version > newest.version:
        raise UserError(
            f"this {noun} has format version {header.version}, and this release reads up to "
            f"version {newest.version}. Upgrade underform.",
            path,
        )
