"""The rule that fills the archiphonemes, found by the same search as the rules of a word table.

What it gets right is left to it. The rest are exceptions, which weighted choices spell out.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from underform.grammar import cost
from underform.grammar.inflection.parts import Inflection
from underform.learning.inflection import costs
from underform.learning.inflection.triggers import Site, tiers_of, trigger_table
from underform.learning.search.conditions import RuleSearch
from underform.learning.search.sites import Option, SiteTable
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import Mask
from underform.phonology.classes import NaturalClass
from underform.phonology.rules import Case, Environment, Evidence, Rule, Segment, Sound
from underform.phonology.strings import BOUNDARY

NAME = "harmony"


def filling_rules(sites: Sequence[Site], inflection: Inflection) -> tuple[Rule, ...]:
    """One rule or none. It has the archiphonemes whose cases have few exceptions.

    >>> from underform.grammar.text.notation import case_notation
    >>> stems = {"ev": "e", "diş": "e", "el": "e", "at": "a", "kız": "a", "dal": "a", "bal": "a"}
    >>> turkish = Inflection(vowels="aeiı", archiphonemes={"A": "ae"})
    >>> rule, = filling_rules([Site("A", stem + "l", stems[stem]) for stem in stems], turkish)
    >>> [case_notation(case) for case in rule.cases]
    ['A → e / {e, i} _, on the tier V', 'A → a']
    """
    cases, strict = list[Case](), Tolerance(costs.RULE_TOLERANCE)
    for name in inflection.archiphonemes:
        if heard := [site for site in sites if site.name == name]:
            found = list(_cases(heard, inflection))
            right = sum(case.evidence.hits for case in found if case.evidence)
            if len(found) > 1 and strict.productive(len(heard), right):
                cases += found
    return (Rule(tuple(cases), NAME, "left to right"),) if cases else ()


def _cases(sites: list[Site], inflection: Inflection) -> Iterator[Case]:
    """Each takes the sites that save most bits, and the sound with most triggers comes last."""
    sounds, tiers = np.array([site.sound for site in sites]), tiers_of(sites, inflection)
    table, unsettled = trigger_table(tiers, inflection), np.ones(len(sites), bool)
    nearest, counts = next(iter(tiers.values())), Counter(site.sound for site in sites)
    default, *others = sorted(counts, key=lambda s: (-len(nearest.classes.get(s, "")), -counts[s]))
    while True:
        rivals = [(*_best(table, sounds == s, sounds == default, unsettled), s) for s in others]
        _, trigger, sound = max(rivals, key=lambda rival: rival[0], default=(0, None, ""))
        if not trigger:
            break
        case = _case(sites[0].name, sound, sounds[unsettled & trigger.met].tolist())
        yield replace(case, environment=_after(trigger.among, tiers[trigger.slot].among))
        unsettled &= ~trigger.met
    yield _case(sites[0].name, default, sounds[unsettled].tolist())


def _after(triggers: NaturalClass, tier: NaturalClass | None) -> Environment:
    if triggers.named and tier and tier.named:  # A class of the wider tier may have been as good.
        triggers = NaturalClass.of({*triggers.named} & {*tier.named, BOUNDARY})
    return Environment((Sound(triggers),), tier=tier)


def _best(table: SiteTable, gains: Mask, loses: Mask, among: Mask) -> tuple[float, Option | None]:
    """The bits that the best trigger saves, and that trigger. The masks are by site."""
    weights = cost.MISTAKE * np.array([gains, loses], float)
    search = RuleSearch(table, weights, among, stands=lambda _: True)
    found = search.climbed()
    saved = search.merit(found) - cost.RULE
    return (saved, found[0]) if found and saved > 0 else (0, None)


def _case(name: str, sound: str, heard: list[str]) -> Case:
    scope, hits, tolerance = len(heard), heard.count(sound), Tolerance()
    threshold = round(min(tolerance.threshold(scope), scope), 1)
    evidence = Evidence(scope, hits, threshold, tolerance.productive(scope, hits))
    return Case((Sound(NaturalClass.of([name])),), (Segment(sound),), evidence=evidence)
