"""Letter tables, among them CLDF's orthography profiles, and how their letters are matched."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from underform.dataset.composition import published
from underform.dataset.typed import closed_up, tied
from underform.errors import UserError
from underform.phonology.ipa import normalise
from underform.sheets import Source, read_rows, read_table, refuse

ZEROS = ["0", "∅", "Ø"]
START, END = "^", "$"
_COLUMNS = ["letter|letters|grapheme|orth|spelling", "ipa|phon|sound|mapping|replacement"]
_SILENT, _UNDECIDED = [*ZEROS, "NULL"], ["?", "<?>", "\ufffd"]


class Sounded(NamedTuple):
    ipa: str
    #: The letters that were passed through unread.
    unread: list[str]


Reader = Callable[[str], Sounded]


def read_letters(source: Source) -> dict[str, str]:
    """The sound of each spelling. The empty sound is silence."""
    table = read_table(source, _COLUMNS, ["left", "right"])
    # A profile may have comments, a row for the space, and rows that are still to be filled in.
    comment = table["letter"].str.starts_with("#") & (table["ipa"] == "")
    space = (table["letter"] == "") & table["ipa"].is_in(["_", "+", "NULL"])
    table = table.filter(~(comment | space | table["ipa"].is_in(_UNDECIDED)))
    for side in {"left", "right"}.intersection(table.columns):
        message = "contexts are not read. Put the neighbours in the letter's cell, as in ci or ^h."
        refuse(table, table[side] != "", message, source)
    table = table.unique(["letter", "ipa"], keep="first", maintain_order=True)
    refuse(table, table["letter"] == "", "the letter is missing.", source)
    refuse(table, table["ipa"] == "", "{letter} has no sound. Write ∅ if it is silent.", source)
    twice = ~table["letter"].is_first_distinct()
    refuse(table, twice, "{letter} already has another sound. Keep one.", source)
    if table.is_empty():
        raise UserError("there are no letters under the header.", source)
    profile = any("grapheme" in map(str.lower, cells) for _, cells in read_rows(source))
    sounds = _sounds(table["ipa"].to_list(), profile)
    letters = (letter.replace("◌", "") or letter for letter in table["letter"])
    return _without_needless_capitals(dict(zip(letters, sounds, strict=True)))


def _sounds(cells: list[str], profile: bool) -> list[str]:
    """In a profile, a cell with no space is one segment: surely so if others have spaces."""
    spaced = profile and any(" " in cell for cell in cells)

    def sound(cell: str) -> str:
        bare = cell[1:-1] if cell[2:] and cell[0] + cell[-1] in ("//", "[]") else cell
        bare = normalise(bare.replace("◌", "").replace("+", " "))
        whole = profile and unicodedata.normalize("NFD", tied(bare)) in published()[1]
        return "" if cell in _SILENT else closed_up(bare, tie=spaced or whole)

    return list(map(sound, cells))


def _without_needless_capitals(letters: dict[str, str]) -> dict[str, str]:
    """A capital that is listed is never read as a small letter, so list only those that differ."""
    if not any(letter.islower() for letter in letters):
        return {letter.lower(): sound for letter, sound in letters.items()}
    return {
        letter: sound
        for letter, sound in letters.items()
        if letter == letter.lower() or letters.get(letter.lower()) != sound
    }


def letter_reader(letters: Mapping[str, str]) -> Reader:
    """Reads from the left, the longest spelling first. ^ and $ are the edges of the word.

    >>> letter_reader({"^h": "", "h": "x", "a": "a", "r": "r", "r$": "ɐ"})("harhar").ipa
    'arxaɐ'
    """
    sounds = {decomposed(letter): sound for letter, sound in letters.items()}
    # In Buckwalter's Arabic, for one, they are letters with a sound.
    start, end = ("" if sounds.get(edge) else edge for edge in (START, END))
    sounds |= dict.fromkeys(filter(None, [start, end]), "")
    pattern = longest_first(sounds)

    def read(word: str) -> Sounded:
        text = start + decomposed(word) + end
        unread = set(pattern.sub("", text)) | {start, end}.intersection(word)
        ipa = pattern.sub(lambda match: sounds[match[0]], text)
        return Sounded(ipa, letters_with(unread, word))

    return read


def literal_reader(letters: Mapping[str, str]) -> Reader:
    """As version 1 read a letter table: with no edges, and with an accented letter as a whole."""
    sounds, erase = replacer(letters), replacer(dict.fromkeys(letters, ""))
    return lambda word: Sounded(sounds(word), list(erase(word)))


def longest_first(spellings: Collection[str]) -> re.Pattern[str]:
    """Matches decomposed spellings, but never takes the z of ż for the end of rz."""
    accents: dict[str, str] = {}
    for accented in (s for s in spellings if len(s) == 2 and unicodedata.combining(s[1])):
        accents[accented[0]] = accents.get(accented[0], "") + accented[1]

    def pattern(spelling: str) -> str:
        marks = accents.get(spelling[-1])
        return re.escape(spelling) + (f"(?![{marks}])" if marks else "")

    ordered = sorted(filter(None, spellings), key=len, reverse=True)
    return re.compile(f"({'|'.join(map(pattern, ordered))})")


def replacer(table: Mapping[str, str]) -> Callable[[str], str]:
    """Replace in one pass from the left, the longest match first."""
    if not table:
        return str
    pattern = re.compile("|".join(map(re.escape, sorted(table, key=len, reverse=True))))
    return lambda text: pattern.sub(lambda match: table[match[0]], text)


def letters_with(symbols: set[str], word: str) -> list[str]:
    """The word's letters that hold one of these, so that a message names é, not its accent."""
    return [letter for letter in word if symbols & set(decomposed(letter))] if symbols else []


def decomposed(text: str) -> str:
    return unicodedata.normalize("NFD", text)
