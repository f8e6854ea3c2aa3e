"""What may decide an archiphoneme: the letter before it, on one tier or another."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from underform.grammar import cost
from underform.grammar.inflection.letters import Shapes
from underform.grammar.inflection.parts import Inflection
from underform.grammar.inflection.surface import letter_features
from underform.learning.search.classes import SoundClasses
from underform.learning.search.sites import SiteTable
from underform.phonology.classes import VOWELS, NaturalClass
from underform.phonology.strings import BOUNDARY
from underform.phonology.vocabulary import Vocabulary


class Site(NamedTuple):
    """One archiphoneme in one word."""

    name: str
    #: All of the word before it, in small letters.
    before: str
    sound: str


class Tier(NamedTuple):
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


def tiers_of(sites: list[Site], inflection: Inflection) -> dict[str, Tier]:
    """A consonant looks at the letter before it. A vowel looks at vowels, or past neutral ones.

    >>> finnish = Inflection(vowels="aeiouyäö", archiphonemes={"A": "aä"}, harmony=("aou", "yäö"))
    >>> tiers = tiers_of([Site("A", "kodiss", "a"), Site("A", "käsiss", "ä")], finnish)
    >>> {name: tier.triggers for name, tier in tiers.items()}
    {'vowel': ['i', 'i'], 'harmonic': ['o', 'ä']}
    """
    shapes, members = Shapes(inflection.vowels), inflection.archiphonemes[sites[0].name]
    if not shapes.is_vowel(members[0]):
        return {"letter": _tier(None, [site.before[-1:] or BOUNDARY for site in sites], sites, ())}
    vowels = [BOUNDARY + shapes.vowels_in(site.before) for site in sites]
    harmonic = {*"".join(inflection.harmony), *members, BOUNDARY}
    nearest = [next(v for v in reversed(before) if v in harmonic) for before in vowels]
    not_neutral = NaturalClass.of(harmonic - {BOUNDARY})
    return {
        "vowel": _tier(VOWELS, [before[-1] for before in vowels], sites, inflection.harmony),
        "harmonic": _tier(not_neutral, nearest, sites, inflection.harmony),
    }


def trigger_table(tiers: dict[str, Tier], inflection: Inflection) -> SiteTable:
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
) -> Tier:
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
    return Tier(among, triggers, dict(classes))
