"""The sites of one change, as a table in which to search for its conditions."""

import copy
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Self

import numpy as np

from underform.grammar import cost
from underform.grammar.pricing.environments import (
    class_bits,
    feature_bits,
    terms_bits,
    unrelated_bits,
)
from underform.grammar.pricing.rules import values_given
from underform.learning.ordering import places
from underform.learning.ordering.changes import Change
from underform.learning.ordering.places import PLACES, TARGET
from underform.learning.ordering.slots import CLASHING
from underform.learning.ordering.sounds import Sounds
from underform.learning.ordering.surroundings import FACT_SLOTS, SOUND_SLOTS
from underform.learning.search.conditions import Options
from underform.learning.search.sites import Option, SiteTable
from underform.phonology.arrays import Floats, Ints
from underform.phonology.classes import (
    ANY_SEGMENT,
    CONSONANTS,
    EDGE,
    EVERYTHING,
    VOWELS,
    NaturalClass,
)
from underform.phonology.rules import Sound


class Contexts(SiteTable):
    def __init__(self, change: Change, sounds: Sounds, seen: Ints, gains: Floats) -> None:
        """`seen` has the `Surroundings` of the sites, and `gains` the bits saved at each."""
        self.change, self.language, self.gains = change, sounds, gains
        columns = dict(zip(SOUND_SLOTS, seen.T, strict=False))
        facts = dict(zip(FACT_SLOTS, seen.T[len(SOUND_SLOTS) :] > 0, strict=True))
        if not change.target:
            del columns[TARGET]
            facts = {slot: met for slot, met in facts.items() if slot not in places.OF_THE_TARGET}
        super().__init__(sounds.classes, columns, _place_bits())
        given, neighbours = values_given(change.output), slice(-len(PLACES), None)
        self.bits[neighbours] += sounds.classes.unrelated_bits(given)
        bits = _fact_bits()
        self.facts = {slot: Option(slot, EVERYTHING, bits[slot], facts[slot]) for slot in facts}
        helped = gains > 0
        self.offer(*(fact for fact in self.facts.values() if fact.met[helped].any()))

    def clashing(self, slot: str) -> Collection[str]:
        return CLASHING[slot]

    def conditions(self, named: places.Slots) -> Options:
        return tuple(self._condition(*condition) for condition in named.items())

    def within(self, process: Options) -> Self:
        """The same table, for a rule that narrows a process: it pays only for what it adds."""
        table = copy.copy(self)
        table.bits = self.bits.copy()
        for option in process:
            if option.slot in self.slots:
                at = self.slots.index(option.slot)
                is_wider = self.language.wider_than(option.among)
                further_bits = (self.bits[at] - option.bits).clip(cost.REFINEMENT)
                table.bits[at] = np.where(is_wider, np.inf, further_bits)
        return table

    def skipped(self, options: Sequence[Option]) -> Iterator[Option]:
        """C or V for each segment that the conditions look past, where it always is one."""
        named = [PLACES[option.slot] for option in options if option.slot in PLACES]
        for slot, place in PLACES.items():
            farther = (p for p in named if p.is_beyond(place))
            if place.tier == "segment" and place not in named and any(farther):
                rows = np.logical_and.reduce([self.gains > 0, *(option.met for option in options)])
                vowels = self._condition(slot, VOWELS).met[rows]
                if vowels.all() or not vowels.any():
                    yield Option(slot, VOWELS if vowels.all() else CONSONANTS, 0, rows)

    def _condition(self, slot: str, among: NaturalClass) -> Option:
        if slot in self.facts:
            return self.facts[slot]
        bits = _place_bits().get(slot, 0) + class_bits(among)
        if slot != TARGET:
            bits += unrelated_bits(among, values_given(self.change.output))
        sound_at_each_site = self.codes[:, self.slots.index(slot)]
        return Option(slot, among, bits, self.language.members(among)[sound_at_each_site])


@cache
def _place_bits() -> dict[str, float]:
    """What it costs to name each place, beyond the class of its sound."""
    terms = {slot: [*places.outwards({at: Sound(EDGE)}, [])] for slot, at in PLACES.items()}
    # What is skipped can mostly be called C or V, and the rest has conditions of its own.
    return {
        slot: terms_bits(context)
        - cost.COMMON_TERM
        - cost.SKIPPING * context.count(Sound(ANY_SEGMENT))
        for slot, context in terms.items()
    }


@cache
def _fact_bits() -> dict[str, float]:
    bits: dict[str, float] = {places.IN_AFFIX: cost.OPERATOR + cost.LABEL}
    for slot, (_, distance) in places.JUNCTURES.items():
        bits[slot] = terms_bits(places.outwards({}, [distance]))
    for slot, (_, terms) in places.SYLLABIC.items():
        bits[slot] = terms_bits(terms)
    for slot, (one, other, feature) in places.LINKS.items():
        named = sum(_place_bits().get(end, 0) + cost.COMMON_TERM for end in (one, other))
        bits[slot] = named + (feature_bits(feature) if feature else cost.OPERATOR)
    return bits
