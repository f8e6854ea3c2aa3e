"""Where features come from: a table that the user gives, or panphon."""

import csv
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from underform.errors import UserError
from underform.phonology.features import UNSPECIFIED, Features
from underform.phonology.ipa import normalise, segments
from underform.sheets import read_rows

_VALUES = {"+": "+", "1": "+", "+1": "+", "-": "-", "−": "-", "–": "-", "-1": "-"}
_VALUES |= dict.fromkeys(["0", "?", ""], UNSPECIFIED)
# panphon has these as segments of their own or not at all, never as marks on a vowel.
_TONE_MARKS = {"\u030b": "˥", "\u0301": "˦", "\u0304": "˧", "\u0300": "˨", "\u030f": "˩"}
_TONE_MARKS |= {"\u0302": "˥˩", "\u030c": "˩˥"}
_PROSODY = {"ˈ", "ˌ", " "}


class Panphon:
    """panphon's table. Its data file is read directly: the library takes a second to start."""

    def __init__(self) -> None:
        package = find_spec("panphon")
        assert package and package.origin
        path = Path(package.origin).parent / "data" / "ipa_all.csv"
        header, *rows = csv.reader(path.read_text(encoding="utf-8").splitlines())
        self.names = tuple(header[1:])
        self.rows = {unicodedata.normalize("NFD", row[0]): "".join(row[1:]) for row in rows}

    def __contains__(self, symbol: str) -> bool:
        return self._row(symbol) is not None

    def of(self, symbols: Iterable[str]) -> Features:
        """The features of those symbols that have any."""
        return Features(self.names, {s: row for s in sorted(symbols) if (row := self._row(s))})

    def _row(self, symbol: str) -> str | None:
        letters = unicodedata.normalize("NFD", symbol)
        if letters in self.rows:
            return self.rows[letters]
        if symbol in _PROSODY:
            return UNSPECIFIED * len(self.names)
        if set(symbol) <= set("˥˦˧˨˩"):
            return self.rows.get(symbol[0])
        tones = "".join(_TONE_MARKS.get(letter, "") for letter in letters)
        bare = self.rows.get("".join(c for c in letters if c not in _TONE_MARKS))
        if not (tones and bare):
            return None
        tone = self.rows[tones[0]]
        return "".join(b if t == UNSPECIFIED else t for b, t in zip(bare, tone, strict=True))


panphon = cache(Panphon)


def feature_table(path: Path | None) -> Features | Panphon:
    return read_features(path) if path else panphon()


def read_features(path: Path) -> Features:
    """One row a segment, one column a feature. A capital letter names an archiphoneme."""
    lines = [(n, cells if cells[1:] else cells[0].split()) for n, cells in read_rows(path)]
    body = next((i for i, (_, cells) in enumerate(lines) if _is_row(cells)), 0)
    if not body:
        raise UserError(
            "expected a header of feature names, then a row of +, - and 0 a segment.", path
        )
    header_line, (_, *written) = lines[body - 1]
    names = tuple(name.lower() for name in written)
    if "" in names or len(set(names)) < len(names):
        raise UserError("each feature needs a name of its own.", path, header_line)
    rows: dict[str, str] = {}
    for line, cells in lines[body:]:
        symbol, row = _parse_row(cells, len(names), path, line)
        if rows.setdefault(symbol, row) != row:
            raise UserError(f"{symbol} already has other values. Keep one row.", path, line)
    table = Features(names, {s: row for s, row in sorted(rows.items()) if not s[0].isupper()})
    named = {s: table.matching(row) for s, row in rows.items() if s[0].isupper()}
    # A capital that covers no other segment is a segment itself, such as N for a nasal.
    concrete = table.rows | {s: rows[s] for s, members in named.items() if len(members) < 2}
    abstract = {s: members for s, members in named.items() if len(members) > 1}
    return replace(table, rows=concrete, archiphonemes=abstract, contrastive=True)


def _is_row(cells: list[str]) -> bool:
    return any(cell and cell in _VALUES for cell in cells[1:])


def _parse_row(cells: list[str], width: int, path: Path, line: int) -> tuple[str, str]:
    symbol, values = normalise(cells[0]), cells[1:] + [""] * (width + 1 - len(cells))
    if len(segments(symbol)) != 1 or symbol in "#-=":
        raise UserError(f"{symbol!r} is not one segment. Tie an affricate, as in t͡s.", path, line)
    if any(values[width:]):
        raise UserError(f"{symbol} has more values than the header has features.", path, line)
    if odd := [value for value in values if value not in _VALUES]:
        raise UserError(f"{odd[0]!r} is not a feature value. Use +, - or 0.", path, line)
    return symbol, "".join(_VALUES[value] for value in values[:width])


def features_for(symbols: Iterable[str], path: Path | None) -> Features:
    """The user's whole table, or else panphon's rows for these symbols."""
    return read_features(path) if path else panphon().of(symbols)
