"""What is seen round each segment or gap of a word: the sounds, boundaries and likenesses."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from underform.learning.ordering import places
from underform.learning.ordering.derivations import Derivations
from underform.learning.ordering.memory import Memory
from underform.learning.ordering.places import MEMBERS, PLACES, TARGET
from underform.learning.ordering.sounds import PackedWords
from underform.phonology.alphabet import EDGE_CODE
from underform.phonology.arrays import Ints, Mask
from underform.phonology.domain import Domain
from underform.phonology.matching import LEFTWARDS, RIGHTWARDS, Reader, Readings
from underform.phonology.rules import Side, Term
from underform.phonology.sites import Sites

#: The slots that hold a sound, and those that are either met or not.
SOUND_SLOTS = [TARGET, *PLACES]
FACT_SLOTS = [*places.JUNCTURES, places.IN_AFFIX, *places.SYLLABIC, *places.LINKS]

_STEP = {"left": LEFTWARDS, "right": RIGHTWARDS}
_WIDTH = len(SOUND_SLOTS) + len(FACT_SLOTS)


class Surroundings:
    """A row for each site, with a column for each slot. For an insertion, the sites are gaps."""

    def __init__(self, derivations: Derivations, of_gaps: bool) -> None:
        self.derivations, self.of_gaps = derivations, of_gaps
        self._of = Memory(self._work_out)

    def at(self, words: PackedWords, word: Ints, offset: Ints) -> Ints:
        """The rows of some sites, each given by its word's number and how far into that it is."""
        tables = self._of(words)
        lengths = np.fromiter(map(len, tables), np.intp) // (_WIDTH * np.int16().itemsize)
        rows = np.frombuffer(b"".join(tables), np.int16).reshape(-1, _WIDTH)
        first_rows = lengths.cumsum() - lengths
        seen: Ints = rows[first_rows[word] + offset].astype(np.intp)
        return seen

    def _work_out(self, words: PackedWords) -> Iterator[bytes]:
        self.derivations.budget.spend(len(words), times=8)
        domain, beyond = self.derivations.domain(words), self.derivations.sounds.classes.foreign
        # A gap has the number of the segment after it. A rule looks outwards from these two.
        before = np.arange(len(domain.codes))
        after = before if self.of_gaps else before + (domain.codes != EDGE_CODE)
        gaps: dict[Side, Ints] = {"left": before, "right": after}
        sounds = {TARGET: domain.codes, **dict(_neighbours(domain, gaps, beyond))}
        facts = dict([*_boundaries(domain, gaps), *_links(domain, sounds)])
        columns = [*map(sounds.__getitem__, SOUND_SLOTS), *map(facts.__getitem__, FACT_SLOTS)]
        # Kept as bytes, which are quickly joined again for any batch of words.
        table = np.array(columns, np.int16).T.copy()
        bounds = [*domain.strings.starts[:, 0].tolist(), len(table)]
        return (table[begin:end].tobytes() for begin, end in pairwise(bounds))


def _neighbours(domain: Domain, gaps: dict[Side, Ints], beyond: int) -> Iterator[tuple[str, Ints]]:
    """The sound in each place. Past the word's edge there is nothing, which is in no class."""
    alphabet, codes = domain.alphabet, domain.codes
    for tier, members in MEMBERS.items():
        on_tier = (alphabet.mask(members) & ~alphabet.marks)[codes] | (codes == EDGE_CODE)
        positions = on_tier.nonzero()[0]
        for side, side_gaps in gaps.items():
            next_on_the_right = positions.searchsorted(side_gaps)
            nearest = next_on_the_right - 1 if side == "left" else next_on_the_right
            past_the_edge = np.False_
            for rank in range(places.REACH[tier]):
                found = codes[positions.take(nearest + rank * _STEP[side], mode="wrap")]
                yield f"{side} {tier} {rank + 1}", np.where(past_the_edge, beyond, found)
                past_the_edge = past_the_edge | (found == EDGE_CODE)


def _boundaries(domain: Domain, gaps: dict[Side, Ints]) -> Iterator[tuple[str, Mask]]:
    marks = domain.alphabet.marks
    reader = Reader(domain, marks if marks.any() else None)

    def having(side: Side, outwards: tuple[Term, ...]) -> Mask:
        start = Readings(np.arange(len(domain.codes)), gaps[side], {})
        readings = reader.terms(outwards[:: _STEP[side]], start, _STEP[side])
        return np.bincount(readings.site, minlength=len(domain.codes)) > 0

    for slot, (side, distance) in places.JUNCTURES.items():
        yield slot, having(side, tuple(places.outwards({}, [distance])))
    for slot, (side, terms) in places.SYLLABIC.items():
        yield slot, having(side, terms)
    yield places.IN_AFFIX, Sites(domain, gaps["left"]).met(places.OUTSIDE_THE_ROOT)


def _links(domain: Domain, sounds: dict[str, Ints]) -> Iterator[tuple[str, Mask]]:
    for slot, (one, other, feature) in places.LINKS.items():
        mine, theirs = sounds[one], sounds[other]
        if feature:
            known = domain.alphabet.features.knows(feature)
            signs = np.append(domain.alphabet.signs(feature), 0) if known else np.zeros(1, np.intp)
            mine, theirs = signs.take([mine, theirs], mode="clip")
        yield slot, (mine == theirs) & (mine != 0)
