"""A feature table that the user gives: one for the language, or a universal one."""

from collections.abc import Collection
from dataclasses import replace
from itertools import groupby

from underform.dataset.feature_grid import Entry, read_entries
from underform.dataset.typed import tied
from underform.dataset.universal import ITSELF
from underform.errors import UserError
from underform.phonology.features import UNSPECIFIED, Features, with_blanks
from underform.phonology.ipa import TIE, is_mark, normalise, segments
from underform.sheets import Source

#: A longer table, most of which no word needs, was not written for one language.
MOST_PHONEMES = 100
_RETRACTED = "\u0320"


def read_features(source: Source, needed: Collection[str] | None = None) -> Features:
    """One row a segment, one column a feature. A capital letter names an archiphoneme.

    A faulty row is refused if its segment is `needed`, as all are by default, and else passed over.

    >>> import polars as pl
    >>> table = pl.DataFrame({"segment": [*"aeA"], "low": [*"+-0"], "round": [*"---"]})
    >>> read_features(table).archiphonemes
    {'A': ('a', 'e')}
    """
    names, entries = read_entries(source)
    rows = _rows(entries, needed, source)
    if needed is None:
        return _with_archiphonemes(names, rows)
    if len(rows) > max(MOST_PHONEMES, 2 * len(needed)):
        table = _cut_down(names, rows, needed)
    else:
        table = _with_archiphonemes(names, rows)
    return with_blanks(_told_apart(table, needed), filter(is_mark, needed))


def _rows(entries: list[Entry], needed: Collection[str] | None, source: Source) -> dict[str, str]:
    rows: dict[str, str] = {}
    faulty = set()
    for entry in entries:
        symbol, fault = normalise(tied(entry.symbol)), entry.fault
        if len(segments(symbol)) != 1 or symbol in "#-=":
            continue
        if not fault and rows.setdefault(symbol, entry.row) != entry.row:
            fault = f"{symbol} already has other values. Keep one row."
        if fault and (needed is None or symbol in needed or symbol[0].isupper()):
            raise UserError(fault, source, entry.line)
        faulty |= {symbol} if fault else set()
    # PHOIBLE writes t͡ʃ as t̠ʃ.
    usual = {s.replace(_RETRACTED + TIE, TIE): row for s, row in rows.items()}
    return {symbol: row for symbol, row in (usual | rows).items() if symbol not in faulty}


def _with_archiphonemes(names: tuple[str, ...], rows: dict[str, str]) -> Features:
    table = Features(names, {s: row for s, row in sorted(rows.items()) if not s[0].isupper()})
    named = {s: table.matching(row) for s, row in rows.items() if s[0].isupper()}
    # A capital that covers no other segment is a segment itself, such as N for a nasal.
    concrete = table.rows | {s: rows[s] for s, members in named.items() if len(members) < 2}
    abstract = {s: members for s, members in named.items() if len(members) > 1}
    return replace(table, rows=concrete, archiphonemes=abstract, contrastive=True)


def _cut_down(names: tuple[str, ...], rows: dict[str, str], needed: Collection[str]) -> Features:
    """A universal table's rows for the words, and its bare letters for roots that come later."""
    kept = (s for s in sorted(rows) if s in needed or (len(s) == 1 and s.islower()))
    return Features(names, {symbol: rows[symbol] for symbol in kept}).with_syllabicity()


def _told_apart(table: Features, needed: Collection[str]) -> Features:
    """Of the words' sounds that share a row, all but the first get a feature of their own."""
    sounds = sorted(
        (s for s in needed if s in table.rows), key=lambda s: (table.rows[s], len(s), s)
    )
    twins = [s for _, alike in groupby(sounds, table.row) for s in [*alike][1:] if not is_mark(s)]

    def values(symbol: str) -> str:
        other = UNSPECIFIED if is_mark(symbol) else "-"
        return "".join("+" if symbol == twin else other for twin in twins)

    names = (*table.names, *(ITSELF + twin for twin in twins))
    return replace(table, names=names, rows={s: row + values(s) for s, row in table.rows.items()})
