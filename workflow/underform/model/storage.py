"""The model file: JSON, with a format version."""

from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec

from underform.dataset.orthography import Orthography
from underform.errors import UserError
from underform.files import read_text, write_text
from underform.learning.consistency import inconsistencies

if TYPE_CHECKING:
    from underform.model.model import Model

FORMAT, VERSION = "underform-model", 1
M = TypeVar("M", bound="Model")


class _Header(msgspec.Struct):
    format: str
    version: int


def write(model: "Model", path: Path) -> None:
    fields = {"format": FORMAT, "version": VERSION} | msgspec.to_builtins(model)
    write_text(path, msgspec.json.format(msgspec.json.encode(fields), indent=1).decode() + "\n")


def read(path: Path, kind: type[M]) -> M:
    text = read_text(path)
    try:
        header = msgspec.json.decode(text, type=_Header)
        if header.format != FORMAT:
            raise UserError(f"this is {header.format!r}, not a model. Make one with `learn`.", path)
        if header.version > VERSION:
            raise UserError(
                f"this model has format version {header.version}, and this release reads up to "
                f"version {VERSION}. Upgrade underform.",
                path,
            )
        model = msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise _damaged(str(error), path) from None
    if fault := next(inconsistencies(model.grammar), None):
        raise _damaged(fault, path)
    if model.morphology and not model.morphology.has_one_stem():
        raise _damaged("an analysis of its morphology lacks a stem", path)
    if model.orthography:
        Orthography.from_json(model.orthography.to_json(), path)
    return model


def _damaged(fault: str, path: Path) -> UserError:
    return UserError(f"this is not a model, or a damaged one ({fault}). Learn it again.", path)
