"""IPA text: one spelling for each sound, and where one segment ends and the next begins."""

import re
import unicodedata
from functools import cache

TIE = "\u0361"
LOOKALIKES = {
    "g": "ɡ",
    ":": "ː",
    "ʧ": "t͡ʃ",
    "ʤ": "d͡ʒ",
    "ʦ": "t͡s",
    "ʣ": "d͡z",
    "ʨ": "t͡ɕ",
    "ʥ": "d͡ʑ",
    "\u035c": TIE,
}

_TONE = "[˥-˩]+"
_STRESS = "ˈˌ"
# Combining marks, modifier letters and subscripts, without the tie bar and the stress marks.
_MARKS = "[\u0300-\u0360\u0362-\u036f"
_MARKS += "\u02b0-\u02c7\u02c9-\u02cb\u02cd-\u02e4\u1d2c-\u1d6a\u1d9b-\u1dffⁿ₀-₉]*"
_SEGMENT = re.compile(f"{_TONE}|[{_STRESS}]|.{_MARKS}(?:{TIE}.{_MARKS})*", re.DOTALL)

_VOWEL_LETTERS = "iyɨʉɯuɪʏʊeøɘɵɤoəɚɛœɜɝɞʌɔæɐaɶɑɒ"
_SYLLABIC, _NON_SYLLABIC = "\u0329", "\u032f"


def normalise(text: str) -> str:
    """Spell each sound one way: composed, with ɡ, ː and tied affricates."""
    text = unicodedata.normalize("NFD", text)
    for lookalike, standard in LOOKALIKES.items():
        text = text.replace(lookalike, standard)
    return unicodedata.normalize("NFC", text)


def segments(text: str) -> list[str]:
    """Split normalised IPA, keeping length, affricates, diacritics and tone contours whole."""
    return _SEGMENT.findall(text)


@cache
def is_vowel(segment: str) -> bool:
    """Whether the segment can be the nucleus of a syllable."""
    marks = unicodedata.normalize("NFD", segment)
    return _SYLLABIC in marks or (marks[0] in _VOWEL_LETTERS and _NON_SYLLABIC not in marks)
