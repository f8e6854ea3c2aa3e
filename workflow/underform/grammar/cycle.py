"""The order in which affixes are added: from the root outwards, suffixes before prefixes."""

from dataclasses import dataclass

import numpy as np

from underform.grammar.words import Queries
from underform.phonology.arrays import Ints
from underform.phonology.rules import Side


@dataclass(frozen=True)
class Cycle:
    """The affixes at one distance from the stem, on one side."""

    side: Side
    column: int
    stem: int
    #: The words that have such an affix.
    rows: Ints

    @property
    def inner(self) -> int:
        """The column of the morph that they attach to."""
        return self.column - 1 if self.side == "right" else self.column + 1

    @property
    def columns(self) -> slice:
        """What rules see: the affix, the root, and the affixes between the two."""
        return slice(min(self.stem, self.column), max(self.stem, self.column) + 1)


def cycles(queries: Queries) -> list[Cycle]:
    """Both Swahili som-a and ni-som-w-e have a first cycle. Only the second has two more:

    >>> from underform.grammar.words import encode_queries
    >>> queries = encode_queries(["som", "som"], ["Stem-FV", "1SG-Stem-PASS-FV"])
    >>> [(cycle.side, cycle.rows.tolist()) for cycle in cycles(queries)]
    [('right', [0, 1]), ('right', [1]), ('left', [1])]
    """
    stem, tagged = queries.stem, queries.tagged
    places: list[tuple[Side, int]] = [("right", c) for c in range(stem + 1, tagged.shape[1])]
    places += [("left", c) for c in reversed(range(stem))]
    found = [Cycle(side, c, stem, np.flatnonzero(tagged[:, c] > 0)) for side, c in places]
    return [cycle for cycle in found if len(cycle.rows)]
