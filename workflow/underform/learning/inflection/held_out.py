"""What words that a grammar never saw can tell: how few weights will do, and how far to trust them.

The weights' own probabilities run high, since no option stands for what was never heard.
"""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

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


class _Tried(NamedTuple):
    prices: Prices
    weights: int
    trials: Trials

    @property
    def right(self) -> int:
        return sum(is_right for _, is_right in self.trials)


def tuned(triples: Sequence[Triple], calibrate: bool) -> tuple[Prices, Trials]:
    """The prices of the shortest grammar that does nearly as well as any, and its trials."""
    if len(triples) < costs.MANY_WORDS:
        enough = calibrate and len(triples) >= costs.FEWEST_TO_HOLD_OUT
        return costs.USUAL_PRICES, _cross_validated(triples) if enough else []
    results = [_without(triples, 0, prices) for prices in costs.PRICES]
    best = max(results, key=lambda tried: tried.right)
    enough_right = best.right - costs.WORTH_MORE_WEIGHTS * len(best.trials)
    shortest = min((t for t in results if t.right >= enough_right), key=lambda t: t.weights)
    return shortest.prices, shortest.trials


def _cross_validated(triples: Sequence[Triple]) -> Trials:
    tried: Trials = []
    for fold in range(costs.FOLDS):
        if len(tried) < costs.HELD_OUT:
            tried += _without(triples, fold, costs.USUAL_PRICES).trials
    return tried


def _without(triples: Sequence[Triple], fold: int, prices: Prices) -> _Tried:
    inflection = fit([t for n, t in enumerate(triples) if n % costs.FOLDS != fold], prices)
    unseen = triples[fold :: costs.FOLDS]
    return _Tried(prices, len(inflection.weights()), trials(inflection, unseen))


def trials(inflection: Inflection, unseen: Sequence[Triple]) -> Trials:
    """Of those words whose features were all heard."""
    inflector, spaced = Inflector(inflection), unseen[:: max(1, len(unseen) // costs.MOST_TRIALS)]
    fair = [triple for triple in spaced if not inflector.unheard(triple.bundle)]
    said = zip(fair, inflector.best((lemma, bundle) for lemma, _, bundle in fair), strict=True)
    return [(best.probability, best.form == triple.form) for triple, best in said if best]


def confidence_from(tried: Sequence[tuple[float, bool]]) -> Confidence:
    """The figures that bring the probabilities nearest to how often the answers were right.

    >>> confidence_from([(1, True)] * 80 + [(1, False)] * 20).ceiling
    0.8
    """

    def squared_error(ceiling_and_power: tuple[float, float]) -> float:
        ceiling, power = ceiling_and_power
        errors = ((ceiling * math.pow(p, power) - right) ** 2 for p, right in tried)
        return round(math.fsum(errors), 6)

    best = min(product(_CEILINGS, _POWERS), key=squared_error) if tried else costs.UNTESTED
    return Confidence(*best, costs.UNHEARD_FEATURE)
