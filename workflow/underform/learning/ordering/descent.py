"""Finding a list of rules: add the best, tidy up, and try again without each in turn."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from underform.grammar import cost
from underform.learning.ordering import bounds
from underform.learning.ordering.changes import Change
from underform.learning.ordering.promises import Promise
from underform.learning.ordering.proposals import Proposer
from underform.learning.ordering.revision import reorderings, revised, without_idle_rules
from underform.learning.ordering.sample import Trial, cheapest


class Descent:
    """A `cautious` one explains what it can by known processes before it tries any other rule.

    That keeps it from the sweeping rule that hides three true ones. A bold one is not led astray
    by a familiar process that only happens to fit. Neither is always the better. One that takes
    `only_known` processes leaves the other mistakes standing.
    """

    def __init__(self, proposer: Proposer, cautious: bool, only_known: bool = False) -> None:
        self.proposer, self.cautious, self.only_known = proposer, cautious, only_known
        self.effort = proposer.derivations.effort
        self._with_new_rule = lru_cache(maxsize=256)(self._add_rule)

    def best(self, trial: Trial) -> Trial:
        """Descend, and then take every detour, until none leads lower or the effort is spent."""
        trial = self.descend(trial)
        while lower := next((way for way in self.detours(trial) if way.bits < trial.bits), None):
            trial = lower
        return trial

    def descend(self, trial: Trial, rival: Trial | None = None) -> Trial:
        """Add and revise rules while that saves bits, and while a `rival` may yet be beaten."""
        to_beat = rival.bits + cost.REVISION if rival else float("inf")
        while True:
            trial = without_idle_rules(trial)
            if trial.bits - cost.RULES_TO_COME * self.proposer.promised(trial) > to_beat:
                return trial
            lower = self._with_new_rule(trial, ())
            if lower.bits >= trial.bits and trial.bits < to_beat and not self.only_known:
                lower = revised(trial, self.proposer)
            if lower.bits >= trial.bits or not self.effort:
                return without_idle_rules(cheapest([trial, lower]))
            trial = lower

    def detours(self, trial: Trial) -> Iterator[Trial]:
        """Do without one rule's change: what was an insertion may turn out to be a deletion."""
        for at, dropped in enumerate(trial.order):
            if self.effort:
                others = trial.sample.trial(trial.order[:at] + trial.order[at + 1 :])
                yield self.descend(self._with_new_rule(others, (dropped.change,)), trial)

    def _add_rule(self, trial: Trial, barred: Collection[Change]) -> Trial:
        """With the best new rule at its best place in the order, if any rule saves bits."""
        promises = self.proposer.promises(trial.outcome)
        allowed = [p for p in promises if not any(map(p.change.resembles, barred))]
        known = [p for p in allowed if self.proposer.processes_for(p.change)]
        found = self._best_addition(trial, known, only_known=True) if self.cautious else None
        if not (found or self.only_known):
            found = self._best_addition(trial, allowed, only_known=False)
        if not found:
            return trial
        longer, place = found
        return cheapest([longer, *reorderings(longer, place)])

    def _best_addition(
        self, trial: Trial, promises: Sequence[Promise], only_known: bool
    ) -> tuple[Trial, int] | None:
        best, most = None, 0.0
        for promise in promises[: bounds.CHANGES]:
            # First in the order, a rule sees what the others would hide from it.
            for place in dict.fromkeys([len(trial.order), 0]):
                if promise.bits / promise.price <= most:
                    continue
                for longer in self.proposer.trials(
                    promise.change, promise.chosen, trial, place, only_known
                ):
                    if (merit := _merit(trial, longer, place, only_known)) > most:
                        best, most = (longer, place), merit
        return best


def _merit(trial: Trial, longer: Trial, place: int, cautious: bool) -> float:
    """What a new rule saves for each of its own bits, and far less if it spoils other lexemes."""
    saved, price = trial.bits - longer.bits, longer.order[place].bits
    spoiled = float((longer.outcome.lexeme_bits - trial.outcome.lexeme_bits).clip(0).sum())
    risky = price > cost.CAUTIOUS or spoiled > cost.CAUTIOUS_HARM * saved
    if saved <= 0 or (cautious and risky):
        return 0
    clean = saved / (saved + spoiled)
    return saved / price * clean * clean * clean
