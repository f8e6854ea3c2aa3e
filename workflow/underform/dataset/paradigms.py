"""Reading a grid of whole words: a row for each lexeme, and a column for each cell."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Self

from underform.dataset.orthography import Orthography
from underform.dataset.typed import as_typed
from underform.errors import UserError
from underform.letter_case import lower_case
from underform.phonology.ipa import normalise
from underform.phonology.strings import BOUNDARY
from underform.sheets import Source, read_rows
from underform.stem import STEM

LONGEST, MOST_COLUMNS = 60, 200
#: What people type for a form that they do not have.
_BLANK = re.compile(r"[-–—−_?*.…∅\s]*|n/a|N/A|NA")
#: An underlying form at the end of a column's name. Its hyphen is where the root goes.
_AFFIX = re.compile(r"(?:^|\s+)/(∅|[^\s/#-]{0,30}-[^\s/#-]{0,30})/$")
_BETWEEN_MORPHS = re.compile(r"[-+=∅]")


@dataclass(frozen=True)
class Row:
    line: int
    #: Its cells as they were typed, the name first.
    written: list[str]
    #: Its name, with a number if an earlier row has that too.
    lexeme: str
    #: Its words in IPA, by the tag of their column.
    words: dict[str, str]


@dataclass(frozen=True)
class Grid:
    header: list[str]
    #: For each column after the first.
    tags: list[str]
    rows: list[Row]
    #: The underlying prefix and suffix of each column whose name gives them, as `gen /-a/` does.
    affixes: dict[str, tuple[str, str]]

    @classmethod
    def read(cls, source: Source, orthography: Orthography | None = None) -> Self:
        header, lines = _under_header(source)
        typed = [cell for _, cells in lines for cell in cells[1:] if not _BLANK.fullmatch(cell)]
        ipa = dict(zip(typed, _sounded_out(typed, orthography), strict=True))
        tags = _distinct(map(tag_of, header[1:]), "{}_{}")
        names = (cells[0] or next(filter(None, cells)) for _, cells in lines)
        rows = []
        for (line, cells), lexeme in zip(lines, _distinct(names, "{} ({})"), strict=True):
            words = {tag: ipa[c] for tag, c in zip(tags, cells[1:], strict=True) if c in ipa}
            for word in words.values():
                _check(word, source, line)
            rows.append(Row(line, cells, lexeme, words))
        given = ((tag, _AFFIX.search(name)) for tag, name in zip(tags, header[1:], strict=True))
        affixes = {tag: _prefix_and_suffix(found[1]) for tag, found in given if found}
        return cls(header, tags, rows, affixes)

    @property
    def paradigms(self) -> dict[str, dict[str, str]]:
        return {row.lexeme: row.words for row in self.rows if row.words}

    def tagged_as(self, known: Collection[str]) -> Self:
        """With a known tag for each column whose name differs from it only in letter case."""
        free = {lower_case(tag): tag for tag in known if tag not in self.tags}
        new = {tag: tag if tag in known else free.pop(lower_case(tag), tag) for tag in self.tags}
        rows = [replace(row, words={new[t]: w for t, w in row.words.items()}) for row in self.rows]
        affixes = {new[tag]: affix for tag, affix in self.affixes.items()}
        return replace(self, tags=list(new.values()), rows=rows, affixes=affixes)

    def without(self, cells: set[tuple[str, str]]) -> Self:
        """With a blank for each of these lexemes and tags."""
        rows = [
            replace(row, words={t: w for t, w in row.words.items() if (row.lexeme, t) not in cells})
            for row in self.rows
        ]
        return replace(self, rows=rows)


def _under_header(source: Source) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """A title above the header has one cell. Columns that hold nothing at all are left out."""
    lines = read_rows(source)
    start = next((at for at, (_, cells) in enumerate(lines) if len(cells) > 1), len(lines))
    if len(lines) - start < 2:
        remedy = "Give a header, then in each row a lexeme's name and its words."
        raise UserError(f"there is no grid here. {remedy}", source)
    (first, header), *body = lines[start:]
    if len(header) > MOST_COLUMNS:
        raise UserError(f"there are over {MOST_COLUMNS} columns. Keep those needed.", source, first)
    named = [at for at, name in enumerate(header) if name]
    for line, cells in body:
        if any(cell and at and at not in named for at, cell in enumerate(cells)):
            raise UserError("a word stands in a column with no name. Name it.", source, line)
    kept = sorted({0, *named})
    padded = ((line, cells + [""] * len(header)) for line, cells in body if cells != header)
    return [header[at] for at in kept], [(n, [cells[at] for at in kept]) for n, cells in padded]


def _sounded_out(cells: list[str], orthography: Orthography | None) -> list[str]:
    forms = [" ".join(cell.split()) for cell in cells]
    forms = [orthography.sound_out(f)[0] for f in forms] if orthography else as_typed(forms)
    return [normalise(_BETWEEN_MORPHS.sub("", form)) for form in forms]


def _prefix_and_suffix(form: str) -> tuple[str, str]:
    prefix, _, suffix = normalise(form.replace("∅", "")).partition("-")
    return prefix, suffix


def _check(word: str, source: Source, line: int) -> None:
    if re.search(r"[,;/~()]", word):
        raise UserError(f"{word!r:.100} seems to be two forms. Keep one in the cell.", source, line)
    if not 0 < len(word) <= LONGEST or BOUNDARY in word:
        raise UserError(f"a word needs 1 to {LONGEST} characters, and no #.", source, line)


def tag_of(name: str) -> str:
    """In an analysis a hyphen parts the tags, and two names are taken."""
    tag = re.sub(r"\s+", "_", _AFFIX.sub("", name) or name.strip("/-") or name).replace("-", ".")
    return f"{tag}_" if tag in (STEM, BOUNDARY, "*") else tag


def _distinct(names: Iterable[str], numbered: str) -> list[str]:
    seen, distinct = Counter[str](), dict[str, None]()
    for name in names:
        unique = name
        while unique in distinct:
            seen[name] += 1
            unique = numbered.format(name, seen[name] + 1)
        distinct[unique] = None
    return list(distinct)
