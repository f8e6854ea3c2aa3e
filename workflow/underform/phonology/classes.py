"""Natural classes."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from underform.phonology.features import SYLLABIC, Features
from underform.phonology.forms import BOUNDARY

_MAJOR = {f"+{SYLLABIC}": "V", f"-{SYLLABIC}": "C"}


@dataclass(frozen=True)
class NaturalClass:
    """Whatever has all the feature `values`, or else the list `only`; less those `without`."""

    values: tuple[str, ...] = ()
    only: tuple[str, ...] | None = None
    without: tuple[str, ...] = ()
    #: A diacritic that its members all have.
    marks: str = ""

    @classmethod
    def of(cls, members: Iterable[str]) -> "NaturalClass":
        return cls(only=tuple(sorted(members)))

    def extension(self, features: Features, symbols: Collection[str]) -> list[str]:
        if self.only is not None:
            return [symbol for symbol in self.only if symbol in symbols]
        kept = [symbol for symbol in symbols if symbol not in self.without and self.marks in symbol]
        for value in self.values:
            kept = list(filter(features.having[value].__contains__, kept))
        return kept

    def __str__(self) -> str:
        if self.only is not None:
            return listing(self.only)
        major = [_MAJOR[value] for value in self.values if value in _MAJOR]
        rest = " ".join(value.replace("-", "−", 1) for value in self.values if value not in _MAJOR)
        name = "".join(major) + (f"[{rest}]" if rest else "")
        if not self.without:
            return (name or "X") + self.marks
        return f"{name} but {listing(self.without)}" if name else f"not {listing(self.without)}"


EVERYTHING = NaturalClass()
VOWELS = NaturalClass((f"+{SYLLABIC}",))
CONSONANTS = NaturalClass((f"-{SYLLABIC}",))
EDGE = NaturalClass.of([BOUNDARY])


def listing(names: Collection[str]) -> str:
    return next(iter(names)) if len(names) == 1 else "{" + ", ".join(names) + "}"


def natural_classes(
    features: Features, inventory: Iterable[str], most_values: int
) -> dict[NaturalClass, frozenset[str]]:
    """Each set of two or more segments that a few feature values pick out, by its shortest name."""
    symbols = frozenset(inventory)
    having = ((value, symbols & own) for value, own in features.having.items())
    return _intersections(
        tuple((v, own) for v, own in having if 1 < len(own) < len(symbols)), most_values
    )


@lru_cache(maxsize=64)
def _intersections(
    classes: tuple[tuple[str, frozenset[str]], ...], most_values: int
) -> dict[NaturalClass, frozenset[str]]:
    named: dict[frozenset[str], tuple[str, ...]] = {}
    latest = {frozenset(symbol for _, own in classes for symbol in own): tuple[str, ...]()}
    for _ in range(most_values):
        wider, latest = latest, {}
        for (members, values), (value, own) in product(wider.items(), classes):
            if len(narrower := members & own) > 1 and narrower not in named:
                named[narrower] = latest[narrower] = (*values, value)
    return {NaturalClass(values): members for members, values in named.items()}
