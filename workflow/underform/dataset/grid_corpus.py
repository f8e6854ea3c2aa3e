"""A grid of paradigms as a corpus: one row a filled cell, and back again."""

import re
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from underform.corpus.archives import read_each
from underform.corpus.casing import lower
from underform.dataset.cells import blame_where
from underform.dataset.paradigms import Grid
from underform.errors import UserError
from underform.stem import STEM

SUFFIXES = (".tsv", ".csv", ".txt", ".xlsx")
_ROW = ["word", "root", "segmentation", "analysis", "frequency", "lexeme"]


def read_grids(paths: list[Path], language: str | None = None) -> pl.DataFrame:
    """No word is cut yet: it is a stem with a silent affix, and its root is the row's first."""
    rows = list(read_each(paths, SUFFIXES, lambda path: _cells(path, language)))
    if not rows:
        raise UserError("every cell of the grid is blank. Fill in some words.", paths[0])
    words = pl.DataFrame(rows, _ROW, orient="row").with_columns(fault=pl.lit(None, pl.String))
    again = ~pl.struct("lexeme", "analysis").is_first_distinct()
    return blame_where(words, again, "an earlier file fills this cell")


def _cells(path: Path, language: str | None) -> Iterator[tuple[str, ...]]:
    grid = Grid.read(path)
    for row in grid.rows:
        typed = zip(grid.tags, row.written[1:], strict=True)
        words = {tag: re.sub(r"\s*[-+=∅]\s*", "", cell) for tag, cell in typed if tag in row.words}
        for tag, word in words.items():
            shown, root = lower(word, language) if language else word, next(iter(words.values()))
            yield shown, root, f"{word}-", f"{STEM}-{tag}", "1", row.lexeme


def cells_of(words: pl.DataFrame) -> pl.DataFrame:
    """From a word table whose `root` names the row, and whose one tag names the column."""
    tags = pl.col("analysis").str.split("-").list.filter(pl.element() != STEM)
    form = pl.col("segmentation").str.replace_all("-", "", literal=True)
    return words.select("root", cell=tags.list.first(), form=form)


def grid_of(words: pl.DataFrame) -> pl.DataFrame:
    # No tag has a space, so none can take this name.
    cells = cells_of(words).rename({"root": "the lexeme"})
    return cells.pivot("cell", index="the lexeme", values="form", aggregate_function="first")
