"""What words that a grammar never saw can tell: how few weights will do, and how far to trust them.

The weights' own probabilities run high, since no option stands for what was never heard.
"""

import math
from collections.abc import Sequence
from itertools import product

from underform.grammar.inflection.parts import Confidence, Inflection
from underform.grammar.inflection.search import Inflector
from underform.learning.inflection import costs
from underform.learning.inflection.costs import Prices
from underform.learning.inflection.fitting import fit
from underform.learning.inflection.framing import Triple

_CEILINGS = [percent / 100 for percent in range(30, 101, 2)]
_POWERS = [tenths / 10 for tenths in range(10, 26)]
#: For each word: the best answer's probability, and whether it was right.
Trials = list[tuple[float, bool]]


def tuned(triples: Sequence[Triple], calibrate: bool) -> tuple[Prices, Trials]:
    """The prices that the language bears and, if they are wanted, the trials with them."""
    if len(triples) < costs.MANY_WORDS:
        enough = calibrate and len(triples) >= costs.FEWEST_TO_HOLD_OUT
        return costs.USUAL_PRICES, _cross_validated(triples) if enough else []
    results = [(prices, _without(triples, 0, prices)) for prices in (costs.SPARING, costs.LAVISH)]
    return max(results, key=lambda result: sum(is_right for _, is_right in result[1]))


def _cross_validated(triples: Sequence[Triple]) -> Trials:
    tried: Trials = []
    for fold in range(costs.FOLDS):
        if len(tried) < costs.HELD_OUT:
            tried += _without(triples, fold, costs.USUAL_PRICES)
    return tried


def _without(triples: Sequence[Triple], fold: int, prices: Prices) -> Trials:
    kept = [triple for number, triple in enumerate(triples) if number % costs.FOLDS != fold]
    return trials(fit(kept, prices), triples[fold :: costs.FOLDS])


def trials(inflection: Inflection, unseen: Sequence[Triple]) -> Trials:
    """Of about a thousand words at most, whose features were all heard."""
    inflector, found = Inflector(inflection), []
    for lemma, form, bundle in unseen[:: max(1, len(unseen) // (5 * costs.HELD_OUT))]:
        if not inflector.unheard(bundle) and (best := inflector.best(lemma, bundle)):
            found.append((best.probability, best.form == form))
    return found


def confidence_from(tried: Sequence[tuple[float, bool]]) -> Confidence:
    """
    >>> confidence_from([(1, True)] * 80 + [(1, False)] * 20).ceiling
    0.8
    """

    def squared_error(ceiling_and_power: tuple[float, float]) -> float:
        ceiling, power = ceiling_and_power
        errors = ((ceiling * math.pow(p, power) - right) ** 2 for p, right in tried)
        return round(math.fsum(errors), 6)

    best = min(product(_CEILINGS, _POWERS), key=squared_error) if tried else costs.UNTESTED
    return Confidence(*best, costs.UNHEARD_FEATURE)
