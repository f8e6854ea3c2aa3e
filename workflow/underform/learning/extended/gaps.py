"""Rules from very few words, where no word speaks against them.

`given` is the outcome that each row gets so far. Each function returns it as its rules mend it.
"""

import numpy as np

from underform.learning.extended.conditions import condition_of
from underform.learning.extended.observations import Clause, Observations, merged
from underform.phonology.arrays import Ints, Mask


def by_base(data: Observations, given: Ints) -> tuple[list[Clause], Ints]:
    """An affix that has never been heard otherwise after a vowel, say: one de-n shows pass -n."""
    tag, tags_of = data.junctures.columns["tag"], dict[Clause, list[str]]()
    for usual in data.customary:
        rows, given = _unopposed(data, given, usual.met, tag)
        for row in rows:
            clause = Clause(int(data.heard[row]), (*data.naming_focus(row), condition_of(usual)))
            tags_of.setdefault(clause, []).append(data.junctures.tags.names[tag[row]])
    return merged("tag", tags_of), given


def by_next_affix(data: Observations, given: Ints) -> tuple[list[Clause], Ints]:
    """A form heard before one affix only, where no other form is: the -a of jap-a-ma-m."""
    tag, outer = (data.junctures.columns[slot] for slot in ("tag", "outer"))
    confined = np.zeros(len(data), bool)
    for row in np.flatnonzero((given != data.heard) & (outer > 0)):
        if (outer[(tag == tag[row]) & (data.heard == data.heard[row])] == outer[row]).all():
            confined |= (tag == tag[row]) & (outer == outer[row])
    rows, given = _unopposed(data, given, confined, tag * len(data.junctures.tags) + outer)
    contexts = ((data.naming("tag", row), data.naming("outer", row)) for row in rows)
    return list(map(Clause, data.heard[rows].tolist(), contexts)), given


def _unopposed(data: Observations, given: Ints, among: Mask, group: Ints) -> tuple[list[int], Ints]:
    """A row from each group that the rules get wrong, and whose rows all agree."""
    rows, given = [], given.copy()
    for row in np.flatnonzero(among & (given != data.heard)).tolist():
        alike = among & (group == group[row])
        if given[row] != data.heard[row] and (data.heard[alike] == data.heard[row]).all():
            given[alike] = data.heard[row]
            rows.append(row)
    return rows, given
