"""Epitran's letter tables and rules, read from its files.

The library takes two seconds to start, for features that transliteration never uses. The layout
of the files is in its README, and a test holds our readings to its own for every code.
"""

import csv
import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from underform.dataset.letters import Reader, Sounded, decomposed, letters_with

Rewrite = Callable[[str], str]

_DEFINITION = re.compile(r"(::\w+::)\s*=\s*(.+)")
_RULE = re.compile(r"(\S+)\s*->\s*(\S+)\s*/\s*(\S*)\s*_\s*(\S*)")
_HANGUL_SYLLABLE = re.compile("[\uac00-\ud7a3]")
#: How often Epitran applies one rule to one word, at most.
_MOST_APPLICATIONS = 32


@cache
def codes() -> list[str]:
    """Those with a letter table. The rest need other programs or a download."""
    return sorted(table.stem for table in (_data() / "map").glob("*.csv"))


def letter_table(code: str) -> dict[str, str]:
    """The sound of each spelling, both decomposed."""
    _, *rows = csv.reader(_lines(f"map/{code}.csv"))
    return {row[0]: row[1] for row in rows if row}


def reader(code: str, sounds: Mapping[str, str], cut: Callable[[str], list[str]]) -> Reader:
    """Respell a word by the code's rules, `cut` it into spellings, and adjust their `sounds`.

    >>> sounds = letter_table("spa-Latn")
    >>> reader("spa-Latn", sounds, re.compile(f"({'|'.join(sounds)})").split)("cena€")
    Sounded(ipa='sena€', unread=['€'])
    """
    before, after = _rules(f"pre/{code}.txt"), _rules(f"post/{code}.txt")
    ignored = dict.fromkeys(ord(mark) for mark in _lines(f"strip/{code}.csv") if len(mark) == 1)

    def read(word: str) -> Sounded:
        text = decomposed(_in_letters(word).lower()).translate(ignored)
        for rewrite in before:
            text = rewrite(text)
        pieces = cut(text)  # The spellings, with what stands between them.
        unknown, found = set("".join(pieces[::2])), pieces[1::2]
        pieces[1::2] = map(sounds.get, found, found)
        text = "".join(pieces)
        for rewrite in after:
            text = rewrite(text)
        # The rules also write and remove symbols: unread are those that went in and came out.
        unread = letters_with(unknown and unknown & set(decomposed(text)), word)
        return Sounded(unicodedata.normalize("NFC", text), unread)

    return read


def _rules(file: str) -> list[Rewrite]:
    classes: dict[str, str] = {}
    rules = []
    for line in (line for line in map(str.strip, _lines(file)) if line and line[0] != "%"):
        if definition := _DEFINITION.match(line):
            classes[definition[1]] = definition[2]
            continue
        while name := re.search(r"::\w+::", line):
            line = line.replace(name[0], classes[name[0]])
        if rule := _RULE.match(line):
            rules.append(_rewrite(*rule.groups()))
    return rules


def _rewrite(target: str, output: str, left: str, right: str) -> Rewrite:
    """Each part is a regular expression, with 0 for nothing and # for the edge of the word."""
    import regex  # Slow to import, and many codes have no rules.

    target, output = target.replace("0", ""), output.replace("0", "")
    left, right = left.replace("#", "^"), right.replace("#", "$")
    swaps = "?P<sw1>" in target and "?P<sw2>" in target
    pattern = regex.compile(f"(?P<X>{left}){target if swaps else f'(?P<a>{target})'}(?P<Y>{right})")

    def rewritten(match: Any) -> str:
        found: dict[str, str] = match.groupdict("")
        return found["X"] + (found["sw2"] + found["sw1"] if swaps else output) + found["Y"]

    return partial(pattern.sub, rewritten, count=_MOST_APPLICATIONS)


def _in_letters(word: str) -> str:
    """Korean tables are of letters, not of syllable blocks."""
    if not _HANGUL_SYLLABLE.search(word):
        return word
    from jamo import h2j, j2hcj

    return str(j2hcj(h2j(word)))


def _lines(file: str) -> list[str]:
    path = _data() / file
    return decomposed(path.read_text(encoding="utf-8")).split("\n") if path.is_file() else []


def _data() -> Path:
    package = find_spec("epitran")
    assert package and package.origin
    return Path(package.origin).parent / "data"
