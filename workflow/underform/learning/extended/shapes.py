"""Undoing harmony: the shape of an allomorph is its form with archiphonemes put back."""

from collections import Counter

import numpy as np

from underform.grammar import cost
from underform.learning.extended.archiphonemes import Archiphoneme
from underform.learning.extended.tokens import Allomorph, Tokens
from underform.phonology.features import Features

Shape = tuple[str, ...]
#: For an archiphoneme at a distance from an affix's far end: the bits it saves over a constant.
Votes = Counter[tuple[str, int]]


class Shapes:
    """A segment is abstract if that saves bits, by leaving fewer of its affix's words to list.

    Where the bits are the same, as for ev-siz alone, it is abstract if the harmony is productive.
    """

    def __init__(
        self, tokens: Tokens, archiphonemes: list[Archiphoneme], features: Features
    ) -> None:
        self.features = features
        self.containing: dict[str, list[str]] = {}
        #: For each archiphoneme and place: the tokens that obey it, and the way to its trigger.
        self.obeying: dict[str, list[float]] = {}
        self.reach: dict[str, list[int]] = {}
        for archiphoneme in archiphonemes:
            self._observe(archiphoneme, tokens)
        # A first pass finds out which affixes follow each rule, and which resist it.
        self.productive: set[str] = set()
        affixes = tokens.by_affix()
        votes = [self._of_affix(allomorphs, Counter())[1] for allomorphs in affixes]
        following: Counter[str] = Counter()
        for of_affix in votes:
            for (name, _), vote in of_affix.items():
                following[name] += (vote > 0) - (vote < 0)
        # One that no affix has been heard to resist is productive by analogy.
        resisted = {name for of_affix in votes for (name, _), vote in of_affix.items() if vote < 0}
        self.productive = set(+following) | (self.obeying.keys() - resisted)
        self.of: dict[Allomorph, Shape] = {}
        for allomorphs, of_affix in zip(affixes, votes, strict=True):
            self.of |= self._of_affix(allomorphs, of_affix)[0]

    def _observe(self, archiphoneme: Archiphoneme, tokens: Tokens) -> None:
        name, at = archiphoneme.name, tokens.positions
        for member in archiphoneme.members:
            self.containing.setdefault(member, []).append(name)
        obeys = archiphoneme.expected[at] == tokens.strings.codes[at]
        self.obeying[name] = np.bincount(tokens.place, obeys, tokens.places).tolist()
        reach = np.zeros(tokens.places, np.intp)
        reach[tokens.place] = archiphoneme.beside[at] - at
        self.reach[name] = reach.tolist()

    def _of_affix(
        self, allomorphs: list[Allomorph], known: Votes
    ) -> tuple[dict[Allomorph, Shape], Votes]:
        shapes: dict[Allomorph, Shape] = {}
        votes: Votes = Counter()
        while rest := [allomorph for allomorph in allomorphs if allomorph not in shapes]:
            cohort = [allomorph for allomorph in rest if self._alike(rest[0], allomorph)]
            shape = self._shape(cohort, known, votes)
            shapes |= {allomorph: shape for allomorph in cohort if self._fits(shape, allomorph)}
        return shapes, votes

    def _alike(self, one: Allomorph, other: Allomorph) -> bool:
        return len(one.segments) == len(other.segments) and all(
            a == b or not {*self.containing.get(a, ())}.isdisjoint(self.containing.get(b, ()))
            for a, b in zip(one.segments, other.segments, strict=True)
        )

    def _fits(self, shape: Shape, allomorph: Allomorph) -> bool:
        pairs = zip(shape, allomorph.segments, strict=True)
        return all(segment in self.features.members(symbol) for symbol, segment in pairs)

    def _shape(self, cohort: list[Allomorph], known: Votes, votes: Votes) -> Shape:
        """The shape of the cohort's first allomorph, decided from the base outwards."""
        seed = cohort[0]
        shape = list(seed.segments)
        indices = range(len(shape))[:: 1 if seed.side == "right" else -1]
        for distance, index in zip(reversed(range(len(shape))), indices, strict=True):
            fixed = sum(a.count for a in cohort if a.segments[index] == shape[index])
            grounds = {shape[index]: (0, 0, 0.5)}
            for name in self.containing.get(shape[index], ()):
                obeying = int(sum(self.obeying[name][a.place + index] for a in cohort))
                vote = cost.MISTAKE * (obeying - fixed)
                varies = self._can_vary(name, seed, index, shape)
                vote = vote if varies else min(vote, 0)
                votes[name, distance] += vote * varies
                # Its own words, then the affix's other shapes, then the language at large.
                grounds[name] = (vote, known[name, distance], varies and name in self.productive)
            shape[index] = max(grounds, key=grounds.__getitem__)
        return tuple(shape)

    def _can_vary(self, name: str, seed: Allomorph, index: int, shape: list[str]) -> bool:
        """A trigger that is a fixed part of the same affix never shows an alternation."""
        trigger = index + self.reach[name][seed.place + index]
        decided = 0 <= trigger < index if seed.side == "right" else index < trigger < len(shape)
        return not decided or name in self._driven_by(shape[trigger])

    def _driven_by(self, symbol: str) -> list[str]:
        """The archiphonemes of the same kind, vowel or consonant, if this is one itself."""
        if symbol not in self.obeying:
            return []
        vowel = self.features.is_vowel
        return [name for name in self.obeying if vowel(name) == vowel(symbol)]
