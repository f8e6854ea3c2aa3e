"""What every reader gives, and how that becomes a corpus of distinct words."""

from collections.abc import Iterable
from typing import NamedTuple

import polars as pl

from underform.corpus.tagged import Tagged

# Of a list of distinct words: some four million. Running text may be larger.
MAX_LIST_MEGABYTES = 50
PERSONAL_NAME = "personal name"
_NUMBERS = ("frequency", "age_months")


class Count(NamedTuple):
    """A word as the source spells it. The counts of one word add up."""

    word: str
    frequency: float
    age_months: float | None = None
    reason: str | None = None  # why it is left out


class Corpus(NamedTuple):
    words: pl.DataFrame
    dropped: pl.DataFrame


def tally(rows: Iterable[Count] | Iterable[Tagged], columns: tuple[str, ...]) -> Corpus:
    """One row for each distinct word or analysis, commonest first, and one for each reason.

    >>> heard = [Count("ev", 2), Count("at", 3), Count("ev", 5)]
    >>> words, dropped = tally([*heard, Count("ali", 1, reason=PERSONAL_NAME)], Count._fields)
    >>> words.rows(), dropped.rows()
    ([('ev', 7), ('at', 3)], [(None, 1, 'corpus', 'personal name')])
    """
    schema = {name: pl.Float64 if name in _NUMBERS else pl.String for name in columns}
    table = pl.DataFrame(list(rows), schema, orient="row")
    keys = [name for name in columns if name not in (*_NUMBERS, "reason")]
    kept = _added_up(table.filter(pl.col("reason").is_null()), *keys)
    dropped = _added_up(table.drop_nulls("reason"), "word", "reason").select(
        # Names are counted but not spelled, so that dropped.tsv does not hold them.
        pl.when(pl.col("reason") != PERSONAL_NAME).then("word"),
        "frequency",
        stage=pl.lit("corpus"),
        reason="reason",
    )
    kept = kept if table["age_months"].count() else kept.drop("age_months")
    dropped = _commonest_first(dropped, "word", "reason")
    if is_whole(kept["frequency"]) and is_whole(dropped["frequency"]):
        kept, dropped = (part.cast({"frequency": pl.Int64}) for part in (kept, dropped))
    return Corpus(_commonest_first(kept, *keys), dropped)


def is_whole(frequencies: pl.Series) -> bool:
    return (frequencies % 1 == 0).all()


def _added_up(rows: pl.DataFrame, *keys: str) -> pl.DataFrame:
    # Sorted, so that the sum of decimals does not depend on the order of the files.
    return rows.group_by(keys).agg(pl.col("frequency").sort().sum(), pl.col("age_months").min())


def _commonest_first(rows: pl.DataFrame, *keys: str) -> pl.DataFrame:
    return rows.sort(-pl.col("frequency"), *keys)
