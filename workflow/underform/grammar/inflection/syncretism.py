"""Syncretism: a word may have the affixes of another cell, if little parts the two.

Latin bellum is both nominative and accusative, but no case has one form for both numbers.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from underform.grammar.inflection.choice import UNIT, Choice
from underform.grammar.inflection.facts import facts
from underform.grammar.inflection.parts import (
    Bundle,
    Inflection,
    InflectionClass,
    Option,
    bundle_of,
)
from underform.grammar.inflection.patterns import affixes_in


def differences(one: Bundle, other: Bundle) -> set[str]:
    return set(facts("differs", set(one).symmetric_difference(other)))


def cells_by_affixes(classes: Iterable[InflectionClass]) -> dict[tuple[str, str], list[Bundle]]:
    """By part of speech and affixes, the cells that were heard with them."""
    found = defaultdict[tuple[str, str], set[Bundle]](set)
    for class_ in classes:
        for cell, patterns in class_.paradigm.items():
            for pattern in patterns:
                found[class_.part, affixes_in(pattern.exponents)].add(bundle_of(cell))
    return {key: sorted(cells) for key, cells in found.items()}


class Syncretism:
    """
    >>> from underform.grammar.inflection.parts import Pattern, Weight
    >>> neuters = InflectionClass("N", "um", 1, {"N;NOM;PL": (Pattern("~-a", 1),)})
    >>> weights = Weight((), 0.5), Weight(("differs=PL",), -2)
    >>> latin = Syncretism(Inflection(classes=(neuters,), syncretism=weights))
    >>> latin.likest("N", "~a", ("ACC", "N", "PL")), latin.likest("N", "~a", ("N", "NOM", "SG"))
    ((0.5, ('N', 'NOM', 'PL')), (-1.5, ('N', 'NOM', 'PL')))
    """

    def __init__(self, inflection: Inflection) -> None:
        self._cells = cells_by_affixes(inflection.classes)
        self._weights = Choice([Option("", inflection.syncretism)])
        self.likest = lru_cache(2**16)(self._likest)

    def _likest(self, part: str, affixes: str, bundle: Bundle) -> tuple[float, Bundle] | None:
        """Of the other cells with these affixes, the one that weighs most, after its weight."""
        others = (cell for cell in self._cells.get((part, affixes), ()) if cell != bundle)
        weighed = ((self._weights.totals(differences(bundle, c))[0] / UNIT, c) for c in others)
        return max(weighed, default=None)
