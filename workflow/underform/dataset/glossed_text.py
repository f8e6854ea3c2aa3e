"""Interlinear text as a word table: the real words, cut where the morphs under them meet."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

import polars as pl

from underform.corpus.archives import read_each
from underform.corpus.casing import language_by_letters, lower
from underform.corpus.interlinear.flex import is_flextext, read_flextext
from underform.corpus.interlinear.glossed import NOT_GLOSSED, Glossed, Morph
from underform.corpus.interlinear.toolbox import read_toolbox
from underform.corpus.tagged import NAME, NOT_A_WORD
from underform.dataset.cells import blame_where
from underform.dataset.glosses import Look, look_of
from underform.dataset.table import COLUMNS, parse_words
from underform.errors import UserError
from underform.files import read_text
from underform.stem import STEM

SUFFIXES = (".txt", ".flextext", ".xml", ".sfm", ".tbt", ".db", ".igt")
PUNCTUATION = '.,;!?¿¡"“”„«»‹›()[]{}…—–-=/|।॥،؛؟。、'
NULLS = {"0", "^0", "*0", "&0", "∅", "Ø"}
NAME_CATEGORIES = r"(?i)(^|-)(nprop|propn|n\.?prop\w*|prop\w*\.?n\w*|name)(-|$)"
#: Where more of the roots' glosses than this have a capital, it is a habit and marks no name.
MOST_NAMES = 0.3
_ROW = ["word", "root", "segmentation", "analysis", "gloss", "pos", "fault"]


def read_glossed(
    paths: list[Path], language: str | None = None, markers: Mapping[str, str] | None = None
) -> pl.DataFrame:
    """One row for each distinct word and analysis, commonest first. Some have a `fault`."""
    where = ", ".join(map(str, paths))
    tokens = Counter(read_each(paths, SUFFIXES, lambda path: _words_of(path, markers or {})))
    language = language or language_by_letters(token.word for token in tokens)
    counts: Counter[tuple[str | None, ...]] = Counter()
    for token, count in tokens.items():
        counts[_row(token, language)] += count
    rows = pl.DataFrame(list(counts), dict.fromkeys(_ROW, pl.String), orient="row")
    rows = rows.with_columns(frequency=pl.Series(counts.values(), dtype=pl.Int64))
    rows = rows.sort("frequency", *_ROW, descending=[True, *[False] * len(_ROW)])
    if rows["fault"].null_count() == 0:
        raise UserError("no word has morphs and glosses. Check the format and markers.", where)
    rows = rows.with_columns(pl.col("frequency").cast(pl.String))
    rows = rows if (rows["gloss"] != "").any() else rows.drop("gloss")
    words = parse_words(rows.with_row_index("line", 1), where, running_text=True)
    return _merged(_without_names(words.with_columns(rows["frequency"].cast(pl.Int64))))


def _words_of(path: Path, markers: Mapping[str, str]) -> Iterator[Glossed]:
    text = read_text(path)
    return read_flextext(text, path) if is_flextext(text) else read_toolbox(text, path, markers)


def _row(token: Glossed, language: str | None) -> tuple[str | None, ...]:
    forms = ["∅" if m.form in NULLS else _plain(m.form, language) for m in token.morphs]
    word = _plain(token.word, language, kept="".join(forms)) or token.word
    # A full stop joins the parts of a compound on the morph line, as it does on the gloss line.
    forms = forms if "." in word else [form.replace(".", "") for form in forms]
    if reason := token.reason or _reason(word, token.morphs):
        return word, "", "", "", "", "", reason
    roots = [morph for morph in token.morphs if morph.is_root]
    tags = [STEM if morph.is_root else _tag(morph.gloss) for morph in token.morphs]
    root = _plain("".join(m.citation or m.form for m in roots), language)
    root = root if any(morph.citation for morph in roots) else ""
    gloss = ".".join(_tag(morph.gloss) for morph in roots)
    return word, root, "-".join(forms), "-".join(tags), gloss, token.pos, None


def _plain(text: str, language: str | None, kept: str = ":'’‘") -> str:
    """A colon or an apostrophe at a word's edge is a letter only if the morphs have it too."""
    marks = PUNCTUATION + "".join(mark for mark in ":'’‘" if mark not in kept)
    return lower(re.sub(r"[-=~()\[\]]", "", text).strip(marks), language)


def _tag(gloss: str) -> str:
    return re.sub(r"[\s=~-]+", ".", gloss.strip("-=~ ")).rstrip(".,;!") or gloss


def _reason(word: str, morphs: tuple[Morph, ...]) -> str | None:
    """Toolbox writes asterisks for what it did not find, and annotators question marks."""
    if not any(map(str.isalpha, word)):
        return NOT_A_WORD
    unknown = [m for m in morphs if not any(map(str.isalnum, m.gloss))]
    if any("*" in morph.form.removesuffix("*0") for morph in morphs):
        return NOT_GLOSSED
    return NOT_GLOSSED if any(not m.is_root for m in unknown) else None


def _without_names(words: pl.DataFrame) -> pl.DataFrame:
    """A name is a proper noun, or a root that is glossed with a capital: Beshir, Baku."""
    glosses = set(words["gloss"]) - {"", None} if "gloss" in words else set()
    names = [g for g in glosses if g[1:] and g[:2].istitle() and g[1].islower()]
    names = [g for g in names if look_of(g) is Look.LEXICAL and g.lower() not in glosses]
    is_name = pl.col("pos").str.contains(NAME_CATEGORIES)
    if names and len(names) <= MOST_NAMES * len(glosses):
        is_name |= pl.col("gloss").is_in(names)
    return blame_where(words, is_name, NAME)


def _merged(words: pl.DataFrame) -> pl.DataFrame:
    """Rows that differed only in the root's gloss or category are one word."""
    keys = [*COLUMNS[:-1], "fault"]
    others = pl.exclude(*keys, "frequency", "line").first()
    words = words.group_by(keys, maintain_order=True).agg(pl.col("frequency").sum(), others)
    words = words.select(*COLUMNS, pl.exclude(COLUMNS))
    return words if (words["pos"] != "").any() else words.drop("pos")
