"""The junctures of the learned words as a table, in which to look for conditions."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from underform.grammar.cycle import Cycle
from underform.grammar.shorthand.statements import (
    AFFIX,
    BASE,
    NEAR_VOWELS,
    REACH,
    SYLLABLE_COUNTS,
    TAG_SLOTS,
    SlotCondition,
)
from underform.grammar.words import Queries
from underform.phonology.arrays import Ints, Mask, distinct_rows
from underform.phonology.features import Features
from underform.phonology.forms import Forms
from underform.phonology.rules import SIDES, Side
from underform.phonology.strings import BOUNDARY
from underform.phonology.syllables import nuclei
from underform.phonology.vocabulary import Vocabulary

_SYLLABLES = Vocabulary(SYLLABLE_COUNTS)
_SIDES = Vocabulary(SIDES)


@dataclass(frozen=True)
class Junctures:
    """One row a juncture, one column a slot. This is what the dative meets in Turkish kapɯ-ja:

    >>> from underform.examples import decomposed
    >>> (heard,) = decomposed(dat="kapɯ-ja").junctures()
    >>> for slot in ("base1", "base2", "vowel2", "syllables", "tag", "inner", "outer"):
    ...     column, names = heard.junctures.column(slot)
    ...     print(f"{slot}={names.names[column[0]]}", end=";")
    base1=ɯ;base2=p;vowel2=a;syllables=2;tag=dat;inner=Stem;outer=#;
    """

    features: Features
    forms: Forms
    tags: Vocabulary
    columns: dict[str, Ints]

    def __len__(self) -> int:
        return len(self.columns["tag"])

    def take(self, rows: Ints | Mask) -> "Junctures":
        return replace(self, columns={slot: column[rows] for slot, column in self.columns.items()})

    def with_affixes(self, affixes: Ints, side: Side) -> "Junctures":
        """These junctures, once the affixes have been given forms."""
        examples, form_of_row = distinct_rows(affixes)
        strings = self.forms.spell(affixes[examples, None])
        begin, end = strings.starts.T
        inner_edge: Side = "left" if side == "right" else "right"
        sounds = _from_edge(strings.codes, begin, end, inner_edge, len(AFFIX))
        columns = dict(zip(AFFIX, sounds[:, form_of_row], strict=True))
        return replace(self, columns=self.columns | columns)

    def column(self, slot: str) -> tuple[Ints, Vocabulary]:
        """What a slot holds in each row, and the names of those numbers."""
        if slot == "tags":
            return self._tag_pairs
        if slot in TAG_SLOTS:
            return self.columns[slot], self.tags
        others = {"syllables": _SYLLABLES, "side": _SIDES, "root": self.forms}
        return self.columns[slot], others.get(slot) or self.forms.symbols

    def meeting(self, conditions: tuple[SlotCondition, ...]) -> Ints:
        """The rows that meet all the conditions."""
        return self.met(conditions).nonzero()[0]

    def met(self, conditions: tuple[SlotCondition, ...]) -> Mask:
        met = np.ones(len(self), bool)
        for condition in conditions:
            if (meeting := self._met.get(condition)) is None:
                column, names = self.column(condition.slot)
                meeting = self._met[condition] = self._admitted(condition, names).take(column)
            met &= meeting
        return met

    @cached_property
    def _met(self) -> dict[SlotCondition, Mask]:
        """Many rules share a condition."""
        return {}

    def _admitted(self, condition: SlotCondition, names: Vocabulary) -> Mask:
        if condition.slot == "tags":
            # A tag by itself stands for that tag followed by any other.
            listed = set(condition.among.only or condition.among.without)
            named = names.mask(n for n in names.names if {n, n.partition("-")[0]} & listed)
            return named if condition.among.only else ~named
        return names.mask(condition.among.extension(self.features, names.numbers))

    @cached_property
    def _tag_pairs(self) -> tuple[Ints, Vocabulary]:
        tag, outer = self.columns["tag"], self.columns["outer"]
        first, inverse = distinct_rows(tag, outer)
        pairs = zip(self.tags.decode(tag[first]), self.tags.decode(outer[first]), strict=True)
        return inverse, Vocabulary(map("-".join, pairs))


def junctures_of(cycle: Cycle, queries: Queries, morphs: Ints, features: Features) -> Junctures:
    """The junctures of a cycle, given the forms of the morphs inside it."""
    stem = queries.stem
    if cycle.side == "right":
        base, outer, across = slice(stem, cycle.column), cycle.column + 1, stem - 1
    else:
        base, outer, across = slice(cycle.inner, stem + 1), cycle.column - 1, stem + 1
    tagged = np.pad(queries.tagged[cycle.rows], [(0, 0), (0, 1)])  # Empty, for either edge.
    roots = queries.root[cycle.rows]
    columns = _base_columns(morphs[cycle.rows, base], cycle.side, queries.forms, features) | {
        "tag": tagged[:, cycle.column],
        "inner": tagged[:, cycle.inner],
        "outer": tagged[:, outer],
        "across": tagged[:, across],
        # Only the affix next to a root can tell which root it is.
        "root": roots if cycle.inner == stem else np.zeros_like(roots),
    }
    return Junctures(features, queries.forms, queries.tags, columns)


def _base_columns(bases: Ints, side: Side, forms: Forms, features: Features) -> dict[str, Ints]:
    """The sounds of each base, a row of morphs, as an affix on this side meets them."""
    strings = forms.spell(bases)
    begin, end = strings.starts[:, 0], strings.starts[:, -1]
    sounds = _from_edge(strings.codes, begin, end, side, REACH)

    vowel_names = (s for s in forms.symbols.names if s != BOUNDARY and features.is_vowel(s))
    is_vowel = forms.symbols.mask(vowel_names)[strings.codes]
    positions = np.flatnonzero(is_vowel)
    vowel_tier = np.append(strings.codes[positions], 0)
    first_vowel, past_last_vowel = positions.searchsorted(begin), positions.searchsorted(end)
    vowels = _from_edge(vowel_tier, first_vowel, past_last_vowel, side, len(NEAR_VOWELS))

    peaks = nuclei(is_vowel)
    syllables = peaks.searchsorted(end) - peaks.searchsorted(begin)
    return {
        **dict(zip(BASE, sounds, strict=True)),
        **dict(zip(NEAR_VOWELS, vowels, strict=True)),
        "syllables": np.minimum(syllables, len(_SYLLABLES) - 1),
        "side": np.full(len(bases), SIDES.index(side)),
    }


def _from_edge(codes: Ints, begin: Ints, end: Ints, edge: Side, count: int) -> Ints:
    """A row for each distance from one edge of some stretches. Beyond a stretch lie boundaries.

    >>> _from_edge(np.array([7, 8, 9]), np.array([0, 1]), np.array([1, 3]), "right", 2).tolist()
    [[7, 9], [0, 8]]
    """
    distance = np.arange(count)[:, None]
    positions = begin + distance if edge == "left" else end - 1 - distance
    return np.where(distance < end - begin, codes.take(positions, mode="clip"), 0)
