"""Forms as integers, so that a rule can apply to every word at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count, filterfalse, pairwise, repeat

import numpy as np
from numpy.typing import NDArray

from underform.phonology.ipa import segments

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

BOUNDARY = "#"


class Vocabulary:
    """Names, numbered in the order met. It only grows, so a number never changes its meaning."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self.names: list[str] = []
        self.numbers: dict[str, int] = {}
        self.include(names)

    def __len__(self) -> int:
        return len(self.names)

    def add(self, name: str) -> int:
        number = self.numbers.setdefault(name, len(self.names))
        if number == len(self.names):
            self.names.append(name)
        return number

    def include(self, names: Iterable[str]) -> None:
        new = list(filterfalse(self.numbers.__contains__, dict.fromkeys(names)))
        self.numbers.update(zip(new, count(len(self.names))))
        self.names += new

    def encode(self, names: Iterable[str]) -> Ints:
        """Names that are new are numbered first."""
        listed = list(names)
        codes = np.fromiter(map(self.numbers.get, listed, repeat(-1)), np.intp, len(listed))
        if len(unknown := (codes < 0).nonzero()[0]):
            self.include(new := [listed[at] for at in unknown.tolist()])
            codes[unknown] = [self.numbers[name] for name in new]
        return codes

    def decode(self, numbers: Ints) -> list[str]:
        names = self.names
        return [names[number] for number in numbers.tolist()]

    def mask(self, names: Iterable[str]) -> Mask:
        mask = np.zeros(len(self), bool)
        mask[[number for number in map(self.numbers.get, names) if number is not None]] = True
        return mask


class Forms(Vocabulary):
    """Morphs by number, with their segments. Form 0 is empty; segment 0 is the word boundary."""

    def __init__(self) -> None:
        super().__init__(["", BOUNDARY])
        self._symbols = Vocabulary([BOUNDARY])
        self._codes = self._lengths = self._starts = np.zeros(0, np.intp)

    @property
    def symbols(self) -> Vocabulary:
        self._split_new_forms()
        return self._symbols

    @property
    def lengths(self) -> Ints:
        self._split_new_forms()
        return self._lengths

    def spell(self, morphs: Ints) -> "Strings":
        """Join each row of form numbers into a word.

        >>> forms = Forms()
        >>> strings = forms.spell(forms.encode(["ev", "ler", "at", ""]).reshape(2, 2))
        >>> "".join(forms.symbols.decode(strings.codes)), strings.starts.tolist()
        ('evler#at#', [[0, 2, 5], [6, 8, 8]])
        """
        cells = np.full((len(morphs), morphs.shape[1] + 1), self.numbers[BOUNDARY])
        cells[:, :-1] = morphs
        lengths = self.lengths.take(cells)
        starts = lengths.cumsum().reshape(cells.shape)
        starts -= lengths
        sounded = cells.compress(cells.ravel() > 0)
        codes = self._codes.take(spans(self._starts.take(sounded), self._lengths.take(sounded)))
        return Strings(self._symbols, codes, Layout(starts))

    def _split_new_forms(self) -> None:
        if new := [segments(form) for form in self.names[len(self._lengths) :]]:
            codes = self._symbols.encode(chain.from_iterable(new))
            self._codes = np.concatenate([self._codes, codes])
            self._lengths = np.concatenate([self._lengths, list(map(len, new))])
            self._starts = self._lengths.cumsum() - self._lengths


class Layout:
    """Where the morphs are. It outlasts any rule that neither inserts nor deletes."""

    def __init__(self, starts: Ints) -> None:
        #: Where each morph of each word begins; the last column is the word's boundary.
        self.starts = starts
        #: Kinds of boundary, and the gaps that have been found to be such.
        self.boundaries: dict[str, Mask] = {}

    @cached_property
    def lengths(self) -> Ints:
        lengths: Ints = self.starts[:, 1:] - self.starts[:, :-1]
        return lengths

    @cached_property
    def longest(self) -> int:
        return int((self.starts[:, -1] - self.starts[:, 0]).max(initial=0))

    def morphs(self, rows: Ints, columns: Ints) -> tuple[Ints, Ints]:
        """Where each of these morphs begins, and how long it is."""
        begins = self.starts.take(cell := rows * self.starts.shape[1] + columns)
        return begins, self.starts.take(cell + 1) - begins

    def rows(self, positions: Ints) -> Ints:
        """The word that each position is in."""
        return self.starts[:, -1].searchsorted(positions)

    def cells(self, positions: Ints) -> tuple[Ints, Ints]:
        """The row and the column of the morph that each position is in."""
        cell, width = self._cell[positions], self.starts.shape[1]
        return (rows := cell // width), cell - rows * width

    @cached_property
    def _cell(self) -> Ints:
        starts = self.starts.ravel()
        cell: Ints = np.bincount(starts).cumsum() - 1
        return cell


@dataclass(frozen=True)
class Strings:
    """Words end to end, each closed by a boundary, which index -1 puts before the first too."""

    symbols: Vocabulary
    codes: Ints
    layout: Layout

    @property
    def starts(self) -> Ints:
        return self.layout.starts

    @property
    def lengths(self) -> Ints:
        """The length of each morph of each word."""
        return self.layout.lengths

    def equals(self, other: "Strings") -> Mask:
        """Which words are the same in both, wherever their morphs begin."""
        begin, end = self.starts[:, 0], self.starts[:, -1]
        if not len(begin):
            return np.zeros(0, bool)
        # Each word is laid over the other, boundary and all, so that a longer one differs too.
        facing = other.codes.take(spans(other.starts[:, 0], end - begin + 1), mode="clip")
        same: Mask = ~np.logical_or.reduceat(self.codes != facing, begin)
        return same

    def having(self, symbols: Mask) -> Mask:
        """Which words hold one of the symbols."""
        found = np.zeros(len(self.starts), bool)
        found[self.layout.rows(np.flatnonzero(symbols[self.codes]))] = True
        return found

    def take(self, rows: Ints) -> "Strings":
        """Some of the words."""
        starts = self.starts[rows]
        lengths = starts[:, -1] - starts[:, 0] + 1
        moved = starts + (lengths.cumsum() - lengths - starts[:, 0])[:, None]
        return Strings(self.symbols, self.codes[spans(starts[:, 0], lengths)], Layout(moved))

    def cells(self, rows: Ints, columns: Ints) -> "Strings":
        """Some of the morphs, each as a word of its own."""
        begins, lengths = self.layout.morphs(rows, columns)
        ends = (lengths + 1).cumsum() - 1
        codes = self.codes[spans(begins, lengths + 1)]
        codes[ends] = 0
        return Strings(self.symbols, codes, Layout(np.column_stack([ends - lengths, ends])))

    def words(self) -> list[str]:
        # NumPy pads the symbols to one width, and then joins them far quicker than Python does.
        padded = np.array(self.symbols.names).take(self.codes).tobytes()
        text = padded.decode("utf-32", "surrogatepass").replace("\0", "")
        return text.split(BOUNDARY)[:-1]

    def morphs(self, word: int) -> list[list[str]]:
        """The segments of one word, column by column."""
        starts: Sequence[int] = self.starts[word].tolist()
        symbols = self.symbols.decode(self.codes[starts[0] : starts[-1]])
        edges = [start - starts[0] for start in starts]
        return [symbols[begin:end] for begin, end in pairwise(edges)]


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
