"""Letters of any script: their accents, and the shapes of vowels and consonants that they make."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

VOWEL, CONSONANT, MODIFIER = "V", "C", "ˑ"
_NUCLEUS = re.compile(f"{VOWEL}[{VOWEL}{MODIFIER}]*")


@cache
def base(letter: str) -> str:
    """
    >>> base("Ä")
    'a'
    """
    return unicodedata.normalize("NFD", letter)[0].lower()[0]


@cache
def accents(letter: str) -> str:
    marks = unicodedata.normalize("NFD", letter)[1:]
    return marks if all(map(unicodedata.combining, marks)) else ""


@cache
def is_modifier(letter: str) -> bool:
    """A loose accent, or a sign such as ː or ʰ. The vowel signs of other scripts are letters."""
    return "\u0300" <= letter <= "\u036f" or unicodedata.category(letter) == "Lm"


def bases(word: str) -> list[str]:
    """
    >>> bases("Ärz-tʰ!")
    ['a', 'r', 'z', 't']
    """
    return [base(c) for c in word if unicodedata.category(c)[0] in "LM" and not is_modifier(c)]


def abstraction(archiphonemes: dict[str, str]) -> dict[int, str]:
    """For `str.translate`, to write each letter as the archiphoneme that stands for it."""
    return {ord(letter): name for name, letters in archiphonemes.items() for letter in letters}


class Shapes(dict[int, str]):
    """Spells words as vowels and consonants.

    >>> shapes = Shapes("ae")
    >>> shapes.of("Ärzte"), shapes.syllables("Ärzte")
    ('VCCCV', 2)
    """

    def __init__(
        self, vowels: str, archiphonemes: dict[str, str] | None = None, harmony: Iterable[str] = ()
    ) -> None:
        self._vowels = set(map(base, vowels))
        self._harmony = {vowel: group for group in harmony for vowel in group}
        super().__init__({ord(" "): " "})
        self.update(
            {ord(name): self[ord(group[0])] for name, group in (archiphonemes or {}).items()}
        )

    def __missing__(self, code: int) -> str:
        letter = chr(code)
        kind = VOWEL if base(letter) in self._vowels else CONSONANT
        return self.setdefault(code, MODIFIER if is_modifier(letter) else kind)

    def of(self, letters: str) -> str:
        return letters.translate(self)

    def is_vowel(self, letter: str) -> bool:
        return self[ord(letter)] == VOWEL

    def vowels_in(self, letters: str) -> str:
        return "".join([letter for letter in letters if self[ord(letter)] == VOWEL])

    def harmony_of(self, letters: str) -> str:
        """The harmonic set of the last vowel that is in one."""
        return next(filter(None, map(self._harmony.get, reversed(letters.lower()))), "")

    def syllables(self, letters: str) -> int:
        return nuclei(self.of(letters))


@lru_cache(maxsize=2**14)
def nuclei(shape: str) -> int:
    return len(_NUCLEUS.findall(shape))
