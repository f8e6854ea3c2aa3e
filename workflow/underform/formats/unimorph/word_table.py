"""Triples, cut into morphs as their derivations cut them, as a word table."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, count, groupby, pairwise
from pathlib import Path

import polars as pl
import regex

from underform.dataset.table import COLUMNS
from underform.dataset.unimorph import SOURCE, TRIPLE
from underform.files import write_text
from underform.grammar.inflection.candidates import Candidate
from underform.grammar.inflection.parts import Inflection, Option, part_of_speech
from underform.grammar.inflection.slots import PREFIX, SUFFIX, side_of
from underform.grammar.writing import written
from underform.sheets import tsv
from underform.stem import STEM

#: The tags of a morph that no feature accounts for, and of a lemma's other words.
LINK, OTHER_WORDS = "Link", "Word"
_NOT_IN_TAGS = regex.compile(r"[-=~+#\s]")
#: By the step that chooses it.
_Affixes = dict[tuple[str, str], Option]


def word_table(
    triples: pl.DataFrame, inflection: Inflection, derivations: Sequence[Candidate | None]
) -> pl.DataFrame:
    """A word with no derivation is all stem."""
    affixes = {(slot.name, affix.name): affix for slot, affix in inflection.affixes()}
    words = zip(triples["lemma_ipa"], triples["form_ipa"], derivations, strict=True)
    schema = dict.fromkeys(["root", "segmentation", "analysis"], pl.String)
    cuts = pl.DataFrame([_row(*word, affixes) for word in words], schema, orient="row")
    return triples.with_columns(cuts, fault=pl.lit(None, pl.String))


def _row(
    lemma: str, form: str, derivation: Candidate | None, affixes: _Affixes
) -> tuple[str, str, str]:
    if not derivation or not derivation.morphs[0].stem:
        return written(lemma), written(form), STEM
    runs = groupby(_located(form, _tagged(derivation, affixes)), key=lambda piece: piece[1])
    morphs, tags = zip(*(("".join(text for text, _ in run), tag) for tag, run in runs), strict=True)
    # A table writes a long sound twice, so each boundary is found again in the word so written.
    whole, ends = written(form), (len(written(start)) for start in accumulate(morphs))
    cut = "-".join(whole[start:end] for start, end in pairwise([0, *ends]))
    return written(derivation.paths[0].word.root), cut, "-".join(_numbered(tags))


def _tagged(derivation: Candidate, affixes: _Affixes) -> Iterator[tuple[str, str]]:
    (word, steps, *_), morphs = derivation.paths[0], derivation.morphs[0]
    features = set(word.bundle) - {part_of_speech(word.bundle)}

    def tags(side: str) -> Iterator[str]:
        """From the word's edge inwards."""
        for step in (step for step in steps if step[1] and side_of(step[0]) == side):
            expressed = ".".join(_meaning(affixes[step], features))
            yield _NOT_IN_TAGS.sub("_", expressed) if expressed not in ("", STEM) else LINK

    yield from zip(morphs.prefixes, tags(PREFIX), strict=True)
    yield morphs.stem, STEM
    yield from zip(morphs.suffixes, reversed([*tags(SUFFIX)]), strict=True)


def _meaning(affix: Option, features: set[str]) -> list[str]:
    """An affix with several uses, such as German -en, has the features that speak most for it."""
    facts = {f"feature={feature}": feature for feature in features}
    holding = (w for w in affix.weights if w.conditions and facts.keys() >= set(w.conditions))
    speaking = next(([facts[fact] for fact in w.conditions] for w in holding if w.value > 0), [])
    return [feature for feature in affix.expresses if feature in features] or speaking


def _located(form: str, morphs: Iterator[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """The morphs, with whatever of the form stands between them.

    >>> [*_located("sagt ab", iter([("sag", "Stem"), ("t", "3")]))]
    [('sag', 'Stem'), ('t', '3'), (' ab', 'Word')]
    """
    for morph, tag in morphs:
        before, found, form = form.partition(morph) if morph and morph in form else ("", "", form)
        if before:
            yield before, OTHER_WORDS
        if found or tag == STEM:
            yield found, tag
    if form:
        yield form, OTHER_WORDS


def _numbered(tags: Sequence[str]) -> Iterator[str]:
    met = Counter[str]()
    for tag in tags:
        met[tag] += 1
        yield tag if met[tag] == 1 else f"{tag}({met[tag]})"


def with_unread(table: pl.DataFrame, unread: pl.DataFrame) -> pl.DataFrame:
    """In the columns that people read. The rows with a `fault` come last."""
    rows = pl.concat([table, unread], how="diagonal").sort(
        pl.col("fault").is_not_null(), maintain_order=True
    )
    frequency = pl.col("frequency").cast(pl.String).str.strip_suffix(".0")
    first, last = [*COLUMNS, *SOURCE], ["line", "fault"]
    further = pl.exclude(*first, *TRIPLE, *last, "path")
    return rows.with_columns(frequency).select(*first, further, *last)


def write_beside(table: pl.DataFrame, name: Path) -> None:
    """The user may have corrected an earlier table, so one that differs is never replaced."""
    faulty = pl.col("fault").is_not_null()
    parts = {
        "words": table.filter(~faulty).drop("line", "fault"),
        "unsegmented": table.filter(faulty).select("line", "word", *SOURCE, reason="fault"),
    }
    for kind, part in ((kind, part) for kind, part in parts.items() if len(part)):
        text, numbers = tsv(part), chain([""], (f".{n}" for n in count(2)))
        paths = (Path(f"{name}.{kind}{number}.tsv") for number in numbers)
        path = next(p for p in paths if not p.exists() or p.read_bytes() == text.encode())
        write_text(path, text)
        print(f"Wrote {path} (words: {len(part):,}).", file=sys.stderr)
