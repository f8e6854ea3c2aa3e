"""The places at which a case might apply, and which of them meet its conditions."""

from dataclasses import dataclass, field
from functools import cached_property, reduce

import numpy as np

from underform.phonology.arrays import Ints, Mask
from underform.phonology.bases import base_meets
from underform.phonology.domain import Domain
from underform.phonology.rules import (
    ANY_TAG,
    Condition,
    Marked,
    NearVowel,
    Sound,
    Syllables,
    Tags,
)
from underform.phonology.vocabulary import Vocabulary

#: Which way each condition on tags looks: a morph is before the one on its right.
_STEPS = {"in": 0, "before": 1, "root before": 1, "after": -1, "root after": -1}


@dataclass(frozen=True)
class Sites:
    domain: Domain
    #: The target's first segment or, for an insertion, the segment after the gap.
    positions: Ints
    #: The row and the column of the morph that would change, unless it is the one at the position.
    morphs: tuple[Ints, Ints] | None = None
    #: Many cases share a condition.
    _met: dict[Condition | Sound, Mask] = field(default_factory=dict, init=False)
    _tags: dict[str, Ints] = field(default_factory=dict, init=False)

    @cached_property
    def cells(self) -> tuple[Ints, Ints]:
        return self.morphs or self.domain.strings.layout.cells(self.positions)

    def met(self, *conditions: Condition | Sound) -> Mask:
        """Which sites meet all the conditions. A sound stands for the first of the target."""
        masks, on_vowels = [], []
        for condition in conditions:
            if isinstance(condition, Syllables | NearVowel):
                on_vowels.append(condition)
                continue
            if (mask := self._met.get(condition)) is None:
                mask = self._met[condition] = self._meets(condition)
            masks.append(mask)
        met = reduce(np.logical_and, masks) if masks else np.ones(len(self.positions), bool)
        # Vowels are slow to count, so that is done last, and only for the sites that are left.
        for condition in on_vowels:
            if len(left := met.nonzero()[0]):
                met = np.zeros_like(met)
                met[left] = base_meets(condition, self.domain, self.cells[0][left])
        return met

    def _meets(self, condition: Sound | Tags | Marked) -> Mask:
        domain = self.domain
        match condition:
            case Sound(among):
                return domain.alphabet.mask(among)[domain.codes[self.positions]]
            case Tags():
                return self._has_tags(condition) ^ condition.negated
            case Marked(mark, negated):
                return self._has_mark(mark) ^ negated

    def _has_tags(self, condition: Tags) -> Mask:
        morphemes = self.domain.morphemes
        step = _STEPS[condition.relation]
        if condition not in morphemes.tables:
            morphemes.tables[condition] = _pairs_that_fit(condition, morphemes.tags)
        return morphemes.tables[condition].take(self._next_two_tags(condition.relation, step))

    def _next_two_tags(self, relation: str, step: int) -> Ints:
        """The two tags that a relation looks at, as one index into a table of all pairs."""
        if relation not in self._tags:
            morphemes, (rows, columns) = self.domain.morphemes, self.cells
            from_root = relation.startswith("root ")
            start = morphemes.stem if from_root else columns + self.domain.first_column
            near, far = (morphemes.tag(rows, start + n * step) for n in (1, 2))
            self._tags[relation] = near * len(morphemes.tags) + far
        return self._tags[relation]

    def _has_mark(self, mark: str) -> Mask:
        if (marked := self.domain.marked(mark)) is None:
            return np.zeros(len(self.positions), bool)
        return marked[self.roots]

    @cached_property
    def roots(self) -> Ints:
        return self.domain.morphemes.root[self.cells[0]]


def _pairs_that_fit(condition: Tags, tags: Vocabulary) -> Mask:
    """A row for the nearer tag and a column for the farther. A pattern of one tag fills a row."""
    fits = np.zeros((len(tags), len(tags)), bool)
    index: dict[str, int | slice] = {**tags.numbers, ANY_TAG: slice(None)}
    for pattern in condition.patterns:
        if all(tag in index for tag in pattern):
            nearest_first = pattern[::-1] if _STEPS[condition.relation] < 0 else pattern
            fits[tuple(index[tag] for tag in nearest_first)] = True
    return fits
