"""Finding the root in a word glossed as linguists gloss: kitab-ı, book-ACC."""

from collections.abc import Iterable, Iterator

import polars as pl

STEM = "Stem"
NO_ROOT = "the root cannot be told from the glosses: tag it Stem, or give it in a `root` column"
TWO_ROOTS = "a compound with an affix between its roots"
INFIX = "an infix splits the root"

Word = tuple[str, str, str]  # root, segmentation, analysis


def tag_roots(words: pl.DataFrame) -> pl.DataFrame:
    """Give each word one `Stem` tag, or a `fault`. The root's own gloss is kept as `gloss`."""
    words = words.with_columns(fault=pl.lit(None, pl.String))
    glossed = words["analysis"].is_in(_untagged(words["analysis"]))
    glossed |= words["segmentation"].str.contains("<.+>")
    if not glossed.any():
        return words
    rows: list[Word] = words.filter(glossed).select("root", "segmentation", "analysis").rows()
    known = set(_root_glosses(rows))
    schema = dict.fromkeys(["segmentation", "analysis", "gloss", "fault"], pl.String)
    tagged = pl.DataFrame([_tag_root(word, known) for word in rows], schema, orient="row")
    if "gloss" in words.columns:
        tagged = tagged.drop("gloss")
    else:
        words = words.with_columns(gloss=pl.lit(""))
    return words.with_columns(words[c.name].scatter(glossed.arg_true(), c) for c in tagged)


def stem_of(segmentation: pl.Expr | None = None) -> pl.Expr:
    """The morph that is tagged `Stem`."""
    morphs = pl.col("segmentation") if segmentation is None else segmentation
    place = pl.col("analysis").str.split("-").list.eval(pl.element() == STEM).list.arg_max()
    return morphs.str.split("-").list.get(place, null_on_oob=True)


def _untagged(analyses: pl.Series) -> list[str]:
    return [analysis for analysis in analyses.unique() if analysis.split("-").count(STEM) != 1]


def _root_glosses(words: Iterable[Word]) -> Iterator[str]:
    """What a clear word shows to be a root's gloss, such as N, tells the root of an unclear one."""
    for word in words:
        if len(roots := _roots(word, set())) == 1:
            yield word[2].split("-")[roots[0]]


def _roots(word: Word, known: set[str]) -> list[int]:
    """The root's position, by the surest clue that picks one morph; several for a compound."""
    root, morphs, tags = word[0], word[1].split("-"), word[2].split("-")
    if stems := [i for i, tag in enumerate(tags) if tag.lower() == STEM.lower()]:
        return stems
    clues = (
        [True] * len(tags),
        [bool(root) and morph == root for morph in morphs],
        [tag[:1].islower() and not any(c.isdigit() for c in tag) for tag in tags],
        [tag[:1].isalpha() and not tag.isupper() for tag in tags],
        [tag in known for tag in tags],
    )
    return next(([clue.index(True)] for clue in clues if sum(clue) == 1), [])


def _tag_root(word: Word, known: set[str]) -> tuple[str, str, str, str | None]:
    morphs, tags, roots = word[1].split("-"), word[2].split("-"), _roots(word, known)
    if "<" in word[1]:
        return word[1], word[2], "", INFIX
    if not roots or roots[-1] - roots[0] >= len(roots):
        return word[1], word[2], "", TWO_ROOTS if roots else NO_ROOT
    span = slice(roots[0], roots[-1] + 1)
    gloss = "" if tags[span.start].lower() == STEM.lower() else tags[span.start]
    morphs[span], tags[span] = ["".join(morphs[span])], [STEM]
    return "-".join(morphs), "-".join(tags), gloss, None
