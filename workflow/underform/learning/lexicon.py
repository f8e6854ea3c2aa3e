"""What the learner has heard of each affix, and what it stores for it (Belth 2023, §2.2)."""

import numpy as np

from underform.grammar.grammar import Grammar
from underform.grammar.shorthand.expansion import expand
from underform.grammar.shorthand.statements import Shorthand
from underform.grammar.words import Words
from underform.phonology.arrays import distinct, distinct_rows
from underform.phonology.rules import Side
from underform.phonology.strings import BOUNDARY


def grammar_of(shorthand: Shorthand, words: Words) -> Grammar:
    """What a learner has found, with the roots of its words and the sides of their affixes."""
    before, after = (
        {*words.tags.decode(distinct(columns))} for columns in np.hsplit(words.tagged, [words.stem])
    )
    sides: dict[str, Side] = {tag: "left" if tag in before else "right" for tag in before ^ after}
    roots = words.forms.decode(distinct(words.root))
    return expand(shorthand, sorted(roots), sides, prefixing=bool(before - {BOUNDARY}))


def count_allomorphs(words: Words) -> dict[str, dict[str, int]]:
    """For each tag, its surface forms in the order first heard, with their counts."""
    cells = np.flatnonzero(words.is_affix)
    tags, morphs = words.tagged.take(cells), words.morphs.take(cells)
    first, inverse = distinct_rows(tags, morphs)
    order = first.argsort()
    heard: dict[str, dict[str, int]] = {}
    names, forms = words.tags.decode(tags[first[order]]), words.forms.decode(morphs[first[order]])
    for tag, form, count in zip(names, forms, np.bincount(inverse)[order].tolist(), strict=True):
        heard.setdefault(tag, {})[form] = count
    return dict(sorted(heard.items()))


def commonest(counts: dict[str, int]) -> str:
    """Ties go to the form that sorts last, as in the author's code."""
    return max(counts, key=lambda form: (counts[form], form))
