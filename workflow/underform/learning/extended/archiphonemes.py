"""Archiphonemes with their rules, and what those rules expect of the learned words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from underform.grammar.shorthand.harmony import Harmony
from underform.learning.extended.agreement import Account
from underform.learning.extended.tokens import Allomorph, Tokens
from underform.learning.harmony_tables import CodedHarmony, neighbours
from underform.phonology.arrays import Ints
from underform.phonology.classes import EVERYTHING
from underform.phonology.features import Features
from underform.phonology.ipa import is_vowel


@dataclass(frozen=True)
class Archiphoneme:
    name: str
    members: tuple[str, ...]
    rule: Harmony
    #: At each position of the learned words: the neighbour, and what the rule makes of it.
    beside: Ints
    expected: Ints


def posit(account: Account, tokens: Tokens, features: Features) -> tuple[Archiphoneme, Features]:
    """Name the target of an account, and add it to the features."""
    name, features = features.name_of(account.members)
    rule = account.named(name, features)
    codes, symbols = tokens.strings.codes, tokens.strings.symbols
    coded = CodedHarmony(rule, features, symbols)
    beside = neighbours(coded.tier[codes], np.arange(len(codes) - 1), rule.side)
    expected = coded.table[symbols.add(name), codes[beside]]
    return Archiphoneme(name, account.members, rule, beside, expected), features


def analogues(model: Archiphoneme, tokens: Tokens, features: Features) -> Iterator[Account]:
    """Where d and t alternate in [voice], so may any two consonants that differ only in it."""
    rule = model.rule
    if len(rule.features) != 1 or rule.cases:
        return
    (feature,) = rule.features
    in_affixes = {s for allomorph in tokens.allomorphs for s in _within_reach(allomorph, rule)}
    default_value = features.value(rule.defaults[model.name], feature)
    same_kind = [s for s in tokens.words.inventory if is_vowel(s) == is_vowel(model.members[0])]
    for pair in combinations(same_kind, 2):
        is_minimal = in_affixes.intersection(pair) and features.distance(*pair) == 1
        if is_minimal and features.differing(pair) == rule.features:
            default = max(pair, key=lambda member: features.value(member, feature) == default_value)
            yield Account(pair, rule, default, {})


def _within_reach(allomorph: Allomorph, rule: Harmony) -> tuple[str, ...]:
    """A harmony on a tier reaches all through an affix, and an assimilation only its edge."""
    if rule.tier != EVERYTHING:
        return allomorph.segments
    return allomorph.segments[:1] if rule.side == "left" else allomorph.segments[-1:]


def merge_rules(archiphonemes: list[Archiphoneme], features: Features) -> list[Harmony]:
    """One rule for all the targets on one tier: Turkish A and H are both filled by one harmony."""
    merged: list[Harmony] = []
    for archiphoneme in archiphonemes:
        for index, other in enumerate(merged):
            if joint := _joint_rule(other, archiphoneme.rule, features):
                merged[index] = joint
                break
        else:
            merged.append(archiphoneme.rule)
    return merged


def _joint_rule(one: Harmony, other: Harmony, features: Features) -> Harmony | None:
    """None if joining them would change an outcome."""
    if (one.tier, one.side) != (other.tier, other.side):
        return None
    joint = replace(
        one,
        targets=tuple(sorted(one.targets + other.targets)),
        features=tuple(sorted({*one.features, *other.features})),
        cases=one.cases | other.cases,
        defaults=one.defaults | other.defaults,
    )
    is_faithful = all(
        joint.outcomes(target, features) == part.outcomes(target, features)
        for part in (one, other)
        for target in part.targets
    )
    return joint if is_faithful else None
