"""The places at which a case might apply, and which of them meet its conditions."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from underform.phonology.alphabet import EDGE_CODE
from underform.phonology.domain import Domain
from underform.phonology.forms import Ints, Mask
from underform.phonology.rules import (
    ANY_TAG,
    Condition,
    Marked,
    NearVowel,
    Sound,
    Syllables,
    Tags,
)
from underform.phonology.syllables import nuclei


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
        met = None
        for condition in conditions:
            if (mask := self._met.get(condition)) is None:
                if met is not None and not met.any():
                    break
                mask = self._met[condition] = self._meets(condition)
            met = mask if met is None else met & mask
        return np.ones(len(self.positions), bool) if met is None else met

    def _meets(self, condition: Condition | Sound) -> Mask:
        domain = self.domain
        match condition:
            case Sound(among):
                return domain.alphabet.mask(among)[domain.codes[self.positions]]
            case Tags():
                return self._has_tags(condition) ^ condition.negated
            case Marked(mark, negated):
                return self._has_mark(mark) ^ negated
            case Syllables(least, most):
                count = self._syllables_in_base
                return (count >= least) & (count <= (np.inf if most is None else most))
            case NearVowel(rank, among):
                return domain.alphabet.mask(among)[self._vowel(rank)]

    def _has_tags(self, condition: Tags) -> Mask:
        morphemes = self.domain.morphemes
        step = {"in": 0, "before": 1, "after": -1}[condition.relation.removeprefix("root ")]
        if condition not in morphemes.tables:
            table = morphemes.tables[condition] = np.zeros([len(morphemes.tags)] * 2, bool)
            numbers: dict[str, int | slice] = {**morphemes.tags.numbers, ANY_TAG: slice(None)}
            for pattern in condition.patterns:
                if all(tag in numbers for tag in pattern):
                    table[tuple(numbers[tag] for tag in pattern[:: step or 1])] = True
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
        domain = self.domain
        marked = domain.morphemes.marked(mark)
        if marked is None or (domain.side and domain.width > 2):
            return np.zeros(len(self.positions), bool)
        return marked[self.roots]

    @cached_property
    def roots(self) -> Ints:
        return self.domain.morphemes.root[self.cells[0]]

    @cached_property
    def _base(self) -> tuple[Ints, Ints]:
        """Where each site's base begins and ends. Outside the cycle, that is the word."""
        domain, starts = self.domain, self.domain.strings.starts
        begin, end = int(domain.side == "left"), domain.width - (domain.side == "right")
        return starts[self.cells[0], begin], starts[self.cells[0], end]

    @cached_property
    def _syllables_in_base(self) -> Ints:
        (begin, end), vowels = self._base, self.domain.vowels
        peaks = nuclei(vowels)
        # A nucleus that runs on from a prefix is the base's too.
        runs_on = (begin < end) & vowels[begin] & vowels[begin - 1]
        count: Ints = peaks.searchsorted(end) - peaks.searchsorted(begin) + runs_on
        return count

    def _vowel(self, rank: int) -> Ints:
        codes = self.domain.codes
        vowels = np.append(np.flatnonzero(self.domain.vowels), -1)
        first, last = (vowels[:-1].searchsorted(edge) for edge in self._base)
        chosen = first + rank - 1 if self.domain.side == "left" else last - rank
        return np.where(last - first >= rank, codes[vowels.take(chosen, mode="clip")], EDGE_CODE)
