"""Stating a list of clauses more plainly, once the search has found it."""

from collections.abc import Iterator
from itertools import combinations

from underform.grammar.shorthand.statements import AFFIX, AFFIX_EDGE, BASE, TAG_SLOTS, SlotCondition
from underform.learning.extended.observations import Clause, Observations
from underform.learning.extended.thresholds import FEW_AFFIXES
from underform.phonology.classes import NaturalClass
from underform.stem import STEM


def shortened(data: Observations, clauses: list[Clause]) -> list[Clause]:
    """Make one clause of two, for as long as that changes no outcome.

    >>> from underform.examples import observed, print_clauses
    >>> data = observed(1, dat="oda-ja dal-a at-a", acc="oda-jɯ dal-ɯ at-ɯ")
    >>> after_a, j = SlotCondition.on("base1", "a"), data.outcomes.numbers["j="]
    >>> apart = [Clause(j, (after_a, SlotCondition.on("tag", tag))) for tag in ("dat", "acc")]
    >>> print_clauses(data, shortened(data, apart))
    ∅ → j / a + _ X, in {acc, dat}
    """
    before = data.given_by(clauses)
    while True:
        for shorter in _joinings(clauses):
            if (data.given_by(shorter) == before).all():
                clauses = shorter
                break
        else:
            return clauses


def _joinings(clauses: list[Clause]) -> Iterator[list[Clause]]:
    """`after p3s` and `after p3p` become `after {p3p, p3s}`, in the place of either."""
    for (i, one), (j, other) in combinations(enumerate(clauses), 2):
        if joint := _union(one, other):
            rest = clauses[:i] + clauses[i + 1 : j] + clauses[j + 1 :]
            yield from ([*rest[:place], joint, *rest[place:]] for place in (i, j - 1))


def _union(one: Clause, other: Clause) -> Clause | None:
    """The two must differ only in lists, and in all but one a list must hold the other."""
    if one.outcome != other.outcome:
        return None
    joint, overlapping = {}, 0
    for slot in {condition.slot for condition in {*one.context} ^ {*other.context}}:
        ours, theirs = {*_among(one, slot).named}, {*_among(other, slot).named}
        if slot not in (*TAG_SLOTS, *BASE) or not ours or not theirs:
            return None
        if not (ours <= theirs or theirs <= ours):
            overlapping += 1
        joint[slot] = SlotCondition.on(slot, *ours | theirs)
    if overlapping > 1:
        return None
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
    affixes = data.naming_tags(data.junctures.columns["tag"][obeying])
    others = (condition for condition in clause.context if condition.slot not in ("tag", *AFFIX))
    return Clause(clause.outcome, (*others, affixes))


def _among(clause: Clause, slot: str) -> NaturalClass:
    return next((c.among for c in clause.context if c.slot == slot), NaturalClass())
