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
    before = {*words.tags.decode(distinct(words.tagged[:, : words.stem]))}
    after = {*words.tags.decode(distinct(words.tagged[:, words.stem :]))}
    sides: dict[str, Side] = {tag: "left" if tag in before else "right" for tag in before ^ after}
    roots = words.forms.decode(distinct(words.root))
    return expand(shorthand, sorted(roots), sides, prefixing=bool(before - {BOUNDARY}))


def count_allomorphs(words: Words) -> dict[str, dict[str, int]]:
    """For each tag, its surface forms in the order first heard, with their counts.

    >>> from underform.grammar.words import tagged_words
    >>> count_allomorphs(tagged_words(pl="ev-ler dal-lar ip-ler"))
    {'pl': {'ler': 2, 'lar': 1}}
    """
    cells = np.flatnonzero(words.is_affix)
    tags, morphs = words.tagged.take(cells), words.morphs.take(cells)
    firsts, allomorph = distinct_rows(tags, morphs)
    as_heard = firsts.argsort()
    names = words.tags.decode(tags[firsts[as_heard]])
    forms = words.forms.decode(morphs[firsts[as_heard]])
    counts = np.bincount(allomorph)[as_heard].tolist()
    heard: dict[str, dict[str, int]] = {}
    for tag, form, count in zip(names, forms, counts, strict=True):
        heard.setdefault(tag, {})[form] = count
    return dict(sorted(heard.items()))


def commonest(counts: dict[str, int]) -> str:
    """Ties go to the form that sorts last, as in the author's code."""
    return max(counts, key=lambda form: (counts[form], form))
