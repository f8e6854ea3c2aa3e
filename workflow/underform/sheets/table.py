"""Tables with a header, whose columns are found by name."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from underform.errors import UserError
from underform.sheets.grid import (
    BETWEEN_CELLS,
    MAX_COLUMNS,
    PADDING,
    Grid,
    Row,
    check_size,
    is_workbook,
    read_grids,
)
from underform.sheets.header import column_names, find_header, positions_of
from underform.sheets.output import unmarked
from underform.sheets.source import Source, as_text, file_of

if TYPE_CHECKING:
    import polars as pl


def read_table(
    source: Source, required: Sequence[str], optional: Sequence[str] = (), lenient: bool = False
) -> pl.DataFrame:
    """Every column as trimmed text ("" where blank), and `line`, each row's place in the file.

    Headers match in any letter case. "frequency|freq" finds either and calls it `frequency`.
    Other columns keep their names. Titles above the header and blank rows are passed over.
    A ragged row stops the reading, or if `lenient` has its reason in one more column, `fault`.

    >>> import polars as pl
    >>> sheet = pl.DataFrame({"Word": [" evler "], "FREQ": [212]})
    >>> read_table(sheet, ["word"], ["frequency|freq"]).to_dicts()
    [{'word': 'evler', 'frequency': '212', 'line': 1}]
    """
    import polars as pl

    path = file_of(source)
    rows, (line, header) = _from_file(path, required, lenient) if path else _from_frame(source)
    if missing := [name.split("|")[0] for name in required if not positions_of(name, header)]:
        raise UserError(f"no column is named {' or '.join(map(repr, missing))}.", source)
    names = column_names(header, [*required, *optional], source, line)
    cells = (unmarked(column.str.strip_chars(PADDING).fill_null("")) for column in rows[:, :-2])
    table = pl.DataFrame(dict(zip(names, cells, strict=True))).with_columns(rows[:, -2:])
    unused = [name for name, cell in zip(names, header, strict=True) if not cell]
    table = table.drop(name for name in unused if (table[name] == "").all())
    table = table.filter(pl.any_horizontal(pl.col(pl.String) != ""))
    if lenient:
        return table
    for fault, line in table.drop_nulls("fault").select("fault", "line").head(1).rows():
        raise UserError(f"{fault}.", source, line)
    return table.drop("fault")


def _from_file(path: Path, required: Sequence[str], lenient: bool) -> tuple[pl.DataFrame, Row]:
    """A column for each cell of the header, then `line` and `fault`; and the header."""
    import polars as pl

    grid, (line, header) = find_header(read_grids(path, lenient), path, required)
    rows = _rows(grid).filter(pl.col("line") > line)
    width = min(len(header), MAX_COLUMNS)
    check_size(len(rows), len(rows) * width, path)
    cells = (pl.col("cells").list.get(i, null_on_oob=True).alias(str(i)) for i in range(width))
    table = rows.select(*cells, "line", fault=_ragged(rows, width, path))
    # Tables that were pasted together repeat their header.
    again = pl.all_horizontal(pl.col(str(i)).eq_missing(header[i]) for i in range(width))
    return table.filter(~again) if width > 1 else table, (line, header)


def _from_frame(source: Source) -> tuple[pl.DataFrame, Row]:
    import polars as pl

    frame = as_text(source)
    check_size(len(frame), len(frame) * frame.width, source)
    header = [name.strip(PADDING) for name in frame.columns]
    frame.columns = [str(i) for i in range(frame.width)]
    line = pl.int_range(1, pl.len() + 1)
    return frame.with_columns(line=line, fault=pl.lit(None, pl.String)), (0, header)


def refuse(table: pl.DataFrame, fault: pl.Expr | pl.Series, message: str, path: Source) -> None:
    """Stop at the first row with the fault. The message may name its cells, as in {root}."""
    for row in table.filter(fault).head(1).iter_rows(named=True):
        shown = {name: f"{str(cell)!r:.100}" for name, cell in row.items()}
        raise UserError(message.format_map(shown), path, row["line"])


def _rows(grid: Grid) -> pl.DataFrame:
    """Each row's `line` and list of `cells`."""
    import polars as pl

    cells = pl.Series(grid.joined(), dtype=pl.String).str.split(BETWEEN_CELLS)
    lines = pl.int_range(1, len(cells) + 1, eager=True)
    return pl.DataFrame({"line": lines, "cells": cells}).drop_nulls()


def _ragged(rows: pl.DataFrame, width: int, path: Path) -> pl.Expr:
    """Rows may be ragged, unless that loses a cell or shows that the file was cut off."""
    import polars as pl

    cells, line = pl.col("cells").list, pl.col("line")

    def filled(rows: pl.DataFrame, cells: pl.Expr) -> list[int]:
        return rows.filter(cells.list.join("").str.strip_chars(PADDING) != "")["line"].to_list()

    long = filled(rows.filter(cells.len() > width), cells.slice(width))
    short = filled(rows.filter(cells.len() < width), pl.col("cells"))
    cut_off = len(rows) > 1 and short == [rows["line"][-1]] and not is_workbook(path)
    return (
        pl.when(line.is_in(long))
        .then(pl.lit(f"this row has more cells than the header's {width}: quote or remove them"))
        .when(line.is_in(short if cut_off else []))
        .then(pl.lit("only the last row lacks cells, so the file seems cut off: complete it"))
    )
