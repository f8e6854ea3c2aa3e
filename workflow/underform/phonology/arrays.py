"""The kinds of array that the package uses, and a few operations that NumPy lacks."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


def spans(starts: Ints, lengths: Ints) -> Ints:
    """The indices of many slices, one after another.

    >>> spans(np.array([10, 30, 20]), np.array([3, 0, 2]))
    array([10, 11, 12, 20, 21])
    """
    not_empty = (lengths > 0).nonzero()[0]
    if not len(not_empty):
        return not_empty
    if len(not_empty) < len(lengths):
        starts, lengths = starts[not_empty], lengths[not_empty]
    # Each index is one more than the last, except where it jumps to the next slice.
    ends = lengths.cumsum()
    last_indices = starts + lengths - 1
    steps = np.ones(ends[-1], np.intp)
    steps[0] = starts[0]
    steps[ends[:-1]] = starts[1:] - last_indices[:-1]
    return steps.cumsum(out=steps)


def cross_table(rows: Ints, columns: Ints) -> Ints:
    """How often each pair of numbers occurs.

    >>> cross_table(np.array([0, 0, 1]), np.array([1, 1, 0])).tolist()
    [[0, 2], [1, 0]]
    """
    height, width = rows.max() + 1, columns.max() + 1
    return np.bincount(rows * width + columns, minlength=height * width).reshape(height, width)


def distinct(numbers: Ints) -> Ints:
    """Like `np.unique`, and quicker for the numbers of a vocabulary."""
    is_there = np.zeros(numbers.max(initial=0) + 1, bool)
    is_there[numbers] = True
    return is_there.nonzero()[0]


def distinct_rows(*columns: Ints) -> tuple[Ints, Ints]:
    """The first of each set of equal rows, and the set that each row belongs to.

    >>> distinct_rows(np.array([7, 3, 7, 7]), np.array([1, 1, 1, 0]))
    (array([1, 3, 0]), array([2, 0, 2, 1]))
    """
    key, bound = _row_keys(columns)
    if bound > 40 * len(key) + 1000:
        keys, group = np.unique(key, return_inverse=True)
    else:  # With few possible keys, a table does it with no sorting.
        keys = distinct(key)
        group_of_key = np.empty(bound, np.intp)
        group_of_key[keys] = np.arange(len(keys))
        group = group_of_key[key]
    first = np.empty(len(keys), np.intp)
    first[group[::-1]] = np.arange(len(key))[::-1]  # Of two assignments, the later holds.
    return first, group


def _row_keys(columns: Sequence[Ints]) -> tuple[Ints, int]:
    """Each row as one number, of which its cells are the digits, and a bound on those numbers."""
    key = columns[0].astype(np.intp, copy=False)
    bound = int(key.max(initial=0)) + 1
    for column in columns[1:]:
        base = int(column.max(initial=0)) + 1
        if bound * base >= 2**62:  # It would overflow, so the keys so far are numbered afresh.
            key = np.unique(key, return_inverse=True)[1]
            bound = len(key)
        key = key * base + column
        bound *= base
    return key, bound


def members_of_groups(group: Ints) -> list[Ints]:
    """For each group from 0 up, the items that are in it.

    >>> members_of_groups(np.array([1, 0, 1]))
    [array([1]), array([0, 2])]
    """
    return np.split(group.argsort(kind="stable"), np.bincount(group).cumsum())[:-1]


def group_total(group: Ints, weights: Floats | Mask | None = None) -> Floats:
    """For each item, the total weight of its group. By default each item weighs 1.

    >>> group_total(np.array([1, 0, 1])).tolist()
    [2.0, 1.0, 2.0]
    """
    return np.bincount(group, weights).astype(float, copy=False)[group]


def varies(values: Ints) -> bool:
    """Whether there are two different values, or more."""
    return bool((values != values[:1]).any())
