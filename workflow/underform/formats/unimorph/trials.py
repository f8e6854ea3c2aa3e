"""Marking one model at one checkpoint: its accuracy, and the cause of each error."""

from dataclasses import asdict
from typing import NamedTuple

import numpy as np
import polars as pl

from underform.answering.inflection import tables as described
from underform.evaluation import tables
from underform.evaluation.causes import Cause
from underform.formats.unimorph.marking import predictions
from underform.formats.unimorph.training import Training
from underform.grammar.grammar import Grammar
from underform.grammar.inflection.letters import Shapes
from underform.grammar.inflection.word import read_stem_mark
from underform.learning.inflection.alignment import find_stem
from underform.stem import STEM


class Trial(NamedTuple):
    """One model at one checkpoint."""

    key: dict[str, int]
    grammar: Grammar
    heard: Training
    tested: pl.DataFrame


def marked_words(trial: Trial) -> pl.DataFrame:
    """A word is leniently right if all but its stem is."""
    said, shapes = predictions(trial.grammar, trial.tested), Shapes("")

    def affixes(lemma: str, form: str) -> tuple[str, str]:
        stem = find_stem(lemma, form, shapes)
        return form[: stem.offset], form[stem.limit :]

    lenient = [
        form == guess or (bool(guess) and affixes(lemma, form) == affixes(lemma, guess))
        for lemma, form, guess in said.select("root", "expected", "prediction").rows()
    ]
    return said.with_columns(
        right=pl.col("expected") == pl.col("prediction"), lenient=pl.Series(lenient)
    )


def scores(trial: Trial, marked: pl.DataFrame) -> pl.DataFrame:
    """A form that is its lemma counts as bare."""
    affixed = marked.filter(pl.col("expected") != pl.col("root"))
    marks = [marked["right"], affixed["right"], marked["lenient"]]
    shares = [round(float(np.mean(mark.to_numpy())), 4) if len(mark) else None for mark in marks]
    row = (
        trial.key | dict(zip(tables.ACCURACIES, shares, strict=True)) | asdict(trial.grammar.size())
    )
    if inflection := trial.grammar.inflection:
        affixes = described.affix_rows(inflection)
        row["abstract_affixes"] = sum(affix["abstract"] for affix in affixes)
        stem_changes = (any(map(read_stem_mark, marks)) for marks in inflection.lexemes.values())
        row["abstract_roots"] = sum(stem_changes)
    return pl.DataFrame([row], schema_overrides=dict.fromkeys(tables.ACCURACIES, pl.Float64))


def with_causes(trial: Trial, marked: pl.DataFrame) -> pl.DataFrame:
    """Each feature stands for an affix."""
    features = trial.tested["cell"].str.replace_all("-", "_").str.split(";")
    heard = trial.heard.types["cell"].str.replace_all("-", "_").str.split(";").explode().unique()
    unheard = features.list.filter(~pl.element().is_in(heard.to_list())).list.first()
    faults = [
        (pl.col("right"), "", pl.lit("")),
        (pl.lit(unheard).is_not_null(), Cause.UNSEEN, pl.lit(unheard)),
        (pl.col("lenient"), Cause.STEM, pl.lit(STEM)),
        (pl.lit(True), Cause.OTHER_FORM, pl.lit(trial.tested["cell"])),
    ]
    return marked.select(
        *(pl.lit(value, pl.Int64).alias(name) for name, value in trial.key.items()),
        trial.tested["word"],
        "root",
        (f"{STEM}-" + features.list.join("-")).alias("analysis"),
        "expected",
        "prediction",
        "right",
        cause=pl.coalesce(pl.when(where).then(pl.lit(str(cause))) for where, cause, _ in faults),
        tag=pl.coalesce(pl.when(where).then(tag) for where, _, tag in faults),
    )
