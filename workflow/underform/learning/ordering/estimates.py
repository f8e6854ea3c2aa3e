"""Which changes might save most, before anything is known of where they apply."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain, combinations

import numpy as np

from underform.grammar import cost
from underform.learning.ordering import bounds
from underform.learning.ordering.changes import Change
from underform.learning.ordering.repairs import Repairs
from underform.learning.ordering.sample import Fit
from underform.phonology.arrays import Floats, Ints


@dataclass(frozen=True)
class Estimate:
    """What a change would save if it were made just where it helps, and roots were chosen so."""

    fit: Fit
    change: Change
    number: int
    #: For each candidate, how many of its mistakes the change mends.
    mended: Ints
    #: The least that a rule for it can cost, and what would be saved after that.
    price: float
    bits: float

    @cached_property
    def chosen(self) -> Ints:
        return self.fit.sample.cheapest(_bits_once_mended(self.fit, self.mended))


def estimates(fit: Fit, repairs: Repairs) -> list[Estimate]:
    """The best first. Devoicing would mend all three of these Russian words, and → p only two.

    >>> from underform.dataset.features import panphon
    >>> from underform.learning.ordering.sample import Sample
    >>> features = panphon().of("abdelpstuxz")
    >>> sample = Sample.of_pairs([("xleb", "xlep"), ("zub", "zup"), ("sad", "sat")], features)
    >>> best = estimates(sample.hypothesis(()).fit, Repairs(sample.derivations.sounds))[0]
    >>> best.change.output[0].values, best.mended.tolist()
    (('-voi',), [1, 1, 1])
    """
    numbers, mended = _mistakes_mended(fit, repairs)
    ranked = _ranked(fit, repairs, numbers, mended)
    # Two changes may be one: a → o and i → u are both rounding.
    mistakes = np.bincount(fit.sample.candidate, fit.mistakes)
    joint = {
        number: np.minimum(one.mended + other.mended, mistakes)
        for one, other in combinations(ranked[: bounds.CHANGES], 2)
        if (number := repairs.joined(one.number, other.number)) is not None
        and number not in numbers
    }
    if joint:
        ranked += _ranked(fit, repairs, [*joint], np.array([*joint.values()]))[: bounds.JOINT]
    return sorted(ranked, key=lambda estimate: -estimate.bits)


def _mistakes_mended(fit: Fit, repairs: Repairs) -> tuple[list[int], Ints]:
    """The changes that would help, and a table with a row for each and a column a candidate."""
    sample, wrong = fit.sample, fit.mistakes.nonzero()[0].tolist()
    sample.derivations.budget.spend(len(wrong), times=4)
    helping = [repairs.of(sample.underlying[w], fit.said[w], sample.heard[w]) for w in wrong]
    numbers, rows = np.unique(np.fromiter(chain(*helping), np.intp), return_inverse=True)
    columns, width = sample.candidate[wrong].repeat([*map(len, helping)]), len(sample.roots)
    counts = np.bincount(rows * width + columns, minlength=len(numbers) * width)
    return numbers.tolist(), counts.reshape(-1, width)


def _ranked(fit: Fit, repairs: Repairs, numbers: list[int], mended: Ints) -> list[Estimate]:
    candidate_bits = _bits_once_mended(fit, mended)
    cheapest_of_each_lexeme = np.minimum.reduceat(candidate_bits, fit.sample.first, axis=1)
    saved = fit.lexeme_bits.sum() - cheapest_of_each_lexeme.sum(axis=1)
    prices = [repairs.bits[number] for number in numbers]
    net = saved - prices
    return [
        Estimate(fit, repairs.changes[numbers[at]], numbers[at], mended[at], prices[at], net[at])
        for at in np.argsort(-net, kind="stable")[: bounds.ESTIMATES].tolist()
        if saved[at] > 0
    ]


def _bits_once_mended(fit: Fit, mended: Ints) -> Floats:
    """A mistake that is mended keeps a trace of its cost, so that no root changes for nothing."""
    return fit.candidate_bits - (cost.MISTAKE - cost.ABSTRACT) * mended
