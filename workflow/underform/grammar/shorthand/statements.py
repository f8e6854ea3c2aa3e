"""Statements about the juncture of an affix and its base.

Everything is counted from the juncture, so prefixes are the mirror image of suffixes.
A *slot* is something that a statement can look at. In Turkish ev-ler-in-de, as -in is added:

    base1, base2, …   r, e, l, v, e        tag         gen
    vowel1, vowel2    e, e                 inner       pl
    affix1, affix2    H, n                 outer       loc
    syllables         2                    across      #, since there is no prefix
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from underform.grammar.shorthand.harmony import Harmony
from underform.phonology.classes import NaturalClass
from underform.phonology.features import Features
from underform.phonology.rules import Piece, Side

#: How many segments of the base a statement can see or change.
REACH = 5
BASE = tuple(f"base{n}" for n in range(1, REACH + 1))
NEAR_VOWELS = ("vowel1", "vowel2")
AFFIX = ("affix1", "affix2")
SEGMENT_SLOTS = BASE + NEAR_VOWELS + AFFIX
#: The affix's own tag, those on its two sides, and the one on the far side of the stem.
TAG_SLOTS = ("tag", "inner", "outer", "across")
SLOTS = (*SEGMENT_SLOTS, *TAG_SLOTS, "tags", "syllables", "side", "root")
SYLLABLE_COUNTS = ("0", "1", "2", "3", "4+")
POLYSYLLABIC = SYLLABLE_COUNTS[2:]

#: In an outcome: the segment at the site itself.
SAME = "="
#: In an outcome: a copy of the segment before it.
COPY = "〃"
#: In an outcome, with a diacritic after it: the segment at the site, less that diacritic.
WITHOUT = "¬"

#: Sites are counted from the juncture: 1 is the affix's first segment, 0 the gap after the
#: base, -1 the base's last segment, -2 the one before.
AFFIX_EDGE, GAP = 1, 0


@dataclass(frozen=True)
class SlotCondition:
    """What a slot holds is among these. `SlotCondition("base1", VOWELS)` is "after a vowel"."""

    slot: str
    among: NaturalClass

    @classmethod
    def on(cls, slot: str, *names: str) -> "SlotCondition":
        return cls(slot, NaturalClass.of(names))


@dataclass(frozen=True)
class Rewrite:
    """A change at one site. With the site -1 and the condition that base1 is k, it is k → ɰ."""

    #: The side of the base that the affix is on.
    side: Side
    site: int
    #: What stands at the site afterwards, read from the root outwards.
    becomes: str
    conditions: tuple[SlotCondition, ...]


class JunctureStatement(NamedTuple):
    """What a rewrite or a choice of form has to spell out, whichever side its affix is on."""

    #: None where a form is chosen.
    site: int | None
    output: tuple[Piece, ...]
    conditions: tuple[SlotCondition, ...]


@dataclass(frozen=True)
class Alternant:
    """A further underlying form, and where it is chosen."""

    tag: str
    side: Side
    form: str
    conditions: tuple[SlotCondition, ...]


@dataclass(frozen=True)
class AffixForms:
    #: The form used where no alternant is.
    underlying: str
    #: The surface forms heard, each with its number of word types.
    allomorphs: dict[str, int]
    alternants: tuple[Alternant, ...] = ()
    exceptions: int = 0


@dataclass(frozen=True)
class Shorthand:
    features: Features
    affixes: dict[str, AffixForms]
    #: As each affix is added. At one site, the first to fit wins.
    rewrites: tuple[Rewrite, ...] = ()
    #: On the whole word, after that, for as long as one feeds another.
    harmonies: tuple[Harmony, ...] = ()
    listed: dict[str, dict[str, str]] = field(default_factory=dict)


def focus_slot(site: int) -> str | None:
    """The slot that holds the segment at a site."""
    if site == GAP:
        return None
    return AFFIX[0] if site == AFFIX_EDGE else BASE[-site - 1]
