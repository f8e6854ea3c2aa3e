"""What a new rule with a given outcome would mend and break, and whether it would be worth it."""

import numpy as np

from underform.grammar import cost
from underform.learning.extended.observations import Observations
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import Ints, varies


class Verdicts:
    """The methods take the rows to which the rule would apply.

    To insert j would mend oda-ja, and break dal-a and at-a:

    >>> from underform.examples import observed
    >>> data = observed(1, dat="oda-ja dal-a at-a")
    >>> verdicts = Verdicts(data, data.outcomes.numbers["j="], data.given_by([]), Tolerance())
    >>> verdicts.mended.tolist(), verdicts.broken.tolist()
    ([True, False, False], [False, True, True])
    """

    def __init__(self, data: Observations, outcome: int, given: Ints, tolerance: Tolerance) -> None:
        """`given` is what each row gets without the rule."""
        self.data = data
        self.outcome = outcome
        self.tolerance = tolerance
        right_with = data.result(outcome) == data.heard
        right_without = given == data.heard
        self.mended = right_with & ~right_without
        self.broken = right_without & ~right_with
        # That nothing happens is no support for a blocking rule where nothing would have.
        is_blocking = outcome == data.default and data.site is not None
        supporting = self.mended if is_blocking else right_with
        self._votes = np.array([supporting, self.broken]) * data.weight
        #: Roughly the bits gained and lost at each row. They only suggest conditions to try.
        self.weights = np.array([self.mended, self.broken]) * data.weight * cost.MARK
        self._new_errors = self.broken.astype(float) - self.mended
        self._wrong = data.exceptions.words(~right_without)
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
        return varies(self.data.root[rows])

    def roots_gained(self, rows: Ints) -> int:
        return self.roots_in(rows[self.mended[rows]]) - self.roots_in(rows[self.broken[rows]])

    def roots_in(self, rows: Ints) -> int:
        return len({*self.data.root[rows].tolist()})
