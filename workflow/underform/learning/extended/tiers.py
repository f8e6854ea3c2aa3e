"""Tiers as the slots of a table of sites, so that the search for conditions can choose one.

A rule on a tier has a condition like any other: the nearest vowel, say, is [+back].
"""

from collections.abc import Iterator, Sequence

import numpy as np

from underform.grammar import cost
from underform.grammar.pricing.harmony import tier_bits
from underform.learning.extended.thresholds import (
    FEATURES_TRIED,
    MOST_VALUES,
    TIERS_TRIED,
    USUAL_OUTCOME,
    WINDOW,
)
from underform.learning.search.classes import SoundClasses
from underform.learning.search.sites import SiteTable
from underform.phonology.arrays import Floats, Ints, Mask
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


class Tiers:
    """The candidate tiers of one inventory. Segments are numbered by it, after the boundary."""

    def __init__(self, features: Features) -> None:
        inventory = [*features.rows]
        self.features = features
        self.segments = Vocabulary([BOUNDARY, *inventory])
        self.sounds = SoundClasses(features, inventory, self.segments, MOST_VALUES)
        self.natural = natural_classes(features, inventory, MOST_VALUES)
        self._masks: dict[NaturalClass, Mask] = {}

    def windows(self, strings: Strings, positions: Ints, side: Side) -> Ints:
        """A row for each position: the segments on one side of it, the nearest first."""
        distances = np.arange(1, WINDOW + 1)
        seen = positions[:, None] + (-distances if side == "left" else distances)
        renumbered = np.array([self.segments.numbers.get(s, 0) for s in strings.symbols.names])
        windows: Ints = renumbered[strings.codes.take(seen, mode="wrap")]
        windows[:, -1] = 0  # A boundary, so that every tier has something in every window.
        return windows

    def neighbours(self, tiers: Sequence[NaturalClass], windows: Ints) -> Ints:
        """For each tier, the nearest segment on it in each window.

        From the last vowel of Finnish koti-ssa, that is i, or o if i is off the tier:

        >>> from underform.dataset.features import panphon
        >>> from underform.grammar.words import tagged_words
        >>> words = tagged_words(ine="koti-ssa")
        >>> tiers = Tiers(panphon().of(words.inventory))
        >>> windows = tiers.windows(words.spelled, np.array([6]), "left")
        >>> nearest = tiers.neighbours([VOWELS, NaturalClass(("+syl",), without=("i",))], windows)
        >>> tiers.segments.decode(nearest[:, 0])
        ['i', 'o']
        """
        on_tier = np.array([self._mask(tier) for tier in tiers]).take(windows, axis=1)
        first_on_tier = on_tier.argmax(axis=2)
        window_starts = np.arange(len(windows)) * WINDOW
        nearest: Ints = windows.take(window_starts + first_on_tier)
        return nearest

    def _mask(self, tier: NaturalClass) -> Mask:
        if tier not in self._masks:
            members = self.natural.get(tier) or tier.extension(self.features, self.segments.numbers)
            self._masks[tier] = self.segments.mask([BOUNDARY, *members])
        return self._masks[tier]

    def telling(self, windows: Ints, heard: Ints, outcomes: list[str]) -> list[NaturalClass]:
        """The tiers on which a neighbour best foretells which of the `outcomes` is heard.

        A natural tier holds the vowels that alternate, or at least one of the consonants.
        """
        counts = dict(zip(outcomes, np.bincount(heard).tolist(), strict=True))
        usual = {outcome for outcome in outcomes if counts[outcome] > USUAL_OUTCOME * len(heard)}
        if is_vowel(outcomes[0]):
            major, natural = VOWELS, [t for t, on in self.natural.items() if usual <= on]
        else:
            major, natural = CONSONANTS, [t for t, on in self.natural.items() if usual & on]
        tiers = list(dict.fromkeys([major, EVERYTHING, *natural]))
        table = self._table(tiers, windows)
        found = [major, EVERYTHING]
        for has_value in self._splits(counts):
            best = [tiers[number] for number in _best(table, has_value[heard], TIERS_TRIED)]
            found += best
            for tier in dict.fromkeys([major, *best[:1]]):
                found += self._pruned(tier, usual, windows, has_value[heard])
        return list(dict.fromkeys(found))

    def _splits(self, counts: dict[str, int]) -> list[Mask]:
        """The outcomes that share a value, for the features that part the sites most evenly."""
        imbalance: dict[tuple[bool, ...], float] = {}
        for name in self.features.differing(counts):
            values = [self.features.value(outcome, name) for outcome in counts]
            like_the_first = tuple(value == values[0] for value in values)
            share = np.dot(like_the_first, [*counts.values()]) / sum(counts.values())
            imbalance[like_the_first] = abs(share - 0.5)
        most_even = sorted(imbalance, key=imbalance.__getitem__)[:FEATURES_TRIED]
        return [np.array(split) for split in most_even]

    def _pruned(
        self, tier: NaturalClass, usual: set[str], windows: Ints, has_value: Mask
    ) -> Iterator[NaturalClass]:
        """Take transparent segments off the tier, as Finnish e and i, while that saves bits."""
        while tier.values:
            _, *members = self.segments.decode(np.flatnonzero(self._mask(tier)))
            rivals = [tier]
            for member in members:
                if member not in usual:
                    without = tuple(sorted([*tier.without, member]))
                    rivals.append(NaturalClass(tier.values, without=without))
            if len(rivals) == 1:
                return
            (best,) = _best(self._table(rivals, windows), has_value, count=1)
            if rivals[best] == tier:
                return
            tier = rivals[best]
            yield tier

    def _table(self, tiers: list[NaturalClass], windows: Ints) -> SiteTable:
        """A slot for each tier, named by its number, holds the nearest segment on that tier."""
        slots = [str(number) for number in range(len(tiers))]
        columns = dict(zip(slots, self.neighbours(tiers, windows), strict=True))
        prices = dict(zip(slots, map(tier_bits, tiers), strict=True))
        return SiteTable(self.sounds, columns, prices)


tiers_of = remembered(Tiers)


def _best(table: SiteTable, has_value: Mask, count: int) -> list[int]:
    """The numbers of the best tiers. Either value may be the one that spreads: both are tried."""
    weights = cost.MARK * np.array([has_value, ~has_value], float)
    all_having, all_lacking = weights.sum(axis=1)

    def worth(having: Floats, lacking: Floats, bits: Floats) -> Floats:
        """Against a condition count its own bits, and a mark for each site that it gets wrong."""
        marks: Floats = np.minimum(all_having - having + lacking, all_lacking - lacking + having)
        return -(bits + marks)

    best = table.best(np.arange(len(table)), weights, worth, barred=(), count=count)
    return [int(condition.slot) for condition, _ in best]
