"""One analysis a word: few morphs, unmarked tags, and a root that many words share."""

from typing import Any

import polars as pl

from underform.analysis.candidates import candidates
from underform.corpus.counts import Corpus

READING = ["root", "segmentation", "analysis"]
SHARED_ROOT = 0.3


def choose(corpus: pl.DataFrame, rows: pl.DataFrame) -> Corpus:
    """Give each word of the corpus its cheapest candidate, and set aside the words with none."""
    sharers = pl.col("word").n_unique().over("root")
    morphs = pl.col("analysis").str.count_matches("-", literal=True)
    best = (
        rows.drop_nulls("analysis")
        .with_columns(cost=(morphs + pl.col("penalty") - SHARED_ROOT * sharers.log()).round(6))
        .sort("cost", *READING)
        .unique("word", keep="first")
    )
    reasons = rows.group_by("word").agg(pl.col("reason").min())
    words = corpus.join(best.select("word", *READING), "word", "left", maintain_order="left")
    dropped = words.filter(pl.col("analysis").is_null()).join(
        reasons, "word", "left", maintain_order="left"
    )
    return Corpus(
        words.drop_nulls("analysis").select("word", *READING, *corpus.drop("word").columns),
        dropped.select(
            "word",
            "frequency",
            stage=pl.lit("analysis"),
            reason=pl.col("reason").fill_null("no analysis"),
        ),
    )


def analyse_sample(settings: dict[str, Any], words: list[str]) -> pl.DataFrame:
    """The chosen analysis of those `words` that have one."""
    corpus = pl.DataFrame(
        {"word": words, "frequency": 1}, {"word": pl.String, "frequency": pl.Int64}
    )
    return choose(corpus, candidates(settings, words)).words
