"""Undoing harmony: the shape of an allomorph is its form with archiphonemes put back."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from underform.learning.extended.alternations import Archiphoneme
from underform.learning.extended.tokens import Allomorph, Tokens
from underform.phonology.features import Features

Shape = tuple[str, ...]


class Shapes:
    """An affix's own words decide where they can. Where they cannot, productive harmony does."""

    def __init__(
        self, tokens: Tokens, archiphonemes: list[Archiphoneme], features: Features
    ) -> None:
        self.features = features
        self.containing: dict[str, list[str]] = {}
        #: For each archiphoneme and place: the tokens that obey its rule, and how far its trigger is.
        self.obeying: dict[str, list[float]] = {}
        self.reach: dict[str, list[int]] = {}
        for archiphoneme in archiphonemes:
            self._observe(archiphoneme, tokens)
        self.follow: Counter[str] = Counter()
        self.resist: Counter[str] = Counter()
        # The first pass only finds out how many affixes follow each rule, and how many resist it.
        self.productive: set[str] = set()
        affixes = tokens.by_affix()
        for allomorphs in affixes:
            self._of_affix(allomorphs)
        self.productive = {name for name in self.obeying if self.follow[name] > self.resist[name]}
        self.of = {a: shape for own in affixes for a, shape in self._of_affix(own).items()}

    def _observe(self, archiphoneme: Archiphoneme, tokens: Tokens) -> None:
        name, at = archiphoneme.name, tokens.positions
        for member in archiphoneme.members:
            self.containing.setdefault(member, []).append(name)
        obeys = archiphoneme.expected[at] == tokens.strings.codes[at]
        self.obeying[name] = np.bincount(tokens.place, obeys, tokens.places).tolist()
        reach = np.zeros(tokens.places, np.intp)
        reach[tokens.place] = archiphoneme.beside[at] - at
        self.reach[name] = reach.tolist()

    def _of_affix(self, allomorphs: list[Allomorph]) -> dict[Allomorph, Shape]:
        shapes: dict[Allomorph, Shape] = {}
        while rest := [allomorph for allomorph in allomorphs if allomorph not in shapes]:
            cohort = [allomorph for allomorph in rest if self._alike(rest[0], allomorph)]
            shape = self._shape(cohort, list(dict.fromkeys(shapes.values())))
            shapes |= {allomorph: shape for allomorph in cohort if self._fits(shape, allomorph)}
        return shapes

    def _alike(self, one: Allomorph, other: Allomorph) -> bool:
        return len(one.segments) == len(other.segments) and all(
            a == b or not {*self.containing.get(a, ())}.isdisjoint(self.containing.get(b, ()))
            for a, b in zip(one.segments, other.segments, strict=True)
        )

    def _fits(self, shape: Shape, allomorph: Allomorph) -> bool:
        pairs = zip(shape, allomorph.segments, strict=True)
        return all(segment in self.features.members(symbol) for symbol, segment in pairs)

    def _shape(self, cohort: list[Allomorph], earlier: Sequence[Shape]) -> Shape:
        """The shape of the cohort's first allomorph, decided from the base outwards."""
        seed = cohort[0]
        shape = list(seed.segments)
        for index in range(len(shape))[:: 1 if seed.side == "right" else -1]:
            segment = shape[index]
            fixed = sum(a.count for a in cohort if a.segments[index] == segment)
            obeying = {
                name: sum(self.obeying[name][a.place + index] for a in cohort)
                for name in self.containing.get(segment, ())
                if self._can_vary(name, seed, index, shape)
            }
            best = max(obeying, key=obeying.__getitem__, default=None)
            if best and obeying[best] > fixed:
                shape[index] = best
            elif best and obeying[best] == fixed:
                tied = [name for name in obeying if obeying[name] == fixed]
                shape[index] = self._break_tie(segment, tied, index, len(shape), earlier)
            if not earlier:
                self.follow.update(name for name in obeying if obeying[name] > fixed)
                self.resist.update(name for name in obeying if obeying[name] < fixed)
        return tuple(shape)

    def _can_vary(self, name: str, seed: Allomorph, index: int, shape: list[str]) -> bool:
        """A trigger that is a fixed part of the same affix never shows an alternation."""
        trigger = index + self.reach[name][seed.place + index]
        decided = 0 <= trigger < index if seed.side == "right" else index < trigger < len(shape)
        return not decided or shape[trigger] in self.obeying

    def _break_tie(
        self, segment: str, tied: list[str], index: int, length: int, earlier: Sequence[Shape]
    ) -> str:
        """Do as another shape of this affix does, or else as most affixes do."""
        for shape in earlier:
            for at in (index - length + len(shape), index):
                if 0 <= at < len(shape) and shape[at] in (segment, *tied):
                    return shape[at]
        return next((name for name in tied if name in self.productive), segment)
