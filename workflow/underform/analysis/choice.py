"""One analysis a word: few morphs, unmarked tags, and a root that many words share."""

from typing import Any

import polars as pl

from underform.analysis.analysers import is_unsegmented
from underform.analysis.candidates import candidates
from underform.analysis.prefixes import in_attested_order
from underform.corpus.counts import Corpus
from underform.errors import UserError

READING = ["root", "segmentation", "analysis"]
# A root that twelve times as many words could have is worth one more morph.
SHARED_ROOT = 0.4

MORPHS = pl.col("analysis").str.count_matches("-", literal=True)
COST = MORPHS + pl.col("penalty") - SHARED_ROOT * pl.col("word").n_unique().over("root").log()


def choose(corpus: pl.DataFrame, rows: pl.DataFrame) -> Corpus:
    """Give each word of the corpus its cheapest candidate, and set aside the words with none.

    Turkish kalem is 'pen', or kale-m 'my castle'. The reading with fewer morphs wins:

    >>> from underform.analysis.candidates import COLUMNS
    >>> readings = [("kale", "kale-m", "Stem-p1s"), ("kalem", "kalem", "Stem")]
    >>> rows = pl.DataFrame([("kalem", *one, "", 0) for one in readings], COLUMNS, orient="row")
    >>> choose(pl.DataFrame({"word": ["kalem"], "frequency": [9]}), rows).words.row(0)
    ('kalem', 'kalem', 'kalem', 'Stem', 9)
    """
    rows = in_attested_order(rows)
    words = corpus.join(cheapest(rows, COST), "word", "left", maintain_order="left")
    kept = words.drop_nulls("analysis").select("word", *READING, *corpus.drop("word").columns)
    return Corpus(kept, _unanalysed(words, rows))


def every_reading(corpus: pl.DataFrame, rows: pl.DataFrame) -> Corpus:
    """For lemmas and tags. Each reading is a true cell of a paradigm, so all share the count."""
    readings = rows.filter(pl.col("analysis") != "").sort(READING).select("word", *READING)
    words = corpus.join(readings, "word", "left", maintain_order="left_right")
    share = (pl.col("frequency").cast(float) / pl.len().over("word")).round_sig_figs(6)
    kept = words.drop_nulls("analysis").with_columns(frequency=share)
    kept = kept.select("word", *corpus.drop("word").columns, lemma="root", features="analysis")
    return Corpus(kept, _unanalysed(words, rows))


def _unanalysed(words: pl.DataFrame, rows: pl.DataFrame) -> pl.DataFrame:
    reasons = rows.filter(pl.col("reason") != "").group_by("word").agg(pl.col("reason").min())
    dropped = words.filter(pl.col("analysis").is_null())
    dropped = dropped.join(reasons, "word", "left", maintain_order="left")
    reason = pl.col("reason").fill_null("no analysis")
    return dropped.select("word", "frequency", stage=pl.lit("analysis"), reason=reason)


def cheapest(rows: pl.DataFrame, cost: pl.Expr) -> pl.DataFrame:
    """Ties go by spelling, so the choice owes nothing to the order of the answers."""
    readings = rows.filter(pl.col("analysis") != "").with_columns(cost=cost.round(6))
    return readings.sort("cost", *READING).unique("word", keep="first").select("word", *READING)


def require_some(analysed: Corpus) -> None:
    if analysed.words.is_empty():
        reasons = analysed.dropped.select("word", "reason").rows()
        word, reason = max(reasons, key=lambda row: ": " in row[1])  # one that shows the output
        raise UserError(
            f"the analyser gave no usable analysis of any word. For {word!r}: {reason}. "
            "Check that it is for this language, and its settings (docs/analysers.md). "
            "If it gives only a lemma and tags, set `unsegmented: true`."
        )


def analyse_sample(settings: dict[str, Any], words: list[str]) -> pl.DataFrame:
    """The chosen analysis of those `words` that have one."""
    corpus = pl.DataFrame({"word": words}, {"word": pl.String}).with_columns(frequency=1)
    keep = every_reading if is_unsegmented(settings) else choose
    return keep(corpus, candidates(settings, words)).words
