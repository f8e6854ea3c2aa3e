"""Learning an ordered list of rules for one site. The first rule to fit a juncture decides it."""

from collections.abc import Iterator

import numpy as np

from underform.grammar.shorthand.statements import AFFIX, AFFIX_EDGE, BASE, SlotCondition
from underform.learning.extended.juncture_search import JunctureSearch, Proposal
from underform.learning.extended.observations import Clause, Observations
from underform.learning.extended.verdicts import Verdicts
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import Ints, Mask, distinct, distinct_rows
from underform.phonology.classes import CONSONANTS, VOWELS


def induce(data: Observations, tolerance: Tolerance) -> list[Clause]:
    learned = _RuleList(data, tolerance, [*_habits(data)] if data.site == AFFIX_EDGE else [])
    learned.extend()
    if len(learned.rules) > 1 or data.site == AFFIX_EDGE:
        learned.reconsider()
        learned.extend()
    learned.narrow()
    return [rule.clause for rule in learned.rules]


def _habits(data: Observations) -> list[Proposal]:
    """A first draft: what each affix does after most vowel-final morphs, and after most others.

    Affixes that do the same share a rule, as the dative and the accusative share `∅ → j / V + _`.
    The rule of fewer affixes comes first.
    """
    root, inner, tag = (data.junctures.columns[slot] for slot in ("root", "inner", "tag"))
    vocalic = data.junctures.met((SlotCondition(BASE[0], VOWELS),)).astype(np.intp)
    votes, _ = distinct_rows(root, inner, tag, data.heard, vocalic)
    _, place = distinct_rows(tag[votes], vocalic[votes])
    _, alike = distinct_rows(place, data.heard[votes], data.replaced[votes])
    usual = votes[2 * np.bincount(alike)[alike] > np.bincount(place)[place]]
    usual = usual[data.heard[usual] != data.default]
    first, habit = distinct_rows(data.heard[usual], data.replaced[usual], vocalic[usual])
    drafts = []
    for number, row in enumerate(usual[first].tolist()):
        focus, affixes = data.naming_focus(row), data.naming_tags(tag[usual[habit == number]])
        context = (*focus, SlotCondition(BASE[0], VOWELS if vocalic[row] else CONSONANTS), affixes)
        options, rows = tuple(map(data.conditions.option, context)), data.junctures.meeting(context)
        drafts.append(Proposal(int(data.heard[row]), bool(focus), options, rows))
    return sorted(drafts, key=lambda draft: len(draft.options[-1].among.named))


class _RuleList:
    def __init__(self, data: Observations, tolerance: Tolerance, rules: list[Proposal]) -> None:
        self.data, self.tolerance, self.rules = data, tolerance, rules
        #: Sets of errors that no rule was found for, each by its first row and its size.
        self.unexplained: set[tuple[int, int]] = set()

    def given(self) -> tuple[Ints, Mask]:
        """What the rules give each row, and whether any of them applies."""
        given = np.full(len(self.data), self.data.default)
        covered = np.zeros(len(given), bool)
        for rule in reversed(self.rules):
            given[rule.rows], covered[rule.rows] = self.data.result(rule.outcome)[rule.rows], True
        return given, covered

    def extend(self) -> None:
        """Add a rule for the commonest error, until no error that is left is worth one."""
        while True:
            given, covered = self.given()
            for row, size in self._errors(given, covered):
                # A rule that mends another goes before it. A rule for what is left goes last.
                position = 0 if covered[row] else len(self.rules)
                if rule := self._rule_for(row, given, position):
                    self.rules.insert(position, rule)
                    break
                self.unexplained.add((row, size))
            else:
                return

    def _rule_for(self, row: int, given: Ints, position: int) -> Proposal | None:
        verdicts = Verdicts(self.data, int(self.data.heard[row]), given, self.tolerance)
        rule = self._search(verdicts, position).best(row)
        if rule or not self._prefers_sounds():
            return rule
        return self._search(verdicts, position, lists=True).best(row)

    def reconsider(self) -> None:
        """Learn each rule again beside the others. With its exceptions gone, it may be simpler."""
        at_edge = self.data.site == AFFIX_EDGE
        for old in sorted(self.rules, key=self._claim_to_be_last) if at_edge else [*self.rules]:
            del self.rules[position := self.rules.index(old)]
            if found := [(new, at) for new, at in self._rivals(old, position) if new]:
                rule, at = max(found, key=lambda pair: pair[0].merit)
                self.rules.insert(at, rule)

    def _claim_to_be_last(self, rule: Proposal) -> tuple[bool, int]:
        """The elsewhere rule is likeliest to be an insertion, and one that many affixes share."""
        return rule.focused, -len(distinct(self.data.junctures.columns["tag"][rule.rows]))

    def _rivals(self, old: Proposal, position: int) -> Iterator[tuple[Proposal | None, int]]:
        """In its place, or as the last resort, where it need not avoid what the others take."""
        verdicts = Verdicts(self.data, old.outcome, self.given()[0], self.tolerance)
        last = position if self.data.in_base else len(self.rules)
        for at in dict.fromkeys([position, last]):
            yield self._search(verdicts, at).again(old), at
        lists_affixes = any(option.slot == "tag" and option.bits for option in old.options)
        if self.data.site == AFFIX_EDGE and lists_affixes:
            for row in old.rows[verdicts.mended[old.rows]][:1].tolist():
                yield self._search(verdicts, last, lists=False).best(row), last

    def narrow(self) -> None:
        for position in range(len(self.rules) if self.data.in_base else 0):
            rule = self.rules.pop(position)
            verdicts = Verdicts(self.data, rule.outcome, self.given()[0], self.tolerance)
            self.rules.insert(position, self._search(verdicts, position).narrowed(rule))

    def _search(
        self, verdicts: Verdicts, position: int, lists: bool | None = None
    ) -> JunctureSearch:
        reaching = np.ones(len(self.data), bool)
        for rule in self.rules[:position]:
            reaching[rule.rows] = False
        return JunctureSearch(
            verdicts, reaching, not self._prefers_sounds() if lists is None else lists
        )

    def _prefers_sounds(self) -> bool:
        """What an affix's sounds can explain is not put down to a list: new ones would miss it."""
        return any(usual.slot == AFFIX[0] for usual in self.data.customary)

    def _errors(self, given: Ints, covered: Mask) -> list[tuple[int, int]]:
        """A row of each kind of error, and how many there are, the weightiest kind first."""
        data, wrong = self.data, np.flatnonzero(given != self.data.heard)
        first, kind = distinct_rows(data.heard[wrong], data.replaced[wrong], covered[wrong] * 1)
        weight, size = np.bincount(kind, data.weight[wrong]).round(9), np.bincount(kind)
        order = np.lexsort([first, -weight])
        order = order[size[order] > 1]
        errors = zip(wrong[first[order]].tolist(), size[order].tolist(), strict=True)
        return [error for error in errors if error not in self.unexplained]
