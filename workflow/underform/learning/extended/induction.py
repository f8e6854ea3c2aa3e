"""Learning an ordered list of rules from cases. The first rule to fit a case decides it."""

from dataclasses import dataclass

import numpy as np

from underform.learning.extended.rule_search import Cases, Found, RuleSearch
from underform.learning.tolerance import Tolerance
from underform.phonology.forms import Ints, Mask, distinct_rows

#: The outcome missed, the segment it replaces, whether a rule is to blame, and how many cases.
Error = tuple[int, ...]


@dataclass
class RuleList:
    cases: Cases
    tolerance: Tolerance
    rules: list[Found]

    def given(self, start: int = 0) -> tuple[Ints, Mask]:
        """What the rules from `start` on give each case, and whether any of them applies."""
        given = np.full(len(self.cases.heard), self.cases.default)
        covered = np.zeros(len(given), bool)
        for rule in reversed(self.rules[start:]):
            given[rule.rows], covered[rule.rows] = rule.outcome, True
        return given, covered

    def search_at(self, position: int, outcome: int) -> RuleSearch:
        reaching = np.ones(len(self.cases.heard), bool)
        for rule in self.rules[:position]:
            reaching[rule.rows] = False
        return RuleSearch(self.cases, outcome, self.given(position)[0], reaching, self.tolerance)

    def extend(self, hopeless: set[Error]) -> None:
        """Add a rule for the commonest error, until no error that is left is worth one."""
        while error := self._commonest_error(hopeless):
            outcome, segment, overrides, _ = error
            # A rule that mends another goes before it. A rule for what is left goes last.
            position = 0 if overrides else len(self.rules)
            if rule := self.search_at(position, outcome).best(segment):
                self.rules.insert(position, rule)
                self.cases.conditions.remember(rule.options)
            else:
                hopeless.add(error)

    def reconsider(self) -> None:
        """Learn each rule again beside the others. With its exceptions gone, it may be simpler."""
        for old in list(self.rules):
            position = next(i for i, rule in enumerate(self.rules) if rule is old)
            del self.rules[position]
            places = {position: self.search_at(position, old.outcome)}
            if any(np.isin(old.rows, later.rows).any() for later in self.rules[position:]):
                places[len(self.rules)] = self.search_at(len(self.rules), old.outcome)
            found = [(rule, at) for at, search in places.items() if (rule := search.again(old))]
            if found:
                rule, at = max(found, key=lambda pair: pair[0].merit)
                self.rules.insert(at, rule)

    def _commonest_error(self, hopeless: set[Error]) -> Error | None:
        given, covered = self.given()
        wrong = np.flatnonzero(given != self.cases.heard)
        kinds = self.cases.heard[wrong], self.cases.replaced[wrong], covered[wrong].astype(np.intp)
        first, kind = distinct_rows(*kinds)
        weight, count = np.bincount(kind, self.cases.weight[wrong]), np.bincount(kind)
        for index in np.lexsort([first, -weight.round(9)]):
            if weight[index] <= 1:
                break
            error = (*(int(own[first[index]]) for own in kinds), int(count[index]))
            if error not in hopeless:
                return error
        return None


def induce(cases: Cases, tolerance: Tolerance) -> tuple[list[Found], Ints]:
    """The rules, and the outcome that they give each case."""
    learned, hopeless = RuleList(cases, tolerance, []), set[Error]()
    learned.extend(hopeless)
    if len(learned.rules) > 1:
        learned.reconsider()
        learned.extend(hopeless)
    return learned.rules, learned.given()[0]
