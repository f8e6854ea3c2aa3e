"""Spelled words in the IPA that a dictionary gives them, lexeme by lexeme."""

from collections import defaultdict
from collections.abc import Sequence

import polars as pl

from underform.corpus.casing import lower
from underform.dataset.boundaries import carry
from underform.dataset.ledger import blame
from underform.dataset.pronunciations import UNLISTED, Dictionary
from underform.errors import warn
from underform.phonology.ipa import normalise
from underform.stem import STEM

NO_LEMMA = f"its lemma is {UNLISTED}"
#: The share of words without an entry from which two conventions of transcription will show.
MANY = 0.1
MIXED = (
    " Where the two write a sound differently, the learner will take that for an alternation."
    " To leave those words out instead, remove `orthography`."
)


def pronounce_triples(words: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """`lemma` and `form` in IPA, and the lemma as it was in `spelled_root`."""
    lemmas, forms = words["lemma"].to_list(), words["form"].to_list()
    sounds = _by_lexeme(lemmas, forms, dictionary)
    lemma, form = (
        pl.Series(
            [sounds[key].get(w) for key, w in zip(lemmas, column, strict=True)], dtype=pl.String
        )
        for column in (lemmas, forms)
    )
    reason = pl.when(form.is_null()).then(pl.lit(UNLISTED))
    words = blame(words, reason.when(lemma.is_null()).then(pl.lit(NO_LEMMA)))
    return words.with_columns(spelled_root="lemma", lemma=lemma, form=form)


def pronounce_words(words: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """A word table's `root` and `segmentation` in IPA, and the root as it was in `spelled_root`."""
    rows = words.select("root", "segmentation", "analysis").rows()
    forms = words["segmentation"].str.replace_all("-", "", literal=True).to_list()
    sounds = _by_lexeme(words["root"].to_list(), forms, dictionary)
    cuts = [_cut(root, cut, tags, sounds[root], dictionary) for root, cut, tags in rows]
    roots = {root: ipa[root] for root, ipa in sounds.items() if root in ipa}
    # A bound root is in no dictionary, and sounds as it does in its shortest word.
    for (root, spelled, analysis), cut in sorted(zip(rows, cuts, strict=True), key=_longest_first):
        if cut and _stem(spelled, analysis) == root and not dictionary.variants(root):
            roots[root] = _stem(cut, analysis)
    root = pl.Series([roots.get(row[0]) for row in rows], dtype=pl.String)
    segmentation = pl.Series(cuts, dtype=pl.String)
    silent = pl.Series(
        [bool(c) and not _stem(c or "", r[2]) for r, c in zip(rows, cuts, strict=True)]
    )
    reason = (
        pl.when(segmentation.is_null())
        .then(pl.lit(UNLISTED))
        .when(root.is_null())
        .then(pl.lit(NO_LEMMA))
        .when(silent | (root == ""))
        .then(pl.lit("the root has no sound of its own"))
    )
    return blame(words, reason).with_columns(
        spelled_root="root",
        root=root.fill_null(words["root"]),
        segmentation=segmentation.fill_null(words["segmentation"]),
    )


def _by_lexeme(
    lemmas: Sequence[str], forms: Sequence[str], dictionary: Dictionary
) -> dict[str, dict[str, str]]:
    lexemes = defaultdict(list)
    for lemma, form in sorted({*zip(lemmas, forms, strict=True)}):
        lexemes[lemma].append(form)
    distinct = set(forms)
    if dictionary.orthography and (lacking := sum(not dictionary.variants(f) for f in distinct)):
        counted = f"{lacking:,} of {len(distinct):,} words are {UNLISTED}"
        advice = MIXED if lacking > MANY * len(distinct) else ""
        warn(f"{counted}, and go by the orthography.{advice}")
    return {lemma: dictionary.lexeme(lemma, forms) for lemma, forms in lexemes.items()}


def _cut(
    root: str, segmentation: str, analysis: str, sounds: dict[str, str], dictionary: Dictionary
) -> str | None:
    """The boundaries go where the word best matches its root's sounds and its affixes' letters."""
    morphs, spelling = segmentation.split("-"), dictionary.orthography
    if not (word := sounds.get("".join(morphs))):
        return None
    guides = [spelling.sound_out(m).ipa if spelling else normalise(lower(m, None)) for m in morphs]
    stem = analysis.split("-").index(STEM)
    if root in sounds and len(root) <= len(morphs[stem]) + 1:  # Not an infinitive, for one.
        guides[stem] = sounds[root]
    return "-".join(carry(guides, word))


def _stem(segmentation: str, analysis: str) -> str:
    return segmentation.split("-")[analysis.split("-").index(STEM)]


def _longest_first(pair: tuple[tuple[str, ...], str | None]) -> tuple[int, str]:
    return -len(pair[0][1]), pair[0][1]
