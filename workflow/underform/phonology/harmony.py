"""Rules that fill in an archiphoneme from its neighbour on a tier.

Local assimilation is the case where the tier holds every segment.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from underform.phonology.classes import NaturalClass
from underform.phonology.features import UNSPECIFIED, Features
from underform.phonology.forms import BOUNDARY, Ints, Mask, Vocabulary

Side = Literal["left", "right"]
SIDES: tuple[Side, Side] = ("left", "right")

_OPPOSITE = {"+": "-", "-": "+"}
#: In a table of outcomes: the neighbour settles nothing, at least not yet.
UNSETTLED = -1


@dataclass(frozen=True)
class Harmony:
    targets: tuple[str, ...]
    tier: NaturalClass
    #: Where the neighbour is.
    side: Side
    features: tuple[str, ...] = ()
    agree: bool = True
    #: For each target, outcomes and their neighbours where the features do not say it.
    cases: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)
    #: For each target, the outcome where no neighbour decides.
    defaults: dict[str, str] = field(default_factory=dict)
    #: Roots that act as if they had another segment at their edge.
    exceptions: dict[str, str] = field(default_factory=dict)

    def outcomes(self, target: str, features: Features) -> dict[str, str]:
        """What the target becomes beside each segment that decides it."""
        outcomes = self.by_features(features.members(target), features)
        for outcome, neighbours in self.cases.get(target, {}).items():
            outcomes |= dict.fromkeys(neighbours, outcome)
        return outcomes

    def by_features(self, members: tuple[str, ...], features: Features) -> dict[str, str]:
        """The member that agrees, or disagrees, with each segment, where just one does."""
        varying = features.differing(members)
        spreading = [name for name in self.features if name in varying]
        by_values: dict[str, list[str]] = {}
        for member in members:
            values = "".join(features.value(member, name) for name in spreading)
            key = values if self.agree else "".join(_OPPOSITE.get(v, v) for v in values)
            by_values.setdefault(key, []).append(member)
        outcomes: dict[str, str] = {}
        for signs, (member, *rivals) in by_values.items():
            alike = NaturalClass(tuple(map(str.__add__, signs, spreading)))
            if not rivals and UNSPECIFIED not in signs:
                outcomes |= dict.fromkeys(alike.extension(features, features.rows), member)
        return outcomes


class CodedHarmony:
    """A rule as look-up tables over the codes of one vocabulary of symbols."""

    def __init__(self, rule: Harmony, features: Features, symbols: Vocabulary) -> None:
        symbols.include([*features.rows, *features.archiphonemes])
        self.rule = rule
        self.targets = symbols.mask(rule.targets)
        on_tier = {BOUNDARY, *rule.tier.extension(features, features.rows)}
        abstract = [
            name for name, members in features.archiphonemes.items() if on_tier & {*members}
        ]
        self.tier = symbols.mask([*on_tier, *abstract])
        self.table = np.full((len(symbols), len(symbols)), UNSETTLED)
        for target in rule.targets:
            outcomes, default = rule.outcomes(target, features), rule.defaults.get(target)
            settled = {neighbour: outcomes.get(neighbour, default) for neighbour in on_tier}
            for name in abstract:
                possible = {settled.get(member) for member in features.members(name)}
                settled[name] = possible.pop() if len(possible) == 1 else None
            code = symbols.numbers
            row = {code[neighbour]: code[result] for neighbour, result in settled.items() if result}
            self.table[code[target], list(row)] = list(row.values())

    def apply(self, codes: Ints, sites: Ints, disguises: Ints | None = None) -> bool:
        """Fill targets among `sites` in place, each feeding the next. Say whether any was filled.

        `disguises` has, where it is not 0, the code that a position shows to this rule.
        """
        sites = sites[self.targets[codes[sites]]]
        if not (waiting := len(sites)):
            return False
        shown = codes if disguises is None else np.where(disguises, disguises, codes)
        beside = neighbours(self.tier[shown], sites, self.rule.side)
        while True:
            outcomes = self.table[codes[sites], shown[beside]]
            settled = outcomes != UNSETTLED
            if not settled.any():
                return len(sites) < waiting
            codes[sites[settled]] = shown[sites[settled]] = outcomes[settled]
            sites, beside = sites[~settled], beside[~settled]

    def give_defaults(self, codes: Ints, sites: Ints) -> bool:
        defaults = self.table[codes[sites], 0]
        codes[sites] = np.where(defaults == UNSETTLED, codes[sites], defaults)
        return bool((defaults != UNSETTLED).any())


def neighbours(on_tier: Mask, sites: Ints, side: Side) -> Ints:
    """The position of each site's neighbour on a tier that includes the word boundaries."""
    positions = np.flatnonzero(on_tier)
    if side == "left":
        return positions[positions.searchsorted(sites) - 1]
    return positions[positions.searchsorted(sites, "right")]


def harmonise(
    codes: Ints,
    rules: Sequence[tuple[CodedHarmony, Ints | None]],
    applied: Callable[[Harmony], None],
) -> None:
    """Apply rules, each with its disguises, in order and in place, while one feeds another."""
    if not rules:
        return
    targets = np.logical_or.reduce([rule.targets for rule, _ in rules])
    sites = np.flatnonzero(targets[codes])
    while len(sites):
        progress = False
        for rule, disguises in rules:
            if rule.apply(codes, sites, disguises):
                progress = True
                applied(rule.rule)
        sites = sites[targets[codes[sites]]]
        # Targets that wait on each other get nowhere, until one of them takes its default.
        if not progress and not any(rule.give_defaults(codes, sites) for rule, _ in rules):
            return
