"""Reading words by one of Epitran's codes: as it stands, or with its common slips mended."""

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache

from underform.dataset.composition import values_of
from underform.dataset.epitran_files import codes, letter_table, reader
from underform.dataset.letters import Reader, Sounded, decomposed, longest_first
from underform.errors import UserError
from underform.phonology.ipa import TIE, normalise, parts, segments

_APOSTROPHES = "'’‘ʼ"
_VIRAMA = 9  # Its combining class, in every Indic script.
# What Epitran's tables and rules write in place of IPA, or by a slip.
_STAND_INS = str.maketrans({"⁀": TIE, "'": "ʼ", "’": "ʼ", "ʻ": "ʼ", "◌": "", " ": ""})
_MISPLACED_TIE = re.compile(f"(?<=[td])([ʃʒ]){TIE}")


def check_code(code: str) -> str:
    if code not in codes():
        near = ", ".join(get_close_matches(code, codes(), cutoff=0.5)) or "tur-Latn"
        raise UserError(
            f"Epitran has no letter table for {code!r}. Give one of its codes (such as {near}), "
            "or a file of your own with the columns letter and ipa."
        )
    return code


@cache
def unmended_reader(code: str) -> Reader:
    """Epitran as it is, which models of version 1 rely on."""
    import regex  # Slow to import.

    table = letter_table(check_code(code))
    spellings = "|".join(sorted(table, key=len, reverse=True))
    return reader(code, table, regex.compile(f"({spellings})", re.I).split)


def mended_reader(code: str, letters: Mapping[str, str]) -> Reader:
    """Epitran with `letters` over its own table, and without the slips that many tables share."""
    shipped = {_visible(s).strip(): sound for s, sound in letter_table(check_code(code)).items()}
    table = {spelling.lower(): sound for spelling, sound in shipped.items()} | shipped
    table |= {decomposed(spelling): decomposed(sound) for spelling, sound in letters.items()}
    # Any apostrophe is the one that the table has. Where it has none, one marks an elision.
    apostrophe = next((mark for mark in _APOSTROPHES if mark in "".join(table)), "'")
    table |= {mark: "" for mark in _APOSTROPHES if mark not in table}
    apostrophes = str.maketrans({m: apostrophe for m in _APOSTROPHES if not table[m]})
    read = reader(code, table, longest_first(table).split)

    def mended(word: str) -> Sounded:
        ipa, unread = read(_visible(word).translate(apostrophes))
        ipa = _tidy(ipa)
        return Sounded(ipa, [letter for letter in unread if not _is_virama(letter)])

    return mended


def not_ipa(ipa: str) -> list[str]:
    """What Epitran's rules wrote for their own use and did not take away."""
    return list(filter(_is_stray, segments(ipa)))


@cache
def _is_stray(segment: str) -> bool:
    return values_of(segment) is None and not segment.isdigit()


def _visible(text: str) -> str:
    """Without joiners, marks of direction and soft hyphens."""
    return text if text.isprintable() else "".join(filter(str.isprintable, text))


def _tidy(ipa: str) -> str:
    ipa = ipa.translate(_STAND_INS)
    ipa = _without_viramas(_MISPLACED_TIE.sub(rf"{TIE}\1", ipa) if TIE in ipa else ipa)
    if not ipa or unicodedata.category(ipa[0]) == "Ll":
        return ipa
    # A diacritic at the start of a word has no letter to stand on.
    first, *rest = segments(normalise(ipa))
    return "".join(rest) if rest and not parts(first)[0][1] else ipa


def _without_viramas(ipa: str) -> str:
    if _VIRAMA not in map(unicodedata.combining, ipa):
        return ipa
    return "".join(letter for letter in ipa if not _is_virama(letter))


def _is_virama(letter: str) -> bool:
    return unicodedata.combining(letter) == _VIRAMA
