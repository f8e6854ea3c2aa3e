"""Natural classes."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from underform.phonology.features import SYLLABIC, UNSPECIFIED, Features
from underform.phonology.forms import BOUNDARY

_MAJOR = {f"+{SYLLABIC}": "V", f"-{SYLLABIC}": "C"}


@dataclass(frozen=True)
class NaturalClass:
    """Whatever has all the feature `values`, or else the list `only`; less those `without`."""

    values: tuple[str, ...] = ()
    only: tuple[str, ...] | None = None
    without: tuple[str, ...] = ()

    @classmethod
    def of(cls, members: Iterable[str]) -> "NaturalClass":
        return cls(only=tuple(sorted(members)))

    def extension(self, features: Features, symbols: Collection[str]) -> list[str]:
        if self.only is not None:
            return [symbol for symbol in self.only if symbol in symbols]
        kept = [symbol for symbol in symbols if symbol not in self.without]
        for value in self.values:
            column = features.names.index(value[1:])
            kept = [s for s in kept if s in features and features.row(s)[column] == value[0]]
        return kept

    def __str__(self) -> str:
        if self.only is not None:
            return listing(self.only)
        major = [_MAJOR[value] for value in self.values if value in _MAJOR]
        rest = " ".join(value.replace("-", "−", 1) for value in self.values if value not in _MAJOR)
        name = "".join(major) + (f"[{rest}]" if rest else "")
        if not self.without:
            return name or "X"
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
    rows = tuple((symbol, features.row(symbol)) for symbol in sorted(inventory))
    return _natural_classes(features.names, rows, most_values)


@lru_cache(maxsize=64)
def _natural_classes(
    names: tuple[str, ...], rows: tuple[tuple[str, str], ...], most_values: int
) -> dict[NaturalClass, frozenset[str]]:
    having: dict[str, set[str]] = {sign + name: set() for name in names for sign in "+-"}
    for symbol, row in rows:
        for name, sign in zip(names, row, strict=True):
            if sign != UNSPECIFIED:
                having[sign + name].add(symbol)
    values = [value for value, symbols in having.items() if 1 < len(symbols) < len(rows)]
    named: dict[frozenset[str], NaturalClass] = {}
    for size in range(1, most_values + 1):
        for chosen in combinations(values, size):
            members = frozenset(set.intersection(*(having[value] for value in chosen)))
            if len(members) > 1:
                named.setdefault(members, NaturalClass(chosen))
    return {name: members for members, name in named.items()}
