"""Which slots a case names, and which cannot be named together."""

from collections.abc import Mapping
from functools import cache

from underform.learning.ordering.places import (
    IN_AFFIX,
    JUNCTURES,
    LINKS,
    PLACES,
    SKIPPED,
    SYLLABIC,
    TARGET,
    Link,
    Slots,
)
from underform.phonology.classes import EVERYTHING
from underform.phonology.rules import JUNCTURE, SIDES, Case, Side, Sound


@cache
def slots_of(case: Case) -> Slots:
    """The reverse of `places.outwards`, for a whole case.

    >>> from underform.phonology.classes import EDGE, VOWELS
    >>> from underform.phonology.rules import Environment
    >>> apocope = Case((Sound(VOWELS),), (), Environment(right=(Sound(EDGE),)))
    >>> slots_of(apocope) == {"target": VOWELS, "right segment 1": EDGE}
    True
    """
    sounds = dict(zip([TARGET, "right segment 1"], case.target, strict=False))
    facts: list[str] = []
    sides = zip(SIDES, (case.environment.left[::-1], case.environment.right), strict=True)
    for side, terms in sides:
        if whole := [slot for slot, context in SYLLABIC.items() if context == (side, terms)]:
            facts += whole
            continue
        tier = "vowel" if SKIPPED["vowel"][0] in terms else "segment"
        outward = [term for term in terms if isinstance(term, Sound)]
        sounds |= {f"{side} {tier} {rank}": sound for rank, sound in enumerate(outward, 1)}
        facts += [f"{side} juncture 0"] * (JUNCTURE in terms)
    facts += [slot for slot, link in LINKS.items() if _are_linked(sounds, link)]
    return {slot: sound.among for slot, sound in sounds.items()} | dict.fromkeys(facts, EVERYTHING)


def _are_linked(sounds: Mapping[str, Sound], link: Link) -> bool:
    return all(
        slot in sounds
        and (
            any(variable.feature == link.feature for variable in sounds[slot].variables)
            if link.feature
            else sounds[slot].index
        )
        for slot in (link.one, link.other)
    )


def _tiers_used(slot: str) -> dict[Side, str]:
    if slot in LINKS:
        return _tiers_used(LINKS[slot].one) | _tiers_used(LINKS[slot].other)
    if slot in JUNCTURES and JUNCTURES[slot][1]:
        return {JUNCTURES[slot][0]: "segment"}
    if slot in SYLLABIC:
        return {SYLLABIC[slot][0]: slot}
    return {PLACES[slot].side: PLACES[slot].tier} if slot in PLACES else {}


def _clash(one: str, other: str) -> bool:
    mine, theirs = _tiers_used(one), _tiers_used(other)
    crossing = any(theirs.get(side, tier) != tier for side, tier in mine.items())
    # A context of whole syllables leaves no room for a juncture.
    crossing |= bool({one, other} & SYLLABIC.keys() and {one, other} & JUNCTURES.keys())
    return one == other or crossing or {one, other} <= LINKS.keys()


_SLOTS = [TARGET, IN_AFFIX, *PLACES, *JUNCTURES, *SYLLABIC, *LINKS]
#: For each slot, those that a rule cannot name beside it.
CLASHING = {slot: [other for other in _SLOTS if _clash(slot, other)] for slot in _SLOTS}
