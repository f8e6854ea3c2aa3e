"""What an experiment draws on, from a study's rows."""

from dataclasses import replace

import numpy as np
import polars as pl

from underform.dataset.glosses import stem_of
from underform.dataset.study import Study
from underform.dataset.unimorph import is_induced
from underform.errors import place, warn
from underform.evaluation.design import Material
from underform.phonology.arrays import distinct
from underform.sheets.numbers import numbers

AGE = "age_months"


def material_of(study: Study, test_rows: int = 0) -> Material:
    """The last `test_rows` rows are the user's test words: never learned, and never counted."""
    test_rows = int(study.kept[len(study.kept) - test_rows :].sum())
    table = study.rows.head(len(study.rows) - test_rows)
    types, n = study.types[: len(table)], len(study.words)
    frequency = np.bincount(types, table["frequency"].to_numpy(), n).astype(float)
    words = replace(study.words, frequency=frequency)
    testable = np.isin(np.arange(n), study.types[len(table) :]) if test_rows else None
    heard = distinct(types)
    return Material(words, heard, testable, first_heard(table, types, n))


def stem_caveat(rows: pl.DataFrame) -> str | None:
    """What must be said beside any accuracy, if words' own stems stand in for their roots.

    Where a test file's rows follow those to learn from, it is they that count.
    """
    if "line" in rows and "path" in rows:
        lines_restart, path_changes = pl.col("line").diff() <= 0, pl.col("path").rle_id().diff() > 0
        begins_a_file = (lines_restart | path_changes).fill_null(False)
        rows = rows.filter(begins_a_file.cum_sum() == begins_a_file.sum())
    affixed = rows.filter(pl.col("analysis").str.contains("-", literal=True))
    if affixed.is_empty() or is_induced(rows):
        return None
    if affixed.select((pl.col("root") == stem_of()).all()).item():
        return (
            "Each test word's own stem was given as its root, so no change in a stem is tested. "
            "If stems alternate, this accuracy is too high: give dictionary forms in a root column."
        )
    if "own_stem" in rows and (given := (affixed["own_stem"] == "yes").sum()):
        return (
            f"For {given:,} of {len(affixed):,} words with an affix, the word's own stem was given "
            "as its root, since the table has no barer form. If stems alternate, this accuracy is "
            "too high: give dictionary forms in a root column."
        )
    return None


def first_heard(table: pl.DataFrame, types: np.ndarray, n: int) -> np.ndarray | None:
    if AGE not in table:
        return None
    ages = np.full(n, np.inf)
    months = numbers(table, AGE, table["path"][0])
    unreadable = table.filter(months.is_null() & (table[AGE] != ""))
    if len(unreadable):
        row = unreadable.row(0, named=True)
        warn(f"{place(row['path'], row['line'])}: an age that is no number counts as unknown.")
    np.minimum.at(ages, types, months.fill_null(np.inf).to_numpy())
    return ages
