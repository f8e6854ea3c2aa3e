"""Answering queries, with a probability for each answer and a reason for each that has none."""

import numpy as np
import polars as pl

from underform.answering.screening import screen
from underform.dataset.queries import WRITTEN
from underform.grammar.derivation import Surface, derive
from underform.grammar.grammar import Grammar
from underform.grammar.trace import Trace
from underform.grammar.words import Queries, encode_queries
from underform.phonology.arrays import Floats
from underform.phonology.editing import LONGEST_WORD
from underform.stem import STEM

#: Queries derived at once; this bounds the memory.
BATCH = 50_000
ANSWER = {"prediction": pl.String, "reason": pl.String, "probability": pl.Float64}


def answer(grammar: Grammar, queries: pl.DataFrame, top: int = 1) -> pl.DataFrame:
    """The queries as they were written, with the columns of `ANSWER`.

    With `top` above 1, a query has up to that many rows, one for each word that guesses give.

    >>> from underform import Model
    >>> from underform.dataset.queries import load_queries
    >>> text = "roots\\n  xleb\\naffixes\\n  GEN -a\\nrules\\n  devoicing: b → p / _ #"
    >>> queries = load_queries([("zub", "Stem"), ("zub", "Stem-DAT")], orthography=None)
    >>> answer(Model.from_text(text).grammar, queries).select("prediction", "reason").rows()
    [('zup', ''), ('', 'unseen affix: DAT')]
    """
    grammar, queries = screen(grammar, queries)
    parts = [pl.DataFrame(schema={"query": pl.UInt32} | ANSWER)]
    for batch in (
        queries.select("root", "analysis", "fault").with_row_index("query").iter_slices(BATCH)
    ):
        parts.append(_answer_batch(grammar, batch, top))
    answers = pl.concat(parts)
    written = queries.drop("root", "analysis", "fault").rename(WRITTEN, strict=False)
    written = written.drop(*ANSWER, strict=False)
    return (written[answers["query"]] if top > 1 else written).hstack(answers.select(*ANSWER))


def _answer_batch(grammar: Grammar, batch: pl.DataFrame, top: int) -> pl.DataFrame:
    usable = pl.col("fault").is_null()
    asked = batch.select(
        pl.when(usable).then("root").otherwise(pl.lit("")),
        pl.when(usable).then("analysis").otherwise(pl.lit(STEM)),
    )
    queries = encode_queries(asked["root"].to_list(), asked["analysis"].to_list())
    ranks = max((len(guess.outcomes) for guess in grammar.guesses), default=1)
    answers = pl.concat(_derived(grammar, queries, batch, rank) for rank in range(ranks))
    if ranks > 1:
        # Underlying forms that come out the same pool their probabilities.
        pooled = answers.group_by("query", "prediction", "reason", maintain_order=True).sum()
        first = pl.col("query").is_first_distinct()
        ranked = pooled.filter(first | (pl.col("probability") > 0))
        ranked = ranked.sort("query", ~first, -pl.col("probability"), maintain_order=True)
        answers = ranked.group_by("query", maintain_order=True).head(top)
    answered = pl.when(pl.col("reason") == "")
    return answers.with_columns(answered.then(pl.col("probability").round(4)))


def _derived(grammar: Grammar, queries: Queries, batch: pl.DataFrame, rank: int) -> pl.DataFrame:
    surface = derive(grammar, queries, trace := Trace(), rank)
    reason = pl.coalesce("fault", failures(grammar, surface))
    return batch.select(
        "query",
        prediction=pl.when(reason.is_null()).then(pl.Series(surface.strings.words())),
        reason=reason,
        probability=pl.when(reason.is_null()).then(probabilities(surface, trace)).otherwise(0),
    ).fill_null("")


def probabilities(surface: Surface, trace: Trace) -> Floats:
    """That of the root's entry, times the reliability of each statement that applied."""
    probability, counted = surface.probability.copy(), dict[int, np.ndarray]()
    for application in trace.applications:
        if (evidence := application.statement.evidence) and evidence.scope:
            seen = counted.setdefault(id(evidence), np.zeros(len(probability), bool))
            probability[application.rows[~seen[application.rows]]] *= evidence.hits / evidence.scope
            seen[application.rows] = True
    return np.where(surface.listed, surface.probability > 0, probability)


def failures(grammar: Grammar, surface: Surface) -> pl.Series:
    """Why each word is no answer, or null where it is one."""
    reasons = pl.repeat(None, len(surface.unseen), dtype=pl.String, eager=True)
    for name in grammar.features.archiphonemes if surface.unfilled.any() else ():
        unfilled = surface.strings.having(surface.strings.symbols.mask([name]))
        reasons.scatter(np.flatnonzero(unfilled), f"no rule fills {name}")
    reasons.scatter(
        np.flatnonzero(surface.strings.lengths.sum(axis=1) == 0), "the rules leave no sound"
    )
    reasons.scatter(np.flatnonzero(surface.unseen), "no form of an affix fits here")
    too_long = f"the rules take it over the limit of {LONGEST_WORD} segments"
    return reasons.scatter(np.flatnonzero(surface.overgrown), too_long)
