"""Morpho Challenge's word lists (Kurimo et al. 2010): a count and a word on each line."""

import re
from collections.abc import Iterator
from pathlib import Path

from underform.corpus.archives import read_each
from underform.corpus.casing import base_language
from underform.corpus.catalogue import conventions
from underform.corpus.counts import MAX_LIST_MEGABYTES, Count
from underform.errors import UserError
from underform.files import read_text

SUFFIXES = (".tur", ".fin", ".eng", ".ger", ".txt")
_LINE = re.compile(r"\s*([0-9]{1,15})\s+(\S{1,10000})\s*")


def read(paths: list[Path], language: str = "tr") -> Iterator[Count]:
    return read_each(paths, SUFFIXES, lambda path: _counts(path, language), MAX_LIST_MEGABYTES)


def respell(text: str, language: str) -> str:
    """Undo the lists' ASCII spelling, in which a capital stands for another letter."""
    letters = conventions("morphochallenge")["letters"].get(base_language(language), {})
    return text.translate(str.maketrans(letters))


def _counts(path: Path, language: str) -> Iterator[Count]:
    for number, line in enumerate(respell(_text(path, language), language).split("\n"), 1):
        if match := _LINE.fullmatch(line):
            yield Count(match[2], int(match[1]))
        elif line.strip():
            message = "this line is not a count, a space and a word. For other lists of words, "
            raise UserError(message + "set the corpus's format to wordlist.", path, number)


def _text(path: Path, language: str) -> str:
    try:
        return read_text(path)
    except UserError as error:
        latin_1 = base_language(language) in conventions("morphochallenge")["latin_1"]
        if latin_1 and isinstance(error.__context__, UnicodeDecodeError):
            return path.read_text(encoding="latin-1")
        raise
