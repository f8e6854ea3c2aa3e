"""What `underform show` prints, for a grammar of morphs or one of unsegmented words."""

from typing import TYPE_CHECKING

from underform.answering import description, tables
from underform.answering.inflection import tables as inflected
from underform.answering.inflection.description import describe
from underform.grammar.grammar import Grammar

if TYPE_CHECKING:
    import polars as pl


def whole(grammar: Grammar) -> str:
    if grammar.inflection:
        return f"{summary(grammar)}\n\n{rules(grammar)}"
    parts = [
        summary(grammar),
        grammar.morphology,
        "\n".join(description.describe_affixes(grammar)),
        rules(grammar),
        "\n".join(description.describe_roots(grammar)),
        f"Words stored whole: {sum(map(len, grammar.listed.values())):,}",
    ]
    return "\n\n".join(str(part).rstrip() for part in parts if part) + "\n"


def summary(grammar: Grammar) -> str:
    size, origin = grammar.size(), grammar.origin
    counts = [
        _counted(size.forms, "affix form"),
        _counted(size.rules, "weight" if grammar.inflection else "rule"),
        _counted(size.exceptions, "exception"),
    ]
    if not origin:
        return f"A written grammar: {', '.join(counts)}."
    return f"Model {origin.learner}, from {_counted(origin.words, 'word')}: {', '.join(counts)}."


def rules(grammar: Grammar) -> str:
    inflection = grammar.inflection
    return describe(inflection) if inflection else description.describe_rules(grammar)


def affixes(grammar: Grammar) -> "pl.DataFrame":
    inflection = grammar.inflection
    rows = inflected.affix_rows(inflection) if inflection else tables.affix_rows(grammar)
    return tables.frame(rows, tables.AFFIX_COLUMNS)


def roots(grammar: Grammar) -> "pl.DataFrame":
    inflection = grammar.inflection
    rows = inflected.root_rows(inflection) if inflection else tables.root_rows(grammar)
    return tables.frame(rows, tables.ROOT_COLUMNS)


def listed(grammar: Grammar) -> "pl.DataFrame":
    inflection = grammar.inflection
    rows = inflected.listed_rows(inflection) if inflection else tables.listed_rows(grammar)
    return tables.frame(rows, tables.LISTED_COLUMNS)


def features(grammar: Grammar) -> "pl.DataFrame":
    table = grammar.features
    return tables.frame(tables.feature_rows(table), ["segment", *table.names])


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
