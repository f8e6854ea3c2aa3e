"""Every way to cut the ends of words into morphs, one morph or none to a slot.

A place is a gap between two letters. The places of all the words are numbered in one row, and
a stretch leads from one place of a word to a later one.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from underform.grammar.inflection.letters import is_modifier
from underform.learning.inflection import costs
from underform.phonology.arrays import Floats, Ints

_TIE = "\u0361"


class Chances(NamedTuple):
    """One row a slot."""

    #: By stretch, that it fills the slot; and by word, that the slot is empty.
    filled: Floats
    empty: Floats


class Lattice:
    """Turkish ev-ler-i, where -ler is likely in the first of two slots and -i in the second:

    >>> lattice = Lattice(["leri"])
    >>> lattice.morphs
    ['l', 'le', 'ler', 'leri', 'e', 'er', 'eri', 'r', 'ri', 'i']
    >>> filled = [[0.8 if m == usual else 0.01 for m in lattice.morphs] for usual in ("ler", "i")]
    >>> lattice.best_cuts(Chances(np.array(filled), np.full((2, 1), 0.1)), lattice.first)
    [(3, 1)]
    """

    def __init__(self, tails: Sequence[str]) -> None:
        lengths = np.array([len(tail) for tail in tails])
        #: By word, its first place and its last.
        self.last: Ints = (lengths + 1).cumsum() - 1
        self.first: Ints = self.last - lengths
        self._word_at = np.arange(len(tails)).repeat(lengths + 1)
        found = [
            (first + at, morph)
            for first, tail in zip(self.first.tolist(), tails, strict=True)
            for at in range(len(tail))
            for morph in _morphs_at(tail, at)
        ]
        #: By stretch.
        self.morphs = [morph for _, morph in found]
        self.start: Ints = np.array([place for place, _ in found], np.intp)
        self.end: Ints = self.start + np.array([len(morph) for morph in self.morphs], np.intp)
        self.word: Ints = self._word_at[self.start]

    def backward(self, chances: Chances, best_only: bool = False) -> Floats:
        """By slot and place, the chance that this slot and the later ones spell the rest."""
        combine = np.maximum if best_only else np.add
        rest = np.zeros((len(chances.empty) + 1, len(self._word_at)))
        rest[-1, self.last] = 1
        for slot in reversed(range(len(chances.empty))):
            rest[slot] = rest[slot + 1] * chances.empty[slot, self._word_at]
            by_each_stretch = rest[slot + 1, self.end] * chances.filled[slot]
            combine.at(rest[slot], self.start, by_each_stretch)
        return rest

    def expected(self, chances: Chances, places: Ints, of_places: Floats) -> Floats:
        """By slot and stretch, the share of its word's cuts in which it fills the slot.

        Stems may end at the `places`, with the chances given. This is the forward-backward
        algorithm.
        """
        rest, forward = self.backward(chances), np.bincount(places, of_places, len(self._word_at))
        of_all_cuts = np.maximum(np.bincount(self._word_at, forward * rest[0])[self.word], 1e-300)
        shares = np.zeros(chances.filled.shape)
        for slot, (filled, empty) in enumerate(zip(*chances, strict=True)):
            up_to_its_end = forward[self.start] * filled
            shares[slot] = up_to_its_end * rest[slot + 1, self.end] / of_all_cuts
            by_a_morph = np.bincount(self.end, up_to_its_end, len(forward))
            forward = forward * empty[self._word_at] + by_a_morph
        return shares

    def best_cuts(self, chances: Chances, places: Ints) -> list[tuple[int, ...]]:
        """For each word, from its place on: how many letters each slot takes."""
        rest, lengths = self.backward(chances, best_only=True), []
        for slot, filled in enumerate(chances.filled):
            # An empty slot stays in its place. Of stretches that do as well, the longest wins.
            leads_to = np.arange(len(self._word_at))
            is_best = rest[slot + 1, self.end] * filled >= rest[slot, self.start]
            np.maximum.at(leads_to, self.start[is_best], self.end[is_best])
            lengths.append(leads_to[places] - places)
            places = leads_to[places]
        return [*map(tuple, np.transpose(lengths).tolist())]


def _morphs_at(affixes: str, start: int) -> Iterator[str]:
    """A space begins a morph and never is one. No letter is parted from its accent."""
    space = affixes.find(" ", start + 1)
    limit = space if space > 0 else len(affixes)
    for end in range(start + 1, min(limit, start + costs.LONGEST_MORPH)):
        if affixes[end - 1] not in (" ", _TIE) and not is_modifier(affixes[end]):
            yield affixes[start:end]
    # However many words follow the stem, there is a cut that fits the slots.
    yield from dict.fromkeys([affixes[start:limit], affixes[start:]])
