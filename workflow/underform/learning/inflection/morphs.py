"""How likely each morph is in each slot of a word, by what the other cells have there.

A cue is one feature or two. Spanish -mos is likely in the last slot of 1;PL;FUT because the other
cells with the cue 1;PL have it. Each of a word's cues counts by how well its cells agree about the
slot. No cell vouches for itself, so what only one cell has is cut into pieces that others have.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from underform.grammar.inflection.parts import Bundle
from underform.learning.inflection import costs
from underform.learning.inflection.lattice import Chances, Lattice
from underform.phonology.forms import Floats, Ints, spans


class Tail(NamedTuple):
    """All of a word that may be affixes."""

    #: Words with the same features and affixes count as one cell, and have one number.
    number: int
    bundle: Bundle
    letters: str
    #: So many of the first letters are the lemma's too, and differ from word to word.
    doubtful: int


class Groups:
    """Things that fall into numbered groups."""

    def __init__(self, numbers: Ints, count: int = 0) -> None:
        self.of, self.sizes = numbers, np.bincount(numbers, minlength=count)

    def sums(self, rows: Floats) -> Floats:
        """A row has a figure for each thing, and comes back with one for each group."""
        return np.stack([np.bincount(self.of, row, len(self.sizes)) for row in rows])

    def each(self, rows: Floats) -> Floats:
        """The reverse of `sums`: each thing gets its group's figure."""
        return rows.take(self.of, axis=1)

    def others(self, rows: Floats) -> Floats:
        """For each thing, the sum over the rest of its group."""
        return np.maximum(self.each(self.sums(rows)) - rows, 0)


class Morphs:
    """An exponent is a morph that one cell may have, or the absence of any. The absences are first.

    Every array of figures has one row a slot.
    """

    def __init__(self, tails: Sequence[Tail], lattice: Lattice, bonus: float) -> None:
        self._words = Groups(np.array([tail.number for tail in tails]))
        self._cells = cells = len(self._words.sizes)
        self._stretches = Groups(self._words.of[lattice.word], cells)
        morph = _numbered(["", *lattice.morphs])[1:]
        codes = np.concatenate([np.arange(cells), morph * cells + self._stretches.of])
        exponents, exponent = np.unique(codes, return_inverse=True)
        self._exponent = Groups(exponent[cells:], len(exponents))
        self._morph, self._cell = Groups(exponents // cells), exponents % cells
        self._link_cues({tail.number: tail.bundle for tail in tails}.values())
        doubtful = lattice.first + [tail.doubtful for tail in tails]
        is_sure = lattice.start >= doubtful[lattice.word]
        self._lemmas = self._words.sizes[self._stretches.of]
        sharing = np.where(is_sure, self._lemmas**-costs.SHARING, 1)
        self._if_new = np.exp(-_spelling_costs(tails, lattice.morphs) * sharing)
        # With a bonus there, the last letters of every stem would be taken for morphs.
        self._bonus = np.exp(bonus * is_sure)

    def _link_cues(self, bundles: Iterable[Bundle]) -> None:
        """A link joins an exponent to a cue of its cell, if another cell with that cue has it."""
        cues = [[*combinations(bundle, 1), *combinations(bundle, 2)] for bundle in bundles]
        counts = np.array([len(of_cell) for of_cell in cues])
        self._cue = Groups(_numbered(cue for of_cell in cues for cue in of_cell))
        self._cue_cell = Groups(np.arange(self._cells).repeat(counts))
        shared = np.flatnonzero(self._morph.sizes[self._morph.of] > 1)
        cell = self._cell[shared]
        cue = self._cue.of[spans((counts.cumsum() - counts)[cell], counts[cell])]
        exponent = shared.repeat(counts[cell])
        codes = cue * len(self._morph.sizes) + self._morph.of[exponent]
        _, alike, sizes = np.unique(codes, return_inverse=True, return_counts=True)
        kept = sizes[alike] > 1
        self._link_exponent = Groups(exponent[kept], len(self._cell))
        self._link_cue = Groups(cue[kept], len(self._cue.sizes))
        self._links_alike = Groups(np.unique(alike[kept], return_inverse=True)[1])

    def at_first(self, slots: int) -> Chances:
        """With nothing cut yet, a morph is as likely as the share of cells that could have it."""
        others = self._morph.sizes[self._morph.of][self._exponent.of] - 1
        filled = np.tile(others / self._cells + self._if_new, (slots, 1))
        return Chances(filled, np.ones((slots, len(self._words.of))))

    def chances(self, shares: Floats) -> Chances:
        """`shares` are as `Lattice.expected` gives them."""
        shares = shares / self._lemmas
        uses = self._exponent.sums(shares)
        uses[:, : self._cells] = np.maximum(0, 1 - self._stretches.sums(shares))
        by_cues, left_over = self._by_cues(uses)
        left_over /= self._cells - 1 + costs.NEW_TO_SLOT
        known = by_cues + left_over[:, self._cell] * self._by_slot(uses)
        new = self._stretches.each(left_over) * costs.NEW_TO_SLOT * self._if_new
        return Chances((self._exponent.each(known) + new) * self._bonus, self._words.each(known))

    def _by_cues(self, uses: Floats) -> tuple[Floats, Floats]:
        """Each exponent's chance, and for each cell the chance of what its cues never showed."""
        link_uses, scope = self._link_exponent.each(uses), self._cue.sizes
        others = self._links_alike.others(link_uses)
        agreement = (self._link_cue.sums(link_uses * others) + 0.3) / (scope * (scope - 1) + 2)
        say = agreement**2 * (scope > 1) + 1e-12
        say_of_each = say / scope
        whole = self._cue_cell.sums(self._cue.each(say))
        votes = self._link_exponent.sums(others * self._link_cue.each(say_of_each))
        # Each cue has one vote more, for what it never showed.
        left_over = self._cue_cell.sums(self._cue.each(say_of_each))
        return votes / whole[:, self._cell], left_over / whole

    def _by_slot(self, uses: Floats) -> Floats:
        """How many other cells have it in this slot. Half of what is new is an empty slot."""
        counts = self._morph.others(uses)
        counts[:, : self._cells] += costs.NEW_TO_SLOT / 2
        return counts


def _numbered(things: Iterable[Hashable]) -> Ints:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(thing, len(numbers)) for thing in things], np.intp)


def _spelling_costs(tails: Sequence[Tail], morphs: Sequence[str]) -> Floats:
    """What it costs to bring in each morph, by how rare its letters are in affixes."""
    affixes = {tail.number: tail.letters[tail.doubtful :] for tail in tails}
    counts = Counter("".join(affixes.values()))
    total = counts.total() + 10
    letters = {c: -math.log((counts[c] + 0.5) / total) for c in {*"".join(morphs)}}
    return np.array([sum(map(letters.__getitem__, morph)) for morph in morphs])
