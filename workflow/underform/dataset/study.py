"""From a user's files to what a learner needs."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from underform.dataset.features import features_for, name_strangers
from underform.dataset.ledger import leave_out
from underform.dataset.oddities import case_twins
from underform.dataset.orthography import Orthography
from underform.dataset.symbols import unknown_symbols
from underform.dataset.table import in_ipa, read_analysed
from underform.dataset.unimorph import is_induced
from underform.errors import place, warn
from underform.grammar.words import Words, encode_words, word_types
from underform.phonology.arrays import Ints, Mask
from underform.phonology.features import Features, with_blanks
from underform.phonology.strings import BOUNDARY
from underform.sheets import Source


@dataclass(frozen=True)
class Study:
    """Word tables, joined and merged into word types."""

    rows: pl.DataFrame
    #: The type of each row.
    types: Ints
    words: Words
    features: Features
    #: Which of the rows that were offered are among `rows`.
    kept: Mask

    @property
    def first_rows(self) -> pl.DataFrame:
        """The first row of each type."""
        first: list[int] = np.unique(self.types, return_index=True)[1].tolist()
        return self.rows[first]

    @property
    def spellings(self) -> pl.Series:
        return self.first_rows["word"]

    def rows_of(self, types: Ints) -> pl.DataFrame:
        """The rows of these types, in their order."""
        places = np.full(len(self.words), -1)
        places[types] = np.arange(len(types))
        rows = np.flatnonzero(places[self.types] >= 0)
        return self.rows[rows[places[self.types[rows]].argsort(kind="stable")]]


def load_table(
    source: Source, orthography: Orthography | None, lexemes: Collection[str] = ()
) -> pl.DataFrame:
    """An induced table is IPA whatever the orthography, which is then for queries alone."""
    words = read_analysed(source)
    words = in_ipa(words, None if is_induced(words) else orthography, lexemes)
    for twins in case_twins(words):
        warn(f"{place(source)}: {twins}")
    return words


def prepare(rows: pl.DataFrame, feature_file: Source | None) -> Study:
    """Words with a symbol that has no features are left out and listed."""
    roots, forms, analyses, frequencies = (
        rows[name].to_list() for name in ("root", "segmentation", "analysis", "frequency")
    )
    words = encode_words(roots, forms, analyses, frequencies)
    symbols = words.forms.symbols.names[1:]
    if is_induced(rows):
        features = with_blanks(features_for(symbols, feature_file), symbols)
    else:
        features = features_for(symbols, feature_file, forms)
    edges = rows.select(pl.concat_str("root", "segmentation").str.contains(BOUNDARY).any()).item()
    if edges or any(symbol not in features.rows for symbol in symbols):
        return _without(rows.with_columns(fault=unknown_symbols(rows, features)), feature_file)
    name_strangers(features)
    words, types = word_types(words)
    return Study(rows, types, words, features, np.ones(len(rows), bool))


def symbols_remedy(feature_file: Source | None) -> str:
    if feature_file is not None:
        return f"To keep a sound that has no features, add a row to {place(feature_file)}."
    return "If the forms are spelled, give --orthography; otherwise mend them or give --features."


def _without(judged: pl.DataFrame, feature_file: Source | None) -> Study:
    for table in judged.partition_by("path"):
        leave_out(table, symbols_remedy(feature_file))
    kept = judged["fault"].is_null()
    return replace(prepare(judged.filter(kept).drop("fault"), feature_file), kept=kept.to_numpy())
