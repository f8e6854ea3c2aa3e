"""Where an orthography is defined: in the user's file, or among those that are shipped."""

from functools import cache
from pathlib import Path
from typing import Any

from underform.dataset.epitran import check_code
from underform.errors import UserError, warn
from underform.files import RESOURCES, read_yaml

SHIPPED = RESOURCES / "orthographies"


def definition_file(name: str) -> Path | None:
    """The file that defines an orthography, or None for a bare Epitran code."""
    if "." in name or "/" in name:
        return Path(name)
    shipped = SHIPPED / f"{name}.yaml"
    return shipped if shipped.is_file() else None


def shipped_fixes(code: str) -> Path | None:
    """Some of Epitran's tables are past mending, and some scripts leave their vowels out."""
    if reason := epitran_limits()["refused"].get(code):
        raise UserError(f"Epitran's {code} cannot be used: {reason}")
    if code in epitran_limits()["vowels unwritten"]:
        warn(f"{code} gives only the vowels that are spelled. For the rest, give the forms in IPA.")
    return definition_file(check_code(code))


@cache
def epitran_limits() -> Any:
    return read_yaml(SHIPPED / "limits" / "epitran.yaml")
