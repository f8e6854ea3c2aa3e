"""Sums over numbered groups: what a loop over a dictionary would do, for all rows at once."""

from collections.abc import Hashable, Iterable

import numpy as np

from underform.phonology.arrays import Floats, Ints, spans


def numbered(things: Iterable[Hashable]) -> Ints:
    """Equal things get the same number, in the order in which they first come."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(thing, len(numbers)) for thing in things], np.intp)


def with_members(groups: Ints, sizes: Ints) -> tuple[Ints, Ints]:
    """Pairs each entry of `groups` with each member of that group. Members lie group by group.

    Say that cell 0 has two features, numbered 0 and 1, and cell 1 has one. Of two words, the
    first is in cell 1 and the second in cell 0. These are the pairs of a word and a feature:

    >>> words, features = with_members(np.array([1, 0]), sizes=np.array([2, 1]))
    >>> [*zip(words.tolist(), features.tolist())]
    [(0, 2), (1, 0), (1, 1)]
    """
    firsts, counts = sizes.cumsum() - sizes, sizes[groups]
    return np.arange(len(groups)).repeat(counts), spans(firsts[groups], counts)


def best_of_each(groups: Ints | Floats, *badness: Ints | Floats) -> Ints:
    """The number of the least bad thing in each group. Each further measure breaks ties.

    >>> best_of_each(np.array([0, 0, 1, 1]), np.array([4, 3, 1, 2])).tolist()
    [1, 2]
    """
    best_first: Ints = np.lexsort(badness[::-1])
    return best_first[np.unique(groups[best_first], return_index=True)[1]]


class Groups:
    """Things that fall into numbered groups, such as uses of morphs, grouped by the morph.

    >>> morphs, uses = Groups(numbered(["lar", "da", "lar"])), np.array([[5.0, 2.0, 1.0]])
    >>> morphs.sums(uses).tolist(), morphs.others(uses).tolist()
    ([[6.0, 2.0]], [[1.0, 0.0, 5.0]])
    """

    def __init__(self, numbers: Ints, count: int = 0) -> None:
        #: By thing, its group; and by group, how many things it has.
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
