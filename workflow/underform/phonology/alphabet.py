"""Classes and changes of features as look-up tables over the codes of the symbols."""

import unicodedata

from underform.phonology.arrays import Ints, Mask
from underform.phonology.classes import NaturalClass, is_diacritic
from underform.phonology.features import Features
from underform.phonology.ipa import is_mark
from underform.phonology.memory import remembered
from underform.phonology.rules import Case
from underform.phonology.strings import BOUNDARY
from underform.phonology.vocabulary import Vocabulary

EDGE_CODE = 0
#: In place of a code: no segment has the features asked for.
NO_SEGMENT = -1


class Alphabet:
    """The symbols of one derivation. It grows when a rule yields a segment that no word has."""

    def __init__(self, features: Features, symbols: Vocabulary) -> None:
        self.features = features
        self.symbols = symbols
        #: How many symbols there were when the tables below were begun.
        self._size = 0
        self._any_mark = False
        self._tables: dict[object, Mask] = {}
        self._signs: dict[str, Ints] = {}
        self._values = Vocabulary("-0+")
        self._changes: dict[tuple[int, tuple[str, ...]], int] = {}

    def mask(self, natural: NaturalClass) -> Mask:
        """Which codes belong to a class."""
        self._catch_up()
        if (mask := self._tables.get(natural)) is None:
            members = natural.extension(self.features, self.symbols.numbers)
            mask = self._tables[natural] = self.symbols.mask(members)
        return mask

    def signs(self, feature: str) -> Ints:
        """Each code's value of a feature, as 1, -1 or 0. For a group, a number for its values."""
        self._catch_up()
        if feature not in self._signs:
            table = self.features.with_syllabicity()
            columns = [table.names.index(name) for name in table.group(feature)]
            values = [
                "".join(map(table.row(symbol).__getitem__, columns)) if symbol in table else "0"
                for symbol in self.symbols.names
            ]
            # -, 0 and + are numbered 0, 1 and 2.
            self._signs[feature] = self._values.encode(values) - 1
        return self._signs[feature]

    def spelled(self, feature: str, sign: int) -> list[str]:
        """The values that a sign stands for, such as -voi. A group passes on only + and -."""
        group = self.features.group(feature)
        if not sign:
            return [f"0{name}" for name in group]
        values = zip(self._values.names[sign + 1], group, strict=False)
        return [value + name for value, name in values if value != "0"]

    @property
    def vowels(self) -> Mask:
        self._catch_up()
        if "vowels" not in self._tables:
            vowels = filter(self.features.is_vowel, self.symbols.names)
            self._tables["vowels"] = self.symbols.mask(vowels)
        return self._tables["vowels"]

    @property
    def marks(self) -> Mask:
        """The marks of syllable, stress and tone."""
        self._catch_up()
        if "marks" not in self._tables:
            self._tables["marks"] = self.symbols.mask(filter(is_mark, self.symbols.names))
        return self._tables["marks"]

    def _has_marks(self) -> bool:
        self._catch_up()
        return self._any_mark

    def transparent(self, case: Case) -> Mask | None:
        """What a case looks through: all that is off its tier, or else the marks it never names."""
        if (tier := case.environment.tier) is None:
            if not self._has_marks():
                return None
            named = (symbol for sound in case.sounds for symbol in sound.among.named)
            hidden = self.marks & ~self.symbols.mask(named)
        else:
            hidden = ~self._on_tier(tier)
        return hidden if hidden.any() else None

    def _on_tier(self, tier: NaturalClass) -> Mask:
        """An archiphoneme is on a tier if any of its members is."""
        self._catch_up()
        if (key := ("tier", tier)) not in self._tables:
            table = self.features
            segments = {*table.rows, *self.symbols.names} - table.archiphonemes.keys()
            members = {BOUNDARY, *tier.named, *tier.extension(table, segments)}
            abstract = (name for name, fills in table.archiphonemes.items() if members & {*fills})
            self._tables[key] = self.symbols.mask([*members, *abstract])
        return self._tables[key]

    def changed(self, code: int, values: tuple[str, ...]) -> int:
        """The code of a segment once it has these values, such as -voi or +ʲ."""
        if (code, values) not in self._changes:
            self._changes[code, values] = self._change(self.symbols.names[code], values)
        return self._changes[code, values]

    def _change(self, symbol: str, values: tuple[str, ...]) -> int:
        self._catch_up()
        features = {value[1:]: value[0] for value in values if not is_diacritic(value[1:])}
        result = self.features.changed(symbol, features) if features else symbol
        if result is None or symbol == BOUNDARY:
            return NO_SEGMENT
        for value in values:
            if value[1:] not in features:
                result = _with_diacritic(result, value)
        return self.symbols.add(result)

    def _catch_up(self) -> None:
        """Start the tables afresh if there are new symbols."""
        if self._size != len(self.symbols.names):
            self.features = self.features.including(self.symbols.names[1:])
            self._size = len(self.symbols)
            self._tables, self._signs = {}, {}
            self._any_mark = any(map(is_mark, self.symbols.names))


@remembered
def alphabet_of(features: Features, symbols: Vocabulary) -> Alphabet:
    """One for all the derivations of some words, so that each finds the last one's masks."""
    return Alphabet(features, symbols)


def _with_diacritic(symbol: str, value: str) -> str:
    bare = unicodedata.normalize("NFD", symbol).replace(value[1:], "") or symbol
    return unicodedata.normalize("NFC", bare + value[1:] if value[0] == "+" else bare)
