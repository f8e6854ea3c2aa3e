"""Queries, a root and an analysis each, read alike from a file, a data frame or pairs."""

import re
from collections.abc import Collection, Iterable
from typing import Any, cast

import polars as pl

from underform.dataset.cells import blame_cells, blame_tags, cut, uncut
from underform.dataset.glosses import Look, fuses_stem, is_stem, look_of, parts_of
from underform.dataset.infixes import as_affixes
from underform.dataset.orthography import Orthography
from underform.dataset.table import QUERY_HEADERS
from underform.dataset.transcription import transcribe_roots
from underform.errors import UserError
from underform.sheets import Source, read_table
from underform.sheets.source import as_polars, file_of
from underform.stem import STEM

#: The columns that keep a query as it was written, and the names that they had.
WRITTEN = {"written_root": "root", "written_analysis": "analysis"}
NO_STEM = "the analysis needs one Stem tag, with - between the tags, as in Stem-PL"


def load_queries(
    source: Source | Iterable[tuple[str, str]],
    orthography: Orthography | None,
    tags: Collection[str] = (),
    lexemes: Collection[str] = (),
) -> pl.DataFrame:
    """The source's own columns, then `root` in IPA, `analysis` with its `Stem`, and any `fault`.

    `tags` are the grammar's affixes. A root that is one of its `lexemes` is a name, such as
    go_home, and stays as it is written. No row's reading depends on another row.
    """
    queries = _read(source).rename({name: written for written, name in WRITTEN.items()})
    queries = queries.with_columns(root="written_root", analysis="written_analysis")
    queries = blame_cells(queries, ["root", "analysis"])
    written = queries["analysis"].unique()
    read = blame_tags(pl.DataFrame([cut(written)]).with_columns(fault=pl.lit(None, pl.String)))
    tagged = pl.Series([with_stem(gloss, tags) for gloss in read["analysis"]], dtype=pl.String)
    faults = read["fault"].zip_with(tagged.is_not_null(), pl.Series([NO_STEM]))
    analysis = pl.col("analysis")
    queries = queries.with_columns(
        root=uncut(queries["root"]),
        analysis=analysis.replace(written, tagged.fill_null(written)),
        fault=pl.coalesce("fault", analysis.replace(written, faults)),
    )
    sounds = transcribe_roots(blame_cells(queries, ["root"]), orthography)
    named = pl.Series([root in lexemes for root in queries["written_root"]], dtype=pl.Boolean)
    return sounds.with_columns(
        root=queries["written_root"].zip_with(named, sounds["root"]),
        fault=queries["fault"].zip_with(named, sounds["fault"]),
    )


def with_stem(analysis: str, affixes: Collection[str] = ()) -> str | None:
    """The analysis with one `Stem`, or None where it cannot be told which tag is the root's.

    >>> [with_stem(analysis) for analysis in ["house-PL", "stem+PL", "<AV>write", "Stem.PL"]]
    ['Stem-PL', 'Stem-PL', 'AV-Stem', None]
    """
    analysis = "-".join(tag for part in analysis.split("-") for tag in _with_infixes(part, affixes))
    for tags in (analysis.split("-"), re.split(r"-|\s*\+\s*", analysis)):
        if stems := [i for i, tag in enumerate(tags) if is_stem(tag)]:
            tags[stems[0] : stems[-1] + 1] = [STEM]
            return "-".join(tags) if stems[-1] - stems[0] < len(stems) else None
    tags = analysis.split("-")
    unknown = [i for i, tag in enumerate(tags) if tag not in affixes]
    alone = len(unknown) == 1 < len(tags)
    roots = [i for i in unknown if _names_root(tags[i], affixes, alone)]
    if len(roots) != 1:
        return None
    tags[roots[0]] = STEM
    return "-".join(tags)


def _with_infixes(gloss: str, affixes: Collection[str]) -> list[str]:
    return [gloss] if gloss in affixes else as_affixes(gloss)


def _names_root(gloss: str, affixes: Collection[str], alone: bool) -> bool:
    """`alone`: every other tag is a known affix, so that a pronoun or be.PST will do as well."""
    parts = parts_of(gloss)
    if fuses_stem(gloss) or any(part in affixes for part in parts):
        return False
    if alone:
        return look_of(gloss).value >= Look.PRONOUN.value
    hides_affix = any(look_of(p) in (Look.GRAMMATICAL, Look.LABEL, Look.PRONOUN) for p in parts)
    return look_of(gloss) in (Look.LEXICAL, Look.CATEGORY) and not hides_affix


def _read(source: Source | Iterable[tuple[str, str]]) -> pl.DataFrame:
    """Text, but that a data frame keeps its blank rows, and its other columns as they are."""
    if path := file_of(cast(Source, source)):
        return read_table(path, *QUERY_HEADERS, lenient=True).drop("line")
    frame = as_polars(source) if hasattr(source, "columns") else _pairs(source)
    numbered = frame.with_columns(_row=pl.int_range(pl.len()))
    table = read_table(numbered, *QUERY_HEADERS, lenient=True).drop("line", "_row")
    others = (set(frame.columns) & set(table.columns)) - {"root", "analysis", "fault"}
    return table.with_columns(frame.select(sorted(others)).get_columns())


def _pairs(source: object) -> pl.DataFrame:
    pairs: list[Any] = list(source) if isinstance(source, Iterable) else [source]
    if not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in pairs):
        raise UserError("queries are a file, a data frame, or pairs such as [('ev', 'Stem-PL')].")
    columns = {"root": [pair[0] for pair in pairs], "analysis": [pair[1] for pair in pairs]}
    return pl.DataFrame(columns, dict.fromkeys(columns, pl.String), strict=False)
