"""Running text, in a script that puts spaces between words."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import regex

from underform.corpus.archives import read_each
from underform.corpus.counts import Count
from underform.files import read_text

SOFT_HYPHEN = "\u00ad"
# Persian and the Indic scripts write the zero-width joiners inside words.
JOINERS = "['\u200c\u200d-]"


def read(paths: list[Path], language: str | None = None, letters: str = "") -> Iterator[Count]:
    """`letters` are further characters that belong to words, such as ' for a glottal stop."""
    part = rf"[\p{{L}}\p{{M}}\p{{N}}{regex.escape(_plain(letters))}]++"
    word = regex.compile(f"{part}(?:{JOINERS}{part})*+")
    tokens: Counter[str] = Counter()
    for text in read_each(paths, (".txt",), lambda path: [read_text(path)]):
        tokens.update(match[0] for match in word.finditer(_plain(text)))
    return (Count(token, n) for token, n in tokens.items() if any(map(str.isalpha, token)))


def _plain(text: str) -> str:
    return text.replace(SOFT_HYPHEN, "").replace("’", "'")
