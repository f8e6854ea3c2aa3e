"""What was heard at one site of many junctures: the data for one ordered list of rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from underform.grammar.pricing.junctures import case_bits, lists_in
from underform.grammar.shorthand.cyclic import piece
from underform.grammar.shorthand.statements import (
    AFFIX,
    AFFIX_EDGE,
    BASE,
    COPY,
    SAME,
    WITHOUT,
    JunctureStatement,
    SlotCondition,
    focus_slot,
)
from underform.learning.extended.conditions import ConditionTable
from underform.learning.extended.exceptions import Exceptions
from underform.learning.extended.junctures import Junctures
from underform.learning.extended.rewrites import unchanged
from underform.learning.extended.thresholds import LENGTH
from underform.learning.search.sites import DIGITS, Option
from underform.phonology.arrays import Floats, Ints, distinct, distinct_rows, group_total
from underform.phonology.ipa import segments
from underform.phonology.rules import Piece
from underform.phonology.vocabulary import Vocabulary

Context = tuple[SlotCondition, ...]


class Clause(NamedTuple):
    """An outcome, and where it holds. In the grammar it becomes one case of a rule."""

    outcome: int
    context: Context


@dataclass(frozen=True)
class Observations:
    """One row a juncture. Here, the first segment of the Turkish dative in three words:

    >>> from underform.examples import observed
    >>> data = observed(AFFIX_EDGE, dat="dal-a kuʃ-a oda-ja")
    >>> data.outcomes.decode(data.heard), data.outcomes.names[data.default]
    (['=', '=', 'j='], '=')
    """

    conditions: ConditionTable
    #: The root of each row's word: one root alone makes no rule.
    root: Ints
    #: The number of words in the whole table.
    vocabulary: int
    heard: Ints
    outcomes: Vocabulary
    #: Where such rules usually hold. A new rule is assumed to be no different.
    customary: tuple[Option, ...] = ()

    def __len__(self) -> int:
        return len(self.heard)

    @property
    def junctures(self) -> Junctures:
        return self.conditions.junctures

    @property
    def site(self) -> int | None:
        """None where the outcomes are forms to choose from."""
        return self.conditions.site

    @property
    def in_base(self) -> bool:
        """Whether it is the base that changes, and not the affix."""
        return self.site not in (None, AFFIX_EDGE)

    @cached_property
    def focus(self) -> str | None:
        """The slot of the segment at the site."""
        return None if self.site is None else focus_slot(self.site)

    @cached_property
    def weight(self) -> Floats:
        """A root beside an affix counts once, however many longer words repeat the pair.

        That it does the same before further affixes is less and less news: bu-nu, bu-na,
        bu-nda and bu-ndan together count as two.
        """
        root = self.junctures.columns["root"]
        _, pair = distinct_rows(root, self.junctures.columns["tag"], self.heard)
        _, same_behaviour = distinct_rows(root, self.heard)
        share_of_pair = 1 / group_total(pair)
        affixes = group_total(same_behaviour, share_of_pair)
        return np.where(root > 0, share_of_pair / np.sqrt(affixes), 1)

    @cached_property
    def exceptions(self) -> Exceptions:
        first, change = distinct_rows(self.heard, self.replaced)
        cases = [case_bits(self.output(outcome)) for outcome in self.heard[first].tolist()]
        return Exceptions.of(change, self.junctures.columns["root"], np.array(cases, float))

    def output(self, outcome: int) -> tuple[Piece, ...]:
        return tuple(map(piece, segments(self.outcomes.names[outcome])))

    def statement(self, clause: Clause) -> JunctureStatement:
        return JunctureStatement(self.site, self.output(clause.outcome), clause.context)

    @cached_property
    def distinct_roots(self) -> int:
        return len(distinct(self.root))

    @cached_property
    def default(self) -> int:
        """What happens where no rule applies: nothing or, among forms, the elsewhere form."""
        if self.site is not None:
            return self.outcomes.add(unchanged(self.site))
        letters = np.array([len(form) for form in self.outcomes.decode(self.heard)])
        support = group_total(self.heard, self.weight) + LENGTH * letters
        return int(self.heard[support.round(DIGITS).argmax()])

    @cached_property
    def replaced(self) -> Ints:
        """The code of the segment that each row deletes or changes; 0 if none."""
        if not self.focus:
            return np.zeros_like(self.heard)
        keeping = (name for name in self.outcomes.names if SAME in name or WITHOUT in name)
        replacing = ~self.outcomes.mask(keeping)
        return np.where(replacing[self.heard], self.junctures.columns[self.focus], 0)

    @cached_property
    def _vacuous(self) -> Ints:
        """For each row, the outcome that would only put back the segment that is there."""
        if not self.focus:
            return np.full(len(self), -1)
        numbers = [self.outcomes.numbers.get(s, -1) for s in self.junctures.forms.symbols.names]
        return np.array(numbers, np.intp)[self.junctures.columns[self.focus]]

    def result(self, outcome: int) -> Ints:
        """What a rule with this outcome does to each row."""
        if outcome not in self._results:
            idle = self._vacuous == outcome
            if self.site == AFFIX_EDGE and self.outcomes.names[outcome] == COPY:
                idle = self.junctures.columns[BASE[0]] == self.junctures.columns[AFFIX[0]]
            self._results[outcome] = np.where(idle, self.default, outcome)
        return self._results[outcome]

    @cached_property
    def _results(self) -> dict[int, Ints]:
        return {}

    def given_by(self, clauses: list[Clause]) -> Ints:
        """What each row gets from the first clause that fits it."""
        given = np.full(len(self), self.default)
        for outcome, context in reversed(clauses):
            given = np.where(self.junctures.met(context), self.result(outcome), given)
        return given

    def with_customary(self, conditions: list[SlotCondition]) -> Self:
        """The rules share such a list of tags, so the search charges it to none of them."""
        options = (self.conditions.option(c, stated=lists_in(conditions)) for c in conditions)
        return replace(self, customary=tuple(options))

    def naming(self, slot: str, row: int) -> SlotCondition:
        """The condition that a slot has just what it has in this row."""
        column, names = self.junctures.column(slot)
        return SlotCondition.on(slot, names.names[column[row]])

    def naming_tags(self, tags: Ints) -> SlotCondition:
        return SlotCondition.on("tag", *self.junctures.tags.decode(distinct(tags)))

    def naming_focus(self, row: int) -> Context:
        """The condition on the segment that this row deletes or changes, if it does."""
        return (self.naming(self.focus, row),) if self.focus and self.replaced[row] else ()


def first_met(clauses: Sequence[Clause], junctures: Junctures) -> Ints:
    """For each juncture, the first clause whose conditions it meets; `len(clauses)` if none."""
    chosen = np.full(len(junctures), len(clauses))
    for number in reversed(range(len(clauses))):
        chosen[junctures.meeting(clauses[number].context)] = number
    return chosen


def merged(slot: str, names_of: dict[Clause, list[str]]) -> list[Clause]:
    """One clause for all the names in a slot that share an outcome and a context."""
    return [
        Clause(outcome, (SlotCondition.on(slot, *names), *context))
        for (outcome, context), names in names_of.items()
    ]
