"""The real word, where the morphs are underlying: b-oq-n for boqno, as in most glossed text."""

import unicodedata

import polars as pl

from underform.corpus.casing import language_by_letters, special_capitals
from underform.dataset.cells import INDUCED
from underform.dataset.likeness import comparable, foreign_letters, is_phonetic, resemble
from underform.dataset.projection import project
from underform.errors import place, warn
from underform.sheets import Source
from underform.stem import STEM

# These columns mark a table whose morphs are known to be surface morphs.
SURFACE_MARKS = {"underlying", INDUCED}
#: Where no more words than this differ from their morphs, those are slips, and the morphs stand.
MOST_SLIPS = 0.02
SAMPLE = 1000


def with_real_words(words: pl.DataFrame, source: Source) -> pl.DataFrame:
    """Add `_real`: each `word` that is the real word, and that its morphs do not spell."""
    real, foreign = _compare(words)
    doubt = None
    if foreign and not any(map(is_phonetic, foreign)):
        doubt = f"only the morphs have {' '.join(foreign[:8])}"
    elif real.count() and not foreign:
        doubt = _doubt(words, real)
    if doubt:
        warn(f"{place(source)}: the morphs are learned, and `word` is only shown, since {doubt}.")
    if doubt or foreign:
        return words.with_columns(_real=pl.lit(None, pl.String))
    return words.with_columns(_real=pl.when(~_are_notes(real, words["segmentation"])).then(real))


def with_words_of_text(words: pl.DataFrame, source: Source) -> pl.DataFrame:
    """Add `_real` for a line of text, which stands unless its morphs are in another script."""
    word, morphs = words["word"], words["segmentation"].str.replace_all("-", "", literal=True)
    is_real = 2 * sum(map(resemble, word[:SAMPLE], morphs[:SAMPLE])) >= len(word[:SAMPLE])
    if not is_real:
        warn(f"{place(source)}: the text is nothing like its morphs, so the morphs are learned.")
    return words.with_columns(_real=pl.when((word != morphs) & is_real).then(word))


def _doubt(words: pl.DataFrame, real: pl.Series) -> str | None:
    """Why words in the morphs' own alphabet may still not be their pronunciations."""
    differing = words.select("word", "segmentation", real).drop_nulls("real")
    alike = sum(map(resemble, differing["real"], differing["segmentation"]))
    given = int((words["word"] != "").sum())
    if 2 * (len(differing) - alike) > given:
        return "in most rows the two are nothing alike"
    if alike <= MOST_SLIPS * given:
        word, morphs, _ = differing.row(0)
        return f"they differ in only {len(differing):,} of the rows ({word!r:.60}, {morphs})"
    return None


def _are_notes(real: pl.Series, morphs: pl.Series) -> pl.Series:
    """A cell with a digit or a symbol that no morph has, such as <b>, is no pronunciation."""
    used = set(morphs.str.join().item()) if real.count() else set()
    odd = (
        set(real.str.extract_all(r"[\p{So}\p{Sm}\p{Sc}\p{N}\p{Cc}]").explode().drop_nulls()) - used
    )
    return real.str.contains_any(sorted(odd)) if odd else real.is_null()


def on_the_surface(words: pl.DataFrame, source: Source | None) -> pl.DataFrame:
    """Cut each real word where its morphs meet. The morphs as given become `underlying`.

    With a `source`, its owner is told, in case that `word` was meant only for display.
    """
    real = words["_real"]
    if not real.count():
        return words
    rows = words.select("segmentation", "analysis", real).rows()
    cuts = {
        (morphs, tags, word): "-".join(
            project(morphs.split("-"), word, tags.split("-").index(STEM))
        )
        for morphs, tags, word in set(rows)
        if word
    }
    example = next(row for row in rows if row[2])
    if source is not None:
        warn(
            f"{place(source)}: in {real.count():,} of {len(rows):,} rows the morphs do not spell "
            f"`word`, which is what is learned and scored ({example[0]} is read as "
            f"{cuts[example]}). If that column is only a spelling, rename it."
        )
    surface = pl.Series([cuts.get(row, row[0]) for row in rows], dtype=pl.String)
    return words.with_columns(segmentation=surface, underlying="segmentation")


def marked_as_surface(words: pl.DataFrame) -> pl.DataFrame:
    """A finished table, with a blank `underlying` if its IPA could pass for underlying morphs."""
    real, foreign = _compare(words)
    doubtful = real.count() and not any(map(is_phonetic, foreign))
    return words.with_columns(underlying=pl.lit("")) if doubtful else words


def _compare(words: pl.DataFrame) -> tuple[pl.Series, list[str]]:
    """The words that differ from their morphs, and the letters that show another alphabet."""
    given = words["word"] != ""
    spelled = words["word"] == words["segmentation"].str.replace_all("-", "", literal=True)
    if SURFACE_MARKS & set(words.columns) or (spelled | ~given).all():
        return pl.Series("real", dtype=pl.String).clear(len(words)), []
    word = _as_in_morphs(words["word"], words["segmentation"])
    written, morphs = comparable(word), comparable(words["segmentation"])
    differs = (written != "") & (written != morphs)
    real = pl.select(real=pl.when(differs).then(word)).to_series()
    foreign = foreign_letters(written.filter(given), morphs.filter(given)) if differs.any() else []
    return real, foreign


def _as_in_morphs(words: pl.Series, morphs: pl.Series) -> pl.Series:
    """The words without what running text adds: punctuation and capitals that no morph has."""
    used = set(morphs.str.join().item()) - {"-"}
    used |= {typed for typed, sound in [(":", "ː"), ("’", "ʼ")] if sound in used}
    text = words.str.join().item()
    if stray := [c for c in set(text) - used if unicodedata.category(c)[0] in "PZ" or c in "=~+"]:
        words = words.str.replace_many(stray, [""] * len(stray))
    if text == text.lower():
        return words
    small = words.str.replace_many(special_capitals(language_by_letters(used))).str.to_lowercase()
    # Where the morphs have the word's capitals too, they are a name's, or sounds of their own.
    capitals = [forms.str.replace_all(r"\P{Lu}", "") for forms in (words, morphs)]
    return words.zip_with(capitals[0] == capitals[1], small)
