"""Treebanks, whose lemmas, forms and features are learned as UniMorph's triples are."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import polars as pl
from msgspec import structs

from underform.answering.explanation import Derivation
from underform.files import read_text
from underform.formats import is_rows, unimorph
from underform.formats.settings import Settings
from underform.grammar.grammar import Grammar
from underform.sheets.grid import is_workbook
from underform.sheets.source import Source, file_of

if TYPE_CHECKING:
    from underform.evaluation.curves import Curves


def learn(source: Source, settings: Settings) -> Grammar:
    grammar = unimorph.learn(_triples(source, settings), settings)
    return replace(
        grammar, origin=grammar.origin and structs.replace(grammar.origin, format="conllu")
    )


def experiment(source: Source, settings: Settings) -> "Curves":
    test = None if settings.test is None else _triples(settings.test, settings)
    return unimorph.experiment(_triples(source, settings), replace(settings, test=test))


def predict(
    grammar: Grammar, queries: Source | Iterable[tuple[str, str]], top: int
) -> pl.DataFrame:
    """A treebank may stand for the queries: each of its words is asked."""
    if not is_rows(queries) and _is_treebank(queries):
        queries = _triples(queries, Settings()).select("lemma", "form", "features")
    return unimorph.predict(grammar, queries, top)


def explain(grammar: Grammar, root: str, analysis: str) -> Derivation:
    return unimorph.explain(grammar, root, analysis)


def mark(grammars: Sequence[Grammar], source: Source, settings: Settings) -> list[pl.DataFrame]:
    words = _triples(source, settings) if _is_treebank(source) else source
    return unimorph.mark(grammars, words, settings)


def _is_treebank(source: Source) -> bool:
    """A model of a treebank is asked and scored on plain triples too."""
    if not (path := file_of(source)) or is_workbook(path):
        return False
    return bool(re.search(r"^\d+(\t[^\t\n]+){9}$", read_text(path), re.MULTILINE))


def _triples(source: Source, settings: Settings) -> pl.DataFrame:
    from underform.dataset.tagged import read_treebank  # Slow to import, and queries need none.

    return read_treebank(source, settings.orthography.epitran if settings.orthography else None)
