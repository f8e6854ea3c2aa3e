"""Many words laid end to end as one array, so that a rule can apply to them all at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from underform.phonology.arrays import Ints, Mask, spans
from underform.phonology.vocabulary import Vocabulary

BOUNDARY = "#"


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
        cells = rows * self.starts.shape[1] + columns
        begins = self.starts.take(cells)
        return begins, self.starts.take(cells + 1) - begins

    def rows(self, positions: Ints) -> Ints:
        """The word that each position is in."""
        return self.starts[:, -1].searchsorted(positions)

    def cells(self, positions: Ints) -> tuple[Ints, Ints]:
        """The row and the column of the morph that each position is in."""
        width = self.starts.shape[1]
        cells = self._cell[positions]
        rows = cells // width
        return rows, cells - rows * width

    @cached_property
    def _cell(self) -> Ints:
        """For each position, the last morph to have begun, counting row by row."""
        begun = np.bincount(self.starts.ravel()).cumsum()
        cell: Ints = begun - 1
        return cell


@dataclass(frozen=True)
class Strings:
    """Words end to end, each closed by a boundary, which index -1 puts before the first too.

    Turkish ev-ler and at-lar are the ten segments and two boundaries of `evler#atlar#`:

    >>> from underform.grammar.words import tagged_words
    >>> strings = tagged_words(pl="ev-ler at-lar").spelled
    >>> strings.starts.tolist(), strings.words(), strings.morphs(1)
    ([[0, 2, 5], [6, 8, 11]], ['evler', 'atlar'], [['a', 't'], ['l', 'a', 'r']])
    """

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
        old_begins = starts[:, 0]
        lengths = starts[:, -1] - old_begins + 1  # With the boundary.
        new_begins = lengths.cumsum() - lengths
        moved = starts + (new_begins - old_begins)[:, None]
        return Strings(self.symbols, self.codes[spans(old_begins, lengths)], Layout(moved))

    def cells(self, rows: Ints, columns: Ints) -> "Strings":
        """Some of the morphs, each as a word of its own."""
        begins, lengths = self.layout.morphs(rows, columns)
        # Each takes the segment after it along, and a boundary is written over that.
        codes = self.codes[spans(begins, lengths + 1)]
        ends = (lengths + 1).cumsum() - 1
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
