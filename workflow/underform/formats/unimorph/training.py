"""From a table of triples to a grammar, by any model."""

from functools import cached_property

import numpy as np
import polars as pl

from underform.dataset.bundles import read_bundle
from underform.dataset.ledger import leave_out
from underform.dataset.study import Study, prepare
from underform.evaluation.design import Material
from underform.evaluation.material import first_heard
from underform.formats import table
from underform.formats.settings import Settings, spelling_of
from underform.formats.unimorph.word_table import word_table
from underform.grammar.grammar import Grammar, Origin
from underform.grammar.inflection.candidates import Candidate
from underform.grammar.inflection.parts import Inflection, bundle_of, cell_name
from underform.grammar.words import encode_words
from underform.learning.inflection.framing import Triple
from underform.learning.inflection.learner import learn_inflection
from underform.learning.models import DEFAULT_MODEL
from underform.phonology.features import Features
from underform.stem import STEM

KEY = ["lemma_ipa", "form_ipa", "cell"]


def usable(rows: pl.DataFrame) -> pl.DataFrame:
    """Those with no fault, each with its `cell`. The others are listed in a warning."""
    kept = pl.concat(leave_out(file) for file in rows.partition_by("path", maintain_order=True))
    cells = {features: cell_name(read_bundle(features)) for features in kept["features"].unique()}
    return kept.with_columns(cell=pl.col("features").replace(cells))


def word_types(
    rows: pl.DataFrame, tests: pl.DataFrame | None = None
) -> tuple[pl.DataFrame, Material]:
    """One row for each distinct triple, and what an experiment may do with them."""
    tested = [] if tests is None else [tests.with_columns(frequency=0.0)]
    every = pl.concat([rows, *tested], how="diagonal")
    every = every.with_columns(pl.col("frequency").sum().over(KEY))
    types = every.unique(KEY, keep="first", maintain_order=True)
    numbered = types.select(KEY).with_row_index()
    numbers = every.join(numbered, KEY, maintain_order="left")["index"].to_numpy()
    trained, count = numbers[: len(rows)].astype(np.intp), len(types)
    # The design asks only which words share a lemma, and how frequent they are.
    lemmas = types["lemma_ipa"].rank("dense").cast(pl.String).to_list()
    words = encode_words(lemmas, lemmas, [STEM] * count, types["frequency"].to_list())
    testable = None if tests is None else np.isin(np.arange(count), numbers[len(rows) :])
    return types, Material(words, np.unique(trained), testable, first_heard(rows, trained, count))


class Training:
    """The words are cut once, however many models learn from them."""

    def __init__(self, types: pl.DataFrame, calibrate: bool = True) -> None:
        self.types, self._calibrate = types, calibrate

    @cached_property
    def _learned(self) -> tuple[Inflection, list[Candidate | None]]:
        """Of a cell's several forms, the commonest goes first."""
        rows = self.types.select(KEY).rows()
        order = np.argsort(-self.types["frequency"].to_numpy(), kind="stable").tolist()
        by_frequency = (rows[n] for n in order)
        triples = [Triple(lemma, form, bundle_of(cell)) for lemma, form, cell in by_frequency]
        inflection, derivations = learn_inflection(triples, self._calibrate)
        return inflection, [derivations[n] for n in np.argsort(order).tolist()]

    @cached_property
    def table(self) -> pl.DataFrame:
        return word_table(self.types.drop("cell"), *self._learned)

    def study(self, settings: Settings) -> Study:
        return prepare(leave_out(self.table), settings.features)

    def grammar(self, settings: Settings) -> Grammar:
        """Any model but the default learns from the word table."""
        if settings.model != DEFAULT_MODEL:
            return table.train(self.study(settings), settings)
        return Grammar(
            Features((), {}),
            spelling=spelling_of(settings.orthography),
            origin=Origin(settings.model, len(self.types), "unimorph"),
            inflection=self._learned[0],
        )
