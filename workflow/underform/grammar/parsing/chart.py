"""The ways to cover a word with morphs, the likeliest first."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush, merge
from itertools import count
from typing import NamedTuple

from underform.grammar.parsing.lattice import Lattice, WaysOn
from underform.grammar.parsing.likelihood import EDGE, ROOT
from underform.grammar.parsing.spans import Span
from underform.grammar.words import MOST_MORPHS
from underform.phonology.arrays import Ints


class Candidate(NamedTuple):
    bits: int
    root: str
    analysis: str


class _Path(NamedTuple):
    """The morphs so far."""

    root: str = ""
    tags: tuple[str, ...] = ()
    #: A bit for the place of each affix that has no sound.
    silent: int = 0


class Chart:
    """Candidates are taken from it one at a time, and it says what it has met on the way."""

    def __init__(self, spans: Sequence[Span], length: int, pairs: Ints, most_steps: int) -> None:
        self.spans, self.length, self.pairs, self.steps_left = spans, length, pairs, most_steps
        #: Whether a way has been passed over for having one tag silent twice, or too many morphs.
        self.has_endless_ways = False
        self._candidates = merge(*map(self._paths, self._lattices()))

    def take(self) -> Candidate | None:
        """The likeliest that is left. One analysis may come more than once."""
        return next(self._candidates, None)

    def close(self) -> None:
        """Free the memory of the search, so that nothing more can be taken."""
        self._candidates = merge()

    def _lattices(self) -> list[Lattice]:
        """A copy of a root goes only with that root, so each root that is copied has its own."""
        common = [span for span in self.spans if not span.lexeme]
        by_lexeme: dict[str, list[Span]] = defaultdict(list)
        for span in self.spans:
            by_lexeme[span.lexeme].append(span)
        copied = {span.lexeme for span in self.spans if span.lexeme and span.place != ROOT}
        groups = [[span for span in self.spans if span.lexeme not in copied]]
        groups += (
            common + by_lexeme[lexeme]
            for lexeme in sorted(copied)
            if any(span.place == ROOT for span in by_lexeme[lexeme])
        )
        return [Lattice(spans, self.length, self.pairs) for spans in groups]

    def _paths(self, lattice: Lattice) -> Iterator[Candidate]:
        """A* search. It knows the best way on from everywhere, so it rarely takes a wrong step."""
        newest_first, met = count(0, -1), set[tuple[_Path, int]]()
        waiting: list[tuple[int, int, _Path, int, WaysOn, int]] = []

        def offer(path: _Path, spent: int, options: WaysOn, choice: int) -> None:
            if choice < len(options.bits):
                bits = spent + options.bits[choice]
                heappush(waiting, (bits, next(newest_first), path, spent, options, choice))

        offer(_Path(), 0, lattice.options(0, EDGE), 0)
        while waiting and self.steps_left:
            self.steps_left -= 1
            bits, _, path, spent, options, choice = heappop(waiting)
            offer(path, spent, options, choice + 1)
            if (span := options.spans[choice]).place == EDGE:
                yield Candidate(bits, path.root, "-".join(path.tags))
            elif (longer := self._extended(path, span)) and (longer, span.end) not in met:
                met.add((longer, span.end))
                onward = lattice.options(span.end, span.place)
                offer(longer, bits - onward.bits[0], onward, 0)

    def _extended(self, path: _Path, span: Span) -> _Path | None:
        root, tags, silent = path
        zero = 1 << span.place if span.start == span.end else 0
        if len(tags) == MOST_MORPHS or zero & silent:
            self.has_endless_ways = True
            return None
        return _Path(span.lexeme if span.place == ROOT else root, (*tags, span.tag), zero | silent)
