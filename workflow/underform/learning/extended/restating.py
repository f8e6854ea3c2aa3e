"""Stating a list of clauses more plainly, once the search has found it."""

from collections.abc import Iterator
from itertools import combinations

from underform.grammar.shorthand.statements import AFFIX, AFFIX_EDGE, BASE, TAG_SLOTS, SlotCondition
from underform.grammar.words import STEM
from underform.learning.extended.observations import Clause, Observations
from underform.learning.extended.thresholds import FEW_AFFIXES
from underform.phonology.classes import NaturalClass


def shortened(data: Observations, clauses: list[Clause]) -> list[Clause]:
    """Make one clause of two, for as long as that changes no outcome."""
    before = data.given_by(clauses)
    while True:
        rivals = _joinings(clauses)
        if not (shorter := next((c for c in rivals if (data.given_by(c) == before).all()), None)):
            return clauses
        clauses = shorter


def _joinings(clauses: list[Clause]) -> Iterator[list[Clause]]:
    """`after p3s` and `after p3p` become `after {p3p, p3s}`, in the place of either."""
    for (i, one), (j, other) in combinations(enumerate(clauses), 2):
        if joint := _union(one, other):
            rest = clauses[:i] + clauses[i + 1 : j] + clauses[j + 1 :]
            yield from ([*rest[:place], joint, *rest[place:]] for place in (i, j - 1))


def _union(one: Clause, other: Clause) -> Clause | None:
    """The two must differ only in lists, and in all but one a list must hold the other."""
    slots = sorted({condition.slot for condition in {*one.context} ^ {*other.context}})
    lists = {slot: [{*_among(clause, slot).named} for clause in (one, other)] for slot in slots}
    are_lists = all(slot in (*TAG_SLOTS, *BASE) and all(lists[slot]) for slot in slots)
    if one.outcome != other.outcome or not are_lists:
        return None
    if sum(bool(a - b and b - a) for a, b in lists.values()) > 1:
        return None
    joint = {slot: SlotCondition.on(slot, *a | b) for slot, (a, b) in lists.items()}
    return Clause(one.outcome, tuple(joint.get(c.slot, c) for c in one.context))


def with_affixes_listed(data: Observations, clause: Clause) -> Clause:
    """An insertion after a few affixes names those that it has been heard before.

    The n of a Turkish possessive goes before the cases, and not before the copula.
    """
    inserts = len(data.outcomes.names[clause.outcome]) > 1
    hosts = _among(clause, "inner").named
    if data.site != AFFIX_EDGE or not inserts or not 0 < len(hosts) <= FEW_AFFIXES or STEM in hosts:
        return clause
    obeying = data.junctures.met(clause.context) & (data.heard == clause.outcome)
    return _with_tags(clause, data.naming_tags(data.junctures.columns["tag"][obeying]), *AFFIX)


def _among(clause: Clause, slot: str) -> NaturalClass:
    return next((c.among for c in clause.context if c.slot == slot), NaturalClass())


def _with_tags(clause: Clause, tags: SlotCondition, *dropped: str) -> Clause:
    kept = (condition for condition in clause.context if condition.slot not in ("tag", *dropped))
    return Clause(clause.outcome, (*kept, tags))
