"""Learning an ordered list of rules from cases, under the Tolerance Principle.

The commonest error is taken first. Its cases are split by the best condition, and split again,
until a rule is productive in the part that is left. Rules that pay for themselves are kept.
"""

from dataclasses import dataclass

import numpy as np

from underform.learning.extended.conditions import Conditions, Floats, Option
from underform.learning.tolerance import Tolerance
from underform.phonology.classes import NaturalClass
from underform.phonology.forms import Ints, Mask, distinct_rows
from underform.phonology.junctures import TAG_SLOTS, Condition

#: What a rule costs before its conditions, in exceptions.
RULE_COST = 0.3
MOST_CONDITIONS = 5
#: How much it counts against a rule to swap one wrong outcome for another.
STILL_WRONG = 0.3
#: Turns a cost into the nats that a split must gain.
NATS = 1.0


@dataclass(frozen=True)
class Cases:
    conditions: Conditions
    heard: Ints
    default: int
    weight: Floats
    #: The root of each case's word: one root alone makes no rule.
    root: Ints
    #: The slot of the segment that changes, and for each case whether a rule must name it.
    focus: str | None = None
    names_focus: Mask | None = None


@dataclass(frozen=True)
class Found:
    outcome: int
    options: tuple[Option, ...]

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return tuple(sorted((option.condition for option in self.options), key=lambda c: c.slot))


def induce(cases: Cases, tolerance: Tolerance) -> tuple[list[Found], Ints]:
    """The rules, of which the first to fit wins, and the outcome that they give each case."""
    rules: list[Found] = []
    given = np.full(len(cases.heard), cases.default)
    covered = np.zeros(len(given), bool)
    focus = np.zeros(len(given), np.intp)
    if cases.focus:
        focus = cases.conditions.junctures.columns[cases.focus] * cases.names_focus
    hopeless: set[tuple[int, ...]] = set()
    while error := _commonest_error(cases, given, covered, focus, hopeless):
        outcome, segment, overrides, _ = error
        # A rule that mends another goes before it. A rule for what is left goes last.
        within = np.ones(len(given), bool) if overrides else ~covered
        search = _Search(cases, outcome, given, within, tolerance)
        if (options := search.run(segment)) is None:
            hopeless.add(error)
            continue
        rules.insert(0 if overrides else len(rules), Found(outcome, tuple(options)))
        met = search.meeting(options)
        given[met], covered[met] = outcome, True
        for option in options:
            if option.condition.slot in TAG_SLOTS and option.cost > 1:
                cases.conditions.offer(option.condition)
    return rules, given


def _commonest_error(
    cases: Cases, given: Ints, covered: Mask, focus: Ints, hopeless: set[tuple[int, ...]]
) -> tuple[int, ...] | None:
    """The outcome, the segment changed, whether a rule is to blame, and the number of cases."""
    wrong = np.flatnonzero(given != cases.heard)
    kinds = cases.heard[wrong], focus[wrong], covered[wrong].astype(np.intp)
    first, kind = distinct_rows(*kinds)
    weight, count = np.bincount(kind, cases.weight[wrong]), np.bincount(kind)
    for index in np.lexsort([first, -weight.round(9)]):
        error = (*(int(own[first[index]]) for own in kinds), int(count[index]))
        if weight[index] > 1 and error not in hopeless:
            return error
    return None


class _Search:
    """For one rule that gives one outcome."""

    def __init__(
        self, cases: Cases, outcome: int, given: Ints, within: Mask, tolerance: Tolerance
    ) -> None:
        self.cases, self.within, self.tolerance = cases, within, tolerance
        self.wanted = cases.heard == outcome
        right = given == cases.heard
        self.mended, self.broken = self.wanted & ~right, ~self.wanted & right
        against = ~self.wanted * np.where(right, 1, STILL_WRONG)
        self.weights = np.array([self.mended, against]) * cases.weight

    def meeting(self, options: list[Option]) -> Ints:
        return np.flatnonzero(np.logical_and.reduce([self.within, *(o.met for o in options)]))

    def run(self, segment: int) -> list[Option] | None:
        conditions, options = self.cases.conditions, []
        if segment and self.cases.focus:
            name = conditions.junctures.forms.symbols.names[segment]
            options = [conditions.option(Condition(self.cases.focus, NaturalClass.of([name])), 0)]
        fixed = len(options)
        options = self._grow(options)
        best = max((options[:n] for n in range(fixed, len(options) + 1)), key=self._merit)
        best = self._revise(best if self._merit(best) > -np.inf else options, fixed)
        return best if self._merit(best) > 0 else None

    def _merit(self, options: list[Option]) -> float:
        """The exceptions that the rule spares, less its cost; -inf if it is not productive."""
        rows, weight = self.meeting(options), self.cases.weight
        right, wrong = (float(weight[rows] @ own[rows]) for own in (self.wanted, self.broken))
        roots = self.cases.root[rows[self.mended[rows]]]
        if not (roots != roots[:1]).any() or not self.tolerance.productive(right + wrong, right):
            return -np.inf
        gained, lost = self.weights[:, rows].sum(axis=1)
        return round(float(gained - lost - RULE_COST - sum(option.cost for option in options)), 9)

    def _grow(self, options: list[Option]) -> list[Option]:
        while len(options) < MOST_CONDITIONS:
            rows = self.meeting(options)
            weights = self.weights[:, rows]
            gained, lost = weights.sum(axis=1)
            if not lost or not gained:
                break
            before = gained / (gained + lost)

            def information(kept: Floats, against: Floats, cost: Floats) -> Floats:
                share = (kept + 1e-9) / (kept + against + 1e-9)
                return kept * np.log(share / before) - NATS * cost  # noqa: B023

            option, gain = self.cases.conditions.best(rows, weights, information, _slots(options))
            if gain <= 0:
                break
            options = [*options, option]
        return options

    def _revise(self, options: list[Option], fixed: int) -> list[Option]:
        """Reconsider each condition in the light of the others: drop it, or swap it for a better."""
        slots = [*self.cases.conditions.slots, "syllables", "tags"]
        for index, old in enumerate(list(options)):
            others = [option for option in options if option is not old]
            taken = (
                _slots(others) if index >= fixed else [s for s in slots if s != self.cases.focus]
            )
            rows = self.meeting(others)
            new, _ = self.cases.conditions.best(rows, self.weights[:, rows], _net, taken)
            rivals = (
                [options, [*others, new]] if index < fixed else [others, options, [*others, new]]
            )
            options = max(rivals, key=self._merit)
        return options


def _net(kept: Floats, against: Floats, cost: Floats) -> Floats:
    return kept - against - cost


def _slots(options: list[Option]) -> list[str]:
    return [option.condition.slot for option in options]
