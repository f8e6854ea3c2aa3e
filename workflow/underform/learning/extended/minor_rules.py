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
from underform.phonology.arrays import Ints, Mask, distinct_rows, group_total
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
    """A morph's *paradigm* is here all the rows in which an affix is added to it.

    >>> from underform.examples import observed, print_clauses
    >>> data = observed(-2, acc="burun:burn-u sabun-u", dat="sabun-a", loc="burun-da")
    >>> before_vowel = (SlotCondition("affix1", VOWELS),)
    >>> minor = MinorRules(data, given=data.given_by([]), contexts=[before_vowel, ()])
    >>> print_clauses(data, minor.clauses(trusting=True))
    V → ∅ / _ C + V, marked V→∅
    """

    def __init__(self, data: Observations, given: Ints, contexts: Sequence[Context]) -> None:
        """`given` is what the productive rules give. A mark may hold in any of the `contexts`."""
        self.data = data
        self.given = given
        columns = data.junctures.columns
        self.root, self.tag = columns["root"], columns["tag"]
        #: The morph next to the affix: a root, or else an inner affix, numbered after the roots.
        self.morph = np.where(self.root, self.root, self.root.max() + 1 + columns["inner"])
        self.scopes = [self._scope(context) for context in contexts]
        self._met = np.array([scope.met for scope in self.scopes], bool).reshape(-1, len(data))
        self._rankings: dict[int, list[Scope]] = {}
        #: Each wrong row, with its morph's paradigm.
        self.errors = self._paradigms(np.flatnonzero(given != data.heard))

    def _paradigms(self, rows: Ints) -> dict[int, Ints]:
        by_morph = self.morph.argsort(kind="stable")
        in_order = self.morph[by_morph]
        begins = in_order.searchsorted(self.morph[rows], "left")
        ends = in_order.searchsorted(self.morph[rows], "right")
        bounds = zip(rows.tolist(), begins.tolist(), ends.tolist(), strict=True)
        return {row: by_morph[begin:end] for row, begin, end in bounds}

    def confirmations(self) -> list[float]:
        """For each odd word, the share of its morph's comparable words that are odd likewise.

        They are comparable if they have its affix, or fall on its side of the first context.
        """
        heard = self.data.heard
        shares = []
        for row, paradigm in self.errors.items():
            comparable = self.tag[paradigm] == self.tag[row]
            if self.scopes:
                met = self.scopes[0].met
                comparable |= met[paradigm] == met[row]
            others = paradigm[comparable & (paradigm != row)]
            if len(others):
                shares.append(float(np.mean(heard[others] == heard[row])))
        return shares

    def clauses(self, trusting: bool) -> list[Clause]:
        """Unless `trusting`, a change that only one word shows stays with that word."""
        data = self.data
        given = self.given.copy()
        _, change = distinct_rows(data.heard, data.replaced)
        recurs = np.bincount(change) > 1
        roots: dict[Clause, list[str]] = {}
        inner_affixes: dict[Clause, list[str]] = {}
        for row, paradigm in self.errors.items():
            outcome = int(data.heard[row])
            is_mended = given[row] == outcome
            if is_mended or not (trusting or recurs[change[row]]):
                continue
            if scope := self._scope_for(row):
                given[paradigm[scope.met[paradigm]]] = outcome
                clause = Clause(outcome, (*self._sounds(row), *scope.context))
                slot, marked = ("root", roots) if self.root[row] else ("inner", inner_affixes)
                marked.setdefault(clause, []).extend(data.naming(slot, row).among.named)
        return merged("root", roots) + merged("inner", inner_affixes)

    def _scope_for(self, row: int) -> Scope | None:
        """The likeliest scope that none of the morph's words gainsays, or else its own affixes."""
        outcome, paradigm = int(self.data.heard[row]), self.errors[row]
        shows = self.data.heard[paradigm] == outcome
        if outcome not in self._rankings:
            self._rankings[outcome] = self._ranked(outcome)
        for scope in self._rankings[outcome]:
            if scope.met[row] and not scope.met[paradigm[~shows]].any():
                return scope
        votes_by_tag = np.bincount(self.tag[paradigm], np.where(shows, 1, -1))
        if votes_by_tag[self.tag[row]] <= 0:
            return None
        return self._before_affixes(np.flatnonzero(votes_by_tag > 0))

    def _ranked(self, outcome: int) -> list[Scope]:
        """By how well each fits the morphs that need a mark for this outcome.

        One more candidate is the list of the affixes with which they show it, as bu and o take
        n before the cases. Each affix costs a vote, since such a list is bound to fit.
        """
        shows = self._akin(outcome)[self.data.heard]
        needs_mark = shows & (self.given != outcome)
        # Every word of such a morph votes: for a scope that holds it if it shows the change.
        rows = np.flatnonzero(group_total(self.morph, needs_mark))
        votes = np.where(shows[rows], 1.0, -1.0)
        scopes = list(self.scopes)
        fit = list(self._met[:, rows] @ votes)
        votes_by_tag = np.bincount(self.tag[rows], votes)
        tags = np.flatnonzero(votes_by_tag > 0)
        if self.data.site is not None and len(tags):
            scopes.append(self._before_affixes(tags))
            fit.append(votes_by_tag[tags].sum() - len(tags))
        return [scopes[at] for at in sorted(range(len(fit)), key=lambda at: -fit[at])]

    def _akin(self, outcome: int) -> Mask:
        """The outcome itself or, for an inserted syllable, all such: they go in the same places."""
        outcomes = self.data.outcomes
        name = outcomes.names[outcome]
        if self.data.site == AFFIX_EDGE and _inserts_syllable(name):
            return outcomes.mask(filter(_inserts_syllable, outcomes.names))
        return outcomes.mask([name])

    def _scope(self, context: Context) -> Scope:
        return Scope(context, self.data.junctures.met(context))

    def _before_affixes(self, tags: Ints) -> Scope:
        return self._scope((self.data.naming_tags(tags),))

    def _sounds(self, row: int) -> Context:
        """What changes, and what lies between it and the affix. All lost vowels are one V."""
        data = self.data
        if data.focus not in BASE:
            return data.naming_focus(row)
        is_lost = not data.outcomes.names[data.heard[row]]
        target = (self._kind(data.focus, row),) if is_lost else data.naming_focus(row)
        between = (self._kind(slot, row) for slot in BASE[: BASE.index(data.focus)])
        return (*target, *between)

    def _kind(self, slot: str, row: int) -> SlotCondition:
        """V or C, or the symbol itself if it is neither."""
        exact = self.data.naming(slot, row)
        symbols = {*exact.among.named} - {BOUNDARY}
        for kind in (VOWELS, CONSONANTS):
            if kind.extension(self.data.junctures.features, symbols):
                return SlotCondition(slot, kind)
        return exact


def _inserts_syllable(outcome: str) -> bool:
    """As `re=` does: two segments before the one that was there."""
    return len(segments(outcome)) > 2
