r"""Toolbox's interlinear lines, and the SIGMORPHON task's, paired up word by word.

\tx Arma           virumque
\mb arm    -a      vir -um     =que
\ge weapon -ACC.PL man -ACC.SG =and
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from unicodedata import combining, normalize

from underform.corpus.interlinear.glossed import NOT_GLOSSED, Glossed, Morph
from underform.corpus.interlinear.markers import Field, choose_markers, fields_of

MARKS = "=~-"
ASKEW = "the lines of text, morphs and glosses do not pair up"
UNPAIRED = "the morphs and the glosses do not pair up"
# Toolbox pads a line by its bytes, and other programs by its characters or by what is seen.
WIDTHS: list[Callable[[str], int]] = [
    lambda text: len(text.encode()),
    len,
    lambda text: len(normalize("NFD", text).encode()),
    lambda text: len(normalize("NFD", text)),
    lambda text: sum(not combining(character) for character in text),
]
# Morphs belong to one word where a mark stands between them, with or without spaces.
_WORD = re.compile(rf"[^\s{MARKS}]+(?:(?:\s*+[{MARKS}]++)++\s*+[^\s{MARKS}]+)*+")
_DASH = re.compile(r"(?<!\S)-+(?!\S)")
_BOUNDARY = re.compile(rf"[\s{MARKS}]+")

Lines = dict[str, str]


def read_toolbox(text: str, path: Path, markers: Mapping[str, str]) -> Iterator[Glossed]:
    r"""
    >>> text = "\\tx Arma\n\\mb arm -a\n\\ge weapon -ACC.PL"
    >>> [morph[:3] for word in read_toolbox(text, Path(), {}) for morph in word.morphs]
    [('arm', 'weapon', True), ('a', 'ACC.PL', False)]
    """
    fields = fields_of(text)
    for lines in _bundles(fields, choose_markers(fields, markers, path)):
        words = [word for word in lines.get("text", "").split() if _is_spoken(word)]
        if not lines.get("morphs") or not lines.get("glosses"):
            yield from (Glossed(word, reason=NOT_GLOSSED) for word in words)
        elif cells := _by_count(_undashed(lines), words) or _by_column(lines):
            yield from (_glossed(*column) for column in cells if _is_spoken(column[0]))
        else:
            yield from (Glossed(word, reason=ASKEW) for word in words)


def _bundles(fields: list[Field], markers: Mapping[str, str]) -> Iterator[Lines]:
    """Each line of text with the lines under it. A long sentence is wrapped into several."""
    roles = {marker: role for role, marker in markers.items()}
    lines: Lines = {}
    for marker, text in fields:
        if roles.get(marker) == "text" and lines:
            yield lines
            lines = {}
        if role := roles.get(marker):
            lines[role] = f"{lines[role]} {text}" if role in lines else text
    yield lines


def _is_spoken(token: str) -> bool:
    return any(map(str.isalnum, token))


def _by_count(lines: Lines, words: list[str]) -> list[tuple[str, ...]]:
    """Punctuation may be glossed as itself, or be missing from any of the lines."""
    morphs = _WORD.findall(lines["morphs"])
    spoken = [i for i, word in enumerate(morphs) if _is_spoken(word) or "*" in word]

    def under_words(role: str) -> list[str]:
        cells = _WORD.findall(lines.get(role, ""))
        if len(cells) == len(morphs):
            return [cells[i] for i in spoken]
        return [cell for cell in cells if _is_spoken(cell) or cell.startswith(("**", "??"))]

    glosses, pos = under_words("glosses"), under_words("pos")
    if not len(words) == len(spoken) == len(glosses):
        return []
    pos = pos if len(pos) == len(words) else [""] * len(words)
    return list(zip(words, (morphs[i] for i in spoken), glosses, pos, strict=True))


def _undashed(lines: Lines) -> Lines:
    """A hyphen between spaces joins two morphs, unless the text has it too, as a dash."""
    if not _DASH.search(lines.get("text", "")):
        return lines
    return {role: _DASH.sub("", line) for role, line in lines.items()}


def _by_column(lines: Lines) -> list[tuple[str, ...]]:
    """For compounds, and glosses with a space in them, which only the layout ties to their word."""
    for width in WIDTHS:
        text, morphs, glosses, pos = (
            _columns(lines.get(role, ""), width) for role in ("text", "morphs", "glosses", "pos")
        )
        spoken = {start for start, word in text.items() if _is_spoken(word)}
        if spoken and spoken <= morphs.keys() <= glosses.keys():
            glosses, pos = (_under(morphs, tier, ".") for tier in (glosses, pos))
            cells = (_under(text, tier, " ").values() for tier in (morphs, glosses, pos))
            return list(zip(text.values(), *cells, strict=True))
    return []


def _columns(line: str, width: Callable[[str], int]) -> dict[int, str]:
    cells, start = {}, 0
    for spaces, token in re.findall(r"(\s*+)(\S+)", line):
        cells[start + len(spaces)] = token
        start += len(spaces) + width(token)
    return cells


def _under(above: dict[int, str], below: dict[int, str], joint: str) -> dict[int, str]:
    starts = list(above)
    groups: dict[int, list[str]] = {start: [] for start in starts}
    for start, token in below.items():
        groups[starts[max(0, bisect_right(starts, start) - 1)]].append(token)
    return {start: joint.join(tokens) for start, tokens in groups.items()}


def _glossed(word: str, morphs: str, glosses: str, pos: str) -> Glossed:
    forms, labels, categories = (
        list(filter(None, _BOUNDARY.split(tier))) for tier in (morphs, glosses, pos)
    )
    if len(forms) != len(labels) and forms[1:]:
        return Glossed(word, reason=UNPAIRED)
    labels = labels if forms[1:] else [".".join(labels)]
    roots = _roots(morphs, len(forms))
    root_pos = [tag for tag, root in zip(categories, roots, strict=False) if root is not False]
    return Glossed(word, tuple(map(Morph, forms, labels, roots)), "-".join(root_pos))


def _roots(morphs: str, count: int) -> list[bool | None]:
    """Toolbox sets morphs apart, and leaves only a root without a hyphen: b- oq -n."""
    tokens = morphs.split()
    roots = [token == token.strip(MARKS) for token in tokens]
    is_told = len(tokens) == count > 1 and any(roots)
    return [*roots] if is_told else [None] * count
