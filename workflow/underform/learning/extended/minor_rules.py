"""Listing the morphs that the productive rules get wrong, so that their other words go right."""

from collections.abc import Iterator, Sequence

import numpy as np

from underform.learning.extended.conditions import Floats
from underform.learning.extended.rule_search import Cases
from underform.phonology.classes import CONSONANTS, VOWELS, NaturalClass
from underform.phonology.forms import Ints, Mask
from underform.phonology.junctures import BASE, Condition

Environment = tuple[Condition, ...]
Rule = tuple[int, Environment]

#: How many cases' worth of trust goes to where bases change at all, beside this one change.
PRIOR = 2


def fill_gaps(cases: Cases, given: Ints) -> list[Rule]:
    """Trust a lone word where an affix has never been heard otherwise after a vowel, or consonant."""
    junctures, tag = cases.conditions.junctures, cases.conditions.junctures.columns["tag"]
    rules: dict[Rule, list[str]] = {}
    for kind in (VOWELS, CONSONANTS):
        rows = junctures.meeting((Condition(BASE[0], kind),))
        for number in np.unique(tag[rows[given[rows] != cases.heard[rows]]]):
            own = rows[tag[rows] == number]
            if (cases.heard[own] == (outcome := int(cases.heard[own[0]]))).all():
                given[own] = outcome
                place = (Condition(BASE[0], kind),)
                rules.setdefault((outcome, place), []).append(junctures.tags.names[number])
    return [*_naming("tag", rules), *_before_one_affix(cases, given)]


def _before_one_affix(cases: Cases, given: Ints) -> Iterator[Rule]:
    """An outcome heard only before one affix, where no other is heard, is that affix's doing."""
    junctures = cases.conditions.junctures
    tag, outer = junctures.columns["tag"], junctures.columns["outer"]
    for case in np.flatnonzero((given != cases.heard) & (outer > 0)).tolist():
        own = tag == tag[case]
        cell = own & (outer == outer[case])
        if (
            given[case] != cases.heard[case]
            and (cell == own & (cases.heard == cases.heard[case])).all()
        ):
            given[cell] = cases.heard[case]
            names = {
                slot: junctures.tags.names[junctures.columns[slot][case]]
                for slot in ("tag", "outer")
            }
            yield (
                int(cases.heard[case]),
                tuple(Condition(slot, NaturalClass.of([name])) for slot, name in names.items()),
            )


def trust_lone_changes(cases: Cases, given: Ints) -> list[Rule]:
    """Likewise for a segment that has never been heard to stay where others change."""
    junctures, rules = cases.conditions.junctures, list[Rule]()
    if not (cases.focus and cases.customary):
        return rules
    usual, at_site = cases.customary[0], junctures.columns[cases.focus]
    for segment in dict.fromkeys(cases.replaced[usual.met & (given != cases.heard)].tolist()):
        own = np.flatnonzero(usual.met & (at_site == segment))
        if segment and (cases.heard[own] == (outcome := int(cases.heard[own[0]]))).all():
            given[own] = outcome
            focus = Condition(
                cases.focus, NaturalClass.of([junctures.forms.symbols.names[segment]])
            )
            rules.append((outcome, (focus, usual.condition)))
    return rules


class Lister:
    """Having met burn-u, the learner expects burn-a but burun-da.

    A morph is listed for the environment in which the morphs that share its change have it or,
    failing that, for one affix.
    """

    def __init__(
        self, cases: Cases, environments: Sequence[Environment], changes: Mask | None = None
    ) -> None:
        self.cases, self.environments = cases, environments
        self.junctures = junctures = cases.conditions.junctures
        self.root, self.tag = junctures.columns["root"], junctures.columns["tag"]
        #: The morph next to the affix: a root, or else an inner affix by its negated tag.
        self.morph = np.where(self.root, self.root, -junctures.columns["inner"])
        self.met = np.zeros((len(environments), len(junctures)), bool)
        for row, environment in zip(self.met, environments, strict=True):
            row[junctures.meeting(environment)] = True
        self.prior = np.zeros(len(environments))
        if changes is not None:
            self.prior = PRIOR * self._fit(changes) / np.isin(self.morph, self.morph[changes]).sum()
        self.ranked: dict[int, Ints] = {}

    def rules(self, given: Ints) -> list[Rule]:
        listed: dict[str, dict[Rule, list[str]]] = {"root": {}, "inner": {}}
        for case, own in self._errors(given):
            outcome = int(self.cases.heard[case])
            if given[case] != outcome and (found := self._environment(case, own)):
                environment, reached = found
                given[own[reached]] = outcome
                slot = "root" if self.root[case] else "inner"
                column, names = self.junctures.column(slot)
                rule = outcome, (*self._focus(case), *environment)
                listed[slot].setdefault(rule, []).append(names.names[column[case]])
        return [rule for slot, rules in listed.items() for rule in _naming(slot, rules)]

    def _errors(self, given: Ints) -> Iterator[tuple[int, Ints]]:
        """Each wrong case, with all the cases of its morph."""
        wrong, order = np.flatnonzero(given != self.cases.heard), self.morph.argsort(kind="stable")
        bounds = self.morph[order].searchsorted([self.morph[wrong], self.morph[wrong] + 1])
        for case, begin, end in zip(wrong.tolist(), *bounds.tolist(), strict=True):
            yield case, order[begin:end]

    def _environment(self, case: int, own: Ints) -> tuple[Environment, Mask] | None:
        outcome = int(self.cases.heard[case])
        if outcome not in self.ranked:
            fit = self._fit(self.cases.heard == outcome) + self.prior
            self.ranked[outcome] = np.argsort(-fit.round(9), kind="stable")
        wanted, ranked = self.cases.heard[own] == outcome, self.ranked[outcome]
        clean = ranked[(self.met[:, case] & ~self.met[:, own[~wanted]].any(axis=1))[ranked]]
        if len(clean):
            return self.environments[clean[0]], self.met[clean[0], own]
        reached = self.tag[own] == self.tag[case]
        if 2 * wanted[reached].sum() <= reached.sum():
            return None
        return (
            Condition("tag", NaturalClass.of([self.junctures.tags.names[self.tag[case]]])),
        ), reached

    def _fit(self, shows: Mask) -> Floats:
        """Among the morphs that ever show a change: the cases with it, less those without."""
        among = np.flatnonzero(np.isin(self.morph, self.morph[shows]))
        fit: Floats = self.met[:, among] @ np.where(shows[among], 1.0, -1.0)
        return fit

    def _focus(self, case: int) -> Environment:
        if not (self.cases.focus and self.cases.replaced[case]):
            return ()
        segment = self.junctures.forms.symbols.names[self.cases.replaced[case]]
        return (Condition(self.cases.focus, NaturalClass.of([segment])),)


def _naming(slot: str, rules: dict[Rule, list[str]]) -> list[Rule]:
    return [
        (outcome, (Condition(slot, NaturalClass.of(names)), *environment))
        for (outcome, environment), names in rules.items()
    ]
