"""Learning harmony from (underlying, surface) pairs: Belth's D2L (Belth 2023, §2.6).

The learner tries adjacent segments first. Neighbours that fail to predict an alternation leave
the tier, and it tries again on what is left.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from underform.grammar.shorthand.harmony import Harmony
from underform.learning.harmony_tables import CodedHarmony, neighbours
from underform.learning.tolerance import Tolerance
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


def learn_harmonies(pairs: Pairs, tolerance: Tolerance) -> tuple[Harmony, ...]:
    abstract = pairs.segments(pairs.underlying) & pairs.features.archiphonemes.keys()
    rules = []
    for group in _group_by_features(sorted(abstract), pairs.features):
        if rule := _best_rule(pairs, group, tolerance):
            rules.append(rule)
        elif len(group) > 1:
            # An alternation that no rule can give must not take the others down with it.
            rules += filter(None, (_best_rule(pairs, [part], tolerance) for part in group))
    return tuple(rules)


def _group_by_features(abstract: list[str], features: Features) -> list[list[list[str]]]:
    """Sort archiphonemes by the features they lack; join sets that differ by one feature."""
    lacking: dict[frozenset[str], list[str]] = {}
    for name in abstract:
        lacking.setdefault(frozenset(features.differing(features.members(name))), []).append(name)
    groups: dict[frozenset[str], list[list[str]]] = {}
    for lacked in sorted(lacking, key=lambda names: (len(names), sorted(names))):
        near = [other for other in groups if other < lacked and len(lacked - other) == 1]
        groups[lacked] = [*(groups.pop(near[0]) if len(near) == 1 else []), lacking[lacked]]
    return list(groups.values())


def _best_rule(pairs: Pairs, group: list[list[str]], tolerance: Tolerance) -> Harmony | None:
    search = _TierSearch(pairs, tuple(name for part in group for name in part), tolerance)
    best, accuracy = None, 0.0
    for agree in (True, False):
        if accuracy < 1 and (found := search.run(agree)) and found[1] > accuracy:
            best, accuracy = found
    return best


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
    def __init__(self, pairs: Pairs, targets: tuple[str, ...], tolerance: Tolerance) -> None:
        self.pairs, self.features, self.tolerance = pairs, pairs.features, tolerance
        is_site = pairs.symbols.mask(targets)[pairs.underlying]
        self.sites = np.flatnonzero(is_site)
        self.input = np.where(is_site, pairs.underlying, pairs.surface)
        self.heard = pairs.surface[self.sites]
        self.alternating = pairs.segments(self.heard)
        self.inventory = pairs.inventory
        varying = {f for t in targets for f in self.features.differing(self.features.members(t))}
        self.projected: dict[tuple[NaturalClass, bool], tuple[CodedHarmony, dict[Side, Ints]]] = {}
        self.local = Harmony(targets, EVERYTHING, "left", tuple(sorted(varying)))

    def run(self, agree: bool) -> tuple[Harmony, float] | None:
        """The first rule that the Tolerance Principle accepts, and its accuracy."""
        rule = replace(self.local, agree=agree)
        tried = set()
        while rule.tier not in tried:
            tried.add(rule.tier)
            scored = list(self._scored(rule))
            if scored:
                best, applications, right = max(scored, key=lambda found: found[2] / found[1])
                if self.tolerance.productive(applications, right):
                    return best, right / applications
            rule = replace(rule, tier=self._narrower_tier(rule))
        return None

    def _on_tier(self, rule: Harmony) -> tuple[CodedHarmony, dict[Side, Ints]]:
        """The rule's tables, and each site's neighbour on either side."""
        if (key := (rule.tier, rule.agree)) not in self.projected:
            symbols, parts = (
                self.pairs.symbols,
                (rule.targets, rule.tier, rule.features, rule.agree),
            )
            coded = _coded(self.features, symbols, len(symbols), *parts)
            if opposite := self.projected.get((rule.tier, not rule.agree)):
                beside = opposite[1]
            else:
                on_tier = coded.tier[self.input]
                beside = {side: self.input[neighbours(on_tier, self.sites, side)] for side in SIDES}
            self.projected[key] = coded, beside
        return self.projected[key]

    def _scored(self, rule: Harmony) -> Iterator[tuple[Harmony, int, int]]:
        """The rule in each direction that can cover every case, its applications and successes."""
        coded, beside = self._on_tier(rule)
        for side in SIDES:
            alone = beside[side] == 0
            defaults = self._defaults(self.heard[alone])
            if defaults is not None and not alone.all():
                output = coded.expected(self.input, self.sites[~alone], side)
                right = int((output[self.sites] == self.heard).sum())
                yield replace(rule, side=side, defaults=defaults), int((~alone).sum()), right

    def _defaults(self, heard: Ints) -> dict[str, str] | None:
        """What each target is with no neighbour; None unless one default fits all such cases."""
        table, names = self.features, self.local.features
        bundles = {
            tuple(table.value(s, name) for name in names) for s in self.pairs.segments(heard)
        }
        if len(bundles) != 1:
            return None if bundles else {}
        usual = dict(zip(names, bundles.pop(), strict=True))
        return {
            target: member
            for target in self.local.targets
            for member in table.members(target)
            if all(
                table.value(member, f) == usual[f] for f in table.differing(table.members(target))
            )
        }

    def _failing(self, rule: Harmony) -> set[str]:
        """The neighbours, on either side, from which the rule would give a wrong segment."""
        coded, sides = self._on_tier(rule)
        beside = np.array(list(sides.values()))
        failing = np.extract(coded.table[self.input[self.sites], beside] != self.heard, beside)
        return (self.pairs.segments(failing) & self.inventory) - self.alternating

    def _narrower_tier(self, rule: Harmony) -> NaturalClass:
        on_tier = set(rule.tier.extension(self.features, self.inventory))
        off = self._failing(rule) | (self.inventory - on_tier)
        if not off:
            return rule.tier
        having = self.features.having
        if fit := [v for v, kind in having.items() if self.alternating <= kind and not kind & off]:
            # panphon's [-cons] has the glides too, which would only fail later.
            fit.sort(key=lambda v: (v != f"+{SYLLABIC}", -len(having[v] & self.inventory), v[1:]))
            return NaturalClass((fit[0],))
        members = self.inventory - off
        while failing := self._failing(replace(rule, tier=NaturalClass.of(members))):
            members -= failing
        return NaturalClass.of(members)
