"""Wug tests with offered forms, for a grammar of any format or for a peer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import polars as pl

from underform.answering.options import Item, options_for
from underform.answering.rating import Rated, rated
from underform.answering.screening import screen
from underform.dataset.orthography import Orthography
from underform.dataset.queries import load_queries
from underform.dataset.stored_spelling import orthography_of
from underform.dataset.transcription import transcribe_roots
from underform.dataset.wugs import WugTest
from underform.evaluation.correlations import correlations, interval
from underform.grammar.grammar import Grammar
from underform.grammar.text.quoting import padded
from underform.stem import STEM

NO_FORM = "the form is blank"


def rate_items(
    grammar: Grammar, items: pl.DataFrame, spelling: Orthography | None = None, rivals: bool = False
) -> list[Rated]:
    """`items` has `root`, `analysis` and `form`, in the grammar's spelling or the one given.

    With `rivals`, a rating holds every option, and not only those that its score needs.
    """
    spelling = spelling or orthography_of(grammar)
    if grammar.inflection or (grammar.morphology and _are_triples(items)):
        from underform.formats.unimorph.rating import asked, rate_triples

        return rate_triples(replace(grammar, spelling={}), asked(items, spelling))
    if grammar.origin and grammar.origin.format == "paradigms":
        from underform.formats.paradigms import analysis_for

        items = items.with_columns(
            analysis=pl.Series(
                [analysis_for(cell, grammar) for cell in items["analysis"]], dtype=pl.String
            )
        )
    grammar, queries = screen(grammar, _in_ipa(items, spelling, grammar))
    rows = queries.select("root", "analysis", "form", "fault").rows()
    asked_items = [Item(root, analysis, form) for root, analysis, form, fault in rows if not fault]
    options = iter(options_for(grammar, asked_items, rivals) if asked_items else [])
    return [
        Rated(None, fault) if fault else rated(form, next(options), grammar.features)
        for *_, form, fault in rows
    ]


def _are_triples(items: pl.DataFrame) -> bool:
    return not items["analysis"].str.split("-").list.contains(STEM).any()


def as_heard(items: pl.DataFrame, spelling: Orthography | None) -> pl.DataFrame:
    """`root`, `analysis` and `form` as a learner of such words would have had them, and `fault`."""
    if not _are_triples(items):
        return _in_ipa(items, spelling, None)
    from underform.formats.unimorph.rating import asked

    return asked(items, spelling)


def _in_ipa(
    items: pl.DataFrame, spelling: Orthography | None, grammar: Grammar | None
) -> pl.DataFrame:
    """The items in IPA, each with any `fault`."""
    queries = load_queries(
        items.select("root", "analysis"), spelling, grammar.affixes if grammar else ()
    )
    blank = pl.when(pl.col("form") == "").then(pl.lit(NO_FORM))
    forms = transcribe_roots(
        items.select(root=pl.col("form").str.replace_all("-", ""), fault=blank), spelling
    )
    return queries.with_columns(form=forms["root"], fault=pl.coalesce("fault", forms["fault"]))


@dataclass(frozen=True)
class WugResult:
    #: The test as it was written, with what the grammar made of each item.
    items: pl.DataFrame
    #: None where the test has no ratings.
    correlations: pl.DataFrame | None = None

    def summary(self) -> str:
        rows = [] if self.correlations is None else self.correlations.rows()
        lines = [
            [
                f"{group} ({n} items)",
                f"Pearson {interval(*measures[:3])}",
                f"Spearman {interval(*measures[3:])}",
            ]
            for group, n, *measures in rows
        ]
        return "\n".join(padded(lines, most=60))


def result_of(test: WugTest, scores: Sequence[float | None], reasons: Sequence[str]) -> WugResult:
    """Each form has a `score`, or a `reason` why it has none."""
    score = pl.Series([None if x is None else float(f"{x:.6g}") for x in scores], dtype=pl.Float64)
    items = test.written.with_columns(reason=pl.Series(reasons, dtype=pl.String), score=score)
    paired = test.written.with_columns(score=score, rating=test.items["rating"])
    return WugResult(items, correlations(paired, test.groups) if test.is_rated else None)


def take_test(grammar: Grammar, test: WugTest, spelling: Orthography | None = None) -> WugResult:
    found = rate_items(grammar, test.items, spelling)
    return result_of(
        test,
        [item.rating.score if item.rating else None for item in found],
        [item.reason for item in found],
    )
