"""Leaving out rare words, and words with unwanted affixes (Belth 2023, §3.2)."""

from collections.abc import Iterable

import polars as pl

from underform.dataset.ledger import blame
from underform.errors import UserError, warn
from underform.stem import STEM

POS_COLUMNS = ("pos", "upos", "part of speech", "features")


def apply_filters(
    words: pl.DataFrame,
    min_frequency: float,
    several_forms: list[str],
    drop_tags: list[str],
    only_tags: list[str] | None,
    parts_of_speech: list[str] | None = None,
) -> pl.DataFrame:
    """Give a `fault` to each word that a filter leaves out. Tags match in any letter case.

    >>> words = pl.DataFrame({"analysis": ["Stem-pl", "Stem-aor"], "frequency": 5, "fault": None})
    >>> apply_filters(words, 1, several_forms=["aor"], drop_tags=[], only_tags=None)["fault"][1]
    'affix with several underlying forms: aor'
    """
    words = with_parts_of_speech(words, parts_of_speech)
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


def with_parts_of_speech(words: pl.DataFrame, wanted: list[str] | None) -> pl.DataFrame:
    """A word's is its `pos`, or one of its `features`. In MOR's pro:sub it is also pro."""
    if wanted is None:
        return words
    column = next((name for name in words.columns if name.lower() in POS_COLUMNS), None)
    if not column:
        raise UserError("these words have no `pos` column. Remove filter.parts_of_speech.")
    labels = words[column].fill_null("").str.to_lowercase().str.extract_all(r"[^;:\s-]+")
    for name in wanted:
        if not labels.list.contains(name.lower()).any():
            known = words[column].str.extract("([^;:]+)").drop_nulls().value_counts(sort=True)
            examples = ", ".join(known[column].head(12))
            warn(f"no word has the part of speech {name!r}. The commonest are {examples}.")
    unwanted = ~labels.list.eval(pl.element().is_in([name.lower() for name in wanted])).list.any()
    return blame(words, pl.when(unwanted).then(pl.lit("not in parts_of_speech")))


def _with_tag(tags: Iterable[str], reason: str) -> pl.Expr:
    unwanted = pl.element().str.to_lowercase().is_in([tag.lower() for tag in tags])
    first = pl.col("analysis").str.split("-").list.filter(unwanted).list.first()
    return pl.format(reason, first)
