"""Classes of affixes that act alike on the base, like the cases that take a weak grade."""

import numpy as np

from underform.phonology.classes import CONSONANTS, VOWELS, NaturalClass
from underform.phonology.forms import Floats, Ints, Mask, distinct_rows
from underform.phonology.junctures import AFFIX, BASE, Condition, Junctures

#: The nats that a finer division of the affixes must gain for each affix that it moves.
PRICE = 1.5
MOSTLY = 0.75
STRAY = 0.4


def customary_triggers(junctures: Junctures, changed: Mask, site: int) -> list[Condition]:
    """The kinds of affix before which a site's changes mostly happen."""
    found = [_tag_class(junctures, changed, site)]
    for kind in (VOWELS, CONSONANTS):
        rows = junctures.meeting((condition := Condition(AFFIX[0], kind),))
        found.append(condition if changed[rows].sum() > MOSTLY * changed.sum() else None)
    return [condition for condition in found if condition]


def _tag_class(junctures: Junctures, changed: Mask, site: int) -> Condition | None:
    """The affixes before which a site tends to change, pooled over all its changes.

    An affix is split by the one after it where that matters. None if it is enough to know
    whether the affix begins with a vowel.
    """
    around = BASE[max(-site - 1, 0) :][:2]
    _, context = distinct_rows(*(junctures.columns[slot] for slot in around))
    expected = (np.bincount(context, changed) / np.bincount(context))[context]
    vocalic = np.zeros(len(junctures), np.intp)
    vocalic[junctures.meeting((Condition(AFFIX[0], VOWELS),))] = 1
    tag, (pair, pairs) = junctures.columns["tag"], junctures.column("tags")

    rates = [np.ones(len(junctures))]
    for group in (vocalic, tag, pair):
        rates.append(_rate(group, changed, expected, rates[-1]))
    _, by_sound, by_tag, by_pair = (rate > 0.5 for rate in rates)

    def fit(active: Mask) -> Floats:
        """Each case's log-likelihood, if changes are a Poisson process with two rates."""
        rate = _rate(active.astype(np.intp), changed, expected, rates[0])
        likelihood: Floats = changed * np.log(rate) - expected * rate
        return likelihood

    moved = np.bincount(pair, fit(by_pair) - fit(by_tag)) * np.bincount(
        pair, by_pair != by_tag
    ).astype(bool)
    split = (np.bincount(tag, (moved > 0)[pair] * (fit(by_pair) - fit(by_tag))) > PRICE)[tag]
    active = np.where(split, by_pair, by_tag)
    surprises = len(np.unique(tag[active != by_sound]))
    if (fit(active) - fit(by_sound)).sum() <= PRICE * max(surprises, 2):
        return None
    if changed[~active].sum() > STRAY * expected[~active].sum():
        return None
    inside, outside = (
        sorted({*junctures.tags.decode(tag[side & ~split]), *pairs.decode(pair[side & split])})
        for side in (active, ~active)
    )
    shorter = (
        NaturalClass.of(inside)
        if len(inside) <= len(outside)
        else NaturalClass(without=tuple(outside))
    )
    return Condition("tags", shorter)


def _rate(group: Ints, changed: Mask, expected: Floats, wider: Floats) -> Floats:
    """For each case, the share of its group's expected changes that happen, drawn to `wider`."""
    prior = np.bincount(group, wider) / np.maximum(np.bincount(group), 1)
    rate: Floats = (np.bincount(group, changed) + prior) / (np.bincount(group, expected) + 1)
    return rate[group]
