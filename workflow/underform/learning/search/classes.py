"""The classes of sounds that a condition may name, each by its cheapest name."""

from collections.abc import Collection, Iterable
from functools import cache

import numpy as np

from underform.grammar import cost
from underform.grammar.pricing.environments import class_bits, feature_bits, unrelated_bits
from underform.phonology.arrays import Floats
from underform.phonology.classes import CONSONANTS, EDGE, NaturalClass, natural_classes
from underform.phonology.features import SYLLABIC, Features
from underform.phonology.memory import remembered
from underform.phonology.strings import BOUNDARY
from underform.phonology.vocabulary import Vocabulary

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
        natural = _natural(features, inventory, most_values)
        self.classes = [EDGE, *natural, *named, *further]
        self.bits = np.array([class_bits(among) for among in self.classes], float)
        everything = dict.fromkeys([BOUNDARY, *inventory])
        members = [natural.get(k) or k.extension(features, everything) for k in self.classes]
        self.matrix = np.zeros((len(members), len(symbols) + 1), bool)
        # All the memberships are set at once. A member with no code leaves the last column false.
        rows = np.arange(len(members)).repeat([*map(len, members)])
        codes = np.array([symbols.numbers.get(s, -1) for group in members for s in group])
        self.matrix[rows, codes] = codes >= 0
        self.foreign = len(symbols)
        self.weights = self.matrix.T.astype(float)
        self.unrelated_bits = cache(self._unrelated_bits)

    def _unrelated_bits(self, given: tuple[str, ...]) -> Floats:
        """What each class costs besides in an environment, less what it saves in the output."""
        saved = cost.FEATURE - cost.REPEATED
        return np.array(
            [
                unrelated_bits(kind, given) - saved * (not {*kind.values}.isdisjoint(given))
                for kind in self.classes
            ]
        )


@remembered
def classes_over(
    features: Features, symbols: tuple[str, ...], most_values: int, *further: NaturalClass
) -> SoundClasses:
    """Where the code of each segment is its place among the `symbols`, which begin with #."""
    return SoundClasses(features, symbols[1:], Vocabulary(symbols), most_values, further)


def cheapest_classes(
    features: Features, inventory: Collection[str], most_values: int, unused: Collection[str] = ()
) -> list[NaturalClass]:
    """The natural classes, each by the name that takes the fewest bits."""
    return [*_natural(features, inventory, most_values, unused)]


def _natural(
    features: Features, inventory: Collection[str], most_values: int, unused: Collection[str] = ()
) -> dict[NaturalClass, frozenset[str]]:
    usual = [name for name in cost.USUAL_FEATURES if name in features.names]
    names = [name for name in [SYLLABIC, *usual, *features.names] if name not in unused]
    prices = {sign + name: feature_bits(name) for name in names for sign in "+-"}
    return natural_classes(features, inventory, most_values, prices)
