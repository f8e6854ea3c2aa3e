"""One choice: from the facts that hold to the probability of each option."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from underform.grammar.inflection.parts import Option

#: Weights are added up as whole hundredths, so that the order of adding cannot matter.
UNIT = 100
WITHOUT = "without="


class _Node(dict[str, "_Node"]):
    """Conditions as a tree, one fact a branch, so that only those that hold are visited."""

    __slots__ = ("weights",)

    def __init__(self) -> None:
        #: By the number of the option.
        self.weights = defaultdict[int, int](int)


class Choice:
    """
    >>> from underform.grammar.inflection.parts import Weight
    >>> plural = Choice([Option("e"), Option("en", (Weight(("feature=FEM",), 2.2),))])
    >>> [(name, round(p, 2)) for name, p in plural.odds({"feature=FEM"}, ["e", "en"], 0)]
    [('e', 0.1), ('en', 0.9)]
    """

    def __init__(self, options: Sequence[Option]) -> None:
        self.options = {option.name: option for option in options}
        self.names = tuple(self.options)
        self._numbers = {name: number for number, name in enumerate(self.names)}
        self._root = _Node()
        for number, option in enumerate(self.options.values()):
            for weight in option.weights:
                for facts, sign in _positively(weight.conditions):
                    node = self._root
                    for fact in sorted(facts, key=_features_last):
                        node = node.setdefault(fact, _Node())
                    node.weights[number] += sign * round(weight.value * UNIT)

    def totals(self, facts: set[str]) -> list[int]:
        """Of each option, in hundredths."""
        totals, nodes = [0] * len(self.names), [self._root]
        for node in nodes:  # The list grows by the branches whose fact holds.
            for number, value in node.weights.items():
                totals[number] += value
            if node:
                nodes += map(node.__getitem__, node.keys() & facts)
        return totals

    def odds(self, facts: set[str], among: Sequence[str], least: float) -> list[tuple[str, float]]:
        """The probability of each open option, but those under `least` times the likeliest's."""
        totals = self.totals(facts)
        scores = [totals[self._numbers[name]] for name in among]
        most = max(scores, default=0)
        shares = [_share(total - most) for total in scores]
        whole = math.fsum(shares)
        return [(name, s / whole) for name, s in zip(among, shares, strict=True) if s >= least]


def holds(conditions: Sequence[str], facts: set[str]) -> bool:
    return sum(sign for wanted, sign in _positively(conditions) if facts.issuperset(wanted)) > 0


def _positively(conditions: Sequence[str]) -> list[tuple[tuple[str, ...], int]]:
    """With no `without`, since a word lacks far more features than it has.

    A weight on lacking a feature is that weight, less the same on having it.

    >>> _positively(["feature=PL", "without=FEM"])
    [(('feature=PL',), 1), (('feature=PL', 'feature=FEM'), -1)]
    """
    terms = [(tuple(fact for fact in conditions if not fact.startswith(WITHOUT)), 1)]
    for lacking in (fact.removeprefix(WITHOUT) for fact in conditions if fact.startswith(WITHOUT)):
        terms += [((*facts, f"feature={lacking}"), -sign) for facts, sign in terms]
    return terms


def _features_last(fact: str) -> tuple[bool, str]:
    """They hold most often, so a tree that asks about them last has the fewest branches visited."""
    return fact.startswith("feature="), fact


@lru_cache(maxsize=2**13)
def _share(hundredths: int) -> float:
    return math.exp(hundredths / UNIT)
