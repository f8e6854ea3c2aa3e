"""Reading UniMorph: a lemma, a form and features on each line, and perhaps a count."""

from collections.abc import Iterable

import polars as pl

from underform.dataset.bundles import outside_brackets
from underform.dataset.cells import MAX_CHARACTERS
from underform.errors import UserError
from underform.files import read_text
from underform.grammar.words import MOST_MORPHS
from underform.sheets import Source, read_rows, read_table, refuse
from underform.sheets.grid import HEAD_ROWS, Row, check_size, is_workbook, trimmed
from underform.sheets.numbers import counts, numbers
from underform.sheets.source import file_of

TRIPLE = ["lemma", "form", "features"]
#: What an induced word table has beside the usual columns. They mark it as one.
SOURCE = ["lemma_ipa", "form_ipa", "features"]
LAYOUT = "Write lemma, form and features with tabs between them, and ; between features."


def is_induced(table: pl.DataFrame) -> bool:
    return set(SOURCE) <= set(table.columns)


def read_triples(source: Source, forms: bool = True) -> pl.DataFrame:
    """The columns of `TRIPLE` as written, any others that a header names, and `line`.

    Counts come as `frequency`. Queries need not have `forms`.
    """
    rows = _rows(source)
    if not rows:
        raise UserError("this file has no words.", source)
    header = next((cells for _, cells in rows[:HEAD_ROWS] if _is_header(cells)), None)
    table = _by_name(header, source) if header else _by_place(rows, forms, source)
    _check(table, forms, source)
    if forms and "frequency" in table:
        table = table.with_columns(counts(table, "frequency", source))
    return table


def _rows(source: Source) -> list[Row]:
    """The format has no quoting, and its semicolons part features, not cells."""
    if not (path := file_of(source)) or is_workbook(path):
        return read_rows(source)
    text = read_text(path)
    check_size(text.count("\n"), text.count("\t"), path)
    lines = text.split("\n")
    if "\t" in text:
        cut = (_unquoted(line.split("\t")) for line in lines)
    elif '"' not in text and any(outside_brackets(line, ",")[1:] for line in lines[:HEAD_ROWS]):
        cut = (outside_brackets(line, ",") for line in lines)
    else:
        return read_rows(path)
    return [(line, row) for line, cells in enumerate(cut, 1) if (row := trimmed(cells))]


def _unquoted(cells: list[str]) -> list[str]:
    """R, and spreadsheets when asked, put quotation marks around all three cells."""
    quoted = [len(cell) > 1 and cell[0] == cell[-1] == '"' for cell in cells]
    has_quoted_features = any(q and ";" in cell for q, cell in zip(quoted, cells, strict=True))
    if not (has_quoted_features or all(quoted)):
        return cells
    return [c[1:-1].replace('""', '"') if q else c for q, c in zip(quoted, cells, strict=True)]


def _is_header(cells: list[str]) -> bool:
    names = {cell.lower() for cell in cells}
    is_table = {"segmentation", "analysis"} <= names
    return is_table or ("lemma" in names and len(cells) > 1 and ";" not in "".join(cells))


def _by_name(header: list[str], source: Source) -> pl.DataFrame:
    """An induced word table holds its triples too."""
    if set(SOURCE) <= set(header):
        table = read_table(source, SOURCE)
        return table.with_columns(lemma="lemma_ipa", form="form_ipa")
    if "segmentation" in map(str.lower, header):
        raise UserError("this is a word table. Leave out --format unimorph.", source)
    optional = ["form|inflected|inflected form|inflection|target", "frequency|freq|count"]
    return read_table(source, ["lemma", "features|feats|tags|tag|msd|bundle"], optional)


def _by_place(rows: list[Row], forms: bool, source: Source) -> pl.DataFrame:
    has_title = len(rows[0][1]) == 1 and rows[1:] and len(rows[1][1]) > 1
    rows = rows[1:] if has_title else rows
    for line, cells in rows:
        if forms and len(cells) < 3:
            raise UserError(f"this row has {len(cells)} of its 3 cells. {LAYOUT}", source, line)
    at = _features_column(cells for _, cells in rows)
    cut = ([*_as_triple(cells, at), "".join(cells[3:4]), line] for line, cells in rows)
    schema = dict.fromkeys([*TRIPLE, "frequency"], pl.String) | {"line": pl.Int64}
    table = pl.DataFrame(cut, schema, orient="row")
    if not forms or not _has_counts(table, source):
        table = table.drop("frequency")
    return table if forms or (table["form"] != "").any() else table.drop("form")


def _has_counts(table: pl.DataFrame, source: Source) -> bool:
    """The fourth column may as well hold notes."""
    return 2 * numbers(table, "frequency", source).count() > (table["frequency"] != "").sum()


def _features_column(rows: Iterable[list[str]]) -> int:
    """The third, but the shared tasks since 2023 put features before the form."""
    return 1 if sum((";" in c[1]) - (";" in c[2]) for c in rows if c[2:]) > 0 else 2


def _as_triple(cells: list[str], features: int) -> tuple[str, str, str]:
    if not cells[2:]:
        return cells[0], "", "".join(cells[1:])
    return cells[0], cells[3 - features], cells[features]


def _check(table: pl.DataFrame, forms: bool, source: Source) -> None:
    if forms and "form" not in table:
        raise UserError(f"no column is named 'form'. {LAYOUT}", source)
    if table.is_empty():
        raise UserError("this file has no words.", source)
    if (table["features"] == "").all():
        raise UserError(f"no row has features. {LAYOUT}", source)
    for name, like in zip(TRIPLE, ["root", "root", "analysis"], strict=True):
        if name in table:
            message = f"the {name} cell is over the limit of {MAX_CHARACTERS[like]} characters."
            refuse(table, table[name].str.len_chars() > MAX_CHARACTERS[like], message, source)
    many = table["features"].str.count_matches("[;|(]") >= MOST_MORPHS
    refuse(table, many, f"this row is over the limit of {MOST_MORPHS} features.", source)
