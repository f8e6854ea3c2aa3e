"""Reading a wug test: invented words, a form offered for each, and perhaps people's ratings."""

from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from underform.errors import UserError
from underform.sheets import Source, read_rows, read_table, refuse
from underform.stem import STEM

ROOT = ("root", "lemma", "lexeme", "underlying", "uf")
ANALYSIS = ("analysis", "features", "gloss", "cell")
RATING = (
    "rating",
    "ratings",
    "mean_rating",
    "mean rating",
    "productions",
    "production",
    "count",
    "counts",
)
GROUPINGS = ("kind", "group", "type", "class", "condition")
#: What a test writes over, if the file has it.
ANSWERS = ("score", "reason")
MOST_ITEMS, LONGEST = 100_000, 200
TITLE_ROWS = 100
_MISSING = ["", "na", "n/a", "nan"]


@dataclass(frozen=True)
class WugTest:
    #: The file's own columns.
    written: pl.DataFrame
    #: `root`, `analysis`, `form` and `rating`, whatever the file calls them.
    items: pl.DataFrame
    #: The names of the columns that the test reads.
    read: tuple[str, ...]
    groups: tuple[str, ...]

    @property
    def is_rated(self) -> bool:
        return bool(self.items["rating"].count())


def offers_forms(source: Source) -> bool:
    """Whether this is such a test, and not one of forced choice."""
    heads = (cells for _, cells in read_rows(source)[:TITLE_ROWS])
    return not any("choices" in map(str.lower, cells) for cells in heads)


def read_wugs(source: Source, rating: str | None = None, by: Sequence[str] = ()) -> WugTest:
    """With no `by`, the groupings are the columns that have a name from `GROUPINGS`."""
    table = read_table(source, ["form"]).drop(*ANSWERS, strict=False)
    root, analysis, rated = (
        _column(table, names) for names in (ROOT, ANALYSIS, [rating] if rating else RATING)
    )
    if not root:
        raise UserError("no column is named 'root' or 'lemma'. Give each form its wug.", source)
    if missing := [name for name in filter(None, [rating, *by]) if not _column(table, [name])]:
        raise UserError(
            f"no column is named {missing[0]!r}. There are {', '.join(table.columns[:-1])}.", source
        )
    if len(table) > MOST_ITEMS:
        raise UserError(f"this test is over the limit of {MOST_ITEMS:,} items.", source)
    too_long = pl.max_horizontal(pl.col(root, "form").str.len_chars()) > LONGEST
    refuse(table, too_long, f"a word is over the limit of {LONGEST} characters.", source)
    items = table.select(
        root=root,
        analysis=analysis or pl.lit(STEM),
        form="form",
        rating=_ratings(table, rated, source) if rated else pl.lit(None, pl.Float64),
    )
    groups = tuple(filter(None, (_column(table, [name]) for name in by or GROUPINGS)))
    read = tuple(filter(None, [root, analysis, "form", rated, *groups]))
    return WugTest(table.drop("line"), items, read, groups)


def _column(table: pl.DataFrame, names: Sequence[str]) -> str | None:
    columns = {name.lower(): name for name in table.columns}
    return next((columns[name.lower()] for name in names if name.lower() in columns), None)


def _ratings(table: pl.DataFrame, column: str, source: Source) -> pl.Series:
    """Unlike counts, these may be negative, and a comma in one is a decimal mark."""
    cells = table[column].str.normalize("NFKC")  # Full-width digits.
    cells = cells.str.replace("−", "-").str.replace(",", ".").str.strip_suffix("%")
    numbers = cells.cast(pl.Float64, strict=False).fill_nan(None)
    bad = ~numbers.is_finite().fill_null(False) & ~cells.str.to_lowercase().is_in(_MISSING)
    refuse(table, bad, "this rating is not a number. Write it like 4.5, or leave it blank.", source)
    return numbers
