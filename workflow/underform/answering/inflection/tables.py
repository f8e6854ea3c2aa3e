"""An inflection as rows of tables."""

from typing import Any

from underform.answering.inflection.conditions import words_with
from underform.answering.tables import AFFIX_COLUMNS, LISTED_COLUMNS, ROOT_COLUMNS
from underform.grammar.inflection.facts import hyphenated
from underform.grammar.inflection.parts import Inflection, cell_name
from underform.grammar.inflection.slots import SUFFIX


def affix_rows(inflection: Inflection) -> list[dict[str, Any]]:
    """One row an affix. Its tag is the features that it expresses."""
    rows = []
    for slot, affix in inflection.affixes():
        tag = f"{hyphenated(slot.side, affix.name)} {cell_name(affix.expresses)}".strip()
        abstract = slot.side == SUFFIX and any(c in inflection.archiphonemes for c in affix.name)
        cells = (f"{tag} ({slot.name})", affix.name, abstract, words_with(affix), 0, "")
        rows.append(dict(zip(AFFIX_COLUMNS, cells, strict=True)))
    return sorted(rows, key=lambda row: -row["words"])


def root_rows(inflection: Inflection) -> list[dict[str, Any]]:
    rows = (
        (lemma, lemma, ", ".join(marks), "", len(inflection.listed.get(lemma, ())))
        for lemma, marks in sorted(inflection.lexemes.items())
    )
    return [dict(zip(ROOT_COLUMNS, row, strict=True)) for row in rows]


def listed_rows(inflection: Inflection) -> list[dict[str, Any]]:
    rows = ((lemma, *word) for lemma, forms in inflection.listed.items() for word in forms.items())
    return [dict(zip(LISTED_COLUMNS, row, strict=True)) for row in rows]
