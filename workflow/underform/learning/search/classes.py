"""The classes of sounds that a condition may name, each by its cheapest name."""

from collections.abc import Collection, Iterable
from functools import cache

import numpy as np

from underform.grammar import cost, pricing
from underform.phonology.classes import CONSONANTS, EDGE, NaturalClass, natural_classes
from underform.phonology.features import SYLLABIC, Features
from underform.phonology.forms import BOUNDARY, Floats, Vocabulary

#: {C, #}: whatever closes a syllable.
CODA = NaturalClass(only=(BOUNDARY,), also=(CONSONANTS,))


class SoundClasses:
    """A matrix with a row for each class, and a column for each code of `symbols`.

    One last column, in no class, is for any sound that the words do not have.
    """

    def __init__(
        self,
        features: Features,
        inventory: Collection[str],
        symbols: Vocabulary,
        most_values: int,
        further: Iterable[NaturalClass] = (),
    ) -> None:
        named = [NaturalClass.of([segment]) for segment in inventory]
        self.classes = [EDGE, *cheapest_classes(features, inventory, most_values), *named, *further]
        self.bits = np.array([pricing.class_bits(among) for among in self.classes], float)
        everything = [BOUNDARY, *inventory]
        members = [symbols.mask(kind.extension(features, everything)) for kind in self.classes]
        self.matrix = np.pad(np.array(members), [(0, 0), (0, 1)])
        self.foreign = len(symbols)
        self.weights = self.matrix.T.astype(float)
        self.unrelated_bits = cache(self._unrelated_bits)

    def _unrelated_bits(self, given: tuple[str, ...]) -> Floats:
        """What each class costs besides in an environment, less what it saves in the output."""
        saved = cost.FEATURE - cost.REPEATED
        return np.array(
            [
                pricing.unrelated_bits(kind, given) - saved * (not {*kind.values}.isdisjoint(given))
                for kind in self.classes
            ]
        )


def cheapest_classes(
    features: Features, inventory: Collection[str], most_values: int, unused: Collection[str] = ()
) -> list[NaturalClass]:
    """The natural classes, each by the name that takes the fewest bits."""
    usual = [name for name in cost.USUAL_FEATURES if name in features.names]
    names = [name for name in [SYLLABIC, *usual, *features.names] if name not in unused]
    prices = {sign + name: pricing.feature_bits(name) for name in names for sign in "+-"}
    return [*natural_classes(features, inventory, most_values, prices)]
