"""What a new rule with a given outcome would mend and break, and whether it would be worth it."""

import numpy as np

from underform.grammar import cost
from underform.learning.extended.observations import Observations
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import Ints


class Verdicts:
    """The methods take the rows to which the rule would apply."""

    def __init__(self, data: Observations, outcome: int, given: Ints, tolerance: Tolerance) -> None:
        """`given` is what each row gets without the rule."""
        self.data, self.outcome, self.tolerance = data, outcome, tolerance
        result = data.result(outcome)
        wanted, right = data.heard == result, given == data.heard
        self.mended, self.broken = wanted & ~right, ~wanted & right
        # That nothing happens is no support for a blocking rule where nothing would have.
        is_blocking = outcome == data.default and data.site is not None
        self._votes = np.array([self.mended if is_blocking else wanted, self.broken]) * data.weight
        #: Roughly the bits gained and lost at each row. They only suggest conditions to try.
        self.weights = np.array([self.mended, self.broken]) * data.weight * cost.MARK
        self._new_errors = self.broken.astype(float) - self.mended
        self._wrong = data.exceptions.words(~right)
        self._bits = data.exceptions.bits(self._wrong)

    def bits_saved(self, rows: Ints) -> float:
        """In marks and listed words."""
        exceptions = self.data.exceptions
        more = np.bincount(exceptions.mark[rows], self._new_errors[rows], len(self._wrong))
        return self._bits - exceptions.bits(self._wrong + more)

    def is_productive(self, rows: Ints) -> bool:
        """By the Tolerance Principle. One root alone makes no rule."""
        right, wrong = self._votes.take(rows, axis=1).sum(axis=1).tolist()
        is_tolerable = self.tolerance.productive(right + wrong, right)
        return is_tolerable and self.has_several_roots(rows[self.mended[rows]])

    def has_several_roots(self, rows: Ints) -> bool:
        roots = self.data.root[rows]
        return bool((roots != roots[:1]).any())

    def roots_gained(self, rows: Ints) -> int:
        return self.roots_in(rows[self.mended[rows]]) - self.roots_in(rows[self.broken[rows]])

    def roots_in(self, rows: Ints) -> int:
        return len({*self.data.root[rows].tolist()})
