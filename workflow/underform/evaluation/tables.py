"""The tables that an experiment leaves."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np
import polars as pl

from underform.answering.tables import affix_rows
from underform.evaluation.causes import diagnose
from underform.evaluation.development import development_tables, snapshot
from underform.evaluation.experiment import Trial
from underform.grammar.derivation import derive
from underform.grammar.words import Words
from underform.learning.tolerance import Tolerance
from underform.stem import STEM

ACCURACIES = ["accuracy", "accuracy_affixed", "accuracy_lenient"]
CURVE = ["seed", "size", *ACCURACIES]


def curve(trials: Iterable[Trial]) -> pl.DataFrame:
    return _curve([trial.key | trial.scores for trial in trials])


def _curve(rows: list[dict[str, float | None]]) -> pl.DataFrame:
    return pl.DataFrame(rows, schema_overrides=dict.fromkeys(ACCURACIES, pl.Float64))


def details(trials: Iterable[Trial], shown: pl.DataFrame) -> dict[str, pl.DataFrame]:
    """Every table for the trials of one seed, by file name. Words are shown at the last size.

    `shown` has each word's `word`, `root`, `analysis` and `expected` form.
    """
    scores, lexicons, snapshots = [], [], {}
    for last in trials:
        scores.append(last.key | last.scores)
        snapshots[len(last.heard)] = snapshot(last.attestation)
        lexicons += [last.key | row for row in affix_rows(last.grammar)]
    said = predictions(last, shown)
    return {
        "curve": _curve(scores),
        "affixes": _frame(
            lexicons, "seed size tag underlying abstract words exceptions allomorphs"
        ),
        "predictions": said.drop("cause", "tag"),
        "errors": said.filter(~pl.col("right")).drop("right"),
        "accuracy_by_affix": accuracy_by_affix(said),
        "tolerance": tolerance_history(last.heard, last.tolerance, last.checkpoint.seed),
        **development_tables(snapshots, last.checkpoint.seed),
    }


def predictions(trial: Trial, shown: pl.DataFrame) -> pl.DataFrame:
    """Each tested word, with the cause and the morph at fault where it is wrong."""
    tested, right = trial.checkpoint.tested, trial.grades.exact
    wrong = np.flatnonzero(tested & ~right)
    words = trial.words.take(wrong)
    surface = derive(trial.grammar, words)
    said = np.where(surface.unseen, "", np.array(surface.strings.words(), object)).tolist()
    faults = diagnose(trial.grammar, words, surface)

    def where_wrong(cells: list[str], otherwise: pl.Series) -> pl.Series:
        return otherwise.clone().scatter(wrong, pl.Series(cells, dtype=pl.String))

    blank = pl.repeat("", len(shown), eager=True)
    return shown.select(
        *(pl.lit(value, pl.Int64).alias(name) for name, value in trial.key.items()),
        *["word", "root", "analysis", "expected"],
        prediction=where_wrong(said, shown["expected"]),
        right=pl.Series(right),
        cause=where_wrong([cause.value for cause, _ in faults], blank),
        tag=where_wrong([tag for _, tag in faults], blank),
    ).filter(tested)


def accuracy_by_affix(said: pl.DataFrame) -> pl.DataFrame:
    """Exact accuracy on the words with each affix, and how many errors are that affix's own."""
    having = said.with_columns(affix=pl.col("analysis").str.split("-").list.unique())
    return (
        having.explode("affix")
        .filter(pl.col("affix") != STEM)
        .group_by("seed", "size", "affix")
        .agg(
            words=pl.len(),
            accuracy=pl.col("right").mean().round(4),
            at_fault=(pl.col("tag") == pl.col("affix")).sum(),
        )
        .rename({"affix": "tag"})
        .sort("tag")
    )


def tolerance_history(words: Words, tolerance: Tolerance, seed: int) -> pl.DataFrame:
    """Each time an affix is heard: the words that its commonest form misses, and the threshold."""
    rows, columns = np.nonzero(words.is_affix)
    tags = words.tags.decode(words.tagged[rows, columns])
    morphs = words.morphs[rows, columns].tolist()
    counts = defaultdict[str, Counter[int]](Counter)
    history = []
    for row, tag, form in zip(rows.tolist(), tags, morphs, strict=True):
        forms = counts[tag]
        forms[form] += 1
        n = forms.total()
        missed = n - max(forms.values())
        threshold = round(min(tolerance.threshold(n), 1e9), 2) if n > 1 else None
        history.append((seed, row + 1, tag, n, missed, threshold, not tolerance.bears(n, missed)))
    return _frame(history, "seed size tag words exceptions threshold abstract")


def _frame(rows: list[Any], columns: str) -> pl.DataFrame:
    return pl.DataFrame(rows, columns.split(), orient="row", infer_schema_length=None)
