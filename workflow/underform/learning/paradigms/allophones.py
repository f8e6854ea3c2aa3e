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
from underform.learning.ordering.sample import Trial
from underform.learning.ordering.sounds import Packed, Sounds
from underform.learning.paradigms.analyses import Analyses, Cell
from underform.phonology.features import SYLLABIC


class Merger(NamedTuple):
    trial: Trial
    #: In how many major features the two sounds differ.
    unlike: int
    saved: float


def without_allophones(trial: Trial, analyses: Analyses, descent: Descent) -> Trial:
    """Merge two sounds, for as long as that saves bits and a rule can part them again.

    Where neither t nor s stands before i, t͡ʃ goes with the one that it is most like.
    """
    while mergers := [m for m in _mergers(trial, analyses, descent) if m.saved > 0]:
        trial = min(mergers, key=lambda merger: (merger.unlike, -merger.saved)).trial
    return trial


def _mergers(trial: Trial, analyses: Analyses, descent: Descent) -> Iterator[Merger]:
    roots, sounds = trial.outcome.roots, analyses.sounds
    counts, places = Counter("".join(roots)), _places(roots, sounds)
    for allophone, phoneme in permutations(sorted(counts), 2):
        differing = sounds.features.differing(map(sounds.unpack, (allophone, phoneme)))
        apart = any(map(set.isdisjoint, places[allophone], places[phoneme]))
        kindred = len(differing) <= bounds.DIFFERENCES and SYLLABIC not in differing
        if apart and kindred and analyses.effort:
            merged = [root.replace(allophone, phoneme) for root in roots]
            found = descent.descend(analyses.with_roots((Cell(),), merged).trial(trial.order))
            choices = math.comb(counts[allophone] + counts[phoneme], counts[allophone])
            saved = trial.bits - found.bits + choices.bit_length() - 1
            if not found.outcome.wrong:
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
