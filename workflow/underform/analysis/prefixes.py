"""Which tag is a prefix's, where the analyser writes all its tags after the root."""

import polars as pl

from underform.stem import STEM

UNCLEAR = "no other word shows which of its tags is the prefix"
#: What readings share when they differ only in the order of their tags.
RIVALS = ["word", "root", "segmentation", "tags"]

TAGS = pl.col("analysis").str.split("-")
PREFIXED = pl.col("analysis").str.contains(f"-{STEM}", literal=True)


def in_attested_order(candidates: pl.DataFrame) -> pl.DataFrame:
    """ni-kala-t is Px-Stem-Pl and not Pl-Stem-Px, if ni-kala is Px-Stem or kala-t is Stem-Pl."""
    if not candidates.select(PREFIXED.any()).item():
        return candidates
    rows = candidates.with_row_index().with_columns(tags=TAGS.list.sort().list.join("-"))
    rows = rows.with_columns(doubtful=PREFIXED & (pl.len().over(RIVALS) > 1))
    rows = rows.join(_support(rows), "index", "left", maintain_order="left")
    rows = rows.filter(~pl.col("doubtful") | (pl.col("support") == pl.max("support").over(RIVALS)))
    tied = pl.col("doubtful") & (pl.len().over(RIVALS) > 1)
    return rows.with_columns(
        analysis=pl.when(tied).then(pl.lit("")).otherwise("analysis"),
        reason=pl.when(tied).then(pl.lit(UNCLEAR)).otherwise("reason"),
    ).select(candidates.columns)


def _support(rows: pl.DataFrame) -> pl.DataFrame:
    """For each reading, how well the words that are in no doubt attest its morphs' tags."""
    morphs = pl.col("segmentation").str.split("-")
    pairs = rows.select("index", "doubtful", tag=TAGS, morph=morphs).explode("tag", "morph")
    attested = (~pl.col("doubtful")).sum().over("tag", "morph").log1p()
    affixes = pairs.filter(pl.col("tag") != STEM).with_columns(support=attested)
    return affixes.group_by("index").agg(pl.col("support").sum().round(6))
