"""Which affixes set off a change in the base: those with a vowel, say, or the weak-grade cases."""

from functools import partial

import numpy as np

from underform.grammar import cost
from underform.grammar.shorthand.statements import AFFIX, BASE, SlotCondition
from underform.learning.extended.junctures import Junctures
from underform.learning.extended.thresholds import MOSTLY
from underform.phonology.arrays import Floats, Ints, Mask, distinct, distinct_rows, group_total
from underform.phonology.classes import CONSONANTS, VOWELS, NaturalClass


def customary_triggers(junctures: Junctures, changed: Mask, site: int) -> list[SlotCondition]:
    """The kind of affix before which a site's changes mostly happen, if there is one.

    Finnish t and k weaken before the genitive, but not before the essive, though both have n:

    >>> from underform.examples import observed
    >>> weak = {"katu": "kadu", "sota": "soda", "pata": "pada", "luku": "luvu", "puku": "puvu"}
    >>> def forms(suffix, stems):
    ...     return " ".join(f"{root}:{stem}-{suffix}" for root, stem in zip(weak, stems))
    >>> cases = {"gen": forms("n", weak.values()), "ine": forms("ssa", weak.values())}
    >>> data = observed(-2, **cases, ess=forms("na", weak), com=forms("ne", weak))
    >>> (trigger,) = customary_triggers(data.junctures, data.heard != data.default, -2)
    >>> trigger.among.named
    ('gen', 'ine')
    """
    if affixes := _affix_class(junctures, changed, site):
        return [affixes]
    kinds = [SlotCondition(AFFIX[0], VOWELS), SlotCondition(AFFIX[0], CONSONANTS)]
    return [c for c in kinds if changed[junctures.meeting((c,))].sum() > MOSTLY * changed.sum()]


def _affix_class(junctures: Junctures, changed: Mask, site: int) -> SlotCondition | None:
    """Pooled over all the site's changes. An affix is split by the next one where that matters."""
    expected = _expected_changes(junctures, changed, site)
    vocalic = junctures.met((SlotCondition(AFFIX[0], VOWELS),)).astype(np.intp)
    tag = junctures.columns["tag"]
    pair, _ = junctures.column("tags")

    # Three accounts of which rows have a trigger, each finer than the last, and leaning on it.
    rate_by_sound = _rate(vocalic, changed, expected, np.ones(len(junctures)))
    rate_by_tag = _rate(tag, changed, expected, rate_by_sound)
    rate_by_pair = _rate(pair, changed, expected, rate_by_tag)
    by_sound, by_tag, by_pair = (rate > 0.5 for rate in (rate_by_sound, rate_by_tag, rate_by_pair))
    fit = partial(_log_likelihood, changed, expected)

    gain = np.where(by_pair != by_tag, fit(by_pair) - fit(by_tag), 0)
    gain_of_good_pairs = np.where(group_total(pair, gain) > 0, gain, 0)
    is_split = group_total(tag, gain_of_good_pairs) > cost.ODD_TRIGGER
    is_trigger = np.where(is_split, by_pair, by_tag)

    # The list must pay for each affix that it does not put where its first sound would.
    odd_affixes = len(distinct(tag[is_trigger != by_sound]))
    if (fit(is_trigger) - fit(by_sound)).sum() <= cost.ODD_TRIGGER * max(odd_affixes, 2):
        return None
    inside = _names(junctures, is_trigger, is_split)
    outside = _names(junctures, ~is_trigger, is_split)
    if len(inside) <= len(outside):
        return SlotCondition("tags", NaturalClass(only=inside))
    return SlotCondition("tags", NaturalClass(without=outside))


def _expected_changes(junctures: Junctures, changed: Mask, site: int) -> Floats:
    """For each row, how often its sounds change at the site, whatever the affix."""
    depth = max(-site - 1, 0)
    _, same_sounds = distinct_rows(*(junctures.columns[slot] for slot in BASE[depth : depth + 2]))
    return group_total(same_sounds, changed) / group_total(same_sounds)


def _names(junctures: Junctures, rows: Mask, is_split: Mask) -> tuple[str, ...]:
    """The tags of these rows, each with the next tag where its affix is split."""
    pair, pair_names = junctures.column("tags")
    whole = junctures.tags.decode(distinct(junctures.columns["tag"][rows & ~is_split]))
    return tuple(sorted({*whole, *pair_names.decode(distinct(pair[rows & is_split]))}))


def _rate(group: Ints, changed: Mask, expected: Floats, wider: Floats) -> Floats:
    """For each row, the share of its group's expected changes that happen, drawn to `wider`."""
    prior = np.bincount(group, wider) / np.maximum(np.bincount(group), 1)
    rate: Floats = (np.bincount(group, changed) + prior) / (np.bincount(group, expected) + 1)
    return rate[group]


def _log_likelihood(changed: Mask, expected: Floats, active: Mask) -> Floats:
    """In bits, if changes come at one rate before active affixes and another elsewhere."""
    rate = _rate(active.astype(np.intp), changed, expected, np.ones(len(active)))
    likelihood: Floats = (changed * np.log(rate) - expected * rate) / np.log(2)
    return likelihood
