"""The bits that it takes to write down archiphonemes, and the cases that fill them in."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from underform.grammar import cost
from underform.grammar.pricing.environments import class_bits, environment_bits
from underform.grammar.pricing.junctures import case_bits
from underform.phonology import rules
from underform.phonology.classes import ANY_SEGMENT, CONSONANTS, EVERYTHING, VOWELS, NaturalClass
from underform.phonology.features import Features
from underform.phonology.rules import Case, Environment


def archiphoneme_bits(members: Collection[str], features: Features) -> float:
    """The first of its members is the default, which needs no case."""
    return cost.SEGMENT * len(members) + cost.UNSPECIFIED * len(features.differing(members))


def harmony_bits(cases: Iterable[Case], stated: Collection[NaturalClass] = ()) -> float:
    """`stated` are the tiers that other harmonies have paid for.

    >>> from underform import Model
    >>> text = "rules\\n  A → [αback] / [αback] _, on the tier V\\narchiphonemes\\n  A = {a, e}"
    >>> harmony_bits(Model.from_text(text).grammar.rules[0].cases) == cost.CASE + cost.TIER
    True
    """
    conditioned = [case for case in cases if case.environment != Environment()]
    tiers = {case.environment.tier or EVERYTHING for case in conditioned} - {*stated}
    return sum(map(_filling_bits, conditioned)) + sum(map(tier_bits, tiers))


def _filling_bits(case: Case) -> float:
    around = case.environment
    if around.marks:
        # The roots act as if they had another segment, and the case has only to name that.
        return cost.CASE
    neighbours = [sound.among for sound in rules.sounds_in(around.left + around.right)]
    conditions = environment_bits(Environment(conditions=around.conditions))
    # A listed letter stands for its long and its aspirated kin too, which mostly act alike.
    if letters := {symbol[0] for among in neighbours for symbol in among.named}:
        return cost.NEIGHBOUR * len(letters) + conditions
    classes = sum(class_bits(among) for among in neighbours if among != ANY_SEGMENT)
    disagreement = cost.DISAGREEMENT * any(variable.opposite for variable in case.variables)
    return case_bits(case.output) + classes + disagreement + conditions


@lru_cache(maxsize=4096)
def tier_bits(tier: NaturalClass) -> float:
    values = 0 if tier.values in (VOWELS.values, CONSONANTS.values) else len(tier.values)
    named = 0 if tier == ANY_SEGMENT else len(tier.named) + len(tier.without)
    return cost.TIER + cost.TIER_VALUE * values + cost.OFF_THE_TIER * named
