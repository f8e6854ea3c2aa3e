"""Fitting one choice's weights: the likeliest, at a price for each, so that most come out as 0.

A condition only ever speaks for an option, and only for one that it was heard with.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from underform.grammar.inflection.choice import UNIT, Choice
from underform.grammar.inflection.parts import Option, Weight
from underform.learning.inflection import costs
from underform.learning.inflection.conditions import Conditions, Decision
from underform.learning.inflection.costs import Prices
from underform.phonology.forms import Floats, Ints, Mask, spans

_BATCH = 200_000


class _Contests(NamedTuple):
    """A slot is one option that is open at one decision. Those of a decision stand together."""

    #: By slot: its decision, and the sum of the weights that were given beforehand.
    decision: Ints
    given: Floats
    #: By decision: its first slot, and the slot that was taken.
    first: Ints
    taken: Ints

    def errors(self, fitted: Floats | Ints) -> Floats:
        """By how much each slot's probability is too high."""
        totals = self.given + fitted
        shares = np.exp(totals - np.maximum.reduceat(totals, self.first)[self.decision])
        shares /= np.add.reduceat(shares, self.first)[self.decision]
        shares[self.taken] -= 1
        return shares


def weigh(
    decisions: Sequence[Decision],
    options: Sequence[Option],
    templates: dict[str, float],
    prices: Prices,
) -> tuple[Option, ...]:
    """The options with their weights: the unconditional, then those that do most, then any given.

    >>> heard = [("FEM", "en")] * 9 + [("MASC", "e")] * 9
    >>> decisions = [Decision({f"feature={f}"}, (f,), ["e", "en"], end) for f, end in heard]
    >>> options = weigh(decisions, [Option("e"), Option("en")], {"feature": 1}, costs.USUAL_PRICES)
    >>> _, weight = options[1].weights
    >>> weight.conditions, weight.hits, weight.scope
    (('feature=FEM',), 9, 9)
    """
    decisions = [decision for decision in decisions if len(decision.options) > 1]
    if not decisions:
        return tuple(replace(option, weights=()) for option in options)
    numbers = {option.name: number for number, option in enumerate(options)}
    taken, slots = np.array([numbers[d.taken] for d in decisions]), _slots(decisions, numbers)
    conditions, contests = (
        Conditions(decisions, templates),
        _contests(decisions, options, taken, slots),
    )
    condition, option, weight, slot = _supports(conditions, taken, slots, prices.fewest)
    values = _descend(contests, weight, slot, conditions.freedom[condition], prices)
    is_taken = np.isin(np.arange(len(contests.decision)), contests.taken)
    hits, scopes = (np.bincount(weight, mask, len(values)) for mask in (is_taken[slot], None))
    found: list[list[Weight]] = [[] for _ in options]
    for at in np.flatnonzero((values != 0) | (condition == 0)).tolist():
        facts = conditions.facts_of(condition[at])
        found[option[at]].append(Weight(facts, float(values[at]), int(hits[at]), int(scopes[at])))
    return tuple(
        replace(option, weights=_with_given(_tidied(new), option.weights))
        for option, new in zip(options, found, strict=True)
    )


def _contests(
    decisions: Sequence[Decision], options: Sequence[Option], taken: Ints, slots: Ints
) -> _Contests:
    choice, rows, decision = Choice(options), np.arange(len(decisions)), np.nonzero(slots >= 0)[0]
    given = np.zeros(len(decision))
    if any(option.weights for option in options):
        given = np.array([choice.totals(d.facts) for d in decisions])[slots >= 0] / UNIT
    return _Contests(decision, given, decision.searchsorted(rows), slots[rows, taken])


def _tidied(weights: list[Weight]) -> list[Weight]:
    """Those with the same conditions are added up, and all are rounded."""
    same = defaultdict[tuple[str, ...], list[Weight]](list)
    for weight in weights:
        same[weight.conditions].append(weight)
    # Adding 0 turns −0 into 0.
    summed = (
        replace(ws[0], value=round(sum(w.value for w in ws), 1) + 0.0) for ws in same.values()
    )
    kept = (w for w in summed if w.value >= costs.LEAST_WEIGHT or not w.conditions)
    return sorted(kept, key=_prominence)


def _with_given(fitted: list[Weight], given: Sequence[Weight]) -> tuple[Weight, ...]:
    """A given weight comes last, unless it can be added to a fitted one with its conditions."""
    rest = {weight.conditions: weight.value for weight in given}
    summed = [replace(w, value=round(w.value + rest.pop(w.conditions, 0), 1)) for w in fitted]
    return (*summed, *(weight for weight in given if weight.conditions in rest))


def _prominence(weight: Weight) -> tuple[bool, float, tuple[str, ...]]:
    return bool(weight.conditions), -round(weight.value * weight.hits, 1), weight.conditions


def _slots(decisions: Sequence[Decision], numbers: dict[str, int]) -> Ints:
    """By decision and option, the number of the slot, or -1 where the option is not open."""
    is_open = np.zeros((len(decisions), len(numbers)), bool)
    for row, decision in zip(is_open, decisions, strict=True):
        row[[numbers[name] for name in decision.options]] = True
    return np.where(is_open, is_open.cumsum().reshape(is_open.shape) - 1, -1)


def _supports(
    conditions: Conditions, taken: Ints, slots: Ints, fewest: int
) -> tuple[Ints, Ints, Ints, Ints]:
    """Each weight's condition and option; then pairs of a weight and a slot that it adds to."""
    width = slots.shape[1]
    pairs = conditions.condition * width + taken[conditions.decision]
    heard, hits = np.unique(pairs, return_counts=True)
    condition, option = np.divmod(heard, width)
    share = hits / np.bincount(conditions.condition)[condition]
    enough = hits >= np.minimum(fewest, np.bincount(taken)[option] / fewest)
    likely = (share >= costs.LEAST_SHARE) & enough | (condition == 0)
    condition, option = condition[likely], option[likely]
    counts = np.bincount(condition, minlength=len(conditions.freedom))
    firsts, weights, reached = counts.cumsum() - counts, [], []
    # In batches, since this is the most memory that learning takes.
    for start in range(0, len(conditions.condition), _BATCH):
        holding, decision = (
            column[start : start + _BATCH] for column in (conditions.condition, conditions.decision)
        )
        weight = spans(firsts[holding], counts[holding])
        slot = slots[decision.repeat(counts[holding]), option[weight]]
        weights.append(weight[slot >= 0].astype(np.int32))
        reached.append(slot[slot >= 0].astype(np.int32))
    return condition, option, np.concatenate(weights), np.concatenate(reached)


def _descend(
    contests: _Contests, weight: Ints, slot: Ints, freedom: Floats, prices: Prices
) -> Floats:
    """Proximal gradient descent, with a step size for each weight as in Adam."""
    result, values, speed, spread = np.zeros((4, len(freedom)))
    alive = np.arange(len(freedom))
    for step in range(1, costs.STEPS + 1):
        errors = contests.errors(np.bincount(slot, values[weight], len(contests.decision)))
        slope = (
            np.bincount(weight, errors[slot], len(values)) + costs.SHRINKAGE / freedom**2 * values
        )
        speed = costs.MOMENTUM * speed + (1 - costs.MOMENTUM) * slope
        spread = costs.MEMORY * spread + (1 - costs.MEMORY) * slope**2
        progress = step / (costs.STEPS + 1)
        rate = costs.RATE * np.minimum(freedom, 1.5) * min(1, 2 * (1 - progress))
        rate /= np.sqrt(spread / (1 - costs.MEMORY**step)) + costs.DAMPING
        dearer = prices.dearer * min(1, 2 * progress) / (1 + (values / prices.small) ** 2)
        price = costs.SPARSITY / freedom * (1 + dearer)
        values = values - rate * (speed + price)
        # Rounding keeps the last bits of one machine's arithmetic from growing into a difference.
        values = np.where(np.isinf(freedom), values, np.maximum(values, 0)).round(6)
        if step in costs.PRUNING:
            kept: Mask = (values != 0) | (-speed > price / 2) | np.isinf(freedom)
            weight, slot = (kept.cumsum() - 1)[weight[kept[weight]]], slot[kept[weight]]
            values, speed, spread = values[kept], speed[kept], spread[kept]
            freedom, alive = freedom[kept], alive[kept]
    result[alive] = values
    return np.asarray(result)
