"""The places round a site that a rule may name, and the terms in which it names them.

A site is a segment that might change, or a gap that might get an insertion. A slot is anything
that a rule can ask about it: a place, such as the next vowel, or a fact, such as being in a coda.
"""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from underform.phonology.classes import ANY_SEGMENT, CONSONANTS, EDGE, VOWELS, NaturalClass
from underform.phonology.rules import (
    JUNCTURE,
    SIDES,
    Boundary,
    Repeat,
    Side,
    Sound,
    Syllable,
    Tags,
    Term,
)
from underform.stem import STEM

#: What a rule asks of each slot that it names.
Slots = Mapping[str, NaturalClass]
Tier = Literal["segment", "vowel", "consonant"]


class Place(NamedTuple):
    """Such as the second vowel to the left. On one side, a rule keeps to one tier."""

    side: Side
    tier: Tier
    rank: int

    def __str__(self) -> str:
        return f"{self.side} {self.tier} {self.rank}"

    def is_beyond(self, other: "Place") -> bool:
        return (self.side, self.tier) == (other.side, other.tier) and self.rank > other.rank


#: The slot of the segment that changes.
TARGET = "target"
MEMBERS: dict[Tier, NaturalClass] = {"segment": ANY_SEGMENT, "vowel": VOWELS}
MEMBERS["consonant"] = CONSONANTS
#: What lies between two places on a tier.
SKIPPED: dict[Tier, tuple[Term, ...]] = {
    "segment": (),
    "vowel": (Repeat((Sound(CONSONANTS),)),),
    "consonant": (Repeat((Sound(VOWELS),)),),
}
#: How many places a rule can see on each side.
REACH: dict[Tier, int] = {"segment": 3, "vowel": 3, "consonant": 1}
PLACES = {
    str(place := Place(side, tier, rank)): place
    for tier, reach in REACH.items()
    for rank in range(1, reach + 1)
    for side in SIDES[::-1]
}
NEXT = Place("right", "segment", 1)
#: Where a feature or a whole segment may be copied from.
SOURCES = [Place(side, tier, 1) for tier in REACH for side in SIDES]
#: An inserted vowel may also echo the one beyond a consonant.
ECHOED = [Place(side, "segment", 2) for side in SIDES]

#: A juncture on one side, and how many segments lie between it and the site.
JUNCTURES = {f"{side} juncture {n}": (side, n) for side in SIDES for n in (0, 1)}

#: Harmony often leaves roots alone.
IN_AFFIX, OUTSIDE_THE_ROOT = "in an affix", Tags("in", ((STEM,),), negated=True)

_BREAK, _EDGE, _C, _V = Boundary("."), Sound(EDGE), Sound(CONSONANTS), Sound(VOWELS)
ACCENTED = NaturalClass(("+syl", "+hitone"))
#: Contexts that take up a whole side, each from the site outwards.
SYLLABIC: dict[str, tuple[Side, tuple[Term, ...]]] = {
    "syllable-final": ("right", (_BREAK,)),
    "syllable-initial": ("left", (_BREAK,)),
    "in a coda": ("right", (*SKIPPED["vowel"], _BREAK)),
    "in a closed syllable": ("right", (Sound(CONSONANTS), *SKIPPED["vowel"], _BREAK)),
    "in a closed penult": ("right", (_C, _C, *SKIPPED["vowel"], _V, *SKIPPED["vowel"], _EDGE)),
    "before the last syllable": ("right", (Syllable(), _EDGE)),
    "before the last two syllables": ("right", (Syllable(), Syllable(), _EDGE)),
    "before the last three syllables": ("right", (Syllable(), Syllable(), Syllable(), _EDGE)),
    "anywhere after an accent": ("left", (Repeat((Sound(ANY_SEGMENT),)), Sound(ACCENTED))),
    "anywhere before an accent": ("right", (Repeat((Sound(ANY_SEGMENT),)), Sound(ACCENTED))),
}


class Link(NamedTuple):
    """Two slots hold the same segment or, with a feature, agree in it."""

    one: str
    other: str
    feature: str = ""


LINKS = {
    " like ".join(filter(None, link)): link
    for link in (
        *(Link("left segment 1", "right segment 1", feature) for feature in ("", "cont", "place")),
        *(Link(TARGET, str(place)) for place in SOURCES if place.tier != "consonant"),
        *(Link(TARGET, str(place), "hi") for place in SOURCES if place.tier == "vowel"),
    )
}
#: What cannot be asked of an insertion.
OF_THE_TARGET = {IN_AFFIX, *(slot for slot, link in LINKS.items() if link.one == TARGET)}


def outwards(sounds: Mapping[Place, Sound], junctures: list[int]) -> Iterator[Term]:
    """The terms for the places on one side, from the site outwards.

    >>> from underform.grammar.text.notation import terms
    >>> terms(list(outwards({Place("right", "vowel", 2): Sound(EDGE)}, [])))
    'C* V C* #'
    """
    by_rank = {place.rank: sound for place, sound in sounds.items()}
    tier: Tier = next(iter(sounds)).tier if sounds else "segment"
    for rank in range(max([0, *by_rank, *junctures]) + 1):
        if rank:
            yield from (*SKIPPED[tier], by_rank.get(rank, Sound(MEMBERS[tier])))
        if rank in junctures:
            yield JUNCTURE
