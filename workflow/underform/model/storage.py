"""The model file: JSON, with a format version."""

from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec

from underform.dataset.orthography import Orthography
from underform.errors import UserError
from underform.files import read_text, write_text
from underform.learning.consistency import inconsistencies
from underform.versions import Header, check_header

if TYPE_CHECKING:
    from underform.model.model import Model

FORMAT, VERSION = "underform-model", 1
M = TypeVar("M", bound="Model")


def write(model: "Model", path: Path) -> None:
    fields = {"format": FORMAT, "version": VERSION} | msgspec.to_builtins(model)
    write_text(path, msgspec.json.format(msgspec.json.encode(fields), indent=1).decode() + "\n")


def read(path: Path, kind: type[M]) -> M:
    text = read_text(path)
    try:
        otherwise = "not a model. Make one with `learn`."
        check_header(text, Header(FORMAT, VERSION), "model", otherwise, path)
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
