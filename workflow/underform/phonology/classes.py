"""Natural classes."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import inf

from underform.phonology.features import SYLLABIC, Features
from underform.phonology.strings import BOUNDARY

_MAJOR = (f"+{SYLLABIC}", f"-{SYLLABIC}")


@dataclass(frozen=True)
class NaturalClass:
    """Whatever has all the feature `values`, less those `without`; or else the list `only`.

    With neither, it is everything, the word's edge too.
    """

    values: tuple[str, ...] = ()
    only: tuple[str, ...] | None = None
    without: tuple[str, ...] = ()
    #: A diacritic that its members all have.
    marks: str = ""
    #: Classes that are listed beside the segments of `only`, as C is in {C, #}.
    also: tuple["NaturalClass", ...] = ()

    def __post_init__(self) -> None:
        # V[+hi] has one spelling, whichever value was thought of first.
        if len(self.values) > 1:
            values = sorted(self.values, key=lambda value: value not in _MAJOR)
            object.__setattr__(self, "values", tuple(values))

    @classmethod
    def of(cls, members: Iterable[str]) -> "NaturalClass":
        return cls(only=tuple(sorted(members)))

    @property
    def named(self) -> tuple[str, ...]:
        """The members that are listed."""
        return self.only or ()

    def extension(self, features: Features, symbols: Collection[str]) -> list[str]:
        """Those of the symbols that belong to it.

        >>> table = Features(("son", "voi"), {"b": "-+", "d": "-+", "m": "++", "p": "--"})
        >>> NaturalClass(("+voi",), without=("d",)).extension(table, "bdmp")
        ['b', 'm']
        """
        if self.only is not None:
            members = [symbol for symbol in self.only if symbol in symbols]
            for other in self.also:
                members += other.extension(features, symbols)
            return members
        members = [symbol for symbol in symbols if symbol not in self.without]
        if self.marks:
            members = [symbol for symbol in members if self.marks in symbol]
        for value in self.values:
            members = list(filter(features.with_value(value).__contains__, members))
        return members


EVERYTHING = NaturalClass()
ANY_SEGMENT = NaturalClass(without=(BOUNDARY,))
VOWELS, CONSONANTS = (NaturalClass((value,)) for value in _MAJOR)
EDGE = NaturalClass.of([BOUNDARY])


def is_diacritic(name: str) -> bool:
    """Whether the name of a feature is a diacritic, as in [+ʲ]."""
    return len(name) == 1 and unicodedata.category(name) in ("Lm", "Mn", "Sk", "No")


def natural_classes(
    features: Features,
    inventory: Iterable[str],
    most_values: int,
    prices: Mapping[str, float] | None = None,
) -> dict[NaturalClass, frozenset[str]]:
    """Each set of two or more segments that a few feature values pick out, the cheapest first.

    `prices` has the values that may be used. By default all may, and each costs the same.

    >>> table = Features(("son", "voi"), {"b": "-+", "d": "-+", "m": "++", "p": "--"})
    >>> [among.values for among in natural_classes(table, "bdmp", 2)]
    [('-son',), ('+voi',), ('-son', '+voi')]
    """
    symbols = frozenset(inventory)
    prices = dict.fromkeys(features.having, 1) if prices is None else prices
    single_values = []
    for value, price in prices.items():
        members = symbols & features.with_value(value)
        if 1 < len(members) < len(symbols):
            single_values.append((value, price, members))
    return _intersections(tuple(single_values), most_values)


@lru_cache(maxsize=64)
def _intersections(
    single_values: tuple[tuple[str, float, frozenset[str]], ...], most_values: int
) -> dict[NaturalClass, frozenset[str]]:
    """Each round narrows the last round's classes by one more value."""
    # For each set of segments: the price of its cheapest name so far, and that name.
    cheapest: dict[frozenset[str], tuple[float, tuple[str, ...]]] = {}
    everything = frozenset(symbol for _, _, members in single_values for symbol in members)
    newest: dict[frozenset[str], tuple[float, tuple[str, ...]]] = {everything: (0, ())}
    for _ in range(most_values):
        wider, newest = newest, {}
        for members, (paid, values) in wider.items():
            for value, price, having_it in single_values:
                narrower = members & having_it
                if len(narrower) > 1 and paid + price < cheapest.get(narrower, (inf,))[0]:
                    cheapest[narrower] = newest[narrower] = paid + price, (*values, value)
    by_price = sorted(cheapest, key=lambda members: cheapest[members][0])
    return {NaturalClass(cheapest[members][1]): members for members in by_price}
