"""Natural classes."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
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
        if self.only is not None:
            further = (s for other in self.also for s in other.extension(features, symbols))
            return [*(symbol for symbol in self.only if symbol in symbols), *further]
        kept = [symbol for symbol in symbols if symbol not in self.without]
        kept = [symbol for symbol in kept if self.marks in symbol] if self.marks else kept
        for value in self.values:
            kept = list(filter(features.with_value(value).__contains__, kept))
        return kept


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
    having = (
        (value, price, symbols & features.with_value(value)) for value, price in prices.items()
    )
    return _intersections(
        tuple(entry for entry in having if 1 < len(entry[2]) < len(symbols)), most_values
    )


@lru_cache(maxsize=64)
def _intersections(
    classes: tuple[tuple[str, float, frozenset[str]], ...], most_values: int
) -> dict[NaturalClass, frozenset[str]]:
    named: dict[frozenset[str], tuple[float, tuple[str, ...]]] = {}
    latest = {frozenset(s for *_, group in classes for s in group): (0.0, tuple[str, ...]())}
    for _ in range(most_values):
        wider, latest = latest, {}
        for (members, (paid, values)), (value, price, group) in product(wider.items(), classes):
            if (
                len(narrower := members & group) > 1
                and paid + price < named.get(narrower, (inf,))[0]
            ):
                named[narrower] = latest[narrower] = paid + price, (*values, value)
    by_price = sorted(named, key=lambda members: named[members][0])
    return {NaturalClass(named[members][1]): members for members in by_price}
