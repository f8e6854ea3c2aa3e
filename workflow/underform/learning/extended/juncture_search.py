"""What the junctures say for and against one outcome, put to the search for a rule's conditions."""

import math
from dataclasses import dataclass, replace

import numpy as np

from underform.grammar import cost
from underform.grammar.pricing.junctures import case_bits, nearest_slots
from underform.grammar.shorthand.statements import (
    AFFIX,
    BASE,
    TAG_SLOTS,
    SlotCondition,
)
from underform.learning.extended import thresholds
from underform.learning.extended.conditions import condition_of
from underform.learning.extended.observations import Clause
from underform.learning.extended.verdicts import Verdicts
from underform.learning.search.conditions import Options, RuleSearch
from underform.learning.search.sites import Option
from underform.phonology.arrays import Ints, Mask
from underform.phonology.classes import CONSONANTS, VOWELS


@dataclass(frozen=True, eq=False)
class Proposal:
    """A clause while it is being learned."""

    outcome: int
    #: Whether the first search began from the segment that changes, which it must then name.
    focused: bool
    options: Options
    #: The rows that meet the conditions.
    rows: Ints
    #: The bits that it saves.
    merit: float = 0

    @property
    def clause(self) -> Clause:
        conditions = sorted(map(condition_of, self.options), key=lambda condition: condition.slot)
        return Clause(self.outcome, tuple(conditions))


class JunctureSearch:
    def __init__(self, verdicts: Verdicts, reaching: Mask, lists: bool) -> None:
        """`reaching` are the rows that no earlier rule takes; `lists`, if tags may be listed."""
        self.verdicts = verdicts
        self.data = verdicts.data
        self.outcome = verdicts.outcome
        self.conditions = self.data.conditions
        table = self.conditions if lists else self.conditions.without_lists()
        self.search = RuleSearch(
            table, verdicts.weights, reaching, verdicts.is_productive, saves=verdicts.bits_saved
        )

    def best(self, row: int) -> Proposal | None:
        """A rule that mends this row and its like. From oda-ja, it finds that j fills a hiatus:

        >>> from underform.examples import observed, print_clauses
        >>> from underform.learning.tolerance import Tolerance
        >>> data = observed(1, dat="oda-ja su-ja dal-a at-a", acc="ata-jɯ su-jɯ dal-ɯ at-ɯ")
        >>> verdicts = Verdicts(data, data.heard[0], data.given_by([]), Tolerance())
        >>> search = JunctureSearch(verdicts, reaching=np.ones(len(data), bool), lists=True)
        >>> print_clauses(data, [search.best(row=0).clause])
        ∅ → j / V + _ X
        """
        start = tuple(map(self.conditions.option, self.data.naming_focus(row)))
        return self._grown(start, focused=bool(start))

    def again(self, old: Proposal) -> Proposal | None:
        """The best rule that starts from the conditions of an old one."""
        return self._grown(old.options, old.focused)

    def _could_pay(self) -> bool:
        """Whether even a perfect rule would: one that mends all that it can, and breaks nothing."""
        rows = self._mended_by(())
        pays = self.verdicts.bits_saved(rows) > case_bits(self.data.output(self.outcome))
        return pays and self.verdicts.has_several_roots(rows)

    def _grown(self, start: Options, focused: bool) -> Proposal | None:
        if not self._could_pay():
            return None
        options = self.search.grown(start)
        options = self.search.pruned(options, least=len(start))
        options = self._as_usual(options)
        options = self.search.revised(options, needed=self.data.focus if focused else None)
        options = self._without_accidents(options)
        options = self._as_usual(options)
        merit = self.search.merit(options) - case_bits(self.data.output(self.outcome))
        if merit <= 0 or not self._is_well_attested(options):
            return None
        return Proposal(self.outcome, focused, options, self._meeting(options), merit)

    def _as_usual(self, options: Options) -> Options:
        """Where the bits are no worse, a rule holds where its like do, or for its one affix."""
        for usual in (*self.data.customary, *self._sole_affix(options)):
            # A form that is chosen by tags needs no V or C besides.
            by_tags = self.data.site is None and any(o.slot in TAG_SLOTS for o in options)
            if usual.slot == "inner" or not by_tags:
                options = max(self._with(options, usual), options, key=self.search.merit)
        return options

    def _sole_affix(self, options: Options) -> Options:
        """What only one affix has been heard to do, or to set off, is that affix's own rule."""
        rows = self._mended_by(options)
        if self.data.site is None or not len(rows):
            return ()
        counts = np.bincount(self.data.junctures.columns["tag"][rows], self.data.weight[rows])
        share_needed = thresholds.MOSTLY if self.data.in_base else 1
        if counts.max() < share_needed * counts.sum():
            return ()
        # Unless it drops a consonant: a cluster that is too long for one affix is so for all.
        if not self.data.in_base and self._drops_consonants(rows):
            return ()
        affix = SlotCondition.on("tag", self.data.junctures.tags.names[counts.argmax()])
        return (self.conditions.option(affix),)

    def _drops_consonants(self, rows: Ints) -> bool:
        consonantal = self.data.junctures.met((SlotCondition(self.data.focus or "", CONSONANTS),))
        return not self.data.outcomes.names[self.outcome] and bool(consonantal[rows].all())

    def _without_accidents(self, options: Options) -> Options:
        """A condition that only keeps one root out is an accident. That root can be marked."""
        exempt = [self.data.focus, *(() if self.data.in_base else TAG_SLOTS)]
        for option in sorted(options, key=lambda option: -option.bits):
            if option.bits >= cost.SEGMENT and option.slot not in exempt:
                others = tuple(other for other in options if other is not option)
                rows = self.search.meeting(others)
                spared = rows[self.verdicts.broken[rows] & ~option.met[rows]]
                if self.verdicts.roots_in(spared) < 2 and self.search.stands(rows):
                    options = others
        return options

    def _is_well_attested(self, options: Options) -> bool:
        """A few roots are bound to share some sounds, and more of them in a larger table.

        So ban-a and san-a, from ben and sen, do not make a rule for every root in -en. Nor do the
        Turkish compounds that refuse an s make one for long roots in a high vowel.
        """
        data = self.data
        paid = [option for option in options if option.bits]
        # What blocks a rule is one thing, and no conjunction.
        if data.site is not None and self.outcome == data.default and len(paid) > 1:
            return False
        if not data.in_base and all(option.slot in TAG_SLOTS for option in paid):
            return True
        return self.verdicts.roots_gained(self.search.meeting(options)) >= self._roots_needed(
            options
        )

    def _roots_needed(self, options: Options) -> float:
        # Naming the one affix is free, but it narrows a rule down like any other condition.
        bits = sum(max(o.bits, cost.TAG) if o.slot == "tag" else o.bits for o in options)
        chance = max(1, math.sqrt(self.data.vocabulary / thresholds.USUAL_VOCABULARY))
        if self.data.in_base:
            enough = thresholds.ENOUGH_ROOTS * self.data.distinct_roots
            return min(chance * (1 + bits / cost.LABEL), enough)
        return chance * max(thresholds.LEAST_ROOTS, bits / cost.MARK)

    def narrowed(self, rule: Proposal) -> Proposal:
        """Keep a change to where it has been heard, as far as that costs no bits.

        k → ɰ has only been heard after a vowel, and so does not apply in park-a.
        """
        if self.data.focus not in BASE:
            return rule
        options, mended = rule.options, self._mended_by(rule.options)
        slots = (slot for slot in nearest_slots(self.data.site) if slot != AFFIX[0])
        narrower = [SlotCondition(slot, kind) for slot in slots for kind in (VOWELS, CONSONANTS)]
        for new in map(self.conditions.option, narrower):
            if new.met[mended].all() and all(option.slot != new.slot for option in options):
                options += (new,)
        return replace(rule, options=options, rows=self._meeting(options))

    def _with(self, options: Options, new: Option) -> Options:
        """The new condition takes the place of any that it clashes with."""
        clashing = self.conditions.clashing(new.slot)
        return (*(option for option in options if option.slot not in clashing), new)

    def _mended_by(self, options: Options) -> Ints:
        rows = self.search.meeting(options)
        return rows.compress(self.verdicts.mended[rows])

    def _meeting(self, options: Options) -> Ints:
        return self.data.junctures.meeting(tuple(map(condition_of, options)))
