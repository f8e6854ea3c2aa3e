"""Listing the roots that the productive rules get wrong, so that their other words go right too."""

from collections.abc import Sequence

import numpy as np

from underform.learning.extended.induction import Cases
from underform.phonology.classes import NaturalClass
from underform.phonology.forms import Ints, Mask
from underform.phonology.junctures import Condition

Environment = tuple[Condition, ...]

#: How many cases' worth of trust goes to where bases change at all, beside this one change.
PRIOR = 2


def list_roots(
    cases: Cases, given: Ints, environments: Sequence[Environment], changes: Mask | None = None
) -> list[tuple[int, Environment]]:
    """Outcomes with their conditions, one of which names the roots.

    Having met burn-u, the learner expects burn-a but burun-da: a root is listed for the
    environment in which roots that share its change have it. Failing that, for one affix.
    """
    junctures = cases.conditions.junctures
    root, heard = junctures.columns["root"], cases.heard
    wrong = np.flatnonzero((given != heard) & (root > 0))
    met = np.zeros((len(environments), len(root)), bool)
    for row, environment in zip(met, environments, strict=True):
        row[junctures.meeting(environment)] = True
    prior = 0 if changes is None else _fit(met, root, changes, PRIOR)
    order = root.argsort(kind="stable")
    bounds = root[order].searchsorted([root[wrong], root[wrong] + 1])
    ranked: dict[int, list[int]] = {}
    listed: dict[tuple[int, Environment], list[str]] = {}
    given = given.copy()
    for case, begin, end in zip(wrong.tolist(), *bounds.tolist(), strict=True):
        outcome, own = int(heard[case]), order[begin:end]
        if given[case] == outcome:
            continue
        if outcome not in ranked:
            fit = _fit(met, root, heard == outcome) + prior
            ranked[outcome] = np.argsort(-fit.round(9), kind="stable").tolist()
        wanted = heard[own] == outcome
        clean = met[:, case] & ~met[:, own[~wanted]].any(axis=1)
        if (best := next((e for e in ranked[outcome] if clean[e]), None)) is not None:
            environment, reached = environments[best], met[best, own]
        else:
            tag = junctures.columns["tag"]
            environment = (Condition("tag", NaturalClass.of([junctures.tags.names[tag[case]]])),)
            reached = tag[own] == tag[case]
            if 2 * wanted[reached].sum() <= reached.sum():
                continue
        given[own[reached]] = outcome
        if cases.focus and cases.names_focus is not None and cases.names_focus[case]:
            segment = junctures.forms.symbols.names[junctures.columns[cases.focus][case]]
            environment = (Condition(cases.focus, NaturalClass.of([segment])), *environment)
        listed.setdefault((outcome, environment), []).append(junctures.forms.names[root[case]])
    return [
        (outcome, (Condition("root", NaturalClass.of(roots)), *environment))
        for (outcome, environment), roots in listed.items()
    ]


def _fit(met: Mask, root: Ints, shows: Mask, scale: float | None = None) -> np.ndarray:
    """Among the roots that ever show a change: the cases with it, less those without, in each."""
    among = np.flatnonzero(np.isin(root, root[shows & (root > 0)]))
    fit = met[:, among] @ np.where(shows[among], 1.0, -1.0)
    return fit if scale is None else fit * scale / max(len(among), 1)
