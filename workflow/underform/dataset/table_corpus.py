"""Words that come cut into morphs: from a corpus, or from the user's own analyser."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import polars as pl

from underform.corpus.archives import read_each
from underform.corpus.casing import lower
from underform.corpus.counts import is_whole
from underform.corpus.formats import call_reader
from underform.dataset.glossed_text import read_glossed
from underform.dataset.grid_corpus import read_grids
from underform.dataset.ledger import ORIGIN
from underform.dataset.table import parse_words, read_analysed

SUFFIXES = (".tsv", ".csv", ".txt", ".xlsx")


def read_analysed_corpus(settings: dict[str, Any], paths: list[Path]) -> pl.DataFrame:
    readers: dict[str, Callable[..., pl.DataFrame]] = {
        "table": read_tables,
        "igt": read_glossed,
        "paradigms": read_grids,
    }
    return call_reader(readers[settings.get("format", "table")], settings, paths).cast(pl.String)


def read_tables(paths: list[Path], language: str | None = None) -> pl.DataFrame:
    """Every row, in order and all as text. A word that cannot be used has a `fault`."""
    tables = read_each(paths, SUFFIXES, lambda path: [read_analysed(path)])
    words = pl.concat(tables, how="diagonal")
    words = words.rename({name: f"{name}_" for name in ORIGIN}, strict=False)  # The user's own.
    name = pl.col("path").str.extract("([^/]*)$")
    words = words.with_columns(source_file=name, source_line=pl.col("line").cast(pl.String))
    words = words.drop("path", "line")
    if language:  # With none, the words are IPA, where a capital is another symbol.
        words = words.with_columns(word=pl.Series(lower(word, language) for word in words["word"]))
    # All whole or all with a decimal point: 567 beside 1.234 would be ambiguous when read again.
    whole = is_whole(words["frequency"])
    frequency = pl.col("frequency").cast(pl.String)
    return words.with_columns(frequency.str.strip_suffix(".0") if whole else frequency)


def parse_glosses(words: pl.DataFrame, path: Path) -> pl.DataFrame:
    """A stage's table, with its glosses, clitics and zero morphs read as in any word table."""
    parsed = parse_words(words.with_row_index("line", offset=2), path)
    return parsed.drop("line").with_columns(words["frequency"])
