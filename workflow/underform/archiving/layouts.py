"""A user's file of each kind: what is read of it, and the columns that are not."""

from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from underform.corpus.wordlist import COUNT_HEADERS, RANK_HEADERS, WORD_HEADERS
from underform.dataset import corrections, table, unimorph
from underform.dataset.feature_grid import read_entries
from underform.dataset.wugs import offers_forms, read_wugs
from underform.runs.datasets import gives_triples
from underform.sheets import read_rows, read_table, tsv
from underform.sheets.grid import read_grids

#: The required and the optional columns.
Headers = tuple[list[str], list[str]]
#: A wug test writes over columns of these names.
ANSWER = ["prediction", "reason"]


class Layout(NamedTuple):
    """The rows that are read, with no title above them and no other worksheet."""

    rows: pl.DataFrame
    unread: list[str]
    has_header: bool = True


def as_read(file: Path, role: str, settings: dict[str, Any]) -> Layout:
    """For the inputs that the run cannot be repeated without."""
    if role == "features":
        names, entries = read_entries(file)
        rows = [[entry.symbol, *entry.row] for entry in entries if not entry.fault]
        return Layout(pl.DataFrame(rows, ["segment", *names], orient="row"), [])
    experiment = settings["experiment"]
    if role == "wugs" and offers_forms(file):
        test = read_wugs(file, experiment.get("rating"), experiment.get("by", ()))
        return Layout(
            test.written, [name for name in test.written.columns if name not in test.read]
        )
    if role == "wugs":
        items = read_table(file, *table.QUERY_HEADERS).drop("line", *ANSWER, strict=False)
        unread = [
            name for name in items.columns if name.lower() not in ("root", "analysis", "choices")
        ]
        return Layout(items, unread)
    if gives_triples(settings) and not _is_induced(file):
        return Layout(unimorph.read_triples(file).select(unimorph.TRIPLE), [], has_header=False)
    words = table.read_analysed(file).filter(pl.col("fault").is_null())
    words = words.drop("fault", "path", "line")
    return Layout(words, unread_in_words(words))


def unread_in_words(words: pl.DataFrame) -> list[str]:
    read = [*table.READ_COLUMNS, *(unimorph.SOURCE if unimorph.is_induced(words) else [])]
    return [name for name in words.columns if name not in read]


def unread_in_source(file: Path, role: str, corpus_format: str) -> list[str]:
    """For a corpus or its corrections."""
    if headers := _headers(role, corpus_format):
        return _beyond(headers, file)
    if corpus_format == "wordlist":
        header = next((cells for _, cells in read_rows(file) if len(cells) > 2), [])
        return [
            name
            for name in header
            if name.lower() not in (*WORD_HEADERS, *COUNT_HEADERS, *RANK_HEADERS)
        ]
    if corpus_format == "unimorph":
        return (
            _beyond((unimorph.SOURCE, table.READ_COLUMNS), file)
            if _is_induced(file)
            else _beyond_triples(file)
        )
    return []


def source_without(columns: list[str], file: Path, role: str, corpus_format: str) -> str | None:
    """The same rows on the same lines, or None where a copy would not be read as the file was."""
    if not (headers := _headers(role, corpus_format)):
        return None
    rows = read_table(file, *headers, lenient=True)
    header, *lines = tsv(rows.drop("line", "fault", *columns)).removesuffix("\n").split("\n")
    is_lost = rows["fault"].count() or not all(line.strip() for line in lines)
    if is_lost or len(lines) != len(rows):
        return None
    placed = {1: header} | dict(zip(rows["line"], lines, strict=True))
    return "".join(f"{placed.get(number, '')}\n" for number in range(1, max(placed) + 1))


def _headers(role: str, corpus_format: str) -> Headers | None:
    if role == "corrections":
        return corrections.HEADERS
    return table.HEADERS if corpus_format == "table" else None


def _beyond(headers: Headers, file: Path) -> list[str]:
    read = {name.partition("|")[0] for names in headers for name in names}
    columns = read_table(file, *headers, lenient=True).drop("line", "fault").columns
    return [name for name in columns if name not in read]


def _beyond_triples(file: Path) -> list[str]:
    """A fourth column of counts is read."""
    cells = (cell for _, row in read_grids(file)[0].rows() for cell in enumerate(row[3:], 4))
    places = {n for n, cell in cells if cell.strip() and not (n == 4 and cell.isdigit())}
    return [f"column_{n}" for n in sorted(places)]


def _is_induced(file: Path) -> bool:
    return any(unimorph.SOURCE[0] in cells for _, cells in read_grids(file)[0].head[:1])
