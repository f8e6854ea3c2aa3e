"""Stating as one rule what was found affix by affix."""

from itertools import combinations

import numpy as np

from underform.learning.extended.cases import Cases, Rule
from underform.phonology.junctures import TAG_SLOTS, Condition


def joined(cases: Cases, rules: list[Rule]) -> list[Rule]:
    """Join rules that differ only in one list of tags, unless that changes what a case gets."""
    entries = [(rule, cases.junctures.meeting(rule[1])) for rule in rules]

    def outcomes(entries: list[tuple[Rule, np.ndarray]]) -> np.ndarray:
        given = np.full(len(cases), cases.default)
        for (outcome, _), rows in reversed(entries):
            given[rows] = outcome
        return given

    before = outcomes(entries)
    while True:
        for (i, (one, rows)), (j, (other, more)) in combinations(enumerate(entries), 2):
            if joint := _union(one, other):
                trial = [*entries[:j], *entries[j + 1 :]]
                trial[i] = joint, np.union1d(rows, more)
                if (outcomes(trial) == before).all():
                    entries = trial
                    break
        else:
            return [rule for rule, _ in entries]


def _union(one: Rule, other: Rule) -> Rule | None:
    if one[0] != other[0] or len(differing := {*one[1]} ^ {*other[1]}) != 2:
        return None
    a, b = differing
    if a.slot != b.slot or a.slot not in TAG_SLOTS or not (a.among.only and b.among.only):
        return None
    union = Condition.on(a.slot, *{*a.among.only, *b.among.only})
    return one[0], tuple(union if condition in differing else condition for condition in one[1])
