"""Allophones in a bare list of words, where nothing alternates and only their places tell.

If ʃ stands before every i and s never does, then ʃi is /si/. That takes a rule, but the lexicon
has one phoneme fewer, and need no longer say of each sibilant which of the two it is.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import NamedTuple

from underform.learning.ordering import bounds
from underform.learning.ordering.descent import Descent
from underform.learning.ordering.outputs import MAJOR
from underform.learning.ordering.sample import Hypothesis
from underform.learning.ordering.sounds import Packed, Sounds
from underform.learning.paradigms.affixes import Cell
from underform.learning.paradigms.grid import PackedGrid
from underform.phonology.features import SYLLABIC


class Merger(NamedTuple):
    hypothesis: Hypothesis
    #: In how many major features the two sounds differ.
    unlike: int
    saved: float


def without_allophones(hypothesis: Hypothesis, grid: PackedGrid, descent: Descent) -> Hypothesis:
    """Merge two sounds, for as long as that saves bits and a rule can part them again.

    Where neither t nor s stands before i, t͡ʃ goes with the one that it is most like.
    """
    while mergers := [m for m in _mergers(hypothesis, grid, descent) if m.saved > 0]:
        hypothesis = min(mergers, key=lambda merger: (merger.unlike, -merger.saved)).hypothesis
    return hypothesis


def _mergers(hypothesis: Hypothesis, grid: PackedGrid, descent: Descent) -> Iterator[Merger]:
    roots, sounds = hypothesis.fit.roots, grid.sounds
    counts, places = Counter("".join(roots)), _places(roots, sounds)
    for allophone, phoneme in permutations(sorted(counts), 2):
        differing = sounds.features.differing(map(sounds.unpack, (allophone, phoneme)))
        complementary = any(map(set.isdisjoint, places[allophone], places[phoneme]))
        similar = len(differing) <= bounds.DIFFERENCES and SYLLABIC not in differing
        if complementary and similar and grid.budget:
            merged = [root.replace(allophone, phoneme) for root in roots]
            found = descent.descend(grid.with_roots((Cell(),), merged).hypothesis(hypothesis.order))
            # The lexicon no longer says which of the merged sounds are the allophone.
            choices = math.comb(counts[allophone] + counts[phoneme], counts[allophone])
            saved = hypothesis.bits - found.bits + choices.bit_length() - 1
            if not found.fit.wrong:
                yield Merger(found, len(MAJOR.intersection(differing)), saved)


def _places(roots: Iterable[Packed], sounds: Sounds) -> dict[Packed, list[set[str]]]:
    """For each sound: what it follows, what it precedes, and which of C, V and # it is between."""
    places = defaultdict[Packed, list[set[str]]](lambda: [set(), set(), set()])
    for root in roots:
        kinds = "".join("CV"[sounds.features.is_vowel(sounds.unpack(sound))] for sound in root)
        word, shape = f"#{root}#", f"#{kinds}#"
        for at, sound in enumerate(root):
            around = word[at], word[at + 2], shape[at] + shape[at + 2]
            for seen, neighbour in zip(places[sound], around, strict=True):
                seen.add(neighbour)
    return places
