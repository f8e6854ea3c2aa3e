"""Interlinear glossed text, which is learned and asked as a word table is."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import polars as pl
from msgspec import structs

from underform.answering.explanation import Derivation
from underform.dataset.ledger import describe_faults
from underform.dataset.own_spelling import as_spelled
from underform.errors import warn
from underform.files import read_text
from underform.formats import table
from underform.formats.settings import Settings, spelling_of
from underform.grammar.grammar import Grammar
from underform.sheets.grid import is_workbook
from underform.sheets.source import Source, file_of

if TYPE_CHECKING:
    from underform.evaluation.curves import Curves


def learn(source: Source, settings: Settings) -> Grammar:
    words = _words(source, settings)
    grammar = table.learn(words, settings)
    origin = grammar.origin and structs.replace(grammar.origin, format="igt")
    spelling = settings.orthography or as_spelled(words)
    return replace(grammar, spelling=spelling_of(spelling), origin=origin)


def experiment(source: Source, settings: Settings) -> "Curves":
    test = None if settings.test is None else _words(settings.test, settings)
    return table.experiment(_words(source, settings), replace(settings, test=test))


def predict(
    grammar: Grammar, queries: Source | Iterable[tuple[str, str]], top: int
) -> pl.DataFrame:
    return table.predict(grammar, queries, top)


def explain(grammar: Grammar, root: str, analysis: str) -> Derivation:
    return table.explain(grammar, root, analysis)


def mark(grammars: Sequence[Grammar], source: Source, settings: Settings) -> list[pl.DataFrame]:
    """A model of glossed text is scored on a word table too."""
    return table.mark(grammars, source if _is_table(source) else _words(source, settings), settings)


def _is_table(source: Source) -> bool:
    if not (path := file_of(source)) or is_workbook(path):
        return True
    return not re.search(r"^\\\w|<interlinear-text", read_text(path), re.MULTILINE)


def _words(source: Source, settings: Settings) -> pl.DataFrame:
    # Slow to import, and queries need neither.
    from underform.dataset.glossed_text import read_glossed
    from underform.dataset.tagged import path_of

    path = path_of(source, "glossed text")
    words = read_glossed([path], settings.orthography.epitran if settings.orthography else None)
    for fault in describe_faults(words):
        warn(f"{path}: left out: {fault}.")
    words = words.filter(pl.col("fault").is_null()).drop("fault")
    return words if "underlying" in words else words.with_columns(underlying=pl.lit(""))
