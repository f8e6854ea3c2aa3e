"""Stress that falls by position. It is taken off the words, and a rule puts it back."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from underform.grammar.derivation import derive
from underform.grammar.grammar import Grammar
from underform.grammar.words import STEM, Words, encode_queries, encode_words
from underform.learning.ordering.learner import ordered_rules
from underform.learning.ordering.names import named
from underform.learning.tolerance import Tolerance
from underform.phonology.classes import VOWELS, NaturalClass
from underform.phonology.features import Features
from underform.phonology.ipa import is_vowel, segments, unaccented
from underform.phonology.rules import Case, Changed, Rule, Sound

MARK = "ˈ"


def unstressed(form: str) -> str:
    return unaccented(form.replace(MARK, ""))


@dataclass(frozen=True)
class Stress:
    rules: tuple[Rule, ...]
    #: The words as they were heard, and without their stress.
    heard: Words
    bare: Words

    @classmethod
    def by_position(cls, words: Words, features: Features, tolerance: Tolerance) -> Self | None:
        if all(unstressed(symbol) == symbol for symbol in words.inventory):
            return None
        heard = words.forms.spell(words.morphs).words()
        if not _keeps_near_an_edge(heard, tolerance):
            return None
        bare = [unstressed(word) for word in heard]
        rules = ordered_rules(list(zip(bare, heard, strict=True)), features, tolerance, rounds=1)
        said = derive(Grammar(features, rules=rules), encode_queries(bare, [STEM] * len(bare)))
        right = sum(map(str.__eq__, said.strings.words(), heard))
        if not tolerance.productive(len(heard), right):
            return None
        roots, analyses = words.forms.decode(words.root), words.analyses.decode(words.analysis)
        roots, morphs = ([*map(unstressed, forms)] for forms in (roots, words.segmentations()))
        return cls(rules, words, encode_words(roots, morphs, analyses, words.frequency.tolist()))

    def entered_in(self, grammar: Grammar) -> Grammar:
        """A root keeps its name, and a new one loses the stress of its dictionary form."""
        names = sorted(self.heard.forms.decode(np.unique(self.heard.root)))
        cases = [Case((Sound(NaturalClass.of([MARK])),), ())] * any(MARK in name for name in names)
        if any(unaccented(name) != name for name in names):
            cases.append(Case((Sound(VOWELS),), (Changed(values=("-hitone",)),)))
        erasure = [Rule(tuple(cases), "loss of stress")] * bool(cases)
        return replace(
            grammar,
            roots={name: grammar.roots[unstressed(name)] for name in names},
            rules=named((*erasure, *grammar.rules, *self.rules), grammar.features),
        )


def _keeps_near_an_edge(words: list[str], tolerance: Tolerance) -> bool:
    """Whether two places, counted in vowels from one edge, have nearly every word's one stress."""
    places: list[tuple[int, int]] = []
    for symbols in map(segments, words):
        stressed = [at for at, symbol in enumerate(symbols) if unstressed(symbol) != symbol]
        for at in stressed * (len(stressed) == 1):
            places.append((sum(map(is_vowel, symbols[:at])), sum(map(is_vowel, symbols[at:]))))
    commonest = (Counter(edge).most_common(2) for edge in zip(*places, strict=True))
    return any(tolerance.productive(len(words), sum(n for _, n in edge)) for edge in commonest)
