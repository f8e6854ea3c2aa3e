"""Learning an ordered list of rules for one site. The first rule to fit a juncture decides it."""

from collections.abc import Iterator

import numpy as np

from underform.grammar.shorthand.statements import AFFIX, AFFIX_EDGE
from underform.learning.extended.draft import first_draft
from underform.learning.extended.juncture_search import JunctureSearch, Proposal
from underform.learning.extended.observations import Clause, Observations
from underform.learning.extended.verdicts import Verdicts
from underform.learning.search.sites import DIGITS
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import Ints, Mask, distinct, distinct_rows


def induce(data: Observations, tolerance: Tolerance) -> list[Clause]:
    """The productive rules, in order. Turkish k softens before a vowel, but not in monosyllables:

    >>> from underform.examples import observed, print_clauses
    >>> long = ["ajak", "sokak", "tabak", "kulak", "durak"]
    >>> dative = " ".join(f"{root}:{root[:-1]}ɰ-a" for root in long) + " ok-a ak-a dal-a"
    >>> locative = " ".join(f"{root}-ta" for root in long)
    >>> data = observed(-1, dat=dative, p1s="ajak:ajaɰ-ɯm sokak:sokaɰ-ɯm", loc=locative)
    >>> print_clauses(data, induce(data, Tolerance()))
    k → ɰ / V _ + V, base of 2 or more syllables
    """
    at_affix_edge = data.site == AFFIX_EDGE
    learned = _RuleList(data, tolerance, first_draft(data) if at_affix_edge else [])
    learned.extend()
    if len(learned.rules) > 1 or at_affix_edge:
        learned.reconsider()
        learned.extend()
    if data.in_base:
        learned.narrow()
    return [rule.clause for rule in learned.rules]


class _RuleList:
    def __init__(self, data: Observations, tolerance: Tolerance, rules: list[Proposal]) -> None:
        self.data = data
        self.tolerance = tolerance
        self.rules = list(rules)
        #: Sets of errors that no rule was found for, each by its first row and its size.
        self.unexplained: set[tuple[int, int]] = set()

    def given(self) -> tuple[Ints, Mask]:
        """What the rules give each row, and whether any of them applies."""
        given = np.full(len(self.data), self.data.default)
        covered = np.zeros(len(given), bool)
        for rule in reversed(self.rules):  # An earlier rule writes over a later one.
            given[rule.rows] = self.data.result(rule.outcome)[rule.rows]
            covered[rule.rows] = True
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
        queue = list(self.rules)
        if self.data.site == AFFIX_EDGE:
            queue.sort(key=self._claim_to_be_last)
        for old in queue:
            position = self.rules.index(old)
            del self.rules[position]
            rivals = [(new, at) for new, at in self._rivals(old, position) if new]
            if rivals:
                rule, at = max(rivals, key=lambda rival: rival[0].merit)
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
            # As the last resort, it may do without its list.
            mended = old.rows[verdicts.mended[old.rows]]
            if len(mended):
                yield self._search(verdicts, last, lists=False).best(int(mended[0])), last

    def narrow(self) -> None:
        """Keep each change to the kinds of sound that it has been heard beside."""
        for position in range(len(self.rules)):
            rule = self.rules.pop(position)
            verdicts = Verdicts(self.data, rule.outcome, self.given()[0], self.tolerance)
            self.rules.insert(position, self._search(verdicts, position).narrowed(rule))

    def _search(
        self, verdicts: Verdicts, position: int, lists: bool | None = None
    ) -> JunctureSearch:
        """For a rule at this position in the order, which only gets what earlier rules leave."""
        reaching = np.ones(len(self.data), bool)
        for rule in self.rules[:position]:
            reaching[rule.rows] = False
        if lists is None:
            lists = not self._prefers_sounds()
        return JunctureSearch(verdicts, reaching, lists)

    def _prefers_sounds(self) -> bool:
        """What an affix's sounds can explain is not put down to a list: new ones would miss it."""
        return any(usual.slot == AFFIX[0] for usual in self.data.customary)

    def _errors(self, given: Ints, covered: Mask) -> list[tuple[int, int]]:
        """A row of each kind of error, and how many there are, the weightiest kind first."""
        data = self.data
        wrong = np.flatnonzero(given != data.heard)
        by_a_rule = covered[wrong].astype(np.intp)
        examples, kind = distinct_rows(data.heard[wrong], data.replaced[wrong], by_a_rule)
        weight = np.bincount(kind, data.weight[wrong]).round(DIGITS)
        size = np.bincount(kind)
        ranked = np.lexsort([examples, -weight])
        recurring = ranked[size[ranked] > 1]
        errors = zip(wrong[examples[recurring]].tolist(), size[recurring].tolist(), strict=True)
        return [error for error in errors if error not in self.unexplained]
