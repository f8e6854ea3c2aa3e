"""The cells of a text file or a workbook, row by row, each with its line number."""

import csv
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from underform.errors import UserError
from underform.files import read_text
from underform.sheets.source import Source, as_text, file_of

MAX_COLUMNS = 200
MAX_ROWS = 10**7
MAX_CELLS = 5 * 10**7
MAX_LINES_A_ROW = 200
DELIMITERS = "\t;,"
HEAD_ROWS = 100
HEAD_CHARACTERS = 100_000
# What spreadsheets and web pages leave around a cell, much of it invisible.
PADDING = " \t\n\u00a0\u2009\u200b\u200e\u200f\u202f\u3000\ufeff"

# No text file holds it, and polars takes in a string a row many times faster than a list a row.
BETWEEN_CELLS = "\0"

Row = tuple[int, list[str]]
#: For each line, its row's cells with `BETWEEN_CELLS` between them. None if it continues a row.
Rows = list[str | None]


class Grid(NamedTuple):
    """One way to read a file: a worksheet, or its text cut at one delimiter."""

    head: list[Row]
    joined: Callable[[], Rows]

    def rows(self) -> Iterator[Row]:
        return _split(self.joined())


def read_rows(source: Source) -> list[Row]:
    """The line number and trimmed cells of each row that is not blank, header or no header."""
    path = file_of(source)
    if path is None:
        frame = as_text(source)
        return _filled(enumerate([frame.columns, *map(list, frame.rows())]))
    grids = read_grids(path)
    if is_workbook(path):
        grid = only_sheet([grid for grid in grids if grid.head] or grids[:1], path)
    else:
        grid = max(grids, key=_regularity)
    return _filled(grid.rows())


def read_grids(path: Path, lenient: bool = False) -> list[Grid]:
    """If `lenient`, a quotation mark that does not close is a character like any other."""
    if is_workbook(path):
        from underform.sheets.workbook import worksheets  # Slow to import.

        sheets = worksheets(path, MAX_COLUMNS)
        return [Grid(_head(enumerate(rows, 1)), partial(_joined, rows)) for rows in sheets]
    text = read_text(path)
    check_size(text.count("\n"), max(map(text.count, DELIMITERS)), path)
    return [
        Grid(
            # Quotes may look stray at the wrong delimiter, so they are checked at the chosen one.
            _head(_split(_cut(text[:HEAD_CHARACTERS], delimiter, path, lenient=True))),
            partial(_cut, text, delimiter, path, lenient),
        )
        for delimiter in DELIMITERS
    ]


def check_size(rows: int, cells: int, path: Source) -> None:
    if rows > MAX_ROWS or cells > MAX_CELLS:
        limit = f"{MAX_ROWS:,} rows or {MAX_CELLS:,} cells"
        raise UserError(f"this table is over the limit of {limit}. Use a part.", path)


def trimmed(cells: list[str]) -> list[str]:
    """The cells without their padding, up to the last that holds anything."""
    cells = [cell.strip(PADDING) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in {".xlsx", ".xlsm"}


def only_sheet(grids: list[Grid], path: Path) -> Grid:
    if len(grids) != 1:
        raise UserError(f"{len(grids)} worksheets hold a table. Save the one to use alone.", path)
    return grids[0]


def _filled(rows: Iterator[Row]) -> list[Row]:
    return [(line, row) for line, cells in rows if (row := trimmed(cells))]


def _head(rows: Iterator[Row]) -> list[Row]:
    return list(islice((row for row in rows if any(row[1])), HEAD_ROWS))


def _regularity(grid: Grid) -> tuple[int, int]:
    """The right delimiter cuts the most rows, and cuts them to the same width."""
    widths = Counter(len(cells) for _, cells in grid.head if len(cells) > 1)
    return widths.total(), max(widths.values(), default=0)


def _joined(rows: list[list[str]]) -> Rows:
    return [*map(BETWEEN_CELLS.join, rows)]


def _split(rows: Rows) -> Iterator[Row]:
    numbered = enumerate(rows, 1)
    return ((line, row.split(BETWEEN_CELLS)) for line, row in numbered if row is not None)


def _cut(text: str, delimiter: str, path: Path, lenient: bool) -> Rows:
    """Each line is a row, cut at every delimiter, but for what stands in quotation marks."""
    text = text.removesuffix("\n")
    rows: Rows = [*text.replace(delimiter, BETWEEN_CELLS).split("\n")]
    lines = text.split("\n") if '"' in text else []
    for start in (n for n, line in enumerate(lines) if '"' in line and rows[n] is not None):
        cells, length = _quoted_row(lines, start, delimiter)
        if cells is not None:
            rows[start] = BETWEEN_CELLS.join(cells)
        elif not lenient:
            message = 'a quotation mark (") opens a cell and does not close. Remove it.'
            raise UserError(message, path, start + 1)
        for continued in range(start + 1, start + length):
            rows[continued] = None
    return rows


def _quoted_row(lines: list[str], start: int, delimiter: str) -> tuple[list[str] | None, int]:
    """The cells of the row that starts here, or None at a stray quote; and its number of lines."""
    ahead = (lines[i] + "\n" for i in range(start, min(start + MAX_LINES_A_ROW, len(lines))))
    reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True)
    try:
        cells = next(reader)
    except csv.Error:  # The cell has outgrown the parser's limit.
        return None, 1
    raw = [line + "\n" for line in lines[start : start + reader.line_num]]
    open_ended = any("\n" in cell for cell in cells)
    return (None, 1) if open_ended and _swallows_rows(cells, delimiter, raw) else (cells, len(raw))


def _swallows_rows(cells: list[str], delimiter: str, lines: list[str]) -> bool:
    """Tell a stray quotation mark from a cell that was typed over several lines."""
    try:
        list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    return any("\n" in cell and "\t" in cell for cell in cells)
