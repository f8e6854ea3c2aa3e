"""Fitting one choice's weights: the likeliest, at a price for each, so that most come out as 0.

A condition only ever speaks for an option, and only for one that it was heard with.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from underform.grammar.inflection.parts import Option, Weight
from underform.learning.inflection.conditions import Conditions
from underform.learning.inflection.costs import Prices
from underform.learning.inflection.decisions import Decision
from underform.learning.inflection.descent import descend
from underform.learning.inflection.tableaux import Tableaux, proposals


def weigh(
    decisions: Sequence[Decision],
    options: Sequence[Option],
    kinds: dict[str, float],
    prices: Prices,
) -> tuple[Option, ...]:
    """The options with their weights: the unconditional, then those that do most, then any given.

    >>> from underform.learning.inflection.costs import USUAL_PRICES
    >>> heard = [("FEM", "en")] * 9 + [("MASC", "e")] * 9
    >>> decisions = [Decision({f"feature={f}"}, (f,), ["e", "en"], end) for f, end in heard]
    >>> options = weigh(decisions, [Option("e"), Option("en")], {"feature": 1}, USUAL_PRICES)
    >>> _, weight = options[1].weights
    >>> weight.conditions, weight.hits, weight.scope
    (('feature=FEM',), 9, 9)
    """
    decisions = [decision for decision in decisions if len(decision.options) > 1]
    if not decisions:
        return tuple(replace(option, weights=()) for option in options)
    conditions, tableaux = Conditions(decisions, kinds), Tableaux(decisions, options)
    proposed = proposals(conditions, tableaux, prices.fewest)
    values = descend(tableaux, proposed, conditions.freedom[proposed.condition], prices)
    scopes = np.bincount(proposed.weight, minlength=len(values))
    hits = np.bincount(proposed.weight, tableaux.is_winner[proposed.row], len(values))
    fitted: list[list[Weight]] = [[] for _ in options]
    for at in np.flatnonzero((values != 0) | (proposed.condition == 0)).tolist():
        facts = conditions.facts_of(proposed.condition[at])
        weight = Weight(facts, float(values[at]), int(hits[at]), int(scopes[at]))
        fitted[proposed.option[at]].append(weight)
    return tuple(
        replace(option, weights=_with_given(_tidied(weights), option.weights))
        for option, weights in zip(options, fitted, strict=True)
    )


def _tidied(weights: list[Weight]) -> list[Weight]:
    """Those with the same conditions are added up, and all are rounded. Any that is 0 then goes."""
    same = defaultdict[tuple[str, ...], list[Weight]](list)
    for weight in weights:
        same[weight.conditions].append(weight)
    # Adding 0 turns −0 into 0.
    summed = (
        replace(ws[0], value=round(sum(w.value for w in ws), 1) + 0.0) for ws in same.values()
    )
    kept = (w for w in summed if w.value > 0 or not w.conditions)
    return sorted(kept, key=_prominence)


def _with_given(fitted: list[Weight], given: Sequence[Weight]) -> tuple[Weight, ...]:
    """A given weight comes last, unless it can be added to a fitted one with its conditions."""
    rest = {weight.conditions: weight.value for weight in given}
    summed = [replace(w, value=round(w.value + rest.pop(w.conditions, 0), 1)) for w in fitted]
    return (*summed, *(weight for weight in given if weight.conditions in rest))


def _prominence(weight: Weight) -> tuple[bool, float, tuple[str, ...]]:
    return bool(weight.conditions), -round(weight.value * weight.hits, 1), weight.conditions
