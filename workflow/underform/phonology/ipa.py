"""IPA text: one spelling for each sound, and where one segment ends and the next begins."""

import re
import unicodedata

LOOKALIKES = {
    "g": "ɡ",
    ":": "ː",
    "ʧ": "t͡ʃ",
    "ʤ": "d͡ʒ",
    "ʦ": "t͡s",
    "ʣ": "d͡z",
    "ʨ": "t͡ɕ",
    "ʥ": "d͡ʑ",
    "\u035c": "\u0361",
}
_STANDARD = str.maketrans(LOOKALIKES)

_TONE = "[˥-˩]+"
_STRESS = "ˈˌ"
# Combining marks and modifier letters, without the tie bar and the stress marks.
_MARKS = "[\u0300-\u0360\u0362-\u036f\u02b0-\u02c7\u02c9-\u02cb\u02cd-\u02e4\u1d2c-\u1d6a\u1d9b-\u1dffⁿ]*"
_SEGMENT = re.compile(f"{_TONE}|[{_STRESS}]|.{_MARKS}(?:\u0361.{_MARKS})*", re.DOTALL)


def normalise(text: str) -> str:
    """Spell each sound one way: composed, with ɡ, ː and tied affricates."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).translate(_STANDARD))


def segments(text: str) -> list[str]:
    """Split normalised IPA, keeping length, affricates, diacritics and tone contours whole."""
    return _SEGMENT.findall(text)
