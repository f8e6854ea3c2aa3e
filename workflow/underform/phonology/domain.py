"""What a rule can see: many words at once, with their morphs, tags and marks.

A *position* is the index of a segment. The *gap* of the same number lies just before it.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from underform.phonology.alphabet import Alphabet
from underform.phonology.arrays import Ints, Mask
from underform.phonology.features import Features
from underform.phonology.forms import Forms
from underform.phonology.rules import Boundary, Environment, Side
from underform.phonology.strings import Strings
from underform.phonology.syllables import syllable_boundaries
from underform.phonology.vocabulary import Vocabulary

#: From a mark, or a rule's name, to a mask of the roots that it concerns. None if there are none.
RootMasks = Callable[[str], Mask | None]


def _no_root(name: str) -> None:
    return None


@dataclass(frozen=True)
class Morphemes:
    """What rules may know of some words besides their sounds. One row a word."""

    tags: Vocabulary
    #: The tag of each morph, 0 where there is none. The stems are lined up in the column `stem`.
    tagged: Ints
    stem: int
    #: Each word's root, as an index into the masks that `marked` and `resisting` give.
    root: Ints
    marked: RootMasks = _no_root
    resisting: RootMasks = _no_root
    #: Tables for conditions on tags, shared by all the cycles of a derivation.
    tables: dict[object, Mask] = field(default_factory=dict)

    def take(self, rows: Ints) -> "Morphemes":
        return replace(self, tagged=self.tagged.take(rows, axis=0), root=self.root[rows])

    def tag(self, rows: Ints, columns: Ints | int) -> Ints:
        """The tags in these cells, with 0 for any that lie beyond the table's edge."""
        width = self.tagged.shape[1]
        tags: Ints = self.tagged.take(rows * width + columns, mode="clip")
        is_inside = (columns >= 0) & (columns < width)
        tags *= is_inside
        return tags


@dataclass(frozen=True)
class Domain:
    """Whole words or, in a cycle, an affix with its base."""

    alphabet: Alphabet
    strings: Strings
    morphemes: Morphemes
    #: In a cycle: the side of the base that the new affix is on.
    side: Side | None = None

    @classmethod
    def of(cls, alphabet: Alphabet, strings: Strings) -> "Domain":
        """Words of which only the sounds and the morph boundaries are known."""
        tagged = np.sign(strings.lengths)  # Each morph with a sound gets the tag "?".
        roots = np.zeros(len(strings.starts), np.intp)
        return cls(alphabet, strings, Morphemes(Vocabulary(["#", "?"]), tagged, 0, roots))

    @classmethod
    def of_words(cls, words: Iterable[str], features: Features) -> "Domain":
        """Words of one morph each, to try a rule on."""
        forms = Forms()
        strings = forms.spell(forms.encode(words)[:, None])
        return cls.of(Alphabet(features, forms.symbols), strings)

    def with_strings(self, strings: Strings) -> "Domain":
        return Domain(self.alphabet, strings, self.morphemes, self.side)

    @property
    def codes(self) -> Ints:
        return self.strings.codes

    @property
    def width(self) -> int:
        """The number of columns of morphs."""
        return int(self.strings.starts.shape[1]) - 1

    @property
    def first_column(self) -> int:
        """The column of `morphemes` at which the strings begin."""
        stem = self.morphemes.stem
        return {None: 0, "right": stem, "left": stem - self.width + 1}[self.side]

    @property
    def juncture(self) -> int:
        """In a cycle: the column that begins where the affix meets its base."""
        return self.width - 1 if self.side == "right" else 1

    @property
    def inner(self) -> int:
        """In a cycle: the column of the morph that the affix is next to."""
        return self.width - 2 if self.side == "right" else 1

    def marked(self, mark: str) -> Mask | None:
        """The roots that have a mark. In the cycle, only the affix next to the root can see it."""
        return None if self.side and self.width > 2 else self.morphemes.marked(mark)

    def is_open_to(self, environment: Environment) -> bool:
        """False if it asks for a mark that no root here shows."""
        return all(self.marked(mark) is not None for mark in environment.marks)

    def boundaries(self, boundary: Boundary) -> Mask:
        """For each gap, whether it is such a boundary. In a cycle, + is the newest juncture."""
        if boundary.kind == ".":
            return self._syllable_boundaries
        known = self.strings.layout.boundaries
        if boundary.kind not in known:
            known[boundary.kind] = np.zeros(len(self.codes) + 1, bool)
            known[boundary.kind][self._gaps(boundary)] = True
        return known[boundary.kind]

    def _gaps(self, boundary: Boundary) -> Ints:
        starts = self.strings.starts
        if boundary.kind != "+":
            stem = self.morphemes.stem - self.first_column
            return starts[:, stem + 1 if boundary.kind == "Stem+" else stem]
        if self.side:
            return starts[:, self.juncture]
        has_morph = self.morphemes.tagged > 0
        between_morphs = has_morph[:, :-1] & has_morph[:, 1:]
        gaps: Ints = starts[:, 1:-1][between_morphs]
        return gaps

    @cached_property
    def vowels(self) -> Mask:
        """For each position, whether it has a vowel."""
        return self.alphabet.vowels.take(self.codes)

    @cached_property
    def _syllable_boundaries(self) -> Mask:
        return syllable_boundaries(self.codes, self.alphabet)
