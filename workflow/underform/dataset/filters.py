"""Leaving out rare words, and words with unwanted affixes (Belth 2023, §3.2)."""

from collections.abc import Iterable

import polars as pl

from underform.dataset.glosses import STEM
from underform.dataset.ledger import blame
from underform.errors import warn


def apply_filters(
    words: pl.DataFrame,
    min_frequency: float,
    several_forms: list[str],
    drop_tags: list[str],
    only_tags: list[str] | None,
) -> pl.DataFrame:
    """Give a `fault` to each word that a filter leaves out. Tags match in any letter case."""
    rare = pl.col("frequency").cast(float) < min_frequency
    words = blame(words, pl.when(rare).then(pl.lit(f"frequency under {min_frequency}")))
    tags = {tag for analysis in words["analysis"].unique() for tag in analysis.lower().split("-")}
    for tag in drop_tags:
        if tag.lower() not in tags:
            warn(f"no word has the tag {tag!r}, which drop_tags lists.")
    words = blame(words, _with_tag(several_forms, "affix with several underlying forms: {}"))
    words = blame(words, _with_tag(drop_tags, "affix in drop_tags: {}"))
    others = [] if only_tags is None else tags - {tag.lower() for tag in [STEM, *only_tags]}
    return blame(words, _with_tag(others, "affix not in only_tags: {}"))


def _with_tag(tags: Iterable[str], reason: str) -> pl.Expr:
    unwanted = pl.element().str.to_lowercase().is_in([tag.lower() for tag in tags])
    first = pl.col("analysis").str.split("-").list.filter(unwanted).list.first()
    return pl.format(reason, first)
