"""The `root` of a word that gives none: that of its lexeme, which the gloss names.

xlep `bread` and xleb-a `bread-GEN` are one lexeme, and its barest form, xlep, is the root of both.
"""

from collections import defaultdict
from typing import NamedTuple

import polars as pl

from underform.dataset.glosses import Look, look_of, stem_of
from underform.dataset.likeness import comparable, foreign_letters, resemble
from underform.stem import STEM

#: A gloss with more stems than this, or more unlike words, is a category and names no lexeme.
MOST_STEMS, MOST_SYNONYMS = 40, 3
#: The share of rows that must bear out a reading of a whole column.
MOST = 0.8
#: The rows on which such a reading is tried.
SAMPLE = 2000

_GIVEN = pl.col("root") != ""
_AFFIXES = pl.col("segmentation").str.count_matches("[^-]+") - 1


class Stem(NamedTuple):
    form: str
    #: What the table gives as its root, if anything.
    root: str
    #: Whether it is heard as a word, with no affix that has a sound.
    bare: bool


def with_roots(words: pl.DataFrame, underlying: bool) -> pl.DataFrame:
    """Fill each blank `root` from the column `_stem`. An `underlying` stem is its own root.

    Where that leaves only some words with their own stem for a root, `own_stem` marks them.
    """
    if (words["root"] != "").all():
        return words
    words = _filled_down(_from_lemmas(words))
    found = [] if underlying else [_linked(words)]
    root = pl.coalesce(pl.when(_GIVEN).then("root"), *found, "_stem")
    words = words.with_columns(root=root, _guessed=~_GIVEN)
    vouched_for = (~pl.col("_guessed") | (_AFFIXES == 0)).any().over("root")
    lone = (pl.col("root") == pl.col("_stem")) & ~vouched_for
    if (
        not underlying
        and words.select(lone.any() & (pl.col("root") != pl.col("_stem")).any()).item()
    ):
        words = words.with_columns(own_stem=pl.when(lone).then(pl.lit("yes")).otherwise(pl.lit("")))
    return words.drop("_guessed")


def _from_lemmas(words: pl.DataFrame) -> pl.DataFrame:
    """A `lemma` is the root if it is written like the stems. BREAD or 17 only names the lexeme."""
    if "lemma" not in words or (words["root"] != "").any():
        return words
    lemma = words["lemma"].str.replace_all(r"[-\t\n]", "").str.slice(0, 200)
    named = words.select("_stem", lemma).filter(pl.col("lemma") != "")
    lemmas, stems = comparable(named["lemma"]), comparable(named["_stem"])
    spelled = foreign_letters(lemmas, stems) and foreign_letters(stems, lemmas)
    if _mostly_alike(lemmas, stems) and not spelled:
        return words.with_columns(root=lemma)
    name = pl.when(lemma != "").then("lemma " + lemma).otherwise("root_gloss")
    return words.with_columns(root_gloss=name)


def _filled_down(words: pl.DataFrame) -> pl.DataFrame:
    """A root may be written once, at the head of its paradigm, as merged cells are saved to CSV."""
    above = words["root"].replace("", None).forward_fill()
    blank = words.select("_stem", above).filter(words["root"] == "")
    if blank["root"].has_nulls() or not _mostly_alike(blank["root"], blank["_stem"]):
        return words
    return words.with_columns(above)


def _mostly_alike(ones: pl.Series, others: pl.Series) -> bool:
    step = len(ones) // SAMPLE + 1
    alike = list(map(resemble, ones.gather_every(step), others.gather_every(step)))
    return sum(alike) > MOST * len(alike)


def _linked(words: pl.DataFrame) -> pl.Series:
    """Each row's root by its gloss, or null."""
    keyed = words.select("_stem", "root", name=_lexeme_names(words), affixes=_AFFIXES)
    stems = (
        keyed.filter(pl.col("name") != "")
        .group_by("name", "_stem", maintain_order=True)
        .agg(pl.col("root").max(), pl.col("affixes").min(), rows=pl.len())
        .sort(~_GIVEN, "affixes", -pl.col("rows").cast(int), maintain_order=True)
    )
    by_name = defaultdict(list)
    for name, form, root, affixes, _ in stems.rows():
        by_name[name].append(Stem(form, root, not affixes))
    roots = {
        (name, stem.form): lexeme[0].root or lexeme[0].form
        for name, stems in by_name.items()
        for lexeme in _lexemes(name, stems)
        for stem in lexeme
    }
    return pl.Series(map(roots.get, keyed.select("name", "_stem").rows()), dtype=pl.String)


def _lexeme_names(words: pl.DataFrame) -> pl.Expr:
    """The root's gloss: from the analysis, or else from a `gloss` column beside it."""
    root_gloss = pl.col("root_gloss")
    if "gloss" not in words:
        return root_gloss
    gloss = pl.col("gloss").str.replace_all("=", "-", literal=True)
    paired = gloss.str.count_matches("-") == pl.col("analysis").str.count_matches("-")
    beside = pl.when(paired).then(stem_of(gloss)).otherwise(gloss)
    vague = [name for name in words["root_gloss"].unique() if look_of(name) is Look.CATEGORY]
    return pl.when(root_gloss.is_in(vague)).then(beside).otherwise(root_gloss)


def _lexemes(name: str, stems: list[Stem]) -> list[list[Stem]]:
    """The stems of one gloss, barest first, grouped by lexeme. A category has none."""
    if len(stems) > MOST_STEMS or name == STEM or look_of(name) is Look.CATEGORY:
        return []
    lexemes: list[list[Stem]] = []
    for stem in stems:
        if home := next((lexeme for lexeme in lexemes if _belongs(stem, lexeme)), None):
            home.append(stem)
        else:
            lexemes.append([stem])
    # A label in capitals may be a category that is not listed, so it is allowed no synonyms.
    return lexemes if len(lexemes) <= (1 if look_of(name) is Look.LABEL else MOST_SYNONYMS) else []


def _belongs(stem: Stem, lexeme: list[Stem]) -> bool:
    """Two bare forms are two words, however alike: nothing could condition the difference."""
    if stem.root:
        return stem.root == lexeme[0].root
    contrasts = stem.bare and any(other.bare for other in lexeme)
    return not contrasts and any(resemble(stem.form, other.form) for other in lexeme)
