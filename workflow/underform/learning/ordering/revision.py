"""Tidying a list of rules: dropping, reordering, merging and learning each again."""

from collections.abc import Iterator

from underform.learning.ordering.derivations import Order, Proposal
from underform.learning.ordering.proposals import Proposer
from underform.learning.ordering.sample import Trial, cheapest


def without_idle_rules(trial: Trial) -> Trial:
    """Without the rules that cost as much as they save."""
    for proposal in trial.order[::-1]:
        trial = cheapest([trial.sample.trial(_without(trial.order, proposal)), trial])
    return trial


def without_half_measures(trial: Trial) -> Trial:
    """Without the rules that only make wrong words less wrong. Those are listed all the same."""
    for proposal in trial.order[::-1]:
        shorter = trial.sample.trial(_without(trial.order, proposal))
        if len(shorter.outcome.wrong) <= len(trial.outcome.wrong) and _mends_less(shorter, trial):
            trial = shorter
    return trial


def _mends_less(shorter: Trial, trial: Trial) -> bool:
    """A rule that mends nothing is there to shorten the roots, as predictable stress does."""
    mine, theirs = (t.outcome.mistakes[t.outcome.wrong].sum() for t in (shorter, trial))
    return bool(mine > theirs)


def reorderings(trial: Trial, place: int) -> Iterator[Trial]:
    """With one rule at each other place in the order."""
    moved, others = trial.order[place], trial.order[:place] + trial.order[place + 1 :]
    for new_place in range(len(trial.order)):
        yield trial.sample.trial((*others[:new_place], moved, *others[new_place:]))


def revised(trial: Trial, proposer: Proposer) -> Trial:
    """Learn each rule again beside the others. It is often simpler, or better elsewhere."""
    for proposal in trial.order:
        if proposal in trial.order:
            place = trial.order.index(proposal)
            trial = cheapest(
                [trial, *_relearned(trial, place, proposer), *reorderings(trial, place)]
            )
    return trial


def _relearned(trial: Trial, place: int, proposer: Proposer) -> Iterator[Trial]:
    """Where it is; first in the order; and so as to do the work of a kindred rule too."""
    old, chosen = trial.order[place], trial.outcome.chosen
    before, after = trial.order[:place], trial.order[place + 1 :]
    settings = [(before, after), ((), before + after)]
    kindred = (rule for rule in before + after if rule.change.is_akin_to(old.change))
    settings += [(_without(before, rule), _without(after, rule)) for rule in kindred]
    for earlier, later in dict.fromkeys(settings):
        others = trial.sample.trial(earlier + later)
        yield from proposer.trials(old.change, chosen, others, len(earlier))


def _without(order: Order, proposal: Proposal) -> Order:
    """A rule that stands twice loses only its first place."""
    at = order.index(proposal) if proposal in order else len(order)
    return order[:at] + order[at + 1 :]
