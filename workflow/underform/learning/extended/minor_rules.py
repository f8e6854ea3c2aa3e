"""Marking the morphs that the productive rules get wrong, so that their other words go right.

Having met burn-u, the learner expects burn-a but burun-da. A morph is marked for the context in
which the morphs that share its change have it or, failing that, for the affixes heard with it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from underform.grammar.shorthand.statements import AFFIX_EDGE, BASE, SlotCondition
from underform.learning.extended.observations import Clause, Context, Observations, merged
from underform.learning.extended.thresholds import TRUST
from underform.phonology.arrays import Floats, Ints, Mask, distinct_rows
from underform.phonology.classes import CONSONANTS, VOWELS
from underform.phonology.ipa import segments
from underform.phonology.strings import BOUNDARY


def trusted(confirmations: Sequence[float]) -> bool:
    """Whether, in this language, one odd word foretells others of its morph.

    It does where burn-u is followed by burn-a. It does not where odd words are slips of the ear.

    >>> trusted([1, 1, 0, 1]), trusted([0, 0, 0, 0, 0])
    (True, False)
    """
    return sum(confirmations) + 1 >= TRUST * len(confirmations)


class Scope(NamedTuple):
    context: Context
    #: The rows that meet it.
    met: Mask


class MinorRules:
    def __init__(self, data: Observations, given: Ints, contexts: Sequence[Context]) -> None:
        """`given` is what the productive rules give. A mark may hold in any of the `contexts`."""
        self.data, self.given = data, given
        columns = data.junctures.columns
        self.root, self.tag = columns["root"], columns["tag"]
        #: The morph next to the affix: a root, or else an inner affix, numbered after the roots.
        self.morph = np.where(self.root, self.root, self.root.max() + 1 + columns["inner"])
        self.scopes = [self._scope(context) for context in contexts]
        self._met = np.array([scope.met for scope in self.scopes], bool).reshape(-1, len(data))
        self._rankings: dict[int, list[Scope]] = {}
        wrong, order = np.flatnonzero(given != data.heard), self.morph.argsort(kind="stable")
        bounds = self.morph[order].searchsorted([self.morph[wrong], self.morph[wrong] + 1]).T
        #: Each wrong row, with all the rows of its morph.
        self.errors = {
            row: order[slice(*at)] for row, at in zip(wrong.tolist(), bounds, strict=True)
        }

    def confirmations(self) -> list[float]:
        """For each odd word, the share of its morph's comparable words that are odd likewise."""
        heard, shares = self.data.heard, []
        for row, paradigm in self.errors.items():
            alike = self.tag[paradigm] == self.tag[row]
            for _, met in self.scopes[:1]:
                alike |= met[paradigm] == met[row]
            if len(others := paradigm[alike & (paradigm != row)]):
                shares.append(float(np.mean(heard[others] == heard[row])))
        return shares

    def clauses(self, trusting: bool) -> list[Clause]:
        """Unless `trusting`, a change that only one word shows stays with that word."""
        data, given = self.data, self.given.copy()
        _, change = distinct_rows(data.heard, data.replaced)
        believed = trusting | (np.bincount(change) > 1)[change]
        marked: dict[str, dict[Clause, list[str]]] = {"root": {}, "inner": {}}
        for row, paradigm in self.errors.items():
            outcome = int(data.heard[row])
            if given[row] != outcome and believed[row] and (scope := self._scope_for(row)):
                given[paradigm[scope.met[paradigm]]] = outcome
                clause = Clause(outcome, (*self._sounds(row), *scope.context))
                slot = "root" if self.root[row] else "inner"
                marked[slot].setdefault(clause, []).extend(data.naming(slot, row).among.named)
        return [clause for slot, names_of in marked.items() for clause in merged(slot, names_of)]

    def _scope_for(self, row: int) -> Scope | None:
        """The likeliest scope that none of the morph's words gainsays, or else its own affixes."""
        outcome, paradigm = int(self.data.heard[row]), self.errors[row]
        shows = self.data.heard[paradigm] == outcome
        if outcome not in self._rankings:
            self._rankings[outcome] = self._ranked(outcome)
        for scope in self._rankings[outcome]:
            if scope.met[row] and not scope.met[paradigm[~shows]].any():
                return scope
        votes = np.bincount(self.tag[paradigm], np.where(shows, 1, -1))
        if votes[self.tag[row]] <= 0:
            return None
        return self._scope((self.data.naming_tags(np.flatnonzero(votes > 0)),))

    def _ranked(self, outcome: int) -> list[Scope]:
        """By how well each fits the morphs that need a mark for this outcome.

        One more candidate is the list of the affixes with which they show it, as bu and o take
        n before the cases. Each affix costs a vote, since such a list is bound to fit.
        """
        shows = self._akin(outcome)[self.data.heard]
        rows, votes = self._votes(shows & (self.given != outcome), shows)
        scopes, fit = [*self.scopes], [*(self._met[:, rows] @ votes)]
        by_tag = np.bincount(self.tag[rows], votes)
        if self.data.site is not None and len(tags := np.flatnonzero(by_tag > 0)):
            scopes.append(self._scope((self.data.naming_tags(tags),)))
            fit.append(by_tag[tags].sum() - len(tags))
        return [scopes[at] for at in np.argsort(-np.round(fit, 9), kind="stable")]

    def _akin(self, outcome: int) -> Mask:
        """The outcome itself or, for an inserted syllable, all such: they go in the same places."""
        outcomes, name = self.data.outcomes, self.data.outcomes.names[outcome]
        if self.data.site == AFFIX_EDGE and len(segments(name)) > 2:
            return outcomes.mask(other for other in outcomes.names if len(segments(other)) > 2)
        return outcomes.mask([name])

    def _votes(self, voters: Mask, shows: Mask) -> tuple[Ints, Floats]:
        """All the rows of the voters' morphs, each with 1 if it shows the change and -1 if not."""
        rows = np.flatnonzero(np.bincount(self.morph, voters)[self.morph])
        return rows, np.where(shows[rows], 1.0, -1.0)

    def _scope(self, context: Context) -> Scope:
        return Scope(context, self.data.junctures.met(context))

    def _sounds(self, row: int) -> Context:
        """What changes, and what lies between it and the affix. All lost vowels are one V."""
        data = self.data
        if data.focus not in BASE:
            return data.naming_focus(row)
        between = [self._kind(slot, row) for slot in BASE[: BASE.index(data.focus)]]
        is_lost = not data.outcomes.names[data.heard[row]]
        return (*([self._kind(data.focus, row)] if is_lost else data.naming_focus(row)), *between)

    def _kind(self, slot: str, row: int) -> SlotCondition:
        """V or C, or the symbol itself if it is neither."""
        named, features = self.data.naming(slot, row), self.data.junctures.features
        symbols = {*named.among.named} - {BOUNDARY}
        kinds = (kind for kind in (VOWELS, CONSONANTS) if kind.extension(features, symbols))
        return SlotCondition(slot, next(kinds, named.among))
