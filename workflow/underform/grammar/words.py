"""Words as tables of numbers: one row a word, one column a morph, the stems lined up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Self

import numpy as np

from underform.phonology.arrays import Floats, Ints, Mask, distinct
from underform.phonology.forms import Forms
from underform.phonology.rules import Side
from underform.phonology.strings import BOUNDARY, Strings
from underform.phonology.vocabulary import Vocabulary
from underform.stem import STEM

MOST_MORPHS = 40


@dataclass(frozen=True)
class Queries:
    """All that a prediction may use: a root and a sequence of tags."""

    forms: Forms
    #: Tag 0 marks a column that the word does not fill.
    tags: Vocabulary
    analyses: Vocabulary
    #: The column of the stems.
    stem: int
    root: Ints
    analysis: Ints
    tagged: Ints

    def __len__(self) -> int:
        return len(self.root)

    def take(self, rows: Ints | Mask | slice) -> Self:
        chosen = np.arange(len(self))[rows]
        arrays: dict[str, Any] = {field.name: getattr(self, field.name) for field in fields(self)}
        arrays = {n: a.take(chosen, axis=0) for n, a in arrays.items() if isinstance(a, np.ndarray)}
        return replace(self, **arrays)

    @cached_property
    def is_affix(self) -> Mask:
        """Which cells hold an affix."""
        mask: Mask = self.tagged > self.tags.numbers[STEM]
        return mask

    def has_affix(self, side: Side) -> Mask:
        """Which words have a prefix, or which a suffix."""
        columns = slice(self.stem) if side == "left" else slice(self.stem + 1, None)
        return np.asarray(self.tagged[:, columns].any(axis=1))

    @property
    def question(self) -> Ints:
        """A number for each pair of root and analysis."""
        return self.root * len(self.analyses) + self.analysis


@dataclass(frozen=True)
class Words(Queries):
    """Queries with their answers."""

    morphs: Ints
    frequency: Floats

    @cached_property
    def spelled(self) -> Strings:
        """The words as they are heard, segment by segment."""
        return self.forms.spell(self.morphs)

    @cached_property
    def inventory(self) -> list[str]:
        """The segments that these words use."""
        forms = distinct(np.append(self.morphs, self.root))
        codes = distinct(self.forms.spell(forms[:, None]).codes)
        return sorted(set(self.forms.symbols.decode(codes)) - {BOUNDARY})

    def segmentations(self) -> list[str]:
        filled = self.tagged > 0
        morphs = self.forms.decode(self.morphs[filled])
        ends = filled.sum(axis=1).cumsum().tolist()
        return ["-".join(morphs[begin:end]) for begin, end in pairwise([0, *ends])]


def encode_queries(
    roots: Iterable[str], analyses: Iterable[str], forms: Forms | None = None
) -> Queries:
    """The roots are added to `forms`, if it is given. Queries that share it can be compared.

    >>> swahili = encode_queries(["som", "som"], ["Stem-FV", "1SG-Stem-FV"])
    >>> [swahili.tags.decode(row) for row in swahili.tagged]
    [['#', 'Stem', 'FV'], ['1SG', 'Stem', 'FV']]
    """
    forms = forms or Forms()
    tags = Vocabulary([BOUNDARY, STEM])
    known = Vocabulary()
    analysis = known.encode(analyses)
    sequences = [name.split("-") for name in known.names]
    stem = max((sequence.index(STEM) for sequence in sequences), default=0)
    padded = [[BOUNDARY] * (stem - sequence.index(STEM)) + sequence for sequence in sequences]
    layouts = np.zeros((len(padded), max(map(len, padded), default=1)), np.intp)
    for layout, sequence in zip(layouts, padded, strict=True):
        layout[: len(sequence)] = tags.encode(sequence)
    return Queries(forms, tags, known, stem, forms.encode(roots), analysis, layouts[analysis])


def encode_words(
    roots: Sequence[str],
    segmentations: Sequence[str],
    analyses: Sequence[str],
    frequencies: Sequence[float],
) -> Words:
    """One row for each row given."""
    queries = encode_queries(roots, analyses)
    morphs = np.zeros_like(queries.tagged)
    morphs[queries.tagged > 0] = queries.forms.encode("-".join(segmentations).split("-"))
    return Words(**vars(queries), morphs=morphs, frequency=np.array(frequencies, float))


def tagged_words(**words_of: str) -> Words:
    """Words for an example: each keyword is the tag of the one suffix that its words have.

    A word whose stem is not its root's dictionary form has that form before a colon.

    >>> words = tagged_words(acc="ev-i kitap:kitab-ɯ")
    >>> words.forms.decode(words.root), words.segmentations()
    (['ev', 'kitap'], ['ev-i', 'kitab-ɯ'])
    """
    roots, segmentations, analyses = [], [], []
    for tag, words in words_of.items():
        for word in words.split():
            root, _, morphs = word.rpartition(":")
            roots.append(root or morphs.partition("-")[0])
            segmentations.append(morphs)
            analyses.append(f"{STEM}-{tag}")
    return encode_words(roots, segmentations, analyses, [1] * len(roots))


def word_types(words: Words) -> tuple[Words, Ints]:
    """Merge rows with one root, analysis and form, adding frequencies. Also map rows to types."""
    forms = words.spelled.words()
    types: dict[tuple[str, int], int] = {}
    pairs = zip(forms, words.question.tolist(), strict=True)
    of_row = np.array([types.setdefault(pair, len(types)) for pair in pairs], np.intp)
    first = np.unique(of_row, return_index=True)[1]
    frequency = np.bincount(of_row, words.frequency).astype(float)
    return replace(words.take(first), frequency=frequency), of_row
