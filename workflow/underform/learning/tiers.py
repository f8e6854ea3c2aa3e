"""Learning harmony from (underlying, surface) pairs: Belth's D2L (Belth 2023, §2.6).

The learner tries adjacent segments first. Neighbours that fail to predict an alternation leave
the tier, and it tries again on what is left.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from underform.grammar.shorthand.harmony import Harmony
from underform.learning.harmony_tables import CodedHarmony, neighbours
from underform.learning.tolerance import Tolerance
from underform.phonology.alphabet import EDGE_CODE
from underform.phonology.arrays import Ints, distinct
from underform.phonology.classes import EVERYTHING, NaturalClass
from underform.phonology.features import SYLLABIC, Features
from underform.phonology.memory import remembered
from underform.phonology.rules import SIDES, Side
from underform.phonology.strings import BOUNDARY
from underform.phonology.vocabulary import Vocabulary


@dataclass(frozen=True)
class Pairs:
    """Underlying and surface strings, aligned code by code."""

    features: Features
    symbols: Vocabulary
    underlying: Ints
    surface: Ints

    def segments(self, codes: Ints) -> set[str]:
        return set(self.symbols.decode(distinct(codes))) - {BOUNDARY}

    @cached_property
    def inventory(self) -> set[str]:
        return self.segments(self.surface)


class _Scored(NamedTuple):
    rule: Harmony
    applications: int
    right: int

    @property
    def accuracy(self) -> float:
        return self.right / self.applications


def learn_harmonies(pairs: Pairs, tolerance: Tolerance) -> tuple[Harmony, ...]:
    """The l before the plural's vowel foretells nothing, so the consonants leave the tier:

    >>> from underform.phonology.forms import Forms
    >>> rows = {"a": "++", "e": "+-"} | dict.fromkeys("dlrvs", "-0")
    >>> table = Features(("syl", "back"), rows, archiphonemes={"A": ("a", "e")})
    >>> forms = Forms()
    >>> underlying = forms.spell(forms.encode(["dallAr", "evlAr", "seslAr"])[:, None])
    >>> surface = forms.spell(forms.encode(["dallar", "evler", "sesler"])[:, None])
    >>> pairs = Pairs(table, forms.symbols, underlying.codes, surface.codes)
    >>> (harmony,) = learn_harmonies(pairs, Tolerance())
    >>> harmony.features, harmony.side, harmony.tier.values
    (('back',), 'left', ('+syl',))
    """
    abstract = pairs.segments(pairs.underlying) & pairs.features.archiphonemes.keys()
    rules = []
    for group in _group_by_features(sorted(abstract), pairs.features):
        if rule := _best_rule(pairs, [name for part in group for name in part], tolerance):
            rules.append(rule)
        elif len(group) > 1:
            # An alternation that no rule can give must not take the others down with it.
            rules += filter(None, (_best_rule(pairs, part, tolerance) for part in group))
    return tuple(rules)


def _group_by_features(abstract: list[str], features: Features) -> list[list[list[str]]]:
    """Sort archiphonemes by the features that they lack, and join sets that differ by one.

    Turkish A lacks [back], and H lacks [back] and [round]. They are two parts of one group.
    """
    lacking: dict[frozenset[str], list[str]] = {}
    for name in abstract:
        lacking.setdefault(frozenset(features.differing(features.members(name))), []).append(name)
    groups: dict[frozenset[str], list[list[str]]] = {}
    for lacked in sorted(lacking, key=lambda names: (len(names), sorted(names))):
        one_fewer = [other for other in groups if other < lacked and len(lacked - other) == 1]
        earlier_parts = groups.pop(one_fewer[0]) if len(one_fewer) == 1 else []
        groups[lacked] = [*earlier_parts, lacking[lacked]]
    return list(groups.values())


def _best_rule(pairs: Pairs, targets: list[str], tolerance: Tolerance) -> Harmony | None:
    """Agreement, unless disagreement is right more often."""
    search = _TierSearch(pairs, tuple(targets), tolerance)
    best = search.run(agree=True)
    accuracy = best.accuracy if best else 0
    if accuracy < 1:
        rival = search.run(agree=False)
        if rival and rival.accuracy > accuracy:
            best = rival
    return best.rule if best else None


@remembered
def _coded(
    features: Features,
    symbols: Vocabulary,
    symbols_so_far: int,
    targets: tuple[str, ...],
    tier: NaturalClass,
    spreading: tuple[str, ...],
    agree: bool,
) -> CodedHarmony:
    """Each checkpoint tries the same few rules. They are coded anew when there are new symbols."""
    return CodedHarmony(Harmony(targets, tier, "left", spreading, agree), features, symbols)


class _TierSearch:
    """A *site* is one occurrence of a target."""

    def __init__(self, pairs: Pairs, targets: tuple[str, ...], tolerance: Tolerance) -> None:
        self.pairs = pairs
        self.features = features = pairs.features
        self.tolerance = tolerance
        self.inventory = pairs.inventory
        is_site = pairs.symbols.mask(targets)[pairs.underlying]
        self.sites = np.flatnonzero(is_site)
        #: The words as they are heard, but for these targets.
        self.input = np.where(is_site, pairs.underlying, pairs.surface)
        self.heard = pairs.surface[self.sites]
        self.alternating = pairs.segments(self.heard)
        lacking = {f for target in targets for f in features.differing(features.members(target))}
        #: The first rule to try, in which every segment is on the tier.
        self.local = Harmony(targets, EVERYTHING, "left", tuple(sorted(lacking)))
        self._neighbours: dict[NaturalClass, dict[Side, Ints]] = {}

    def run(self, agree: bool) -> _Scored | None:
        """The first rule that the Tolerance Principle accepts."""
        rule = replace(self.local, agree=agree)
        tried = set()
        while rule.tier not in tried:
            tried.add(rule.tier)
            best = max(self._scored(rule), key=lambda scored: scored.accuracy, default=None)
            if best and self.tolerance.productive(best.applications, best.right):
                return best
            rule = replace(rule, tier=self._narrower_tier(rule))
        return None

    def _on_tier(self, rule: Harmony) -> tuple[CodedHarmony, dict[Side, Ints]]:
        """The rule's tables, and the code of each site's neighbour on either side."""
        symbols = self.pairs.symbols
        coded = _coded(
            self.features, symbols, len(symbols), rule.targets, rule.tier, rule.features, rule.agree
        )
        if rule.tier not in self._neighbours:
            on_tier = coded.tier[self.input]
            self._neighbours[rule.tier] = {
                side: self.input[neighbours(on_tier, self.sites, side)] for side in SIDES
            }
        return coded, self._neighbours[rule.tier]

    def _scored(self, rule: Harmony) -> Iterator[_Scored]:
        """The rule in each direction in which it can cover every site."""
        coded, beside = self._on_tier(rule)
        for side in SIDES:
            alone = beside[side] == EDGE_CODE
            defaults = self._defaults(self.heard[alone])
            if defaults is not None and not alone.all():
                output = coded.expected(self.input, self.sites[~alone], side)
                yield _Scored(
                    replace(rule, side=side, defaults=defaults),
                    applications=int((~alone).sum()),
                    right=int((output[self.sites] == self.heard).sum()),
                )

    def _defaults(self, heard: Ints) -> dict[str, str] | None:
        """What each target is with no neighbour; None unless one default fits all such sites."""
        table, names = self.features, self.local.features
        bundles = {
            tuple(table.value(s, name) for name in names) for s in self.pairs.segments(heard)
        }
        if not bundles:
            return {}
        if len(bundles) > 1:
            return None
        usual = dict(zip(names, bundles.pop(), strict=True))
        defaults = {}
        for target in self.local.targets:
            members = table.members(target)
            lacking = table.differing(members)
            for member in members:
                if all(table.value(member, name) == usual[name] for name in lacking):
                    defaults[target] = member
        return defaults

    def _failing(self, rule: Harmony) -> set[str]:
        """The neighbours, on either side, from which the rule would give a wrong segment."""
        coded, sides = self._on_tier(rule)
        beside = np.array([sides[side] for side in SIDES])
        is_wrong = coded.table[self.input[self.sites], beside] != self.heard
        failing = self.pairs.segments(np.extract(is_wrong, beside))
        return (failing & self.inventory) - self.alternating

    def _narrower_tier(self, rule: Harmony) -> NaturalClass:
        """Without the neighbours that fail: a natural class if there is one, and else a list."""
        on_tier = set(rule.tier.extension(self.features, self.inventory))
        off_tier = self._failing(rule) | (self.inventory - on_tier)
        if not off_tier:
            return rule.tier
        if natural := self._widest_class_without(off_tier):
            return natural
        members = self.inventory - off_tier
        while failing := self._failing(replace(rule, tier=NaturalClass.of(members))):
            members -= failing
        return NaturalClass.of(members)

    def _widest_class_without(self, off_tier: set[str]) -> NaturalClass | None:
        """One feature value that the alternating segments all have, and that these all lack."""
        having = self.features.having
        values = [v for v, its in having.items() if self.alternating <= its and not its & off_tier]

        def preference(value: str) -> tuple[bool, int, str]:
            # The vowels come first: panphon's [-cons] has the glides too, which would fail later.
            return value != f"+{SYLLABIC}", -len(having[value] & self.inventory), value[1:]

        return NaturalClass((min(values, key=preference),)) if values else None
