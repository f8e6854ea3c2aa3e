"""A grammar as rows of tables."""

from typing import Any

from underform.learning.grammar import Grammar
from underform.phonology.features import Features

AFFIX_COLUMNS = ["tag", "underlying", "abstract", "words", "exceptions", "allomorphs"]


def affix_rows(grammar: Grammar) -> list[dict[str, Any]]:
    """One row an affix, the commonest first. Several underlying forms are joined by ` ~ `."""
    rows = []
    for tag, affix in sorted(grammar.affixes.items(), key=lambda item: -item[1].words):
        heard = sorted(affix.allomorphs.items(), key=lambda item: -item[1])
        allomorphs = ", ".join(f"{form or '∅'} {count}" for form, count in heard)
        cells = (tag, " ~ ".join(form or "∅" for form in affix.forms), grammar.is_abstract(tag))
        counts = (affix.words, affix.exceptions, allomorphs)
        rows.append(dict(zip(AFFIX_COLUMNS, cells + counts, strict=True)))
    return rows


def feature_rows(features: Features) -> list[dict[str, Any]]:
    """The table in the layout that `--features` reads."""
    return [
        {"segment": symbol} | dict(zip(features.names, features.row(symbol), strict=True))
        for symbol in [*features.archiphonemes, *features.rows]
    ]
