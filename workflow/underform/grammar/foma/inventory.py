"""The segments that a script deals in, and its names for classes of them."""

from collections.abc import Iterable

from underform.grammar.foma.syntax import NO_STRING, Script, comment, segment, union, wrapped
from underform.grammar.text import notation
from underform.phonology.alphabet import Alphabet
from underform.phonology.arrays import Mask
from underform.phonology.classes import NaturalClass
from underform.phonology.features import Features
from underform.phonology.rules import Case, Sound
from underform.phonology.strings import BOUNDARY
from underform.phonology.syllables import BREAKS
from underform.phonology.vocabulary import Vocabulary

Symbols = frozenset[str]
#: A class of up to this many segments is listed where it is used.
_LISTED = 4


class Inventory:
    """What a class holds, and what a change yields, is asked of the engine's own `Alphabet`."""

    def __init__(self, features: Features, segments: Iterable[str]) -> None:
        self.segments = set(segments)
        self.alphabet = Alphabet(features, Vocabulary([BOUNDARY, *sorted(self.segments)]))
        self._names: dict[Symbols, tuple[str, str]] = {}

    def add(self, segments: Iterable[str]) -> None:
        self.segments.update(segments)
        self.alphabet.symbols.include(sorted(self.segments))

    def members(self, among: NaturalClass) -> Symbols:
        """With # if the class has the word's edge."""
        return self._those(self.alphabet.mask(among))

    def hidden(self, case: Case) -> Symbols:
        """The segments that the case looks through."""
        transparent = self.alphabet.transparent(case)
        return Symbols() if transparent is None else self._those(transparent)

    def _those(self, mask: Mask) -> Symbols:
        names = self.alphabet.symbols.decode(mask.nonzero()[0])
        return Symbols(name for name in names if name in self.segments or name == BOUNDARY)

    def regex(self, members: Symbols, sound: Sound | None = None) -> str:
        """A short list, or else a name. `sound` is what the members are taken from."""
        if BOUNDARY in members:
            rest = members - {BOUNDARY}
            return union([self.regex(rest, sound), "Edge"]) if rest else "Edge"
        if len(members) <= _LISTED:
            return union(map(segment, sorted(members)))
        for name, known in self._major().items():
            if members == known:
                return name
        if members not in self._names:
            among = sound.among if sound and self.members(sound.among) == members else None
            meaning = notation.sound(Sound(among)) if among else ""
            self._names[members] = f"Class{len(self._names) + 1}", meaning
        return self._names[members][0]

    def _major(self) -> dict[str, Symbols]:
        vowels, marks = self._those(self.alphabet.vowels), self._those(self.alphabet.marks)
        return {
            "Segment": Symbols(self.segments),
            "Vowel": vowels,
            "Consonant": Symbols(self.segments) - vowels - marks,
            "Prosody": marks,
            "Break": marks & {*BREAKS},
        }

    def write(self, script: Script) -> None:
        """The definitions of all the names that `regex` has given out."""
        script.heading("Segments and their classes")
        script.define(NO_STRING, "~[?*]")
        named = [(name, "", members) for name, members in self._major().items()]
        named += [(name, meaning, members) for members, (name, meaning) in self._names.items()]
        for name, meaning, members in named:
            script.lines += [comment(meaning)] if meaning else []
            script.define(name, wrapped([*map(segment, sorted(members))] or [NO_STRING], "|"))
