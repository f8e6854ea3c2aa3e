"""A captioned table, which the page, LaTeX and TSV all show."""

from dataclasses import dataclass

import polars as pl

_PERCENT = ("accuracy", "share")
_POINTS = ("difference", "low", "high")
_HEADINGS = {
    "accuracy": "exact, all words",
    "accuracy_affixed": "exact, with an affix",
    "accuracy_lenient": "lenient, all words",
    "size": "words learned",
    "low": "95% from",
    "high": "to",
}


@dataclass(frozen=True)
class Table:
    caption: str
    rows: pl.DataFrame

    @property
    def headings(self) -> list[str]:
        return [heading(column) for column in self.rows.columns]

    @property
    def numeric(self) -> list[bool]:
        return [kind.is_numeric() for kind in self.rows.dtypes]

    @property
    def cells(self) -> list[list[str]]:
        return [[_show(*cell) for cell in row.items()] for row in self.rows.to_dicts()]


def heading(column: str) -> str:
    return _HEADINGS.get(column, column.replace("_", " "))


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.1%}"


def _show(column: str, value: str | float | None) -> str:
    if value is None or isinstance(value, str):
        return "–" if value is None else value
    if column.startswith(_PERCENT):
        return percent(value)
    return f"{100 * value:+z.1f}".replace("-", "−") if column in _POINTS else f"{value:,.0f}"
