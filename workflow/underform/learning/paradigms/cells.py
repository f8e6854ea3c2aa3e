"""A grid's columns as a grammar has them: each is a tag, with a prefix, a suffix or both."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from rapidfuzz.distance import Levenshtein

from underform.grammar.derivation import Surface, derive
from underform.grammar.grammar import Grammar
from underform.grammar.words import Words, encode_queries, encode_words
from underform.phonology.ipa import segments
from underform.stem import STEM

#: For each lexeme, its words by the tag of their column.
Paradigms = Mapping[str, Mapping[str, str]]


def analysis_of(tag: str, grammar: Grammar) -> str:
    sides = {exponent.side or "right" for exponent in grammar.affixes[tag].exponents}
    return "-".join([*[tag] * ("left" in sides), STEM, *[tag] * ("right" in sides)])


def without_lexicon(grammar: Grammar) -> Grammar:
    """One that takes every root for an underlying form."""
    return replace(grammar, roots={}, guesses=(), compounding=None, listed={})


def inflect(grammar: Grammar, cells: Iterable[tuple[str, str]]) -> Surface:
    """The word for each root and tag."""
    listed, analyses = list(cells), {tag: analysis_of(tag, grammar) for tag in grammar.affixes}
    roots = (root for root, _ in listed)
    return derive(grammar, encode_queries(roots, (analyses[tag] for _, tag in listed)))


def all_words(grammar: Grammar, roots: Sequence[str]) -> dict[str, dict[str, str]]:
    """The whole paradigm of each root."""
    cells = [(root, tag) for root in roots for tag in grammar.affixes]
    words = iter(inflect(grammar, cells).strings.words() if cells else ())
    return {root: {tag: next(words) for tag in grammar.affixes} for root in roots}


def cut_words(grammar: Grammar, paradigms: Paradigms) -> Words:
    """A grid's words as a word table, each cut where the grammar's own word for it is."""
    cells = [(lexeme, tag) for lexeme, words in paradigms.items() for tag in words]
    strings = inflect(grammar, cells).strings
    analyses = [analysis_of(tag, grammar) for _, tag in cells]
    # The roots are in the second column if any word has a prefix, and otherwise in the first.
    stem = int(any(not analysis.startswith(f"{STEM}-") for analysis in analyses))
    segmentations = []
    for row, ((lexeme, tag), analysis) in enumerate(zip(cells, analyses, strict=True)):
        tags = analysis.split("-")
        morphs = strings.morphs(row)[stem - tags.index(STEM) :][: len(tags)]
        segmentations.append(cut_like(morphs, paradigms[lexeme][tag]))
    return encode_words([lexeme for lexeme, _ in cells], segmentations, analyses, [1] * len(cells))


def cut_like(morphs: list[list[str]], word: str) -> str:
    """The word, with a hyphen wherever these morphs of a similar word meet.

    >>> cut_like([list("xlep"), list("a")], "xleba")
    'xleb-a'
    """
    said, heard = [segment for morph in morphs for segment in morph], segments(word)
    growth = {"insert": 1, "delete": -1, "replace": 0}
    edits = list(Levenshtein.editops(said, heard))
    cuts = [
        edge + sum(growth[edit.tag] for edit in edits if edit.src_pos < edge)
        for edge in accumulate(map(len, morphs[:-1]))
    ]
    return "-".join("".join(heard[begin:end]) for begin, end in pairwise([0, *cuts, len(heard)]))
