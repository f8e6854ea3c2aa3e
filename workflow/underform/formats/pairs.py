"""Pairs of an underlying and a surface form, from which only the rules are learned."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from underform.answering import explanation
from underform.answering.comparison import MARKED
from underform.answering.prediction import ANSWER, answer
from underform.dataset.pairs import LONGEST, UNDERLYING, PairList, as_forms
from underform.errors import UserError
from underform.evaluation.design import Material, stream
from underform.formats import is_rows
from underform.formats.settings import Settings
from underform.grammar.grammar import Grammar, Origin
from underform.sheets import Source, read_table
from underform.stem import STEM

if TYPE_CHECKING:
    from underform.evaluation.curves import Curves


def learn(source: Source, settings: Settings) -> Grammar:
    # Imported late, since answering a query has no use for the learners.
    from underform.learning.attestation import with_evidence
    from underform.learning.listing import with_exceptions_listed
    from underform.learning.pairs import contrasts_of, learn_from_pairs

    pairs, design = _read(source, settings), settings.design
    rows = stream(Material(pairs.words, np.arange(len(pairs.words))), design.order, settings.seed)
    words = pairs.words.take(rows[: design.sizes(len(rows), True)[0]][: settings.limit])
    features = contrasts_of(pairs.words, pairs.features)
    grammar = learn_from_pairs(settings.model, words, features, settings.tolerance)
    grammar = with_evidence(with_exceptions_listed(grammar, words), words, settings.tolerance)
    return replace(grammar, order={}, origin=Origin(settings.model, len(words), "pairs"))


def experiment(source: Source, settings: Settings) -> "Curves":
    from underform.evaluation.splits import pair_curves

    if settings.test is not None:
        raise UserError("to test on other pairs, learn a model and give both to `underform score`.")
    return pair_curves(_read(source, settings), settings.design, settings.tolerance)


def predict(
    grammar: Grammar, queries: Source | Iterable[tuple[str, str]], top: int
) -> pl.DataFrame:
    """A query in Python is an underlying form, or a row that starts with one."""
    if is_rows(queries):
        forms = [query if isinstance(query, str) else query[0] for query in queries]
        table = pl.DataFrame({"underlying": forms}, {"underlying": pl.String})
    else:
        table = read_table(queries, [UNDERLYING]).drop("line")
    answers = answer(grammar, _asked(table["underlying"]))
    return table.drop(*ANSWER, strict=False).hstack(answers.select(*ANSWER))


def explain(grammar: Grammar, root: str, analysis: str) -> explanation.Derivation:
    return explanation.explain(grammar, _asked(pl.Series([root])))


def mark(grammars: Sequence[Grammar], source: Source, settings: Settings) -> list[pl.DataFrame]:
    words = _read(source, settings).words
    asked = _asked(pl.Series(words.forms.decode(words.root)))
    heard = asked.with_columns(expected=pl.Series(words.forms.decode(words.morphs[:, 0])))
    return [heard.hstack(answer(g, asked)[["prediction"]]).select(MARKED) for g in grammars]


def _read(source: Source, settings: Settings) -> PairList:
    if settings.orthography:
        raise UserError("pairs are read as IPA. Leave out the orthography.")
    return PairList.read(source, settings.features)


def _asked(underlying: pl.Series) -> pl.DataFrame:
    form = pl.col("root")
    odd = ~form.str.len_chars().is_between(1, LONGEST) | form.str.contains("#")
    fault = pl.when(odd).then(pl.lit(f"a form needs 1 to {LONGEST} characters, and no #"))
    forms = as_forms(underlying).alias("root").to_frame()
    return forms.with_columns(analysis=pl.lit(STEM), fault=fault)
