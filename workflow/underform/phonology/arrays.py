"""The kinds of array that the package uses, and a few operations that NumPy lacks."""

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
    if len(filled := (lengths > 0).nonzero()[0]) < len(lengths):
        starts, lengths = starts[filled], lengths[filled]
    if not len(filled):
        return filled
    # Each index is one more than the last, except where it jumps to the next slice.
    ends, last = lengths.cumsum(), starts + lengths - 1
    steps = np.ones(ends[-1], np.intp)
    steps[0], steps[ends[:-1]] = starts[0], starts[1:] - last[:-1]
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
    key, bound = columns[0].astype(np.intp, copy=False), int(columns[0].max(initial=0)) + 1
    for column in columns[1:]:
        size = int(column.max(initial=0)) + 1
        if bound * size >= 2**62:
            key, bound = np.unique(key, return_inverse=True)[1], len(key)
        key, bound = key * size + column, bound * size
    if bound > 40 * len(key) + 1000:
        keys, group = np.unique(key, return_inverse=True)
    else:  # With few possible keys, a table does it with no sorting.
        keys, group_of_key = distinct(key), np.empty(bound, np.intp)
        group_of_key[keys] = np.arange(len(keys))
        group = group_of_key[key]
    first = np.empty(len(keys), np.intp)
    first[group[::-1]] = np.arange(len(key))[::-1]  # Of two assignments, the later holds.
    return first, group
