"""Small grids for the tests of the search's parts."""

from tests.learning.ordering.languages import features_of

from underform.learning.paradigms.affixes import Cell
from underform.learning.paradigms.grid import PackedGrid


def grid_of(text):
    """Commas part the rows, and a dash is a blank."""
    rows = [{at: w for at, w in enumerate(row.split()) if w != "-"} for row in text.split(",")]
    return PackedGrid.of(rows, features_of([row.values() for row in rows]), {})


def affixes_of(grid, text):
    """A hyphen is the root's place, as in `ɡə-t`."""
    return tuple(Cell(*map(grid.sounds.pack, cell.split("-"))) for cell in text.split())


def written(grid, affixes):
    return " ".join("-".join(map(grid.unpack, cell.edges)) for cell in affixes)
