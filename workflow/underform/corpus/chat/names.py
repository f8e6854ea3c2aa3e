"""Personal names: the participants' own, and the words that only ever appear capitalised."""

import re
from collections.abc import Iterable

from underform.corpus.casing import lower
from underform.corpus.catalogue import conventions

# A shorter name begins too many ordinary words to be known by its letters alone.
MIN_LETTERS_INFLECTED = 4
_PARTS = re.compile(r"[-_' ]")


class Names:
    def __init__(self, capitals_are_names: bool | None) -> None:
        self.capitals_are_names = capitals_are_names
        self.participants: set[str] = set()
        self.capitalised: set[str] = set()
        self.uncapitalised: set[str] = set()

    def add_participants(self, names: Iterable[str], language: str | None) -> None:
        parts = (part for name in names for part in _PARTS.split(name))
        self.participants |= {
            lower(part, language) for part in parts if not part.islower() and part
        }

    def add_word(self, spelling: str, language: str | None) -> None:
        word = lower(spelling, language)
        is_telling = word != spelling and self._capital_marks_name(spelling, language)
        (self.capitalised if is_telling else self.uncapitalised).add(word)

    def __contains__(self, word: str) -> bool:
        """Whether a lower-cased word is a name, or a name with an ending."""
        if any(
            part in self.participants or self._only_capitalised(part)
            for part in (word, *_PARTS.split(word)[:1])
        ):
            return True
        return any(word[:n] in self.participants for n in range(MIN_LETTERS_INFLECTED, len(word)))

    def _only_capitalised(self, word: str) -> bool:
        return word in self.capitalised and word not in self.uncapitalised

    def _capital_marks_name(self, spelling: str, language: str | None) -> bool:
        data = conventions("chat")
        if spelling.partition("'")[0] in data["capitalised_words"].get(language, []):
            return False
        if self.capitals_are_names is None:
            return language not in data["capitalised_nouns"]
        return self.capitals_are_names
