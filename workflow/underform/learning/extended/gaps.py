"""Rules from very few words, where no word speaks against them.

`given` is the outcome that each row gets so far. Each function returns it as its rules mend it.
"""

import numpy as np

from underform.learning.extended.conditions import condition_of
from underform.learning.extended.observations import Clause, Observations, merged
from underform.phonology.arrays import Ints, Mask, varies


def by_base(data: Observations, given: Ints) -> tuple[list[Clause], Ints]:
    """An affix that has never been heard otherwise after a vowel, say: one de-n shows pass -n.

    >>> from underform.grammar.shorthand.statements import SlotCondition
    >>> from underform.examples import observed, print_clauses
    >>> from underform.phonology.classes import VOWELS
    >>> data = observed(1, passive="bul-un sor-un kur-un oku-n")
    >>> data = data.with_customary([SlotCondition("base1", VOWELS)])
    >>> print_clauses(data, by_base(data, data.given_by([]))[0])
    u → ∅ / V + _, in passive
    """
    tag = data.junctures.columns["tag"]
    tags_of: dict[Clause, list[str]] = {}
    for usual in data.customary:
        rows, given = _unopposed(data, given, among=usual.met, group=tag)
        for row in rows:
            clause = Clause(int(data.heard[row]), (*data.naming_focus(row), condition_of(usual)))
            tags_of.setdefault(clause, []).append(data.junctures.tags.names[tag[row]])
    return merged("tag", tags_of), given


def by_next_affix(data: Observations, given: Ints) -> tuple[list[Clause], Ints]:
    """A form heard before one affix only, where no other form is: the -a of jap-a-ma-m."""
    tag, next_tag = data.junctures.columns["tag"], data.junctures.columns["outer"]
    confined = np.zeros(len(data), bool)
    for row in np.flatnonzero((given != data.heard) & (next_tag > 0)):
        same_affix = tag == tag[row]
        same_form = same_affix & (data.heard == data.heard[row])
        if not varies(next_tag[same_form]):
            confined |= same_affix & (next_tag == next_tag[row])
    pair_of_tags = tag * len(data.junctures.tags) + next_tag
    rows, given = _unopposed(data, given, among=confined, group=pair_of_tags)
    clauses = [
        Clause(int(data.heard[row]), (data.naming("tag", row), data.naming("outer", row)))
        for row in rows
    ]
    return clauses, given


def _unopposed(data: Observations, given: Ints, among: Mask, group: Ints) -> tuple[list[int], Ints]:
    """A row from each group that the rules get wrong, and whose rows all agree."""
    rows = []
    given = given.copy()
    for row in np.flatnonzero(among & (given != data.heard)).tolist():
        alike = among & (group == group[row])
        if given[row] != data.heard[row] and (data.heard[alike] == data.heard[row]).all():
            given[alike] = data.heard[row]
            rows.append(row)
    return rows, given
