"""Listing the morphs that the productive rules get wrong, so that their other words go right.

Having met burn-u, the learner expects burn-a but burun-da. A morph is listed for the
environment in which the morphs that share its change have it or, failing that, for one affix.
"""

from collections.abc import Sequence

import numpy as np

from underform.learning.extended.cases import Cases, Environment, Rule, merged
from underform.phonology.forms import Floats, Ints, Mask, distinct_rows

#: How many cases' worth of trust goes to where bases change at all, beside this one change.
PRIOR = 2
#: One odd word is believed where odd words are borne out at least this often.
TRUST = 0.3


def trusted(confirmations: Sequence[float]) -> bool:
    """Whether one odd word foretells others of its morph. A slip of the ear does not."""
    return sum(confirmations) + 1 >= TRUST * len(confirmations)


class Lister:
    def __init__(
        self,
        cases: Cases,
        given: Ints,
        environments: Sequence[Environment],
        changes: Mask | None = None,
    ) -> None:
        """`changes` marks the cases in which the base changes at any site."""
        self.cases, self.given, self.environments = cases, given, environments
        columns = cases.junctures.columns
        self.root, self.tag = columns["root"], columns["tag"]
        #: The morph next to the affix: a root, or else an inner affix by its negated tag.
        self.morph = np.where(self.root, self.root, -columns["inner"])
        self.met = np.zeros((len(environments), len(cases)), bool)
        for row, environment in zip(self.met, environments, strict=True):
            row[cases.junctures.meeting(environment)] = True
        self.prior = np.zeros(len(environments))
        if changes is not None:
            self.prior = PRIOR * self._fit(changes) / np.isin(self.morph, self.morph[changes]).sum()
        self.rankings: dict[int, Ints] = {}
        wrong, order = np.flatnonzero(given != cases.heard), self.morph.argsort(kind="stable")
        bounds = self.morph[order].searchsorted([self.morph[wrong], self.morph[wrong] + 1]).T
        #: Each wrong case, with all the cases of its morph.
        self.errors = {
            case: order[slice(*at)] for case, at in zip(wrong.tolist(), bounds, strict=True)
        }

    def confirmations(self) -> list[float]:
        """For each odd word, the share of its morph's comparable words that are odd likewise."""
        heard, shares = self.cases.heard, []
        for case, own in self.errors.items():
            alike = self.tag[own] == self.tag[case]
            if self.environments:
                alike |= self.met[0, own] == self.met[0, case]
            if len(others := own[alike & (own != case)]):
                shares.append(float(np.mean(heard[others] == heard[case])))
        return shares

    def rules(self, trusting: bool) -> list[Rule]:
        """Unless `trusting`, a change that only one word shows stays with that word."""
        cases, given = self.cases, self.given.copy()
        _, change = distinct_rows(cases.heard, cases.replaced)
        believed = trusting | (np.bincount(change) > 1)[change]
        listed: dict[str, dict[Rule, list[str]]] = {"root": {}, "inner": {}}
        for case, own in self.errors.items():
            outcome = int(cases.heard[case])
            if given[case] != outcome and believed[case] and (found := self._place(case, own)):
                environment, reached = found
                given[own[reached]] = outcome
                environment = (*cases.naming_focus(case), *environment)
                slot = "root" if self.root[case] else "inner"
                names = cases.naming(slot, case).among.only or ()
                listed[slot].setdefault((outcome, environment), []).extend(names)
        return [rule for slot, rules in listed.items() for rule in merged(slot, rules)]

    def _place(self, case: int, own: Ints) -> tuple[Environment, Mask] | None:
        """The likeliest environment that none of the morph's words gainsays, and those in it."""
        outcome = int(self.cases.heard[case])
        if outcome not in self.rankings:
            fit = self._fit(self.cases.heard == outcome) + self.prior
            self.rankings[outcome] = np.argsort(-fit.round(9), kind="stable")
        wanted, ranking = self.cases.heard[own] == outcome, self.rankings[outcome]
        clean = ranking[(self.met[:, case] & ~self.met[:, own[~wanted]].any(axis=1))[ranking]]
        if len(clean):
            return self.environments[clean[0]], self.met[clean[0], own]
        reached = self.tag[own] == self.tag[case]
        if 2 * wanted[reached].sum() <= reached.sum():
            return None
        return (self.cases.naming("tag", case),), reached

    def _fit(self, shows: Mask) -> Floats:
        """Among the morphs that ever show a change: the cases with it, less those without."""
        among = np.flatnonzero(np.isin(self.morph, self.morph[shows]))
        fit: Floats = self.met[:, among] @ np.where(shows[among], 1.0, -1.0)
        return fit
