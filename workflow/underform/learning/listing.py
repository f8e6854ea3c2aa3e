"""Storing whole the words that a grammar gets wrong."""

from collections import Counter
from dataclasses import replace

import numpy as np
from msgspec import structs

from underform.grammar.derivation import Surface, derive
from underform.grammar.grammar import Grammar
from underform.grammar.words import Words
from underform.phonology.arrays import Ints, Mask


def commonest_variants(words: Words) -> Ints:
    """For each root and analysis, the row of its commonest form."""
    by_frequency = np.argsort(-words.frequency, kind="stable")
    _, first_of_each = np.unique(words.question[by_frequency], return_index=True)
    return np.sort(by_frequency[first_of_each])


def with_exceptions_listed(
    grammar: Grammar, words: Words, surface: Surface | None = None
) -> Grammar:
    """`surface` is what the grammar says for the words, if that is known already.

    >>> from underform import Model
    >>> from underform.grammar.words import tagged_words
    >>> english = Model.from_text("affixes\\n  PST -d").grammar
    >>> with_exceptions_listed(english, tagged_words(PST="ple-d ɡo:wɛn-t")).listed
    {'ɡo': {'Stem-PST': 'wɛn-t'}}
    """
    surface = surface or derive(grammar, words)
    wrong = ~surface.matches(words)
    listed: dict[str, dict[str, str]] = {}
    odd = words.take(to_be_listed(words, wrong))
    roots, analyses = words.forms.decode(odd.root), words.analyses.decode(odd.analysis)
    for root, analysis, morphs in zip(roots, analyses, odd.segmentations(), strict=True):
        listed.setdefault(root, {})[analysis] = morphs
    missed = Counter(words.tags.decode(words.tagged[surface.wrong_morphs(words)]))
    affixes = {t: structs.replace(a, exceptions=missed[t]) for t, a in grammar.affixes.items()}
    return replace(grammar, affixes=affixes, listed=listed)


def to_be_listed(words: Words, wrong: Mask) -> Ints:
    """The rows of the wrong words. Of two answers to one query, only the commoner counts."""
    answers = commonest_variants(words)
    return answers[wrong[answers]]
