"""The decisions that the words show, and the sets of facts that hold at each."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, combinations
from typing import NamedTuple

import numpy as np

from underform.grammar.inflection.facts import kind_of
from underform.grammar.inflection.parts import Bundle, cell_name
from underform.learning.inflection.groups import with_members
from underform.phonology.arrays import Ints

#: The kind of fact that is all of a word's features but one.
NEAR = "near"


class Decision(NamedTuple):
    """One choice, as one word made it."""

    facts: set[str]
    bundle: Bundle
    options: Sequence[str]
    taken: str


class Holding(NamedTuple):
    """Pairs of a decision and a condition that holds at it, in the order of the decisions."""

    decision: Ints
    condition: Ints
    #: One row a condition: the numbers of its facts.
    facts: Ints


class FactTable:
    """The facts of some kinds, numbered, and which of them hold at each decision."""

    def __init__(self, decisions: Sequence[Decision], kinds: set[str]) -> None:
        near = _near_facts({decision.bundle for decision in decisions}) if NEAR in kinds else {}
        every = set[str]().union(*(decision.facts for decision in decisions), *near.values())
        self.names = sorted(fact for fact in every if kind_of(fact) in kinds)
        numbers = {fact: number for number, fact in enumerate(self.names)}
        holding = (numbers.keys() & d.facts.union(near.get(d.bundle, ())) for d in decisions)
        rows = [sorted(map(numbers.__getitem__, held)) for held in holding]
        self._kinds, self._count = np.array([*map(kind_of, self.names)]), len(decisions)
        # Pairs of a decision and a fact that holds at it.
        self._decision = np.arange(self._count).repeat([len(row) for row in rows])
        self._fact = np.fromiter(chain.from_iterable(rows), np.intp)
        everywhere = np.arange(self._count), np.zeros(self._count, np.intp)
        always = Holding(*everywhere, facts=np.zeros((1, 0), np.intp))
        self._known: dict[tuple[str, ...], Holding] = {(): always}

    def holding(self, kinds: tuple[str, ...]) -> Holding:
        """The conditions that have one fact of each of these kinds."""
        if kinds not in self._known:
            self._known[kinds] = self._lengthened(self.holding(kinds[:-1]), kinds)
        return self._known[kinds]

    def _lengthened(self, shorter: Holding, kinds: tuple[str, ...]) -> Holding:
        """Each shorter condition with each fact of the last kind that holds beside it."""
        is_of_kind = (self._kinds == kinds[-1])[self._fact]
        facts_at = np.bincount(self._decision[is_of_kind], minlength=self._count)
        pair, member = with_members(shorter.decision, facts_at)
        decision, start = shorter.decision[pair], shorter.condition[pair]
        fact = self._fact[is_of_kind][member]
        if kinds[-1] in kinds[:-1]:  # Two facts of one kind are joined in one order only.
            in_order = shorter.facts[start, -1] < fact
            decision, start, fact = decision[in_order], start[in_order], fact[in_order]
        distinct, condition = np.unique(start * len(self.names) + fact, return_inverse=True)
        start, fact = np.divmod(distinct, len(self.names))
        return Holding(decision, condition, np.column_stack([shorter.facts[start], fact]))


def _near_facts(bundles: set[Bundle]) -> dict[Bundle, list[str]]:
    """For each bundle, the sets of features in it that are some bundle's but for one.

    Smaller sets are conditions already, as one feature or two.
    """
    having, found = defaultdict[str, set[Bundle]](set), {bundle: list[str]() for bundle in bundles}
    for bundle in bundles:
        for feature in bundle:
            having[feature].add(bundle)
    large = (bundle for bundle in bundles if len(bundle) > 3)
    for near in {near for bundle in large for near in combinations(bundle, len(bundle) - 1)}:
        for bundle in set.intersection(*sorted((having[feature] for feature in near), key=len)):
            found[bundle].append(f"{NEAR}={cell_name(near)}")
    return found
