"""Tidying a list of rules: dropping, reordering, merging and learning each again."""

from collections.abc import Iterator

from underform.learning.ordering.derivations import Order, PricedRule
from underform.learning.ordering.proposals import Proposer
from underform.learning.ordering.sample import Hypothesis, cheapest


def without_idle_rules(current: Hypothesis) -> Hypothesis:
    """Without the rules that cost as much as they save."""
    for rule in current.order[::-1]:
        current = cheapest([current.with_rules(_without(current.order, rule)), current])
    return current


def without_half_measures(current: Hypothesis) -> Hypothesis:
    """Without the rules that only make wrong words less wrong. Those are listed all the same."""
    for rule in current.order[::-1]:
        shorter = current.with_rules(_without(current.order, rule))
        if len(shorter.fit.wrong) <= len(current.fit.wrong) and _mends_less(shorter, current):
            current = shorter
    return current


def _mends_less(shorter: Hypothesis, current: Hypothesis) -> bool:
    """A rule that mends nothing is there to shorten the roots, as predictable stress does."""
    without, with_it = (h.fit.mistakes[h.fit.wrong].sum() for h in (shorter, current))
    return bool(without > with_it)


def reorderings(current: Hypothesis, place: int) -> Iterator[Hypothesis]:
    """With one rule at each other place in the order."""
    moved, others = (current.order[place], current.order[:place] + current.order[place + 1 :])
    for new_place in range(len(current.order)):
        yield current.with_rules((*others[:new_place], moved, *others[new_place:]))


def revised(current: Hypothesis, proposer: Proposer) -> Hypothesis:
    """Learn each rule again beside the others. It is often simpler, or better elsewhere."""
    for rule in current.order:
        if rule in current.order:
            place = current.order.index(rule)
            current = cheapest(
                [current, *_relearned(current, place, proposer), *reorderings(current, place)]
            )
    return current


def _relearned(current: Hypothesis, place: int, proposer: Proposer) -> Iterator[Hypothesis]:
    """Where it is; first in the order; and so as to do the work of a kindred rule too."""
    old, chosen = current.order[place], current.fit.chosen
    before, after = current.order[:place], current.order[place + 1 :]
    settings = [(before, after), ((), before + after)]
    kindred = (rule for rule in before + after if rule.change.is_akin_to(old.change))
    settings += [(_without(before, rule), _without(after, rule)) for rule in kindred]
    for earlier, later in dict.fromkeys(settings):
        others = current.with_rules(earlier + later)
        yield from proposer.hypotheses(old.change, chosen, others, len(earlier))


def _without(order: Order, rule: PricedRule) -> Order:
    """A rule that stands twice loses only its first place."""
    at = order.index(rule) if rule in order else len(order)
    return order[:at] + order[at + 1 :]
