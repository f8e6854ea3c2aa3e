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
    """One row a juncture, one column a slot."""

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
        first, inverse = distinct_rows(affixes)
        strings = self.forms.spell(affixes[first, None])
        edge, step = (
            (strings.starts[:, 0], 1) if side == "right" else (strings.starts[:, 1] - 1, -1)
        )
        seen = _walk(strings.codes, edge, step, strings.lengths[:, 0], len(AFFIX))
        return replace(self, columns=self.columns | dict(zip(AFFIX, seen[:, inverse], strict=True)))

    def column(self, slot: str) -> tuple[Ints, Vocabulary]:
        if slot == "tags":
            return self._tag_pairs
        others = {"syllables": _SYLLABLES, "side": _SIDES, "root": self.forms}
        names = self.tags if slot in TAG_SLOTS else others.get(slot) or self.forms.symbols
        return self.columns[slot], names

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
    tagged, stem = np.pad(queries.tagged[cycle.rows], [(0, 0), (0, 1)]), queries.stem
    step = cycle.column - cycle.inner
    base = slice(stem, cycle.column) if step > 0 else slice(cycle.inner, stem + 1)
    columns = _base_columns(morphs[cycle.rows, base], cycle.side, queries.forms, features) | {
        "tag": tagged[:, cycle.column],
        "inner": tagged[:, cycle.inner],
        "outer": tagged[:, cycle.column + step],
        "across": tagged[:, stem - step],
        "root": queries.root[cycle.rows] * (cycle.inner == stem),
    }
    return Junctures(features, queries.forms, queries.tags, columns)


def _base_columns(bases: Ints, side: Side, forms: Forms, features: Features) -> dict[str, Ints]:
    """The sounds of each base, a row of morphs, as an affix on this side meets them."""
    strings = forms.spell(bases)
    codes, begin, end = strings.codes, strings.starts[:, 0], strings.starts[:, -1]
    is_vowel = forms.symbols.mask(
        s for s in forms.symbols.names if s != BOUNDARY and features.is_vowel(s)
    )[codes]
    vowels, peaks = np.flatnonzero(is_vowel), nuclei(is_vowel)
    first, last = vowels.searchsorted(begin), vowels.searchsorted(end)
    edge, vowel, step = (end - 1, last - 1, -1) if side == "right" else (begin, first, 1)
    seen = _walk(codes, edge, step, end - begin, REACH)
    heard = _walk(np.append(codes[vowels], 0), vowel, step, last - first, len(NEAR_VOWELS))
    syllables = peaks.searchsorted(end) - peaks.searchsorted(begin)
    return dict(zip(BASE + NEAR_VOWELS, [*seen, *heard], strict=True)) | {
        "syllables": np.minimum(syllables, len(_SYLLABLES) - 1),
        "side": np.full(len(bases), SIDES.index(side)),
    }


def _walk(codes: Ints, start: Ints, step: int, available: Ints, count: int) -> Ints:
    """The first `count` codes from each start, and boundaries after those run out."""
    steps = np.arange(count)[:, None]
    return np.where(steps < available, codes.take(start + step * steps, mode="clip"), 0)
