"""What the cells that share features with a cell say about its morphs.

A cue is one feature or two. Spanish -mos is likely in the last slot of 1;PL;FUT because the other
cells with the cue 1;PL have it there. Each of a cell's cues counts by how well its cells agree
about the slot: those of 1;PL agree about the last slot, and those of FUT do not.
"""

from collections.abc import Iterable
from itertools import combinations

import numpy as np

from underform.grammar.inflection.parts import Bundle
from underform.learning.inflection import costs
from underform.learning.inflection.groups import Groups, numbered, with_members
from underform.phonology.arrays import Floats, Ints

#: Keeps a cell whose cues are all its own from a division by 0.
_TINY = 1e-12


class Cues:
    """An exponent is one morph in one cell. Every array of figures has one row a slot.

    Two cells of 1;PL have the morph -mos, and a cell of 3;PL has -n, which no other vouches for:

    >>> cells = [("1", "PL", "PRS"), ("1", "FUT", "PL"), ("3", "PL", "PRS")]
    >>> cues = Cues(cells, cell=np.arange(3), morph=Groups(numbered(["mos", "mos", "n"])))
    >>> chances, _ = cues.votes(uses=np.ones((1, 3)))
    >>> chances.round(1).tolist()
    [[0.5, 0.5, 0.0]]
    """

    def __init__(self, bundles: Iterable[Bundle], cell: Ints, morph: Groups) -> None:
        """`bundles` are by cell. `cell` and `morph` are by exponent."""
        cues = [[*combinations(bundle, 1), *combinations(bundle, 2)] for bundle in bundles]
        self._cell = cell
        # Each cue of each cell, grouped by the one and by the other.
        self._by_cue = Groups(numbered(cue for of_cell in cues for cue in of_cell))
        self._by_cell = Groups(np.arange(len(cues)).repeat([*map(len, cues)]), len(cues))
        # A link joins an exponent to a cue of its cell, if another cell with the cue has its morph.
        exponent, cue = self._with_cues(np.flatnonzero(morph.sizes[morph.of] > 1))
        cue_and_morph = cue * len(morph.sizes) + morph.of[exponent]
        _, alike, cells = np.unique(cue_and_morph, return_inverse=True, return_counts=True)
        is_link = cells[alike] > 1
        self._links_by_exponent = Groups(exponent[is_link], len(cell))
        self._links_by_cue = Groups(cue[is_link], len(self._by_cue.sizes))
        self._links_alike = Groups(np.unique(alike[is_link], return_inverse=True)[1])

    def _with_cues(self, exponents: Ints) -> tuple[Ints, Ints]:
        """Pairs of one of these exponents and a cue of its cell."""
        which, cue_of_cell = with_members(self._cell[exponents], self._by_cell.sizes)
        return exponents[which], self._by_cue.of[cue_of_cell]

    def votes(self, uses: Floats) -> tuple[Floats, Floats]:
        """Each exponent's chance, and for each cell the chance of what its cues never showed.

        `uses` says how far each exponent fills the slot at present, from 0 to 1.
        """
        in_this_cell = self._links_by_exponent.each(uses)
        in_other_cells = self._links_alike.others(in_this_cell)
        cue_weight = self._cue_weights(in_this_cell * in_other_cells)
        one_vote = cue_weight / self._by_cue.sizes
        votes = self._links_by_exponent.sums(in_other_cells * self._links_by_cue.each(one_vote))
        # No cell votes for itself. Its own vote goes to what the cue never showed.
        for_unheard, in_all = self._summed_by_cell(one_vote), self._summed_by_cell(cue_weight)
        return votes / in_all[:, self._cell], for_unheard / in_all

    def _cue_weights(self, agreeing: Floats) -> Floats:
        """The share of the pairs of a cue's cells that have the same morph, squared."""
        cells = self._by_cue.sizes
        pairs = cells * (cells - 1) + costs.UNHEARD_PAIRS
        agreement = (self._links_by_cue.sums(agreeing) + costs.UNHEARD_AGREEING) / pairs
        return np.asarray(agreement**2 * (cells > 1) + _TINY)

    def _summed_by_cell(self, by_cue: Floats) -> Floats:
        return self._by_cell.sums(self._by_cue.each(by_cue))
