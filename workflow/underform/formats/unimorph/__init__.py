"""UniMorph's triples: a lemma, a form and its features.

The learners are imported late, since answering a query has no use for them.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import polars as pl
from msgspec import structs

from underform.answering.explanation import Derivation
from underform.answering.inflection import explanation
from underform.dataset.bundles import read_bundle
from underform.dataset.stored_spelling import orthography_of
from underform.dataset.triples import load_triples, uncomposed_letters
from underform.errors import UserError
from underform.evaluation.design import stream
from underform.formats.settings import Settings
from underform.formats.unimorph import asking, tagged
from underform.formats.unimorph.marking import predict, predictions
from underform.grammar.grammar import Grammar
from underform.grammar.inflection.search import Inflector
from underform.sheets import Source

if TYPE_CHECKING:
    from underform.evaluation.curves import Curves

__all__ = ["experiment", "explain", "learn", "mark", "predict", "segment"]


def learn(source: Source, settings: Settings) -> Grammar:
    from underform.formats.unimorph.training import Training, usable, word_types
    from underform.formats.unimorph.word_table import with_unread, write_beside

    rows = load_triples(source, settings.orthography)
    types, material = word_types(usable(rows))
    heard = stream(material, settings.design.order, settings.seed)
    training = Training(
        types[heard[: settings.design.sizes(len(heard), True)[0]][: settings.limit]]
    )
    grammar = training.grammar(settings)
    if settings.induced:
        write_beside(with_unread(training.table, rows.drop_nulls("fault")), settings.induced)
    if grammar.inflection and not settings.orthography:
        inflection = structs.replace(grammar.inflection, uncomposed=uncomposed_letters(source))
        return replace(grammar, inflection=inflection)
    return grammar


def segment(rows: pl.DataFrame) -> pl.DataFrame:
    """Loaded triples as a word table, with `line`. Those that it cannot hold have a `fault`."""
    from underform.formats.unimorph.training import Training, usable, word_types
    from underform.formats.unimorph.word_table import with_unread

    types, _ = word_types(usable(rows))
    return with_unread(Training(types, calibrate=False).table, rows.drop_nulls("fault"))


def experiment(source: Source, settings: Settings) -> "Curves":
    from underform.formats.unimorph.curves import TripleCurves
    from underform.formats.unimorph.training import usable, word_types

    rows, spelling = usable(load_triples(source, settings.orthography)), settings.test_orthography
    tests = None
    if settings.test is not None:
        tests = usable(load_triples(settings.test, spelling or settings.orthography))
    return TripleCurves(*word_types(rows, tests), settings)


def explain(grammar: Grammar, root: str, analysis: str) -> Derivation:
    if not grammar.inflection:
        return tagged.explain(grammar, root, analysis)
    inflector, query = Inflector(grammar.inflection), asking.as_table([(root, analysis)])
    lemma, features, fault = asking.screened(grammar, inflector, query).row(0)
    if fault:
        raise UserError(f"no prediction for {root} {analysis}: {fault}. See `underform show`.")
    return explanation.explain(inflector, lemma, read_bundle(features))


def mark(grammars: Sequence[Grammar], source: Source, settings: Settings) -> list[pl.DataFrame]:
    from underform.formats.unimorph.training import KEY, usable

    rows = usable(load_triples(source, settings.orthography or orthography_of(grammars[0])))
    words = rows.unique(KEY, keep="first", maintain_order=True)
    return [predictions(grammar, words) for grammar in grammars]
