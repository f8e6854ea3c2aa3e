"""Finding a list of rules: add the best, tidy up, and try again without each in turn."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from underform.grammar import cost
from underform.learning.ordering import bounds
from underform.learning.ordering.changes import Change
from underform.learning.ordering.estimates import Estimate
from underform.learning.ordering.proposals import Proposer
from underform.learning.ordering.revision import reorderings, revised, without_idle_rules
from underform.learning.ordering.sample import Hypothesis, cheapest


class Descent:
    """A `cautious` one explains what it can by known processes before it tries any other rule.

    That keeps it from the sweeping rule that hides three true ones. A bold one is not led astray
    by a familiar process that only happens to fit. Neither is always the better. One that takes
    `only_known` processes leaves the other mistakes standing.

    Polish /bob/ is [bup]. The vowel is raised only while the b is still voiced:

    >>> from underform.dataset.features import panphon
    >>> from underform.learning.ordering.sample import Sample
    >>> from underform.learning.tolerance import Tolerance
    >>> polish = "bob bup, lod lut, voz vus, kot kot, nos nos, bobɨ bobɨ"
    >>> features = panphon().of("bdklnopstuvzɨ")
    >>> sample = Sample.of_pairs([pair.split() for pair in polish.split(",")], features)
    >>> descent = Descent(Proposer(sample.derivations, Tolerance()), cautious=True)
    >>> print(*descent.best(sample.hypothesis(())).order, sep="\\n")
    V → [+hi] / _ [+voi] #
    [−son] → [−voi] / _ #
    """

    def __init__(self, proposer: Proposer, cautious: bool, only_known: bool = False) -> None:
        self.proposer, self.cautious, self.only_known = proposer, cautious, only_known
        self.budget = proposer.derivations.budget
        self._with_new_rule = lru_cache(maxsize=256)(self._add_rule)

    def best(self, current: Hypothesis) -> Hypothesis:
        """Descend, and then take every detour, until none leads lower or the budget is spent."""
        current = self.descend(current)
        while lower := next((h for h in self.detours(current) if h.bits < current.bits), None):
            current = lower
        return current

    def descend(self, current: Hypothesis, rival: Hypothesis | None = None) -> Hypothesis:
        """Add and revise rules while that saves bits, and while a `rival` may yet be beaten."""
        to_beat = rival.bits + cost.REVISION if rival else float("inf")
        while True:
            current = without_idle_rules(current)
            if current.bits - cost.RULES_TO_COME * self.proposer.most_to_gain(current) > to_beat:
                return current
            lower = self._with_new_rule(current, ())
            if lower.bits >= current.bits and current.bits < to_beat and not self.only_known:
                lower = revised(current, self.proposer)
            if lower.bits >= current.bits or not self.budget:
                return without_idle_rules(cheapest([current, lower]))
            current = lower

    def detours(self, current: Hypothesis) -> Iterator[Hypothesis]:
        """Do without one rule's change: what was an insertion may turn out to be a deletion."""
        for at, dropped in enumerate(current.order):
            if self.budget:
                others = current.with_rules(current.order[:at] + current.order[at + 1 :])
                yield self.descend(self._with_new_rule(others, (dropped.change,)), current)

    def _add_rule(self, current: Hypothesis, barred: Collection[Change]) -> Hypothesis:
        """With the best new rule at its best place in the order, if any rule saves bits."""
        estimates = self.proposer.estimates(current.fit)
        allowed = [e for e in estimates if not any(map(e.change.resembles, barred))]
        known = [e for e in allowed if self.proposer.processes_for(e.change)]
        found = self._best_addition(current, known, only_known=True) if self.cautious else None
        if not (found or self.only_known):
            found = self._best_addition(current, allowed, only_known=False)
        if not found:
            return current
        longer, place = found
        return cheapest([longer, *reorderings(longer, place)])

    def _best_addition(
        self, current: Hypothesis, estimates: Sequence[Estimate], only_known: bool
    ) -> tuple[Hypothesis, int] | None:
        """With the new rule that has most merit, and that rule's place in the order."""
        best, most = None, 0.0
        for estimate in estimates[: bounds.CHANGES]:
            # First in the order, a rule sees what the others would hide from it.
            for place in dict.fromkeys([len(current.order), 0]):
                if estimate.bits / estimate.price <= most:
                    continue
                for longer in self.proposer.hypotheses(
                    estimate.change, estimate.chosen, current, place, only_known
                ):
                    if (merit := _merit(current, longer, place, only_known)) > most:
                        best, most = (longer, place), merit
        return best


def _merit(current: Hypothesis, longer: Hypothesis, place: int, cautious: bool) -> float:
    """What a new rule saves for each of its own bits, and far less if it spoils other lexemes."""
    saved, price = current.bits - longer.bits, longer.order[place].bits
    more_for_each_lexeme = longer.fit.lexeme_bits - current.fit.lexeme_bits
    spoiled = float(more_for_each_lexeme.clip(min=0).sum())
    risky = price > cost.CAUTIOUS or spoiled > cost.CAUTIOUS_HARM * saved
    if saved <= 0 or (cautious and risky):
        return 0
    # Cubed by multiplying, since a power may be rounded differently on another machine.
    harmless = saved / (saved + spoiled)
    return saved / price * harmless * harmless * harmless
