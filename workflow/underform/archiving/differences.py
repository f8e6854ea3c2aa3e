"""How a result that was made again differs from the archived one."""

from pathlib import Path

from underform.archiving import answers
from underform.archiving.columns import TRIMMED
from underform.sheets import read_table

REWRITTEN = "it is written differently"


def difference(archived: Path, again: Path, same_code: bool) -> str | None:
    """Another release may add columns, or write the same model in a newer format."""
    if archived.read_bytes() == again.read_bytes():
        return None
    compare = {".tsv": _tables, ".json": _models}.get(archived.suffix, _texts)
    is_exact = same_code and again.name not in TRIMMED
    return compare(archived, again) or (REWRITTEN if is_exact else None)


def _tables(archived: Path, again: Path) -> str | None:
    old, new = (read_table(path, []) for path in (archived, again))
    if lost := [column for column in old.columns if column not in new]:
        return f"the column {lost[0]!r:.60} is no longer made"
    if len(old) != len(new):
        return f"{len(old):,} rows in the archive, {len(new):,} now"
    columns = old.drop("line").columns
    rows = (old[columns] != new[columns]).max_horizontal().arg_true()
    if rows.is_empty():
        return None
    then, now = old.row(rows[0], named=True), new.row(rows[0], named=True)
    column = next(column for column in columns if then[column] != now[column])
    return (
        f"{len(rows):,} of {len(old):,} rows; on line {then['line']}, {column!r:.60} is "
        f"{then[column]!r:.60} in the archive and {now[column]!r:.60} now"
    )


def _models(archived: Path, again: Path) -> str | None:
    queries = answers.queries_from(again.parents[1] / "words.tsv")
    found = answers.departure(again, answers.answers(archived, queries))
    return found and f"learned again, it gives other words: {found}"


def _texts(archived: Path, again: Path) -> str:
    old, new = (path.read_bytes().splitlines() for path in (archived, again))
    same = [ours == theirs for ours, theirs in zip(old, new, strict=False)]
    return f"from line {[*same, False].index(False) + 1}"
