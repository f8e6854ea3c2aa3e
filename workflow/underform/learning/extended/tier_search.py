"""Finding the tier on which a neighbour best predicts an alternating segment."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from underform.phonology.classes import (
    CONSONANTS,
    EVERYTHING,
    VOWELS,
    NaturalClass,
    natural_classes,
)
from underform.phonology.features import Features
from underform.phonology.forms import BOUNDARY, Ints, Mask, Strings, Vocabulary
from underform.phonology.harmony import Side

#: How far away a trigger is looked for.
WINDOW = 14
#: What it costs to name a tier, in wrong predictions: for each feature, and each odd segment.
VALUE_COST, ODD_SEGMENT_COST = 0.75, 1.25
SHORTLIST = 2


class Tiers:
    """The candidate tiers of one inventory. Segments are numbered by it, after the boundary."""

    def __init__(self, features: Features, inventory: list[str]) -> None:
        self.features = features
        self.segments = Vocabulary([BOUNDARY, *inventory])
        self.natural = list(natural_classes(features, inventory, 2))
        self._masks: dict[NaturalClass, Mask] = {}

    def mask(self, tier: NaturalClass) -> Mask:
        if tier not in self._masks:
            members = tier.extension(self.features, self.segments.numbers)
            self._masks[tier] = self.segments.mask([BOUNDARY, *members])
        return self._masks[tier]

    def windows(self, strings: Strings, positions: Ints, side: Side) -> Ints:
        """The segments on one side of each position, the nearest first."""
        steps = np.arange(1, WINDOW + 1) * (-1 if side == "left" else 1)
        own = np.array([self.segments.numbers.get(name, 0) for name in strings.symbols.names])
        windows: Ints = own[strings.codes.take(positions[:, None] + steps, mode="wrap")]
        windows[:, -1] = 0
        return windows

    def tally(self, masks: Sequence[Mask], windows: Ints, heard: Ints) -> Ints:
        """For each tier and each neighbour on it, how often each outcome is heard."""
        shape = (len(masks), len(self.segments), int(heard.max()) + 1)
        beside = windows[np.arange(len(heard)), np.array(masks)[:, windows].argmax(axis=2)]
        cells = (np.arange(len(masks))[:, None] * shape[1] + beside) * shape[2] + heard
        return np.bincount(cells.ravel(), minlength=np.prod(shape)).reshape(shape)

    def promising(self, windows: Ints, heard: Ints, vowel: bool) -> list[NaturalClass]:
        """The obvious tiers, the best natural classes, and those with odd segments left out."""
        masks = [self.mask(tier) for tier in self.natural]
        tiers = [VOWELS, EVERYTHING] if vowel else [EVERYTHING, CONSONANTS]
        if masks:
            costs = _errors(self.tally(masks, windows, heard)) + list(map(tier_cost, self.natural))
            tiers += [self.natural[i] for i in costs.argsort(kind="stable")[:SHORTLIST]]
        pruned = (self._pruned(tier, windows, heard) for tier in {tiers[0]: 0, tiers[-2]: 0})
        return list(dict.fromkeys([*tiers, *pruned]))

    def _pruned(self, tier: NaturalClass, windows: Ints, heard: Ints) -> NaturalClass:
        """Take transparent segments off the tier, one at a time, while that pays."""
        while tier != EVERYTHING:
            mask = self.mask(tier)
            members = np.flatnonzero(mask)[1:]
            masks = [mask, *(mask & (np.arange(len(mask)) != member) for member in members)]
            costs = _errors(self.tally(masks, windows, heard))
            costs[0] -= ODD_SEGMENT_COST
            if not (best := int(costs.argmin())):
                break
            without = sorted([*tier.without, self.segments.names[members[best - 1]]])
            tier = NaturalClass(tier.values, without=tuple(without))
        return tier


def tier_cost(tier: NaturalClass) -> float:
    values = 0 if tier.values in (VOWELS.values, CONSONANTS.values) else len(tier.values)
    return VALUE_COST * values + ODD_SEGMENT_COST * len(tier.without)


def _errors(tallies: Ints) -> NDArray[np.float64]:
    """What guessing the commonest outcome beside each neighbour gets wrong, or has to be told."""
    seen = tallies.sum(axis=2)
    errors: NDArray[np.float64] = (seen - tallies.max(axis=2) + 0.5 * (seen > 0)).sum(axis=1)
    return errors
