"""Feature bundles, and the search for the set of them that a morph belongs to."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from underform.grammar.morphology import Bundle, Meaning
from underform.phonology.arrays import Ints, Mask

Floats = NDArray[np.float32]

#: What it costs to name a feature that must be there, or must not, in nats.
NEEDED, BARRED = 3.0, 5.0
#: A test that every bundle passes costs this share more.
BROAD = 0.02
MOST_FEATURES = 6


class Bundles:
    """Distinct bundles. A test asks for one feature or against it; test 0 asks nothing.

    English -s is right in the third person singular, unless the verb is past:

    >>> cells = Bundles([("3", "SG"), ("3", "PL"), ("1", "SG"), ("3", "SG", "PST")])
    >>> print(*cells.best(np.array([[30, -30, -30, -30]], np.float32)))
    3;SG, unless PST
    """

    def __init__(self, bundles: Iterable[Bundle]) -> None:
        distinct = list(dict.fromkeys(bundles))
        self.features = list(dict.fromkeys(f for bundle in distinct for f in bundle))
        has = np.array([[feature in bundle for bundle in distinct] for feature in self.features])
        has = has.astype(bool).reshape(len(self.features), len(distinct))
        #: By test and bundle.
        self.passes = np.vstack([np.ones(len(distinct), bool), has, ~has])
        self._matrix = self.passes.T.astype(np.float32)
        # Of two tests that do equally well, the narrower claims less about unseen bundles.
        costs = np.repeat([0, NEEDED, BARRED], [1, len(self.features), len(self.features)])
        breadth = self.passes.sum(axis=1) / max(1, len(distinct))
        self._costs = (costs * (1 + BROAD * breadth)).astype(np.float32)

    def best(self, gains: Floats) -> list[Meaning]:
        """For each row of gains by bundle, the meaning that gains most, less its cost."""
        tests = self._narrow(gains)
        if not np.array_equal(tests, revised := self._revise(gains, tests)):
            tests = self._revise(gains, revised)
        return [self._meaning(column) for column in tests.T.tolist()]

    def _narrow(self, gains: Floats) -> Ints:
        """Add the most informative test again and again, as in FOIL (Quinlan 1990).

        The tests come back with a column for each row of gains.
        """
        tests = np.zeros((MOST_FEATURES, len(gains)), np.intp)
        gains_and_losses = np.stack([np.maximum(gains, 0), np.maximum(-gains, 0)])
        for place in range(MOST_FEATURES):
            won, lost = gains_and_losses @ self._matrix + 1e-3
            purity = np.log(won / (won + lost))
            information = won * (purity - purity[:, :1])  # Test 0 leaves things as they are.
            tests[place] = (information - self._costs / 4).argmax(axis=1)
            if not tests[place].any():
                break
            gains_and_losses *= self.passes[tests[place]]
        return tests

    def _revise(self, gains: Floats, tests: Ints) -> Ints:
        """Swap each test for the best beside the others, which may be none."""
        tests = tests.copy()
        for place in range(len(tests)):
            tests[place] = 0
            merits = (gains * self._passing(tests)) @ self._matrix - self._costs
            tests[place] = merits.argmax(axis=1)
            if not tests[place:].any():
                break
        return tests

    def _passing(self, tests: Ints) -> Mask:
        return np.asarray(self.passes[tests].all(axis=0))

    def _meaning(self, tests: Sequence[int]) -> Meaning:
        n, used = len(self.features), sorted(set(tests) - {0})
        return Meaning(
            tuple(self.features[test - 1] for test in used if test <= n),
            tuple(self.features[test - 1 - n] for test in used if test > n),
        )
