"""Answering lemmas and features, with a probability for each answer."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate

import polars as pl

from underform.answering.inflection.explanation import unheard_reason
from underform.answering.prediction import ANSWER
from underform.answering.spelling import Spelling
from underform.dataset.bundles import read_bundle
from underform.dataset.cells import MAX_CHARACTERS
from underform.dataset.orthography import UnreadableError
from underform.dataset.stored_spelling import orthography_of
from underform.dataset.triples import sounded, transcribe_phrase
from underform.dataset.unimorph import read_triples
from underform.errors import UserError
from underform.formats import is_rows
from underform.grammar.grammar import Grammar
from underform.grammar.inflection.parts import Bundle
from underform.grammar.inflection.search import Inflector
from underform.sheets.source import Source, as_polars, file_of

Lemmas = Source | Iterable[tuple[str, str]]


def as_table(source: Lemmas) -> pl.DataFrame:
    if is_rows(source):
        schema = {"lemma": pl.String, "features": pl.String}
        source = pl.DataFrame([(row[0], row[-1]) for row in source], schema, orient="row")
    if path := file_of(source):
        return read_triples(path, forms=False).drop("line")
    source = as_polars(source)
    if not {"lemma", "features"} <= set(source.columns):
        raise UserError("queries need the columns lemma and features.")
    asked = pl.col("lemma", "features").cast(pl.String)
    return source.with_columns(asked.fill_null("").str.strip_chars())


def screened(grammar: Grammar, inflector: Inflector, queries: pl.DataFrame) -> pl.DataFrame:
    """`lemma_ipa`, `features`, and a `fault` where there can be no answer."""
    asked = sounded(queries.select("lemma", "features"), ["lemma"], orthography_of(grammar))
    bundles = [read_bundle(cell) for cell in asked["features"]]
    foreign = pl.Series(
        [len(inflector.unheard(bundle)) == len(bundle) for bundle in bundles], dtype=pl.Boolean
    )
    long = pl.col("lemma").str.len_chars() > MAX_CHARACTERS["root"]
    fault = pl.coalesce(
        "fault",
        pl.when(long).then(
            pl.lit(f"the lemma is over the limit of {MAX_CHARACTERS['root']} characters")
        ),
        pl.when(foreign).then(pl.lit("no feature is known")),
    )
    return asked.select("lemma_ipa", "features", fault=fault)


def answer(grammar: Grammar, inflector: Inflector, queries: pl.DataFrame, top: int) -> pl.DataFrame:
    """The queries as they were written, with the columns of `ANSWER`, and `spelled` for IPA."""
    asked = [
        (a, read_bundle(b), fault) for a, b, fault in screened(grammar, inflector, queries).rows()
    ]
    distinct = list(dict.fromkeys((lemma, bundle) for lemma, bundle, fault in asked if not fault))
    answers = dict(zip(distinct, inflector.answers(distinct, top), strict=True))

    @cache
    def replies(
        lemma: str, bundle: Bundle, fault: str | None
    ) -> list[tuple[str, str, float | None]]:
        found, reason = [] if fault else answers[lemma, bundle], unheard_reason(inflector, bundle)
        rows = [(inflector.written(form), reason, round(p, 4)) for form, p in found]
        return [*rows] or [("", fault or "the choices leave no word", None)]

    rows = [(number, *reply) for number, query in enumerate(asked) for reply in replies(*query)]
    said = pl.DataFrame(rows, {"query": pl.UInt32} | ANSWER, orient="row")
    written = queries.drop(*ANSWER, "spelled", strict=False)[said["query"]]
    if grammar.spelling:
        spell = cache(_Speller(grammar))
        spelled = map(spell, written["lemma"], said["prediction"])
        said.insert_column(3, pl.Series("spelled", spelled, pl.String))
    return written.hstack(said.drop("query"))


class _Speller:
    """A spelling that keeps as much of the lemma's as it can, and that reads back as the word."""

    def __init__(self, grammar: Grammar) -> None:
        self._spelling = Spelling(grammar)

    def __call__(self, lemma: str, word: str) -> str:
        for kept in reversed(["", *accumulate(lemma)]):
            if word.startswith(sounds := self._sounds(kept)) and bool(sounds) == bool(kept):
                pieces = word[len(sounds) :].split(" ")
                spelled = kept + " ".join(piece and self._spelling.root(piece) for piece in pieces)
                if "/" not in spelled and self._sounds(spelled) == word:
                    return spelled
        return ""

    def _sounds(self, spelled: str) -> str:
        assert self._spelling.orthography
        try:
            return transcribe_phrase(self._spelling.orthography, spelled)
        except UnreadableError:
            return ""
