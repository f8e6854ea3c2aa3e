"""The words that a stage keeps and those that it leaves out, so that the counts add up."""

from collections.abc import Iterable
from pathlib import Path

import polars as pl

from underform.errors import UserError, warn
from underform.sheets import read_table, write_tsv

DROPPED = ["word", "frequency", "stage", "reason"]


def read_stage(path: Path) -> pl.DataFrame:
    """A table that an earlier stage wrote, all as text, with no `fault` found yet."""
    return read_table(path, ["word"]).drop("line").with_columns(fault=pl.lit(None, pl.String))


def read_dropped(paths: Iterable[Path]) -> pl.DataFrame:
    return pl.concat(read_stage(path).select(DROPPED) for path in paths)


def blame(words: pl.DataFrame, reason: pl.Expr | pl.Series) -> pl.DataFrame:
    """Give `reason`, where it is not null, to the words that have no fault yet."""
    return words.with_columns(fault=pl.coalesce("fault", reason))


def describe_faults(words: pl.DataFrame) -> list[str]:
    """Each fault with its count and its first words, the commonest first."""
    faults = words.drop_nulls("fault").group_by("fault").agg(pl.len(), pl.col("word").head(3))
    return [
        f"{fault} ({count:,} of {len(words):,} words: {', '.join(examples)})"
        for fault, count, examples in faults.sort("len", "fault", descending=[True, False]).rows()
    ]


def settle(words: pl.DataFrame, stage: str) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The words with no fault, and the others as rows of dropped.tsv."""
    if words["fault"].null_count() == 0:
        why = "".join(f": {fault}" for fault in describe_faults(words)[:1])
        raise UserError(f"no word is left after the {stage} stage{why}. Check the settings.")
    dropped = words.drop_nulls("fault").with_columns(stage=pl.lit(stage), reason="fault")
    return words.filter(pl.col("fault").is_null()), dropped.select(DROPPED)


def write_stage(
    words: pl.DataFrame, stage: str, earlier: pl.DataFrame | None, kept: Path, dropped: Path
) -> None:
    """Write the words with no fault to `kept`, and the others after the `earlier` to `dropped`."""
    good, bad = settle(words, stage)
    write_tsv(bad if earlier is None else pl.concat([earlier, bad]), dropped)
    write_tsv(good.drop("fault"), kept)


def warn_of_faults(words: pl.DataFrame) -> None:
    if faults := describe_faults(words):
        others = f", and for {len(faults) - 1} more reasons in dropped.tsv" if faults[1:] else ""
        warn(f"words were left out: {faults[0]}{others}.")
