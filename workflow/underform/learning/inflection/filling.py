"""The rule that fills the archiphonemes, found by the same search as the rules of a word table.

What it gets right is left to it. The rest are exceptions, which weighted choices spell out.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from underform.grammar import cost
from underform.grammar.inflection.letters import Shapes
from underform.grammar.inflection.parts import Inflection
from underform.grammar.inflection.surface import letter_features
from underform.learning.inflection import costs
from underform.learning.search.classes import SoundClasses
from underform.learning.search.conditions import RuleSearch
from underform.learning.search.sites import Option, SiteTable
from underform.learning.tolerance import Tolerance
from underform.phonology.classes import VOWELS, NaturalClass
from underform.phonology.forms import BOUNDARY, Mask, Vocabulary
from underform.phonology.rules import Case, Environment, Evidence, Rule, Segment, Sound

NAME = "harmony"


class Site(NamedTuple):
    """One archiphoneme in one word."""

    name: str
    #: All of the word before it, in small letters.
    before: str
    sound: str


class _Tier(NamedTuple):
    #: None where every letter is on it.
    among: NaturalClass | None
    #: For each site, the letter before it on the tier.
    triggers: list[str]
    #: For each sound, the letters that call for it.
    classes: dict[str, str]


class _Triggers(SiteTable):
    def clashing(self, slot: str) -> Collection[str]:
        """A case has one tier, and so one trigger."""
        return self.slots


def filling_rules(sites: Sequence[Site], inflection: Inflection) -> tuple[Rule, ...]:
    """One rule or none. It has the archiphonemes whose cases have few exceptions.

    >>> from underform.grammar.text.notation import case_notation
    >>> stems = {"ev": "e", "diş": "e", "el": "e", "at": "a", "kız": "a", "dal": "a", "bal": "a"}
    >>> turkish = Inflection(vowels="aeiı", archiphonemes={"A": "ae"})
    >>> rule, = filling_rules([Site("A", stem + "l", stems[stem]) for stem in stems], turkish)
    >>> [case_notation(case) for case in rule.cases]
    ['A → e / {e, i} _, on the tier V', 'A → a']
    """
    cases = list[Case]()
    for name in inflection.archiphonemes:
        if heard := [site for site in sites if site.name == name]:
            found = list(_cases(heard, inflection))
            right = sum(case.evidence.hits for case in found if case.evidence)
            cases += (
                found
                if found[1:] and Tolerance(costs.RULE_TOLERANCE).productive(len(heard), right)
                else []
            )
    return (Rule(tuple(cases), NAME, "left to right"),) if cases else ()


def _cases(sites: list[Site], inflection: Inflection) -> Iterator[Case]:
    """Each takes the sites that save most bits, and the sound with most triggers comes last."""
    sounds, tiers = np.array([site.sound for site in sites]), _tiers(sites, inflection)
    table, open_ = _table(tiers, inflection), np.ones(len(sites), bool)
    nearest, counts = next(iter(tiers.values())), Counter(site.sound for site in sites)
    default, *others = sorted(counts, key=lambda s: (-len(nearest.classes.get(s, "")), -counts[s]))
    while True:
        rivals = [(*_best(table, sounds == s, sounds == default, open_), s) for s in others]
        _, trigger, sound = max(rivals, key=lambda rival: rival[0], default=(0, None, ""))
        if not trigger:
            break
        context = _after(trigger.among, tiers[trigger.slot].among)
        yield replace(
            _case(sites[0].name, sound, sounds[open_ & trigger.met].tolist()), environment=context
        )
        open_ &= ~trigger.met
    yield _case(sites[0].name, default, sounds[open_].tolist())


def _after(triggers: NaturalClass, tier: NaturalClass | None) -> Environment:
    if triggers.named and tier and tier.named:  # A class of the wider tier may have been as good.
        triggers = NaturalClass.of({*triggers.named} & {*tier.named, BOUNDARY})
    return Environment((Sound(triggers),), tier=tier)


def _best(table: SiteTable, gains: Mask, loses: Mask, open_: Mask) -> tuple[float, Option | None]:
    weights = cost.MISTAKE * np.array([gains, loses], float)
    search = RuleSearch(table, weights, open_, stands=lambda _: True)
    found = search.climbed()
    saved = search.merit(found) - cost.RULE
    return (saved, found[0]) if found and saved > 0 else (0, None)


def _case(name: str, sound: str, heard: list[str]) -> Case:
    scope, hits, tolerance = len(heard), heard.count(sound), Tolerance()
    threshold = round(min(tolerance.threshold(scope), scope), 1)
    evidence = Evidence(scope, hits, threshold, tolerance.productive(scope, hits))
    return Case((Sound(NaturalClass.of([name])),), (Segment(sound),), evidence=evidence)


def _tiers(sites: list[Site], inflection: Inflection) -> dict[str, _Tier]:
    """A consonant looks at the letter before it. A vowel looks at vowels, or past neutral ones."""
    shapes, members = Shapes(inflection.vowels), inflection.archiphonemes[sites[0].name]
    if not shapes.is_vowel(members[0]):
        return {"letter": _tier(None, [site.before[-1:] or BOUNDARY for site in sites], sites, ())}
    vowels = [BOUNDARY + shapes.vowels_in(site.before) for site in sites]
    harmonic = {*"".join(inflection.harmony), *members, BOUNDARY}
    nearest = [next(v for v in reversed(before) if v in harmonic) for before in vowels]
    return {
        "vowel": _tier(VOWELS, [before[-1] for before in vowels], sites, inflection.harmony),
        "harmonic": _tier(
            NaturalClass.of(harmonic - {BOUNDARY}), nearest, sites, inflection.harmony
        ),
    }


def _table(tiers: dict[str, _Tier], inflection: Inflection) -> SiteTable:
    """The classes are as cheap as V and C, or a case would name only its commonest trigger."""
    groups = sorted({group for tier in tiers.values() for group in tier.classes.values()})
    letters = sorted({letter for group in groups for letter in group} - {BOUNDARY})
    symbols, classes = Vocabulary([BOUNDARY, *letters]), map(NaturalClass.of, groups)
    sounds = SoundClasses(letter_features(letters, inflection), letters, symbols, 1, classes)
    sounds.bits[-len(groups) :] = cost.COMMON_TERM
    columns = {slot: symbols.encode(tier.triggers) for slot, tier in tiers.items()}
    return _Triggers(sounds, columns, {"harmonic": cost.FEATURE})


def _tier(
    among: NaturalClass | None, triggers: list[str], sites: list[Site], harmony: Sequence[str]
) -> _Tier:
    """Letters have no features to class them, so those that call for one sound are a class.

    A vowel that says nothing for itself goes with its harmonic set.
    """
    heard = Counter(zip(triggers, (site.sound for site in sites), strict=True))
    sets = {vowel: vowels for vowels in harmony if {*vowels} & {*triggers} for vowel in vowels}

    def support(trigger: str, sound: str) -> tuple[int, int]:
        return heard[trigger, sound], sum(heard[vowel, sound] for vowel in sets.get(trigger, ""))

    sounds, classes = sorted({site.sound for site in sites}), defaultdict[str, str](str)
    for trigger in sorted({*triggers, *sets}):
        classes[max(sounds, key=partial(support, trigger))] += trigger
    return _Tier(among, triggers, dict(classes))
