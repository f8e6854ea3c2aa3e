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
        for term in terms[::step]:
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
        positions = gaps + min(step, 0)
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
        alphabet, codes = self.domain.alphabet, self.domain.codes[positions]
        fits, bound = alphabet.mask(sound.among)[codes], dict(readings.bound)
        if not edge:
            fits &= codes != EDGE_CODE
        heard: list[tuple[Name, Ints]] = [(sound.index, codes)] if sound.index else []
        for variable in sound.variables:
            signs = alphabet.signs(variable.feature)
            heard.append((variable.name, (-signs if variable.opposite else signs)[codes]))
        for name, values in heard:
            if name in bound:
                fits &= (bound[name] == values) & (values != 0)
            bound[name] = values
        # Nothing lies beyond the word's edge but the edge again.
        gaps = positions + ((codes == EDGE_CODE) ^ (step == RIGHTWARDS))
        return Readings(readings.site, gaps, bound).take(fits.nonzero()[0])

    def _at(self, boundary: Boundary, gaps: Ints, step: int) -> Mask:
        """Whether there is such a boundary anywhere before the next segment on the tier."""
        boundaries = self.domain.boundaries(boundary)
        found, last = boundaries[gaps], self.neighbours(gaps, step) - min(step, 0)
        passing = (gaps != last).nonzero()[0]
        further = gaps[passing]
        while len(passing):
            further = further + step
            found[passing] |= boundaries[further]
            more = further != last[passing]
            passing, further = passing[more], further[more]
        return found

    def _syllable(self, readings: Readings, step: int) -> Readings:
        readings, whole = self.terms([SYLLABLE_EDGE], readings, step), []
        while len((readings := self._sound(Sound(ANY_SEGMENT), readings, step)).site):
            ended = self._at(SYLLABLE_EDGE, readings.gap, step)
            whole.append(readings.take(ended.nonzero()[0]))
            readings = readings.take((~ended).nonzero()[0])
        return _joined([*whole, readings])

    def _repeated(self, terms: Sequence[Term], readings: Readings, step: int) -> Readings:
        found = [readings]
        for _ in range(self.domain.strings.layout.longest):
            if not len((readings := _distinct(self.terms(terms, readings, step))).site):
                break
            found.append(readings)
        return _distinct(_joined(found))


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
