"""What stands on one side of the places where a change could apply, and what words share there.

A set of such sites is an integer, with one bit a site, so `&` gives the sites that two sets share.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, reduce
from itertools import count
from operator import and_

from underform.learning.peers.changes import Word
from underform.phonology.features import Features
from underform.phonology.strings import BOUNDARY

Sites = int
#: Feature values, likewise with one bit each.
Values = int


class Side:
    """What stands on one side of each site, the nearest segment first.

    Pass and miss both end in a vowel and [s]. So does kiss, but sing does not:

    >>> from underform.dataset.features import panphon
    >>> verbs = ["pæs", "mɪs", "sɪŋ", "kɪs"]
    >>> ends = Side([tuple(verb[::-1]) for verb in verbs], panphon().of("".join(verbs)))
    >>> [*members_of(ends.narrowest(as_bits([True, True, False, False])))]
    [0, 1, 3]
    """

    def __init__(self, strings: list[Word], features: Features) -> None:
        self.strings, self.everywhere = strings, (1 << len(strings)) - 1
        self.values = cache(lambda segment: _values(segment, features))
        self.sharing = cache(self._sharing)
        self._having: dict[int, dict[str, Sites]] = {}

    def having(self, depth: int) -> dict[str, Sites]:
        """The sites with each segment at this distance."""
        if depth not in self._having:
            found = defaultdict[str, bytearray](lambda: bytearray(len(self.strings) // 8 + 1))
            for site, string in enumerate(self.strings):
                if depth <= len(string):
                    segment = string[depth] if depth < len(string) else BOUNDARY
                    byte, bit = divmod(site, 8)  # Setting a bit of an integer would copy it all.
                    found[segment][byte] |= 1 << bit
            self._having[depth] = {s: int.from_bytes(bits, "little") for s, bits in found.items()}
        return self._having[depth]

    def contexts(self, hits: Sites, asked: Sites, fewest: int, depth: int = 0) -> Iterator[Sites]:
        """The sites of each context that enough hits have in common with an asked site."""
        having = self.having(depth)
        heard = {segment: sites & hits for segment, sites in having.items() if sites & hits}
        # Words that have the same segment here are compared further.
        for segment, shown in heard.items():
            if shown.bit_count() >= fewest and (reached := having[segment] & asked):
                if segment == BOUNDARY:
                    yield shown | reached
                else:
                    yield from self.contexts(shown, reached, fewest, depth + 1)
        # A word that ends here has nothing more in common with one that goes on.
        if BOUNDARY in heard and len(heard) > 1:
            yield hits | asked
        # Words with different segments here have some features in common, and the rest is free.
        for shared in _intersections([self.values(s) for s in heard if s != BOUNDARY]):
            members = self.sharing(shared, depth)
            if members & asked and (members & hits).bit_count() >= fewest:
                yield members & (hits | asked)

    def narrowest(self, words: Sites) -> Sites:
        """The sites of the most that these words have in common."""
        within = self.everywhere
        for depth in count():
            heard = [segment for segment, sites in self.having(depth).items() if sites & words]
            if heard[1:]:
                break
            within &= self.having(depth)[heard[0]]
            if heard == [BOUNDARY]:
                break
        if BOUNDARY in heard:
            return within
        return within & self.sharing(reduce(and_, map(self.values, heard)), depth)

    def _sharing(self, values: Values, depth: int) -> Sites:
        """The sites whose segment at this distance has all the values."""
        having = self.having(depth).items()
        return sum(at for s, at in having if s != BOUNDARY and self.values(s) & values == values)


def _values(segment: str, features: Features) -> Values:
    row = features.row(segment) if segment in features else ""
    return as_bits([False, *(value == sign for value in row for sign in "+-")])


def _intersections(rows: list[Values]) -> set[Values]:
    """What any two or more of the segments have in common."""
    shared: set[Values] = set()
    for number, row in enumerate(rows):
        shared |= {row & other for other in [*shared, *rows[:number]]}
    return shared


def as_bits(members: list[bool]) -> Sites:
    return int("".join("1" if member else "0" for member in reversed(members)), 2)


def members_of(sites: Sites) -> Iterator[int]:
    digits, at = f"{sites:b}"[::-1], -1
    while (at := digits.find("1", at + 1)) >= 0:
        yield at
