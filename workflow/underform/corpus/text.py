"""Running text, in a script that puts spaces between words."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import regex

from underform.corpus.archives import read_each
from underform.corpus.counts import Count
from underform.errors import UserError
from underform.files import read_text

MAX_RUN = 10_000
SOFT_HYPHEN = "\u00ad"
# Persian and the Indic scripts write the zero-width joiners inside words.
JOINERS = "['\u200c\u200d-]"


def read(paths: list[Path], language: str | None = None, letters: str = "") -> Iterator[Count]:
    """`letters` are further characters that belong to words, such as ' for a glottal stop."""
    part = rf"[\p{{L}}\p{{M}}\p{{N}}{regex.escape(_plain(letters))}]++"
    word = regex.compile(f"{part}(?:{JOINERS}{part})*+")
    tokens: Counter[str] = Counter()
    for text in read_each(paths, (".txt",), _text):
        tokens.update(match[0] for match in word.finditer(_plain(text)))
    return (Count(token, n) for token, n in tokens.items() if any(map(str.isalpha, token)))


def _text(path: Path) -> Iterator[str]:
    text = read_text(path)
    if run := re.search(rf"(?<!\S)\S{{{MAX_RUN + 1}}}", text):
        message = f"over {MAX_RUN:,} characters stand together. Put spaces between the words."
        raise UserError(message, path, text.count("\n", 0, run.start()) + 1)
    yield text


def _plain(text: str) -> str:
    return text.replace(SOFT_HYPHEN, "").replace("’", "'")
