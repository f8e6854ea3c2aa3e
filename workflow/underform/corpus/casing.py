"""Lower case, by the rules of a word's own language."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from underform.corpus.catalogue import conventions
from underform.letter_case import DOTTED_CAPITAL


def lower(text: str, language: str | None) -> str:
    """Lower-case and compose. `language` is a BCP 47 tag (tr) or an Epitran code (tur-Latn).

    >>> lower("IŞIK", "tr"), lower("ILTA", "fi")
    ('ışık', 'ilta')
    """
    text = unicodedata.normalize("NFC", text)
    return text if text.islower() else text.translate(_translation(language)).lower()


def special_capitals(language: str | None) -> dict[str, str]:
    """The capitals that `str.lower` would get wrong, each with its small letter."""
    code = language and base_language(language)
    alphabets = conventions("languages")["lower_case"]
    capitals: dict[str, str] = next(
        (each["capitals"] for each in alphabets if code in each["languages"]), {}
    )
    return DOTTED_CAPITAL | capitals


def language_by_letters(words: Iterable[str]) -> str | None:
    """For words of no stated language, one whose rules of letter case they need.

    >>> language_by_letters(["ev", "kapı"]), language_by_letters(["talo"])
    ('tr', None)
    """
    text, alphabets = "".join(words), conventions("languages")["lower_case"]
    return next((each["languages"][0] for each in alphabets if each["sign"] in text), None)


@cache
def _translation(language: str | None) -> dict[int, str]:
    return str.maketrans(special_capitals(language))


@cache
def base_language(code: str) -> str:
    """The code that data about a language goes by: tr for tur-Latn, and az for azj."""
    import langcodes  # Slow to import, and words with no capital have no use for it.

    tag = variety(code)
    return langcodes.standardize_tag(tag, macro=True) if langcodes.tag_is_valid(tag) else tag


@cache
def variety(code: str) -> str:
    """The shortest code of a language, without script or region."""
    import langcodes

    code = code.replace("_", "-").partition("-")[0].lower()
    standard = langcodes.standardize_tag(code) if langcodes.tag_is_valid(code) else code
    return standard.partition("-")[0]
