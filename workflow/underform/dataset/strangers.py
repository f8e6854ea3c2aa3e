"""Symbols that are not IPA, classed as vowels or consonants by where they stand in the words."""

from collections.abc import Collection
from functools import cache
from unicodedata import category

from underform.dataset.composition import Values
from underform.errors import UserError
from underform.phonology.features import SYLLABIC
from underform.phonology.ipa import is_mark, segments
from underform.phonology.vowels import find_vowels

VOWEL = {SYLLABIC: "+", "son": "+", "cons": "-", "cont": "+", "voi": "+"}
CONSONANT = {SYLLABIC: "-"}
MOST_STRANGERS = 300
#: Digits, and signs such as ' or ?, stand for something where so many words have them.
MIN_WORDS, MIN_SHARE = 3, 0.05
_SIGNS = "'‘’`´?!@%&$123456789"


def classed(symbols: Collection[str], forms: Collection[str]) -> dict[str, Values]:
    """What can be said of each, but for stray punctuation. A digit is a tone."""
    strangers = {symbol for symbol in symbols if _is_letter(symbol) or _is_habit(symbol, forms)}
    if len(strangers) > MOST_STRANGERS:
        raise UserError(
            f"the forms have {len(strangers):,} symbols that are not IPA, over the limit of "
            f"{MOST_STRANGERS}. Give an orthography, or write them in an alphabet."
        )
    vowels = find_vowels(map(_letters, set(forms))) if strangers else []
    return {
        symbol: {} if is_mark(symbol) else VOWEL if symbol in vowels else CONSONANT
        for symbol in sorted(strangers)
    }


def _is_habit(symbol: str, forms: Collection[str]) -> bool:
    if symbol[0] not in _SIGNS:
        return False
    kind = "123456789" if is_mark(symbol) else symbol[0]
    having = sum(not set(form).isdisjoint(kind) for form in forms)
    return having >= max(MIN_WORDS, MIN_SHARE * len(forms))


def _letters(form: str) -> list[str]:
    return list(filter(_is_letter, segments(form)))


@cache
def _is_letter(symbol: str) -> bool:
    return category(symbol[0])[0] in "LM" and not is_mark(symbol)
