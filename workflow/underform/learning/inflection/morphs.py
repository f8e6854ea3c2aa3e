"""How likely each morph is in each slot of a word, by what the other cells have there.

A morph is likely if cells with the same features have it (cues.py); less so if only unrelated
cells do; and least if it is new, and has to be spelled out. No cell vouches for itself, so what
only one cell has is cut into pieces that others have.
"""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from underform.grammar.inflection.parts import Bundle
from underform.learning.inflection import costs
from underform.learning.inflection.cues import Cues
from underform.learning.inflection.groups import Groups, numbered
from underform.learning.inflection.lattice import Chances, Lattice
from underform.phonology.arrays import Floats


class Tail(NamedTuple):
    """All of a word that may be affixes."""

    #: Words with the same features and affixes count as one cell, and have one number.
    cell: int
    bundle: Bundle
    letters: str
    #: So many of the first letters are the lemma's too, and differ from word to word.
    doubtful: int


class MorphModel:
    """An exponent is a morph that one cell may have, or the cell's lack of any. Those come first.

    Every array of figures has one row a slot.
    """

    def __init__(self, tails: Sequence[Tail], lattice: Lattice, bonus: float) -> None:
        self._words_by_cell = Groups(np.array([tail.cell for tail in tails]))
        self._cells = cells = len(self._words_by_cell.sizes)
        self._stretches_by_cell = Groups(self._words_by_cell.of[lattice.word], cells)
        self._number_exponents(lattice)
        bundles = {tail.cell: tail.bundle for tail in tails}.values()
        self._cues = Cues(bundles, self._cell_of_exponent, self._exponents_by_morph)
        # The rest is by stretch.
        lemma_ends = lattice.first + [tail.doubtful for tail in tails]
        is_past_lemma = lattice.start >= lemma_ends[lattice.word]
        self._words_in_cell = self._words_by_cell.sizes[self._stretches_by_cell.of]
        share_of_cost = np.where(is_past_lemma, self._words_in_cell**-costs.SHARING, 1)
        self._if_new = np.exp(-_spelling_costs(tails, lattice.morphs) * share_of_cost)
        # With a bonus in the lemma's letters, the end of every stem would be taken for a morph.
        self._bonus = np.exp(bonus * is_past_lemma)

    def _number_exponents(self, lattice: Lattice) -> None:
        cells, morph = self._cells, numbered(["", *lattice.morphs])[1:]
        # One integer stands for a morph and a cell. Morph 0 is the lack of any.
        lacks, heard = np.arange(cells), morph * cells + self._stretches_by_cell.of
        exponents, number = np.unique(np.concatenate([lacks, heard]), return_inverse=True)
        self._stretches_by_exponent = Groups(number[cells:], len(exponents))
        self._exponents_by_morph = Groups(exponents // cells)
        self._cell_of_exponent = exponents % cells

    def at_first(self, slots: int) -> Chances:
        """With nothing cut yet, a morph is as likely as the share of cells that could have it."""
        morph = self._exponents_by_morph.of[self._stretches_by_exponent.of]
        other_cells = self._exponents_by_morph.sizes[morph] - 1
        filled = np.tile(other_cells / self._cells + self._if_new, (slots, 1))
        return Chances(filled, empty=np.ones((slots, len(self._words_by_cell.of))))

    def chances(self, shares: Floats) -> Chances:
        """`shares` are as `Lattice.expected` gives them."""
        uses = self._uses(shares)
        by_cues, left_over = self._cues.votes(uses)
        # What the cues leave is shared among all the other cells, and a few that were never heard.
        for_each_cell = left_over / (self._cells - 1 + costs.NEW_TO_SLOT)
        known = by_cues + for_each_cell[:, self._cell_of_exponent] * self._other_cells_with(uses)
        new = self._stretches_by_cell.each(for_each_cell) * costs.NEW_TO_SLOT * self._if_new
        filled = (self._stretches_by_exponent.each(known) + new) * self._bonus
        return Chances(filled, empty=self._words_by_cell.each(known))

    def _uses(self, shares: Floats) -> Floats:
        """By exponent, the share of its cell's words in which it fills the slot."""
        of_cell = shares / self._words_in_cell
        uses = self._stretches_by_exponent.sums(of_cell)
        uses[:, : self._cells] = np.maximum(0, 1 - self._stretches_by_cell.sums(of_cell))
        return uses

    def _other_cells_with(self, uses: Floats) -> Floats:
        """How many have the exponent's morph in this slot. Half of the unheard leave it empty."""
        counts = self._exponents_by_morph.others(uses)
        counts[:, : self._cells] += costs.NEW_TO_SLOT / 2
        return counts


def _spelling_costs(tails: Sequence[Tail], morphs: Sequence[str]) -> Floats:
    """What it costs to bring in each morph, by how rare its letters are in affixes."""
    affixes = {tail.cell: tail.letters[tail.doubtful :] for tail in tails}
    counts = Counter("".join(affixes.values()))
    total = counts.total() + 10
    letters = {c: -math.log((counts[c] + 0.5) / total) for c in {*"".join(morphs)}}
    return np.array([sum(map(letters.__getitem__, morph)) for morph in morphs])
