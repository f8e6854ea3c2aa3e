"""Two segments that have changed places, in a stem or across its edge."""

from collections.abc import Iterator

import numpy as np

from underform.grammar.words import Words
from underform.learning.extended.thresholds import ENOUGH_ROOTS
from underform.learning.extended.whole_words import Undoing
from underform.phonology.arrays import distinct, distinct_rows
from underform.phonology.ipa import segments
from underform.stem import STEM


def without_metathesis(words: Words) -> Iterator[Undoing]:
    """If enough roots show it. An ending that merely changes shows it by chance now and then."""
    stems, lengths = words.morphs[:, words.stem], words.forms.lengths
    rows = np.flatnonzero((stems != words.root) & (lengths[stems] == lengths[words.root]))
    # Words with the same stem between the same two morphs need only be tried once.
    first_column = max(words.stem - 1, 0)
    around_stem = words.morphs[rows, first_column : first_column + 3]
    examples, alike = distinct_rows(words.root[rows], *around_stem.T)
    has_swap = np.array([bool(word) for word in _restored(words.take(rows[examples]))], bool)
    swapped = rows[has_swap[alike]]
    if len(distinct(words.root[swapped])) > max(2, ENOUGH_ROOTS * len(distinct(words.root))):
        segmentations = words.segmentations()
        for row, word in zip(swapped.tolist(), _restored(words.take(swapped)), strict=True):
            segmentations[row] = word
        yield Undoing(words, segmentations)


def _restored(words: Words) -> Iterator[str]:
    roots, analyses = words.forms.decode(words.root), words.analyses.decode(words.analysis)
    for root, analysis, word in zip(roots, analyses, words.segmentations(), strict=True):
        yield unswapped(root, word.split("-"), analysis.split("-").index(STEM))


def unswapped(root: str, morphs: list[str], stem: int) -> str:
    """The word with the one swap undone that gives its stem the root's form, if any does.

    >>> unswapped("ɡud", ["ɡun", "donni"], 0), unswapped("ukar", ["ukra", "an"], 0)
    ('ɡud-nonni', 'ukar-an')
    """
    prefixes, suffixes = segments("".join(morphs[:stem])), segments("".join(morphs[stem + 1 :]))
    word, wanted = prefixes + segments(morphs[stem]) + suffixes, segments(root)
    begin = len(prefixes)
    wrong = next(at for at, segment in enumerate(wanted, begin) if word[at] != segment)
    # The first wrong segment has changed places with the one after it, or the one before.
    for left in (wrong, wrong - 1):
        if not 0 <= left < len(word) - 1:
            continue
        other = [*word[:left], word[left + 1], word[left], *word[left + 2 :]]
        if other[begin : begin + len(wanted)] == wanted:
            sounds = iter(other)
            return "-".join("".join(next(sounds) for _ in segments(morph)) for morph in morphs)
    return ""
