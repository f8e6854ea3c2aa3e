"""For each point in a word, the ways on to its end, and what the best of them costs."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from underform.grammar.parsing.likelihood import EDGE, IMPOSSIBLE
from underform.grammar.parsing.spans import Span
from underform.phonology.arrays import Ints
from underform.phonology.strings import BOUNDARY


class WaysOn(NamedTuple):
    """The spans that may come next, the best first."""

    spans: list[Span]
    #: For each, the fewest bits to the word's end by way of it.
    bits: list[int]


class Lattice:
    def __init__(self, spans: Sequence[Span], length: int, pairs: Ints) -> None:
        self._pairs, self._options = pairs, dict[tuple[int, int], WaysOn]()
        self._leaving: dict[int, list[Span]] = defaultdict(list)
        for span in [*spans, Span(length, length, BOUNDARY, "", EDGE, 0)]:
            self._leaving[span.start].append(span)
        self._columns = {
            start: np.array([(span.end, span.place, span.bits) for span in leaving]).T
            for start, leaving in self._leaving.items()
        }
        #: The fewest bits from each position to the word's end, after a morph in each place.
        self._rest = np.full((length + 1, len(pairs)), IMPOSSIBLE)
        self._rest[length, EDGE] = 0
        for start in sorted(self._leaving, reverse=True):
            # Silent morphs lead back to where they start.
            while ((best := self._least_from(start)) < self._rest[start]).any():
                self._rest[start] = np.minimum(self._rest[start], best)

    def options(self, start: int, after: int) -> WaysOn:
        """The ways on from a position, after a morph in this place."""
        if start not in self._leaving:
            return WaysOn([], [])
        if (start, after) not in self._options:
            bits, spans = self._by_span(start, after), self._leaving[start]
            order = bits.argsort(kind="stable")[: np.count_nonzero(bits < IMPOSSIBLE)]
            ranked = [spans[number] for number in order.tolist()]
            self._options[start, after] = WaysOn(ranked, bits[order].tolist())
        return self._options[start, after]

    def _least_from(self, start: int) -> Ints:
        """After a morph in each place, by whichever span is best."""
        least: Ints = self._by_span(start, after=slice(None)).min(axis=1)
        return least

    def _by_span(self, start: int, after: int | slice) -> Ints:
        """For each span that starts here: its bits after that morph, its own, and those to come."""
        ends, places, bits = self._columns[start]
        through: Ints = self._pairs[after, places] + (bits + self._rest[ends, places])
        return through
