"""The affixes and rules that each model learned, and when the affixes turned abstract."""

import polars as pl

from underform.answering.description import (
    archiphoneme_legend,
    some,
    statements,
    with_silent_morphs,
)
from underform.phonology.rules import Evidence
from underform.report.results import Dataset
from underform.report.table import Table


def affixes(dataset: Dataset) -> Table:
    """After Table 4 of the paper."""
    rows = dataset.grammars[dataset.models[0]].affixes().select("tag", "words", "allomorphs")
    for name, model in dataset.grammars.items():
        learned = model.affixes().select(
            "tag",
            pl.format("/{}/", pl.col("underlying").cast(str).str.replace_all(" ~ ", "/ /")).alias(
                f"{name}_form"
            ),
            pl.col("exceptions").alias(f"{name}_exceptions"),
        )
        rows = rows.join(learned, "tag", "left", maintain_order="left")
    return Table(
        "Affixes, with the forms heard and the underlying forms learned from all the words. "
        "Counts are word types. Exceptions are words whose form of the affix is not derived.",
        rows.rename({"tag": "affix", "allomorphs": "heard_as"}),
    )


def archiphonemes(dataset: Dataset) -> Table:
    rows = [
        (name, "; ".join(legend))
        for name, model in dataset.grammars.items()
        if (legend := archiphoneme_legend(model.grammar))
    ]
    return Table(
        "The capitals in forms and rules, and the segments that each stands for.",
        pl.DataFrame(rows, ["model", "archiphonemes"], orient="row"),
    )


def roots(dataset: Dataset) -> Table:
    rows = [
        (name, lexeme, f"/{root.underlying}/", ", ".join(root.marks))
        for name, model in dataset.grammars.items()
        for lexeme, root in model.grammar.roots.items()
        if root.underlying != lexeme
    ]
    return Table(
        "Roots whose underlying form differs from their dictionary form.",
        pl.DataFrame(rows, ["model", "root", "underlying_form", "marks"], orient="row"),
    )


def rules(dataset: Dataset) -> Table:
    rows = [
        (name, number, rule.name, line, *_evidence(evidence))
        for name, model in dataset.grammars.items()
        for number, rule in enumerate((s for s in statements(model.grammar) if s.is_productive), 1)
        for line, evidence in rule.cases
    ]
    columns = ["model", "order", "process", "rule", "hits", "scope", "threshold", "as_in", "except"]
    return Table(
        "Productive rules learned from all the words, in the order in which they apply. The scope "
        "is the word types that a rule applies to; the threshold, the exceptions that it may have.",
        pl.DataFrame(rows, columns, orient="row", infer_schema_length=None),
    )


def _evidence(evidence: Evidence | None) -> tuple[float | str | None, ...]:
    if not evidence:
        return None, None, None, "", ""
    return (
        evidence.hits,
        evidence.scope,
        evidence.threshold,
        ", ".join(map(with_silent_morphs, evidence.examples)),
        ", ".join(some(tuple(map(with_silent_morphs, evidence.exceptions)), 2)),
    )


def tolerance(dataset: Dataset) -> pl.DataFrame:
    """Each hearing of an affix. `settled` marks those from which it stays abstract to the end."""
    columns = ["seed", "size", "tag", "words", "exceptions", "threshold", "abstract"]
    history = dataset.table(f"{dataset.models[0]}/tolerance", *columns)
    concrete_later = (pl.col("abstract") != "true").cum_sum(reverse=True).over("seed", "tag")
    return history.with_columns(settled=concrete_later == 0)


def turning_points(dataset: Dataset) -> Table:
    turns = tolerance(dataset).filter("settled").unique(["seed", "tag"], keep="first")
    rows = turns.group_by(affix="tag").agg(
        seeds=pl.len(),
        size=pl.col("size").median(),
        earliest=pl.col("size").min(),
        latest=pl.col("size").max(),
        words_with_it=pl.col("words").median(),
    )
    return Table(
        "When each affix turned abstract for good: in how many seeds, after how many words "
        "(the median and the range), and how many of those had the affix (the median).",
        rows.sort("seeds", "size", "affix", descending=[True, False, False]),
    )
