"""Distinctive features of segments, and of the archiphonemes that stand for sets of them."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, lru_cache

from underform.phonology.capitals import names_for
from underform.phonology.ipa import is_vowel
from underform.phonology.memory import remembered

UNSPECIFIED = "0"
SYLLABIC = "syl"
PLACE = ("lab", "cor", "ant", "distr", "hi", "back")
#: What goes with a change in each feature as a matter of course: rounding brings [+lab].
IMPLIED = {"round": "lab tense", "back": "lab tense", "hi": "lab tense", "lo": "tense"}
IMPLIED |= {"tense": "lab"}
IMPLIED |= {"syl": "tense delrel ant distr", "nas": "son", "cont": "strid delrel distr"}
#: Failing a segment with no others, a change may bring this many with it.
MOST_SIDE_EFFECTS = 2


@dataclass(frozen=True, eq=False)
class Features:
    """A feature table. A row has one of `+`, `-` and `0` for each name."""

    names: tuple[str, ...]
    rows: dict[str, str]
    archiphonemes: dict[str, tuple[str, ...]] = field(default_factory=dict)
    #: Whether the table was written for this language, and so needs no reduction.
    contrastive: bool = False
    #: Whether further segments get panphon's rows as published, as in a model of version 1.
    uncorrected: bool = False

    def __eq__(self, other: object) -> bool:
        """Also between subclasses."""
        names = [field.name for field in fields(self)]
        return isinstance(other, Features) and all(
            getattr(self, n) == getattr(other, n) for n in names
        )

    def knows(self, feature: str) -> bool:
        return feature == SYLLABIC or bool(self.group(feature))

    def group(self, feature: str) -> tuple[str, ...]:
        """The features that a name stands for: itself, or for `place` all those of place."""
        members = PLACE if feature == "place" and feature not in self.names else (feature,)
        return tuple(name for name in members if name in self.names)

    def __contains__(self, symbol: str) -> bool:
        return symbol in self.rows or symbol in self.archiphonemes

    @cached_property
    def having(self) -> dict[str, frozenset[str]]:
        """The symbols that have each value, such as +back. An archiphoneme's members all must."""
        having = _having(self.names, tuple(self.rows.items()))
        if not self.archiphonemes:
            return having
        abstract = [(name, set(members)) for name, members in self.archiphonemes.items()]
        return {
            value: segments.union(name for name, members in abstract if members <= segments)
            for value, segments in having.items()
        }

    def with_value(self, value: str) -> frozenset[str]:
        """Like `having`, but even a table with no [syl] has vowels and consonants."""
        return self.with_syllabicity().having.get(value, frozenset())

    @cached_property
    def _syllabic(self) -> "Features":
        rows = {s: ("+" if is_vowel(s) else "-") + row for s, row in self.rows.items()}
        return replace(self, names=(SYLLABIC, *self.names), rows=rows)

    def members(self, symbol: str) -> tuple[str, ...]:
        """The segments that a symbol can surface as."""
        return self.archiphonemes.get(symbol, (symbol,))

    def row(self, symbol: str) -> str:
        return self.rows.get(symbol) or self.shared(self.archiphonemes[symbol])

    def value(self, symbol: str, feature: str) -> str:
        return self.row(symbol)[self.names.index(feature)]

    def shared(self, segments: Iterable[str]) -> str:
        """The row that keeps what the segments agree on and leaves the rest unspecified."""
        return _shared(*map(self.row, segments))

    def differing(self, segments: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.names[i] for i in _differing_columns(*map(self.row, segments)))

    def distance(self, one: str, other: str) -> int:
        return len(_differing_columns(self.row(one), self.row(other)))

    def matching(self, row: str) -> tuple[str, ...]:
        """The segments that have every value that `row` specifies."""
        values = zip(row, self.names, strict=True)
        classes = (self.having[sign + name] for sign, name in values if sign != UNSPECIFIED)
        return tuple(sorted(set(self.rows).intersection(*classes)))

    def is_vowel(self, symbol: str) -> bool:
        """By the table where that says, and otherwise by the letter."""
        if (known := self._syllabicity.get(symbol)) is not None:
            return known
        return all(map(is_vowel, self.members(symbol)))

    @cached_property
    def _syllabicity(self) -> dict[str, bool]:
        return {s: sign == "+" for sign in "-+" for s in self.with_value(sign + SYLLABIC)}

    def including(self, symbols: Iterable[str]) -> "Features":
        """This table with rows for further symbols, where it has a source for them."""
        return self

    def changed(self, symbol: str, values: Mapping[str, str]) -> str | None:
        """What a symbol becomes with these values, if anything can have them.

        >>> table = Features(("son", "voi"), {"b": "-+", "m": "++", "p": "--"})
        >>> table.changed("b", {"voi": "-"})
        'p'
        """
        if (change := (symbol, *values.items())) not in self._results:
            self._results[change] = self._changed(symbol, values)
        return self._results[change]

    @cached_property
    def _results(self) -> dict[object, str | None]:
        """Finding the nearest segment is slow, and every derivation asks for the same few."""
        return {}

    def _changed(self, symbol: str, values: Mapping[str, str]) -> str | None:
        if symbol in self.archiphonemes:
            return self._filled(symbol, values)
        if symbol not in self.rows or UNSPECIFIED in values.values():
            return None
        row = "".join(map(values.get, self.names, self.rows[symbol]))
        return symbol if row == self.rows[symbol] else self.segment_for(row, symbol, values)

    def segment_for(self, row: str, old: str, values: Mapping[str, str]) -> str | None:
        """The segment with this row or else, of those with the `values`, one that is near it."""
        return self.nearest(row, old, values, MOST_SIDE_EFFECTS)

    def nearest(self, row: str, old: str, values: Mapping[str, str], most: int) -> str | None:
        """`most` is how many features may differ from the row, beyond those that are implied."""
        implied = {name for changed in values for name in IMPLIED.get(changed, "").split()}
        required = "".join(values.get(name, UNSPECIFIED) for name in self.names)
        ranks = {}
        for segment in self.matching(required):
            cells = zip(self.names, self.rows[segment], row, strict=True)
            differing = {name for name, has, wanted in cells if has != wanted}
            side_effects = len(differing - implied)
            if side_effects <= most:
                is_another_letter = segment[0] != old[0]
                ranks[segment] = side_effects, len(differing), is_another_letter, len(segment)
        return min(ranks, key=ranks.__getitem__, default=None)

    def _filled(self, name: str, values: Mapping[str, str]) -> str | None:
        """An archiphoneme takes only the values that it lacks.

        >>> table = Features(("back", "hi"), {"a": "+-", "e": "--"}, {"A": ("a", "e")})
        >>> table.changed("A", {"back": "-", "hi": "+"})
        'e'
        """
        members = self.archiphonemes[name]
        lacking = {f: values[f] for f in self.differing(members) if f in values}
        if UNSPECIFIED in lacking.values():
            return None
        results: set[str | None]
        if lacking:
            results = {m for m in members if all(self.value(m, f) == lacking[f] for f in lacking)}
        else:
            results = {self.changed(member, values) for member in members}
        if len(results) == 1:
            return results.pop()
        # What is left may be another archiphoneme, as I is what [-round] leaves of H.
        return next((other for other, its in self.archiphonemes.items() if {*its} == results), None)

    def name_of(self, members: Collection[str]) -> tuple[str, "Features"]:
        """The archiphoneme for these segments, and a table that holds it."""
        members = tuple(sorted(members))
        for name, known in self.archiphonemes.items():
            if known == members:
                return name, self
        name = next(name for name in names_for(members) if name not in self)
        return name, self.with_archiphonemes({**self.archiphonemes, name: members})

    def with_archiphonemes(self, archiphonemes: Mapping[str, tuple[str, ...]]) -> "Features":
        """The same table each time, so that the grammars of a curve share what it has looked up."""
        return _with_archiphonemes(self, *archiphonemes.items())

    def with_segments(self, source: "Features") -> "Features":
        """This table with the further segments of `source`, on this table's features."""
        new = {
            symbol: "".join(source.value(symbol, name) for name in self.names)
            for symbol in source.rows
            if symbol not in self.rows
        }
        return replace(self, rows=self.rows | new)

    def with_syllabicity(self) -> "Features":
        """This table, able to tell vowels from consonants."""
        return self if SYLLABIC in self.names else self._syllabic


@remembered
def _with_archiphonemes(features: Features, *named: tuple[str, tuple[str, ...]]) -> Features:
    return replace(features, archiphonemes=dict(named))


@remembered
def only_for(features: Features, *segments: str) -> Features:
    """The table with no other rows."""
    return replace(features, rows={segment: features.rows[segment] for segment in segments})


def with_blanks(features: Features, symbols: Iterable[str]) -> Features:
    """UniMorph's forms hold punctuation and foreign letters, which are segments like no other."""
    blank = UNSPECIFIED * len(features.names)
    new = {symbol: blank for symbol in sorted(symbols) if symbol not in features}
    return replace(features, rows=features.rows | new)


@lru_cache(maxsize=64)
def _having(names: tuple[str, ...], rows: tuple[tuple[str, str], ...]) -> dict[str, frozenset[str]]:
    return {
        sign + name: frozenset(symbol for symbol, row in rows if row[column] == sign)
        for column, name in enumerate(names)
        for sign in "+-"
    }


@lru_cache(maxsize=4096)
def _shared(*rows: str) -> str:
    columns = zip(*rows, strict=True)
    return "".join(column[0] if len(set(column)) == 1 else UNSPECIFIED for column in columns)


@lru_cache(maxsize=4096)
def _differing_columns(*rows: str) -> list[int]:
    return [i for i, column in enumerate(zip(*rows, strict=True)) if len(set(column)) > 1]
