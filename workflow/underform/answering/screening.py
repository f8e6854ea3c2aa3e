"""Matching queries to a grammar: their roots to its lexemes, their tags to its affixes."""

from dataclasses import replace

import polars as pl

from underform.grammar.grammar import Grammar
from underform.grammar.words import MOST_MORPHS
from underform.phonology.features import with_blanks
from underform.phonology.ipa import segments, segments_in
from underform.stem import STEM


def screen(grammar: Grammar, queries: pl.DataFrame) -> tuple[Grammar, pl.DataFrame]:
    """The grammar with features for these roots, and the queries with any `fault`."""
    new = [root for root in queries["root"].unique().to_list() if root not in grammar.roots]
    symbols = segments_in(new)
    features = grammar.features.including(symbols)
    features = with_blanks(features, symbols) if grammar.morphology else features
    unknown = {symbol for symbol in symbols if symbol not in features}
    faults = _root_faults(new, unknown), _analysis_faults(queries["analysis"].unique(), grammar)
    return replace(grammar, features=features), queries.with_columns(pl.coalesce("fault", *faults))


def _root_faults(roots: list[str], unknown: set[str]) -> pl.Expr:
    faults = {
        root: f"{min(found)!r} has no features"
        for root in (roots if unknown else [])
        if (found := unknown.intersection(segments(root)))
    }
    return pl.col("root").replace_strict(faults, default=None, return_dtype=pl.String)


def _analysis_faults(analyses: pl.Series, grammar: Grammar) -> pl.Expr:
    """A word that is listed whole needs no affix."""
    faults = {one: fault for one in analyses if (fault := _analysis_fault(one.split("-"), grammar))}
    fault_of = pl.col("analysis").replace_strict(faults, default=None, return_dtype=pl.String)
    listed = [
        f"{root}\t{key}" for root, words in grammar.listed.items() for key in words if key in faults
    ]
    is_listed = pl.concat_str("root", "analysis", separator="\t").is_in(listed)
    return pl.when(~is_listed).then(fault_of) if listed else fault_of


def _analysis_fault(tags: list[str], grammar: Grammar) -> str | None:
    if len(tags) > MOST_MORPHS:
        return f"over the limit of {MOST_MORPHS} morphs"
    if unseen := [tag for tag in tags if tag != STEM and tag not in grammar.affixes]:
        return f"unseen affix: {', '.join(unseen)}"
    stem = tags.index(STEM) if STEM in tags else len(tags)
    for place, tag in enumerate(tags):
        if tag != STEM and not grammar.affixes[tag].on("left" if place < stem else "right"):
            return f"{tag} goes {'after' if place < stem else 'before'} the root"
    return None
