"""Which conditions hold at which of the decisions that the words show."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from underform.grammar.inflection.facts import facts, kind_of, value_of
from underform.grammar.inflection.parts import bundle_of
from underform.learning.inflection import costs
from underform.learning.inflection.decisions import NEAR, Decision, FactTable
from underform.learning.inflection.groups import best_of_each
from underform.phonology.arrays import Floats, Ints, Mask


class Conditions:
    """Every set of facts that is of the kinds asked for and holds somewhere. The first is empty.

    >>> nouns = [{"feature=FEM", "ending=e"}, {"feature=MASC", "ending=e"}]
    >>> found = Conditions([Decision(n, (), (), "") for n in nouns], {"feature ending": 1})
    >>> [found.facts_of(number) for number in found.condition[found.decision == 0]]
    [(), ('feature=FEM', 'ending=e')]
    """

    def __init__(self, decisions: Sequence[Decision], kinds: dict[str, float]) -> None:
        """`kinds` is one of the tables in condition_kinds.py."""
        freedoms = {(): np.inf} | dict(_expanded(kinds))
        table = FactTable(decisions, {kind for joined in freedoms for kind in joined})
        # Each row of kinds gives a block of conditions, and the blocks are numbered through.
        blocks = [table.holding(joined) for joined in freedoms]
        sizes = [len(block.facts) for block in blocks]
        self._names, self._facts = table.names, [block.facts for block in blocks]
        self._starts = np.cumsum([0, *sizes])
        #: How free a weight is to grow on each condition.
        self.freedom: Floats = np.repeat(list(freedoms.values()), sizes)
        decision = np.concatenate([block.decision for block in blocks])
        condition = np.concatenate([b.condition + self._starts[n] for n, b in enumerate(blocks)])
        lengths = np.repeat([len(joined) for joined in freedoms], sizes)
        kept = _distinct(decision, condition, lengths, self.freedom)[condition]
        #: Pairs of a decision and a condition that holds at it.
        self.decision, self.condition = decision[kept], condition[kept]

    def facts_of(self, condition: int) -> tuple[str, ...]:
        """Its features come first."""
        block = int(self._starts.searchsorted(condition, "right")) - 1
        numbers = self._facts[block][condition - self._starts[block]].tolist()
        found = set[str]()
        for name in map(self._names.__getitem__, numbers):
            is_near = kind_of(name) == NEAR
            found.update(facts("feature", bundle_of(value_of(name))) if is_near else [name])
        return tuple(sorted(found, key=lambda fact: (kind_of(fact) != "feature", fact)))


def _distinct(decision: Ints, condition: Ints, lengths: Ints, freedom: Floats) -> Mask:
    """Of conditions that hold at just the same decisions, and at several, the simplest is kept."""
    # Two sets of decisions all but never have the same sum of these.
    signatures = np.random.default_rng(0).integers(2**36, size=decision.max() + 1)
    where_it_holds = np.bincount(condition, signatures[decision], len(lengths))
    kept: Mask = np.bincount(condition, minlength=len(lengths)) < costs.SAME_BY_CHANCE
    kept[best_of_each(where_it_holds, -freedom, lengths)] = True
    return kept


def _expanded(table: dict[str, float]) -> Iterator[tuple[tuple[str, ...], float]]:
    for row, freedom in table.items():
        for kinds in product(*(term.split("|") for term in row.split())):
            yield kinds, freedom
