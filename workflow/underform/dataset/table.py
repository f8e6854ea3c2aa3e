"""Word tables, from the file as people wrote it to roots, surface morphs and tags."""

from collections.abc import Collection
from pathlib import Path

import polars as pl

from underform.dataset.cells import MAX_CHARACTERS as MAX_CHARACTERS
from underform.dataset.cells import blame_cells, blame_where, cut_words
from underform.dataset.glosses import stem_of
from underform.dataset.infixes import in_hosts, with_silent_morphs, without_infixes
from underform.dataset.ledger import leave_out
from underform.dataset.lexemes import with_roots
from underform.dataset.orthography import Orthography
from underform.dataset.real_words import (
    MOST_SLIPS,
    on_the_surface,
    with_real_words,
    with_words_of_text,
)
from underform.dataset.roots import NO_ROOT, tag_roots
from underform.dataset.transcription import transcribe_words
from underform.errors import UserError, place
from underform.sheets import Source, read_table, refuse
from underform.sheets.numbers import numbers

COLUMNS = ["word", "root", "segmentation", "analysis", "frequency"]
#: Every column of the pipeline's words.tsv that learning or scoring reads, where it is present.
READ_COLUMNS = [*COLUMNS, "underlying", "own_stem", "spelled_root"]
LEMMA = "lemma|lexeme|headword|citation form|citation|dictionary form|base form|base|stem|roots"
#: The required and the optional columns of a word table, and of queries.
HEADERS = (
    ["segmentation", "analysis|gloss"],
    ["word", "root", "frequency|freq|count", LEMMA, "gloss", "underlying", "own_stem"],
)
QUERY_HEADERS: tuple[list[str], list[str]] = ([f"root|{LEMMA}", "analysis|gloss"], [])

Spelling = Orthography | str | Path | None


def read_words(source: Source, orthography: Spelling = None) -> pl.DataFrame:
    """The usable words in IPA, with `path`, `line` and the other columns. The rest are listed.

    The gloss shows which morph is the root, and that kitap and kitab- are one lexeme:

    >>> table = pl.DataFrame({"segmentation": ["kitap", "kitab-ı"], "gloss": ["book", "book-ACC"]})
    >>> read_words(table, "tur-Latn").select("root", "segmentation", "analysis").rows()
    [('kitap', 'kitap', 'Stem'), ('kitap', 'kitab-ɯ', 'Stem-ACC')]
    """
    return in_ipa(read_analysed(source), Orthography.load(orthography) if orthography else None)


def in_ipa(
    words: pl.DataFrame, orthography: Orthography | None, lexemes: Collection[str] = ()
) -> pl.DataFrame:
    """A root that is one of the `lexemes` is a name, such as go_home, and is not sounded out."""
    if not lexemes:
        return leave_out(transcribe_words(words, orthography))
    named = words["root"].is_in(list(lexemes))
    sounds = words.with_columns(root=pl.when(named).then(stem_of().fill_null("")).otherwise("root"))
    sounds = transcribe_words(sounds, orthography)
    return leave_out(sounds.with_columns(words["root"].zip_with(named, sounds["root"])))


def read_analysed(source: Source) -> pl.DataFrame:
    """Every row, its forms still as written. A word that cannot be used has a `fault`."""
    words = read_table(source, *HEADERS, lenient=True)
    if words.is_empty():
        raise UserError("there are no words under the header.", source)
    words = words.rename({"path": "path_"}, strict=False)
    return parse_words(words, source).with_columns(path=pl.lit(place(source)))


def parse_words(words: pl.DataFrame, source: Source, running_text: bool = False) -> pl.DataFrame:
    """Check a word table's cells, find each root, and fill in the columns that it left out.

    In `running_text`, each `word` is known to be the real word.
    """
    blanks = {name: pl.lit("") for name in COLUMNS if name not in words}
    fault = pl.col("fault") if "fault" in words else pl.lit(None, pl.String)
    words = words.with_columns(**blanks, fault=fault).with_row_index("_row")
    words = cut_words(blame_cells(_with_frequencies(words, source), ["segmentation", "analysis"]))
    words, broken = _parted(words)
    words, unglossed = _parted(with_silent_morphs(words))
    words = tag_roots(words)
    _check_roots_told(words, source)
    words, rootless = _parted(_blame_silent_roots(words))
    words = words.with_columns(in_hosts(pl.col("segmentation")), _stem=without_infixes(stem_of()))
    words = (with_words_of_text if running_text else with_real_words)(words, source)
    words = with_roots(words, underlying=words["_real"].count() > MOST_SLIPS * len(words))
    words = _blame_silent_roots(on_the_surface(words, None if running_text else source))
    return _finished(pl.concat([words, broken, unglossed, rootless], how="diagonal").sort("_row"))


def _with_frequencies(words: pl.DataFrame, source: Source) -> pl.DataFrame:
    frequency = numbers(words, "frequency", source)
    unread = frequency.is_null() & (words["frequency"] != "")
    words = blame_where(words, unread, "the frequency is not a number from 0 up")
    return words.with_columns(frequency.fill_null(1))


def _parted(words: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The words with no fault so far, and the others, which must not sway the table's reading."""
    return words.filter(pl.col("fault").is_null()), words.drop_nulls("fault")


def _blame_silent_roots(words: pl.DataFrame) -> pl.DataFrame:
    if not words["segmentation"].str.contains("^-|--|-$|^$").any():
        return words
    return blame_where(words, stem_of() == "", "the root has no sound")


def _check_roots_told(words: pl.DataFrame, source: Source) -> None:
    """A few unclear words are left out. If most are unclear, the table follows another custom."""
    unclear = words["fault"].eq_missing(NO_ROOT)
    if 2 * unclear.sum() > max(2, words["analysis"].str.contains("-", literal=True).sum()):
        refuse(words, unclear, f"in {{analysis}} and most other words, {NO_ROOT}.", source)


def _finished(words: pl.DataFrame) -> pl.DataFrame:
    spelled = pl.col("segmentation").str.replace_all("-", "", literal=True)
    words = words.with_columns(word=pl.coalesce(pl.col("word").replace("", None), spelled))
    if "gloss" not in words and (words["root_gloss"] != "").any():
        words = words.with_columns(gloss="root_gloss")
    return words.select(*COLUMNS, pl.exclude(*COLUMNS, "_row", "_real", "_stem", "root_gloss"))
