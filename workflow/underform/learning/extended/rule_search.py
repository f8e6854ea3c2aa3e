"""The search for one rule.

The cases are split by the best condition, and split again, until the rule is productive in the
part that is left. It is kept if it spares the lexicon more exceptions than it costs to state.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from underform.learning.extended.conditions import Conditions, Floats, Option
from underform.learning.tolerance import Tolerance
from underform.phonology.classes import NaturalClass
from underform.phonology.forms import Ints, Mask
from underform.phonology.junctures import AFFIX, SLOTS, Condition

#: What a rule costs before its conditions, in exceptions.
RULE_COST = 0.3
MOST_CONDITIONS = 5
#: How much it counts against a rule to swap one wrong outcome for another.
STILL_WRONG = 0.3
NATS = 2.0

Options = tuple[Option, ...]


@dataclass(frozen=True)
class Cases:
    conditions: Conditions
    heard: Ints
    default: int
    weight: Floats
    #: The root of each case's word: one root alone makes no rule.
    root: Ints
    #: The slot of the segment at the site, and that segment's code where a case replaces it.
    focus: str | None
    replaced: Ints
    #: Where changes at this site usually happen. A new rule is assumed to be no different.
    customary: Options = ()


@dataclass(frozen=True)
class Found:
    outcome: int
    #: The code of the segment that the search began from, or 0.
    segment: int
    options: Options
    #: The cases that meet the conditions.
    rows: Ints
    merit: float

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return tuple(sorted((option.condition for option in self.options), key=lambda c: c.slot))


class RuleSearch:
    def __init__(
        self, cases: Cases, outcome: int, given: Ints, reaching: Mask, tolerance: Tolerance
    ) -> None:
        """`given` is what each case gets without the rule; `reaching`, those that get this far."""
        self.cases, self.outcome, self.reaching, self.tolerance = (
            cases,
            outcome,
            reaching,
            tolerance,
        )
        wanted, right = cases.heard == outcome, given == cases.heard
        self.mended = wanted & ~right
        against = ~wanted * np.where(right, 1, STILL_WRONG) * (given != outcome)
        self.weights = np.array([self.mended, against, wanted, ~wanted & right]) * cases.weight
        self.lists = True

    def best(self, segment: int) -> Found | None:
        start: Options = ()
        if segment and self.cases.focus:
            name = self.cases.conditions.junctures.forms.symbols.names[segment]
            focus = Condition(self.cases.focus, NaturalClass.of([name]))
            start = (self.cases.conditions.option(focus, 0),)
        # What an affix's sounds can explain is not put down to a list: new affixes would miss it.
        for self.lists in (False, True) if self.cases.focus == AFFIX[0] else (True,):
            grown = self._grow(start)
            pruned = max((grown[:n] for n in range(len(start), len(grown) + 1)), key=self._merit)
            options = self._revise(pruned if self._merit(pruned) > -np.inf else grown, segment)
            if found := self._found(options, segment):
                return found
        return None

    def again(self, old: Found) -> Found | None:
        self.lists = self.cases.focus != AFFIX[0]
        return self._found(self._revise(old.options, old.segment), old.segment)

    def _found(self, options: Options, segment: int) -> Found | None:
        if (merit := self._merit(options)) <= 0:
            return None
        rows = _meeting(options, np.ones_like(self.reaching))
        return Found(self.outcome, segment, options, rows, merit)

    def _merit(self, options: Options) -> float:
        """The exceptions that the rule spares, less its cost; -inf if it is not productive."""
        rows = _meeting(options, self.reaching)
        gained, lost, right, wrong = self.weights[:, rows].sum(axis=1).tolist()
        roots = self.cases.root[rows[self.mended[rows]]]
        if not (roots != roots[:1]).any() or not self.tolerance.productive(right + wrong, right):
            return -np.inf
        return round(float(gained - lost - RULE_COST - sum(o.cost for o in options)), 9)

    def _grow(self, options: Options) -> Options:
        while len(options) < MOST_CONDITIONS:
            rows = _meeting(options, self.reaching)
            weights = self.weights[:2, rows]
            gained, lost = weights.sum(axis=1)
            if not lost or not gained:
                break
            worth = partial(_information, gained / (gained + lost))
            option, gain = self.cases.conditions.best(
                rows, weights, worth, _slots(options), self.lists
            )
            if gain <= 0:
                break
            options = (*options, option)
        return options

    def _revise(self, options: Options, segment: int) -> Options:
        """Reconsider each condition in the light of the others: drop it, or swap it for a better."""
        for usual in self.cases.customary:
            rest = [o for o in options if o.condition.slot != usual.condition.slot]
            options = max(options, (*rest, usual), key=self._merit)
        for old in options:
            others = tuple(option for option in options if option is not old)
            is_focus = segment and old.condition.slot == self.cases.focus
            taken = [s for s in SLOTS if s != self.cases.focus] if is_focus else _slots(others)
            rows = _meeting(others, self.reaching)
            new, _ = self.cases.conditions.best(
                rows, self.weights[:2, rows], _net, taken, self.lists
            )
            rivals = [options, (*others, new)]
            options = max(rivals if is_focus else [others, *rivals], key=self._merit)
        return options


def _meeting(options: Options, among: Mask) -> Ints:
    for option in options:
        among = among & option.met
    return among.nonzero()[0]


def _information(before: float, kept: Floats, against: Floats, cost: Floats) -> Floats:
    """Quinlan's FOIL gain, less the cost."""
    share = (kept + 1e-9) / (kept + against + 1e-9)
    gain: Floats = kept * np.log(share / before) - NATS * cost
    return gain


def _net(kept: Floats, against: Floats, cost: Floats) -> Floats:
    return kept - against - cost


def _slots(options: Options) -> list[str]:
    return [option.condition.slot for option in options]
