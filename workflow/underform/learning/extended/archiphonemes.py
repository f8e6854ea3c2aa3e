"""Archiphonemes with their rules, and what those rules expect of the learned words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from underform.grammar.shorthand.harmony import Harmony
from underform.learning.extended.agreement import Account
from underform.learning.extended.tokens import Tokens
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
    rule, vowel = model.rule, is_vowel(model.members[0])
    if len(rule.features) != 1 or rule.cases:
        return
    exposed = (
        slice(None)
        if rule.tier != EVERYTHING
        else slice(1)
        if rule.side == "left"
        else slice(-1, None)
    )
    heard = {segment for allomorph in tokens.allomorphs for segment in allomorph.segments[exposed]}
    usual = features.value(rule.defaults[model.name], rule.features[0])
    for pair in combinations((s for s in tokens.words.inventory if is_vowel(s) == vowel), 2):
        if heard.intersection(pair) and features.distance(*pair) == 1:
            default = max(pair, key=lambda s: features.value(s, rule.features[0]) == usual)
            if features.differing(pair) == rule.features:
                yield Account(pair, rule, default, {})


def merge_rules(archiphonemes: list[Archiphoneme], features: Features) -> list[Harmony]:
    """One rule for all the targets on one tier, where joining them changes no outcome."""
    merged: list[Harmony] = []
    for rule in (archiphoneme.rule for archiphoneme in archiphonemes):
        for index, other in enumerate(merged):
            joint = replace(
                other,
                targets=tuple(sorted(other.targets + rule.targets)),
                features=tuple(sorted({*other.features, *rule.features})),
                cases=other.cases | rule.cases,
                defaults=other.defaults | rule.defaults,
            )
            if (other.tier, other.side) == (rule.tier, rule.side) and all(
                joint.outcomes(target, features) == part.outcomes(target, features)
                for part in (other, rule)
                for target in part.targets
            ):
                merged[index] = joint
                break
        else:
            merged.append(rule)
    return merged
