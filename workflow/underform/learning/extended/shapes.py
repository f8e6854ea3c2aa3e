"""Undoing harmony: the shape of an allomorph is its form with archiphonemes put back."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

import numpy as np

from underform.grammar import cost
from underform.learning.extended.archiphonemes import Archiphoneme
from underform.learning.extended.tokens import Allomorph, Tokens
from underform.phonology.features import Features

Shape = tuple[str, ...]
#: For an archiphoneme at a distance from an affix's far end: the bits it saves over a constant.
Savings = Counter[tuple[str, int]]


class _Grounds(NamedTuple):
    """What speaks for a symbol at one place in a shape, the weightiest reason first."""

    saved_in_its_words: int
    saved_in_the_affix: int
    #: 1 for a productive archiphoneme and 0 for another. The segment as heard lies between.
    presumption: float


_AS_HEARD = _Grounds(0, 0, presumption=0.5)


class Shapes:
    """A segment is abstract if that saves bits, by leaving fewer of its affix's words to list.

    Where the bits are the same, as for ev-de alone, it is abstract if the harmony is productive.
    But in kol-ken the vowel defies the harmony, and so is as it is heard:

    >>> from underform.dataset.features import panphon
    >>> from underform.grammar.words import tagged_words
    >>> from underform.learning.extended.alternations import find_archiphonemes
    >>> from underform.learning.tolerance import Tolerance
    >>> plurals = "dal-lar kol-lar kɯz-lar buz-lar ev-ler ip-ler jyz-ler ɡøl-ler"
    >>> words = tagged_words(pl=plurals, dat="ev-e kol-a", loc="ev-de", when="kol-ken")
    >>> tokens = Tokens(words)
    >>> found, features = find_archiphonemes(tokens, panphon().of(words.inventory), Tolerance())
    >>> shapes = Shapes(tokens, found, features)
    >>> {allomorph.tag: "".join(shape) for allomorph, shape in shapes.of.items()}
    {'dat': 'A', 'loc': 'dA', 'pl': 'lAr', 'when': 'ken'}
    """

    def __init__(
        self, tokens: Tokens, archiphonemes: list[Archiphoneme], features: Features
    ) -> None:
        self.features = features
        #: For each segment, the archiphonemes that it is a member of.
        self.containing: dict[str, list[str]] = {}
        for archiphoneme in archiphonemes:
            for member in archiphoneme.members:
                self.containing.setdefault(member, []).append(archiphoneme.name)
        #: For each archiphoneme and place: the tokens that obey it, and the way to its trigger.
        self.obeying = {a.name: _obeying(a, tokens) for a in archiphonemes}
        self.reach = {a.name: _reach(a, tokens) for a in archiphonemes}

        # A first pass, which presumes nothing, finds out which affixes follow each rule.
        affixes = tokens.by_affix()
        savings = [self._of_affix(allomorphs, Counter(), ())[1] for allomorphs in affixes]
        self.productive = _productive(self.obeying, savings)
        self.of: dict[Allomorph, Shape] = {}
        for allomorphs, saved in zip(affixes, savings, strict=True):
            self.of |= self._of_affix(allomorphs, saved, self.productive)[0]

    def _of_affix(
        self, allomorphs: list[Allomorph], known: Savings, productive: Collection[str]
    ) -> tuple[dict[Allomorph, Shape], Savings]:
        """The shape of each allomorph, and what each archiphoneme saves in all of them."""
        shapes: dict[Allomorph, Shape] = {}
        savings: Savings = Counter()
        while rest := [allomorph for allomorph in allomorphs if allomorph not in shapes]:
            alike = [allomorph for allomorph in rest if self._could_share(rest[0], allomorph)]
            shape, saved = self._shape(alike, known, productive)
            shapes |= {allomorph: shape for allomorph in alike if self._fits(shape, allomorph)}
            savings.update(saved)
        return shapes, savings

    def _could_share(self, one: Allomorph, other: Allomorph) -> bool:
        """Whether they differ only in segments that some archiphoneme unites."""
        return len(one.segments) == len(other.segments) and all(
            a == b or not {*self.containing.get(a, ())}.isdisjoint(self.containing.get(b, ()))
            for a, b in zip(one.segments, other.segments, strict=True)
        )

    def _fits(self, shape: Shape, allomorph: Allomorph) -> bool:
        pairs = zip(shape, allomorph.segments, strict=True)
        return all(segment in self.features.members(symbol) for symbol, segment in pairs)

    def _shape(
        self, alike: list[Allomorph], known: Savings, productive: Collection[str]
    ) -> tuple[Shape, dict[tuple[str, int], int]]:
        """The shape of the first of these, decided from the base outwards, and the bits saved."""
        first = alike[0]
        shape, savings = list(first.segments), {}
        for from_far_end in reversed(range(len(shape))):
            index = len(shape) - 1 - from_far_end if first.side == "right" else from_far_end
            segment = shape[index]
            right_if_concrete = sum(a.count for a in alike if a.segments[index] == segment)
            grounds = {segment: _AS_HEARD}
            for name in self.containing.get(segment, ()):
                right_if_abstract = int(sum(self.obeying[name][a.place + index] for a in alike))
                saved = cost.MISTAKE * (right_if_abstract - right_if_concrete)
                in_the_affix = known[name, from_far_end]
                if self._can_vary(name, first, index, shape):
                    savings[name, from_far_end] = saved
                    grounds[name] = _Grounds(saved, in_the_affix, name in productive)
                else:
                    grounds[name] = _Grounds(min(saved, 0), in_the_affix, 0)
            shape[index] = max(grounds, key=grounds.__getitem__)
        return tuple(shape), savings

    def _can_vary(self, name: str, allomorph: Allomorph, index: int, shape: list[str]) -> bool:
        """A trigger that is a fixed part of the same affix never shows an alternation."""
        trigger = index + self.reach[name][allomorph.place + index]
        already_decided = (
            range(index) if allomorph.side == "right" else range(index + 1, len(shape))
        )
        if trigger not in already_decided:
            return True
        is_abstract = shape[trigger] in self.obeying
        return is_abstract and self.features.is_vowel(shape[trigger]) == self.features.is_vowel(
            name
        )


def _obeying(archiphoneme: Archiphoneme, tokens: Tokens) -> list[float]:
    obeys = archiphoneme.expected[tokens.positions] == tokens.heard
    counts: list[float] = np.bincount(tokens.place, obeys, tokens.places).tolist()
    return counts


def _reach(archiphoneme: Archiphoneme, tokens: Tokens) -> list[int]:
    reach = np.zeros(tokens.places, np.intp)
    reach[tokens.place] = archiphoneme.beside[tokens.positions] - tokens.positions
    distances: list[int] = reach.tolist()
    return distances


def _productive(names: Iterable[str], savings: list[Savings]) -> set[str]:
    """The archiphonemes that more affixes follow than resist or, by analogy, that none resists."""
    following, resisting = Counter[str](), Counter[str]()
    for of_affix in savings:
        for (name, _), saved in of_affix.items():
            following[name] += saved > 0
            resisting[name] += saved < 0
    return {name for name in names if following[name] > resisting[name] or not resisting[name]}
