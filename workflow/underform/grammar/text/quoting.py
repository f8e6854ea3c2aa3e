"""Names and forms are written bare where they can be, and otherwise in JSON's quotation marks."""

import json
import re
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator

from underform.grammar.text.lines import Node
from underform.phonology.ipa import segments

NOTHING = "∅"
ZEROS = (NOTHING, "0", "Ø")
WIDTH = 100

_LABEL = re.compile(r'[^\s,{}"%-]+')
_LEXEME = re.compile(r'[^\s"%(][^\s"%]*')
_SYMBOL = re.compile(r'[^\s,{}"%=→>(-]+')
_ITEM = re.compile(r'[^\s,;()"%]+')
_with_letters_kept = json.JSONEncoder(ensure_ascii=False).encode


def quote(text: str) -> str:
    # Reading a file composes its accents, and a bare one would lean on the quotation mark.
    plain = text.isprintable() and unicodedata.is_normalized("NFC", text)
    is_escaped = not plain or unicodedata.combining(text[:1] or " ") > 0
    return json.dumps(text) if is_escaped else _with_letters_kept(text)


def unquote(written: str) -> str:
    return str(json.loads(written, strict=False)) if written.startswith('"') else str(written)


def bare_if(pattern: re.Pattern[str], text: str) -> str:
    quoted = quote(text)
    return text if pattern.fullmatch(text) and quoted[1:-1] == text else quoted


def label(text: str) -> str:
    """A tag or a mark within a rule."""
    return quote(text) if text.startswith("(") else bare_if(_LABEL, text)


def lexeme(text: str) -> str:
    """A name that stands between spaces."""
    return bare_if(_LEXEME, text)


def symbol(text: str) -> str:
    return bare_if(_SYMBOL, text)


def item(text: str) -> str:
    """A word among the evidence."""
    return bare_if(_ITEM, text)


def listing(names: Iterable[str]) -> str:
    first, *rest = names
    return "{" + ", ".join([first, *rest]) + "}" if rest else first


def labels(names: Iterable[str]) -> str:
    return listing(map(label, names))


def read_labels(tree: Node) -> tuple[str, ...]:
    """The reverse of `labels`."""
    return tuple(map(unquote, tree.children))


def batches(items: Iterable[str], room: int = WIDTH - 24) -> Iterator[str]:
    """Items joined by commas, in lines that fit the page."""
    # Stand-ins keep the items whole.
    text = ", ".join(entry.replace(" ", "\0") for entry in items)
    lines = textwrap.wrap(text, room, break_long_words=False, break_on_hyphens=False)
    return (line.removesuffix(",").replace("\0", " ") for line in lines)


def padded(rows: list[list[str]], most: int = 24) -> list[str]:
    """Cells in columns. One that is wider than `most` pushes its row along."""
    widths = [min(max(map(_width, column)), most) for column in zip(*rows, strict=True)]
    return [
        "  ".join(c + " " * (w - _width(c)) for c, w in zip(row, widths, strict=True)).rstrip()
        for row in rows
    ]


def _width(text: str) -> int:
    return len(text) if text.isascii() else len(text) - sum(map(_takes_no_room, text))


def _takes_no_room(character: str) -> bool:
    return unicodedata.combining(character) > 0


def is_one_segment(text: str) -> bool:
    return len(segments(text)) == 1
