"""Finding the weights that make the winners likeliest, less the price of each weight.

This is proximal gradient descent, with a step size for each weight as in Adam. A weight whose pull
does not cover its price stays at 0, and so never enters the grammar.
"""

import numpy as np

from underform.learning.inflection import costs
from underform.learning.inflection.costs import Prices
from underform.learning.inflection.tableaux import Proposals, Tableaux
from underform.phonology.arrays import Floats, Mask

#: The descent has settled by the last step.
STEPS, RATE, DAMPING = 80, 0.55, 0.5
#: How much is kept, from step to step, of the mean slope and of its mean square.
MOMENTUM, MEMORY = 0.8, 0.9
#: A freer weight takes longer steps, up to this freedom.
LONGEST_STRIDE = 1.5
#: After these steps, the weights that are 0 and look like staying so are given up.
PRUNING = (8, 15, 25, 40, 60)


def descend(tableaux: Tableaux, proposed: Proposals, freedom: Floats, prices: Prices) -> Floats:
    """The value of each proposed weight. `freedom` is by weight, and infinite if unconditional."""
    result, values, mean_slope, mean_square = np.zeros((4, len(freedom)))
    alive, weight, row = np.arange(len(freedom)), proposed.weight, proposed.row
    for step in range(1, STEPS + 1):
        errors = tableaux.errors(np.bincount(row, values[weight], len(tableaux.is_winner)))
        shrinkage = costs.SHRINKAGE / freedom**2 * values
        slope = np.bincount(weight, errors[row], len(values)) + shrinkage
        mean_slope = MOMENTUM * mean_slope + (1 - MOMENTUM) * slope
        mean_square = MEMORY * mean_square + (1 - MEMORY) * slope**2
        price = _price(step, values, freedom, prices)
        values = values - _rate(step, mean_square, freedom) * (mean_slope + price)
        # Only an unconditional weight may be negative. Rounding keeps the last bits of one
        # machine's arithmetic from growing into a difference.
        values = np.where(np.isinf(freedom), values, np.maximum(values, 0)).round(6)
        if step in PRUNING:
            kept: Mask = (values != 0) | (-mean_slope > price / 2) | np.isinf(freedom)
            new_number, is_kept_pair = kept.cumsum() - 1, kept[weight]
            weight, row = new_number[weight[is_kept_pair]], row[is_kept_pair]
            values, mean_slope, mean_square = values[kept], mean_slope[kept], mean_square[kept]
            freedom, alive = freedom[kept], alive[kept]
    result[alive] = values
    return np.asarray(result)


def _rate(step: int, mean_square: Floats, freedom: Floats) -> Floats:
    """Steps are shorter where the slope has been steep, and fall to 0 over the second half."""
    slowing = min(1, 2 * (1 - step / (STEPS + 1)))
    steepness = np.sqrt(mean_square / (1 - MEMORY**step))
    return np.asarray(RATE * np.minimum(freedom, LONGEST_STRIDE) * slowing / (steepness + DAMPING))


def _price(step: int, values: Floats, freedom: Floats, prices: Prices) -> Floats:
    """Of one unit more. The surcharge on small weights comes in over the first half."""
    phased_in = min(1, 2 * (step / (STEPS + 1)))
    surcharge = prices.surcharge * phased_in / (1 + (values / prices.small) ** 2)
    return costs.SPARSITY / freedom * (1 + surcharge)
