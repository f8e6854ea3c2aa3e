"""The capital letters that phonologists write archiphonemes with: A for a ~ e, D for d ~ t."""

import unicodedata
from collections.abc import Iterator
from itertools import count

from underform.phonology.ipa import TIE, is_vowel

_CAPITALS = {"A": "ɑæɐɒ", "E": "ɛəɜɘ", "I": "ɯɨɪ", "O": "ɔøœɵɤʌ", "U": "ʊʉʏy"}
_CAPITALS |= {"B": "ɓβ", "D": "ðɖɗ", "G": "ɡɣɢʁ", "K": "ɰχ", "L": "ɫɬɮɭʎ", "N": "ŋɲɳɴɱ"}
_CAPITALS |= {"R": "ɾɹɽʀ", "S": "ʃʂɕ", "T": "θʈ", "W": "ʋ", "Z": "ʒʐʑ"}
_CAPITAL = {letter: capital for capital, letters in _CAPITALS.items() for letter in letters}
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def names_for(members: tuple[str, ...]) -> Iterator[str]:
    """The names that an archiphoneme may have, the best first.

    >>> names = names_for(("i", "u", "y", "ɯ"))
    >>> next(names), next(names), next(names_for(("d", "t")))
    ('H', 'H₂', 'D')
    """
    letter = _conventional_name(members)
    # In rules, a bare C, V or X is any consonant, vowel or segment.
    yield f"{letter}₁" if letter in "CVX" else letter
    for number in count(2):
        yield f"{letter}{number}".translate(_SUBSCRIPTS)


def _conventional_name(members: tuple[str, ...]) -> str:
    letters = {_capital(segment) for segment in members}
    length = "ː" if all("ː" in segment for segment in members) else ""
    if all(map(is_vowel, members)):
        if letters == {"I", "U"}:
            return "H" + length
        if len(letters) > 3:
            return "V" + length
    return ("C" if len(letters) > 3 else min(letters)) + length


def _capital(segment: str) -> str:
    if TIE in segment:
        return "J"
    letter = unicodedata.normalize("NFD", segment)[0]
    return _CAPITAL.get(letter, letter.upper() if "a" <= letter <= "z" else "X")
