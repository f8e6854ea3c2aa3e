"""Where a table's header stands, and what its columns are called."""

from collections.abc import Sequence
from pathlib import Path

from underform.errors import UserError
from underform.letter_case import lower_case
from underform.sheets.grid import MAX_COLUMNS, Grid, Row, is_workbook, only_sheet, trimmed
from underform.sheets.output import unmarked
from underform.sheets.source import Source


def find_header(grids: list[Grid], path: Path, required: Sequence[str]) -> tuple[Grid, Row]:
    if not any(grid.head for grid in grids):
        raise UserError("this file is empty.", path)
    found, fewest = [], list(required)
    for grid in grids:
        wide = (row for row in grid.head[1:] if len(row[1]) >= len(required))
        for line, cells in [*grid.head[:1], *wide]:
            header = trimmed(cells)
            missing = [name for name in required if not positions_of(name, header)]
            fewest = min(fewest, missing, key=len)
            if not missing:
                found.append((grid, (line, header)))
                break
    if not found:
        wanted = " or ".join(repr(name.split("|")[0]) for name in fewest)
        raise UserError(f"no column is named {wanted}. Name the columns in the first row.", path)
    if is_workbook(path):
        only_sheet([grid for grid, _ in found], path)
    return max(found, key=lambda candidate: len(candidate[1][1]))


def positions_of(name: str, header: list[str]) -> list[int]:
    """Where the first of a name's alternatives that is present stands in the header."""
    # Through capitals, so that any keyboard's i is one letter: ANALYSİS, analysıs.
    keys = [lower_case(cell.upper()).replace("_", " ") for cell in header]
    wanted = name.replace("_", " ").split("|")
    matches = ([i for i, key in enumerate(keys) if key == one] for one in wanted)
    return next(filter(None, matches), [])


def column_names(header: list[str], known: list[str], path: Source, line: int) -> list[str]:
    import polars as pl

    if len(header) > MAX_COLUMNS:
        raise UserError(f"there are over {MAX_COLUMNS} columns. Keep those needed.", path, line)
    cells = unmarked(pl.Series(header, dtype=pl.String))
    names = [cell.strip("^$*") or f"column_{i}" for i, cell in enumerate(cells, 1)]
    unclaimed = header.copy()
    for name in known:
        positions = positions_of(name, unclaimed)
        if len(positions) > 1:
            raise UserError(f"two columns are named {names[positions[0]]!r}. Keep one.", path, line)
        for position in positions:
            names[position], unclaimed[position] = name.split("|")[0], ""
    for i in range(len(names)):
        while names[i] in ["line", "fault", *names[:i]]:
            names[i] += "_"
    return names
