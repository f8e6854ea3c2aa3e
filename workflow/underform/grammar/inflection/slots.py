"""The places for affixes. Each holds one affix or none, as in a position-class template.

Verbs have one row of slots on each side of the stem, and all other words, the nominals, another.

>>> slot_named("suffix 2 of verbs")
Slot(side='suffix', number=2, words='verbs')
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

SUFFIX, PREFIX = "suffix", "prefix"
VERBS, NOMINALS = "verbs", "nominals"
_NAME = re.compile(f"({SUFFIX}|{PREFIX}) ([1-9][0-9]?)(?: of ({VERBS}|{NOMINALS}))?")


class Slot(NamedTuple):
    side: str
    #: Counted from the stem outwards.
    number: int
    #: Those that have it. Blank for all words.
    words: str = ""

    @property
    def name(self) -> str:
        """That of the choice which fills it."""
        return f"{self.side} {self.number}" + f" of {self.words}" * bool(self.words)


@cache
def slot_named(choice: str) -> Slot | None:
    found = _NAME.fullmatch(choice)
    return Slot(found[1], int(found[2]), found[3] or "") if found else None


@cache
def side_of(choice: str) -> str:
    """Blank for a choice that fills no slot."""
    slot = slot_named(choice)
    return slot.side if slot else ""


def in_order(choices: Iterable[str]) -> list[Slot]:
    """The slots that these choices fill, a template at a time, and as they stand in the word."""
    slots = filter(None, map(slot_named, choices))
    return sorted(
        slots, key=lambda slot: (slot.words, slot.number * (1 if slot.side == SUFFIX else -1))
    )


def inwards(choices: Iterable[str], side: str, words: str) -> list[str]:
    """The choices that fill the slots of these words on one side, from the word's edge."""
    slots = (slot for slot in in_order(choices) if slot.side == side and slot.words in ("", words))
    return [slot.name for slot in sorted(slots, reverse=True)]
