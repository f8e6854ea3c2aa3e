"""Which affixes set off a change in the base: those with a vowel, say, or the weak-grade cases."""

from functools import partial

import numpy as np

from underform.grammar import cost
from underform.grammar.shorthand.statements import AFFIX, BASE, SlotCondition
from underform.learning.extended.junctures import Junctures
from underform.learning.extended.thresholds import MOSTLY
from underform.phonology.arrays import Floats, Ints, Mask, distinct, distinct_rows
from underform.phonology.classes import CONSONANTS, VOWELS, NaturalClass


def customary_triggers(junctures: Junctures, changed: Mask, site: int) -> list[SlotCondition]:
    """The kind of affix before which a site's changes mostly happen, if there is one."""
    if affixes := _affix_class(junctures, changed, site):
        return [affixes]
    kinds = [SlotCondition(AFFIX[0], VOWELS), SlotCondition(AFFIX[0], CONSONANTS)]
    return [c for c in kinds if changed[junctures.meeting((c,))].sum() > MOSTLY * changed.sum()]


def _affix_class(junctures: Junctures, changed: Mask, site: int) -> SlotCondition | None:
    """Pooled over all the site's changes. An affix is split by the next one where that matters."""
    around = BASE[max(-site - 1, 0) :][:2]
    _, context = distinct_rows(*(junctures.columns[slot] for slot in around))
    expected = (np.bincount(context, changed) / np.bincount(context))[context]
    vocalic = np.zeros(len(junctures), np.intp)
    vocalic[junctures.meeting((SlotCondition(AFFIX[0], VOWELS),))] = 1
    tag, (pair, pairs) = junctures.columns["tag"], junctures.column("tags")

    rates: list[Floats] = [np.ones(len(junctures))]
    for group in (vocalic, tag, pair):
        rates.append(_rate(group, changed, expected, rates[-1]))
    _, by_sound, by_tag, by_pair = (rate > 0.5 for rate in rates)
    fit = partial(_log_likelihood, changed, expected)
    gain = (fit(by_pair) - fit(by_tag)) * (by_pair != by_tag)
    split = (np.bincount(tag, gain * (np.bincount(pair, gain) > 0)[pair]) > cost.ODD_TRIGGER)[tag]
    active = np.where(split, by_pair, by_tag)
    misplaced = len(distinct(tag[active != by_sound]))
    if (fit(active) - fit(by_sound)).sum() <= cost.ODD_TRIGGER * max(misplaced, 2):
        return None
    inside, outside = (
        tuple(
            sorted({*junctures.tags.decode(tag[part & ~split]), *pairs.decode(pair[part & split])})
        )
        for part in (active, ~active)
    )
    shorter = (
        NaturalClass(only=inside) if len(inside) <= len(outside) else NaturalClass(without=outside)
    )
    return SlotCondition("tags", shorter)


def _rate(group: Ints, changed: Mask, expected: Floats, wider: Floats) -> Floats:
    """For each case, the share of its group's expected changes that happen, drawn to `wider`."""
    prior = np.bincount(group, wider) / np.maximum(np.bincount(group), 1)
    rate: Floats = (np.bincount(group, changed) + prior) / (np.bincount(group, expected) + 1)
    return rate[group]


def _log_likelihood(changed: Mask, expected: Floats, active: Mask) -> Floats:
    """In bits, if changes come at one rate before active affixes and another elsewhere."""
    rate = _rate(active.astype(np.intp), changed, expected, np.ones(len(active)))
    likelihood: Floats = (changed * np.log(rate) - expected * rate) / np.log(2)
    return likelihood
