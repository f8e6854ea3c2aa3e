"""Tiers as the slots of a table of sites, so that the search for conditions can choose one.

A rule on a tier has a condition like any other: the nearest vowel, say, is [+back].
"""

from collections.abc import Iterator, Sequence

import numpy as np

from underform.grammar import cost
from underform.grammar.pricing.harmony import tier_bits
from underform.learning.extended.thresholds import NOISE, WINDOW
from underform.learning.search.classes import SoundClasses
from underform.learning.search.conditions import RuleSearch
from underform.learning.search.sites import SiteTable
from underform.phonology.arrays import Ints, Mask
from underform.phonology.classes import (
    CONSONANTS,
    EVERYTHING,
    VOWELS,
    NaturalClass,
    natural_classes,
)
from underform.phonology.features import Features
from underform.phonology.ipa import is_vowel
from underform.phonology.memory import remembered
from underform.phonology.rules import Side
from underform.phonology.strings import BOUNDARY, Strings
from underform.phonology.vocabulary import Vocabulary

Slots = dict[str, NaturalClass]


class Tiers:
    """The candidate tiers of one inventory. Segments are numbered by it, after the boundary."""

    def __init__(self, features: Features) -> None:
        inventory = [*features.rows]
        self.features, self.segments = features, Vocabulary([BOUNDARY, *inventory])
        self.sounds = SoundClasses(features, inventory, self.segments, most_values=2)
        self.natural = natural_classes(features, inventory, 2)
        self._masks: dict[NaturalClass, Mask] = {}

    def windows(self, strings: Strings, positions: Ints, side: Side) -> Ints:
        """The segments on one side of each position, the nearest first."""
        steps = np.arange(1, WINDOW + 1) * (-1 if side == "left" else 1)
        renumbered = np.array([self.segments.numbers.get(s, 0) for s in strings.symbols.names])
        windows: Ints = renumbered[strings.codes.take(positions[:, None] + steps, mode="wrap")]
        windows[:, -1] = 0
        return windows

    def neighbours(self, tiers: Sequence[NaturalClass], windows: Ints) -> Ints:
        """For each tier, the nearest segment on it in each window."""
        on_tier = np.array([*map(self._mask, tiers)]).take(windows, axis=1)
        nearest: Ints = windows.take(np.arange(len(windows)) * WINDOW + on_tier.argmax(axis=2))
        return nearest

    def _mask(self, tier: NaturalClass) -> Mask:
        if tier not in self._masks:
            members = self.natural.get(tier) or tier.extension(self.features, self.segments.numbers)
            self._masks[tier] = self.segments.mask([BOUNDARY, *members])
        return self._masks[tier]

    def telling(self, windows: Ints, heard: Ints, outcomes: list[str]) -> list[NaturalClass]:
        """The tiers on which a neighbour best foretells the outcome.

        A natural tier holds the vowels that alternate, or at least one of the consonants.
        """
        counts = dict(zip(outcomes, np.bincount(heard).tolist(), strict=True))
        usual = {outcome for outcome in outcomes if counts[outcome] > 3 * NOISE * len(heard)}
        vowel = is_vowel(outcomes[0])
        natural = [t for t, on in self.natural.items() if (usual <= on if vowel else usual & on)]
        major = VOWELS if vowel else CONSONANTS
        found = [major, EVERYTHING]
        table = self._table([major, EVERYTHING, *natural], windows)
        for split in self._splits(counts):
            found += (best := _best(*table, split[heard], count=2))
            for tier in dict.fromkeys([major, *best[:1]]):
                found += self._pruned(tier, usual, windows, split[heard])
        return list(dict.fromkeys(found))

    def _splits(self, counts: dict[str, int]) -> list[Mask]:
        """The outcomes that have a value, for the two features that part the sites most evenly."""
        splits: dict[tuple[bool, ...], float] = {}
        for name in self.features.differing(counts):
            values = [self.features.value(outcome, name) for outcome in counts]
            alike = tuple(value == values[0] for value in values)
            splits[alike] = abs(np.dot(alike, [*counts.values()]) / sum(counts.values()) - 0.5)
        return [np.array(split) for split in sorted(splits, key=splits.__getitem__)[:2]]

    def _pruned(
        self, tier: NaturalClass, usual: set[str], windows: Ints, plus: Mask
    ) -> Iterator[NaturalClass]:
        """Take transparent segments off the tier, as Finnish e and i, while that saves bits."""
        while tier.values:
            members = self.segments.decode(np.flatnonzero(self._mask(tier))[1:])
            without = (tuple(sorted([*tier.without, s])) for s in members if s not in usual)
            rivals = [tier, *(NaturalClass(tier.values, without=off) for off in without)]
            if len(rivals) == 1 or (best := _best(*self._table(rivals, windows), plus)[0]) == tier:
                return
            yield (tier := best)

    def _table(self, tiers: list[NaturalClass], windows: Ints) -> tuple[SiteTable, Slots]:
        slots = {str(number): tier for number, tier in enumerate(dict.fromkeys(tiers))}
        columns = dict(zip(slots, self.neighbours([*slots.values()], windows), strict=True))
        prices = {slot: tier_bits(tier) for slot, tier in slots.items()}
        return SiteTable(self.sounds, columns, prices), slots


tiers_of = remembered(Tiers)


def _best(table: SiteTable, slots: Slots, plus: Mask, count: int = 1) -> list[NaturalClass]:
    """Either value may be the one that spreads, so both are put to the search."""
    ranked = []
    for gains in (plus, ~plus):
        weights = cost.MARK * np.array([gains, ~gains], float)
        search = RuleSearch(table, weights, np.ones(len(plus), bool), stands=lambda rows: True)
        # What is left to pay: the condition, and marks for the roots that it gets wrong.
        ranked += [(weights[0].sum() - saved, int(o.slot)) for o, saved in search.simplest(count)]
    return list(dict.fromkeys(slots[str(slot)] for _, slot in sorted(ranked)))[:count]
