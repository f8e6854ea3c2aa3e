"""Reading a rule's target and environment from many sites at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from underform.phonology.alphabet import EDGE_CODE
from underform.phonology.arrays import Ints, Mask, distinct_rows
from underform.phonology.classes import ANY_SEGMENT
from underform.phonology.domain import Domain
from underform.phonology.rules import Boundary, Case, OneOf, Repeat, Sound, Syllable, Term

LEFTWARDS, RIGHTWARDS = -1, 1
SYLLABLE_EDGE = Boundary(".")

#: A variable's name, a sound's index, or ("target", n) for the position of the target's nth sound.
Name = str | int | tuple[str, int]


class Readings(NamedTuple):
    """The ways in which the terms so far can be read. A site may have several, or none."""

    site: Ints
    #: How far each reading has come.
    gap: Ints
    bound: dict[Name, Ints]

    def take(self, kept: Ints) -> "Readings":
        if len(kept) == len(self.site):
            return self
        bound = {name: values[kept] for name, values in self.bound.items()}
        return Readings(self.site[kept], self.gap[kept], bound)


@dataclass(frozen=True)
class Reader:
    domain: Domain
    #: The codes that are looked through, if any.
    transparent: Mask | None

    def case(self, case: Case, positions: Ints) -> Readings:
        """The readings of a case that starts at each of the positions.

        Of those of one site, the shortest reading of the term that is read last comes first.

        Of the three obstruents of Russian zubok, only the last is before the word's edge:

        >>> from underform import Model
        >>> grammar = Model.from_text("rules\\n  [−son] → [−voi] / _ #").grammar
        >>> reader = Reader(Domain.of_words(["zubok"], grammar.features), transparent=None)
        >>> reader.case(grammar.rules[0].cases[0], np.array([0, 2, 4])).bound
        {('target', 0): array([4])}
        """
        readings = Readings(np.arange(len(positions)), positions, {})
        for number, sound in enumerate(case.target):
            # The first sound is the site itself, which need not be on the tier.
            at = self.neighbours(readings.gap, RIGHTWARDS) if number else positions
            readings.bound["target", number] = at
            readings = self._read(sound, at, readings, RIGHTWARDS, edge=False)
        readings = self.terms(case.environment.right, readings, RIGHTWARDS)
        readings = readings._replace(gap=positions[readings.site])
        return self.terms(case.environment.left, readings, LEFTWARDS)

    def terms(self, terms: Sequence[Term], readings: Readings, step: int) -> Readings:
        """Read the terms in the direction of `step`, and keep the readings that have them all."""
        for term in terms if step == RIGHTWARDS else reversed(terms):
            if not len(readings.site):
                break
            match term:
                case Sound():
                    readings = self._sound(term, readings, step)
                case Boundary():
                    readings = readings.take(self._at(term, readings.gap, step).nonzero()[0])
                case Syllable():
                    readings = self._syllable(readings, step)
                case OneOf(alternatives):
                    readings = _joined([self.terms(way, readings, step) for way in alternatives])
                case Repeat(inner):
                    readings = self._repeated(inner, readings, step)
        return readings

    def neighbours(self, gaps: Ints, step: int) -> Ints:
        """The position of the next segment on the tier, or of the word's edge."""
        positions = gaps.copy() if step == RIGHTWARDS else gaps - 1
        if self.transparent is not None:
            codes = self.domain.codes
            passing = self.transparent[codes[positions]].nonzero()[0]
            while len(passing):
                positions[passing] = further = positions[passing] + step
                passing = passing[self.transparent[codes[further]].nonzero()[0]]
        return positions

    def _sound(self, sound: Sound, readings: Readings, step: int) -> Readings:
        return self._read(sound, self.neighbours(readings.gap, step), readings, step, edge=True)

    def _read(
        self, sound: Sound, positions: Ints, readings: Readings, step: int, edge: bool
    ) -> Readings:
        """Keep the readings that have the sound at these positions, and move them past it."""
        alphabet = self.domain.alphabet
        codes = self.domain.codes[positions]
        at_edge = codes == EDGE_CODE
        fits = alphabet.mask(sound.among)[codes]
        if not edge:
            fits &= ~at_edge
        # The 1 of V1 and the α of [αback] must have the same value wherever they are met.
        bound = dict(readings.bound)
        heard: list[tuple[Name, Ints]] = [(sound.index, codes)] if sound.index else []
        for variable in sound.variables:
            signs = alphabet.signs(variable.feature)
            heard.append((variable.name, (-signs if variable.opposite else signs)[codes]))
        for name, values in heard:
            if name in bound:
                fits &= (bound[name] == values) & (values != 0)
            bound[name] = values
        # Nothing lies beyond the word's edge but the edge again.
        ends_on_its_right = ~at_edge if step == RIGHTWARDS else at_edge
        gaps = positions + ends_on_its_right
        return Readings(readings.site, gaps, bound).take(fits.nonzero()[0])

    def _at(self, boundary: Boundary, gaps: Ints, step: int) -> Mask:
        """Whether there is such a boundary anywhere before the next segment on the tier."""
        boundaries = self.domain.boundaries(boundary)
        found = boundaries[gaps]
        neighbours = self.neighbours(gaps, step)
        last = neighbours if step == RIGHTWARDS else neighbours + 1  # The gap on this side of it.
        passing = (gaps != last).nonzero()[0]
        further = gaps[passing]
        while len(passing):
            further = further + step
            found[passing] |= boundaries[further]
            more = further != last[passing]
            passing, further = passing[more], further[more]
        return found

    def _syllable(self, readings: Readings, step: int) -> Readings:
        """From one syllable's edge, segment by segment to the next."""
        readings = self.terms([SYLLABLE_EDGE], readings, step)
        finished: list[Readings] = []
        while True:
            readings = self._sound(Sound(ANY_SEGMENT), readings, step)
            if not len(readings.site):
                return _joined([*finished, readings])
            ended = self._at(SYLLABLE_EDGE, readings.gap, step)
            finished.append(readings.take(ended.nonzero()[0]))
            readings = readings.take((~ended).nonzero()[0])

    def _repeated(self, terms: Sequence[Term], readings: Readings, step: int) -> Readings:
        """The terms read no times, once, twice, and so on."""
        found = [readings := _distinct(readings)]
        for _ in range(self.domain.strings.layout.longest):
            readings = _distinct(self.terms(terms, readings, step))
            if not len(readings.site):
                break
            found.append(readings)
        return _joined(found)


def _joined(parts: Sequence[Readings]) -> Readings:
    """A name that only some alternatives bind is unspecified in the others."""

    def values(name: Name) -> Iterable[Ints]:
        return (part.bound.get(name, np.zeros_like(part.site)) for part in parts)

    names = dict.fromkeys(name for part in parts for name in part.bound)
    return Readings(
        np.concatenate([part.site for part in parts]),
        np.concatenate([part.gap for part in parts]),
        {name: np.concatenate([*values(name)]) for name in names},
    )


def _distinct(readings: Readings) -> Readings:
    """Without this, the readings of X* X* X* would multiply."""
    if len(readings.site) <= readings.site.max(initial=0) + 1:
        return readings
    columns = (values + 1 for values in readings.bound.values())
    return readings.take(np.sort(distinct_rows(readings.site, readings.gap, *columns)[0]))
