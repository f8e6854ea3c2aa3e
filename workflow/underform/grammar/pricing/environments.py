"""The bits that it takes to write down a class of sounds, and the environment of a rule."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from underform.grammar import cost
from underform.grammar.pricing.forms import segment_bits
from underform.phonology import rules
from underform.phonology.classes import ANY_SEGMENT, CONSONANTS, EDGE, VOWELS, NaturalClass
from underform.phonology.features import SYLLABIC
from underform.phonology.rules import Environment, Term


def feature_bits(feature: str) -> float:
    if feature == SYLLABIC:
        return cost.COMMON_TERM
    return cost.FEATURE if feature in cost.USUAL_FEATURES else cost.FEATURE + cost.UNUSUAL


@lru_cache(maxsize=8192)
def class_bits(among: NaturalClass) -> float:
    """A natural class is cheaper than a list of its members.

    >>> class_bits(NaturalClass(("+nas",))), class_bits(NaturalClass.of("mn"))
    (5, 8)
    """
    if among in (VOWELS, CONSONANTS, ANY_SEGMENT, EDGE):
        return cost.COMMON_TERM
    listed = (cost.COMMON_TERM if s in EDGE.named else segment_bits(s) for s in among.named)
    return (
        sum(listed)
        + sum(cost.SEGMENT + segment_bits(symbol) for symbol in among.without)
        + sum(map(class_bits, among.also))
        + sum(feature_bits(value[1:]) for value in among.values)
        + cost.FEATURE * bool(among.marks)
    )


def unrelated_bits(among: NaturalClass, given: Collection[str]) -> float:
    """What a class costs besides, in the environment of a change that gives these values."""
    values = [value for value in among.values if value[1:] != SYLLABIC and value not in given]
    return cost.UNRELATED * (len(values) + len({*among.named} - {*EDGE.named}))


def environment_bits(environment: Environment) -> float:
    tier = 0 if environment.tier is None else class_bits(environment.tier)
    conditions = sum(map(condition_bits, environment.conditions))
    return terms_bits(environment.left + environment.right) + tier + conditions


def condition_bits(condition: rules.Condition) -> float:
    match condition:
        case rules.Tags(_, patterns):
            return cost.OPERATOR + cost.LABEL * sum(map(len, patterns))
        case rules.NearVowel(_, among):
            return cost.OPERATOR + class_bits(among)
        case _:
            return cost.OPERATOR + cost.LABEL


def terms_bits(terms: Iterable[Term]) -> float:
    return sum(map(_term_bits, terms))


def _term_bits(term: Term) -> float:
    match term:
        case rules.Sound(among, variables, index):
            skipped = among == ANY_SEGMENT and not variables and not index
            return cost.POSITION + class_bits(among) + cost.SKIPPING * skipped
        case rules.Repeat(terms):
            # The star takes the place of a position, so that C* costs no more than C.
            skipping = 0 if terms == (rules.Sound(CONSONANTS),) else cost.SKIPPING
            return terms_bits(terms) - cost.POSITION + skipping
        case rules.OneOf(alternatives):
            return cost.OPERATOR + sum(map(terms_bits, alternatives))
        case rules.Boundary(kind) if kind != ".":
            return cost.JUNCTURE
        case _:
            return cost.POSITION + cost.COMMON_TERM
