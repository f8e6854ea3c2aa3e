"""Rules that insert, delete or change a segment where an affix meets its base."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from underform.phonology.forms import Ints
from underform.phonology.harmony import Side
from underform.phonology.ipa import segments
from underform.phonology.junctures import AFFIX, BASE, Condition, Junctures

#: In an outcome: the segment at the site itself.
SAME = "="
#: In an outcome: a copy of the segment before it.
COPY = "〃"
#: In an outcome, with a diacritic after it: the segment at the site, less that diacritic.
WITHOUT = "¬"

#: Sites are counted from the juncture: 1 is the affix's first segment, 0 the gap after the
#: base, -1 the base's last segment, -2 the one before.
AFFIX_EDGE, GAP = 1, 0

Edits = dict[int, str]


class Conditional(Protocol):
    @property
    def conditions(self) -> tuple[Condition, ...]: ...


@dataclass(frozen=True)
class Rewrite:
    #: The side of the base that the affix is on.
    side: Side
    site: int
    #: What stands at the site afterwards, read from the root outwards.
    becomes: str
    conditions: tuple[Condition, ...]


def unchanged(site: int) -> str:
    return "" if site == GAP else SAME


def focus_slot(site: int) -> str | None:
    """The slot that holds the segment at a site."""
    return None if site == GAP else AFFIX[0] if site == AFFIX_EDGE else BASE[-site - 1]


def first_met(rules: Sequence[Conditional], junctures: Junctures) -> Ints:
    """For each juncture, the first rule whose conditions it meets; `len(rules)` if none."""
    chosen = np.full(len(junctures), len(rules))
    for index in reversed(range(len(rules))):
        chosen[junctures.meeting(rules[index].conditions)] = index
    return chosen


def outwards(form: str, side: Side) -> list[str]:
    """The segments of a form, in the direction that leads away from the root."""
    return segments(form) if side == "right" else segments(form)[::-1]


def from_outwards(symbols: Sequence[str], side: Side) -> str:
    return "".join(symbols if side == "right" else symbols[::-1])


def rewrite(form: str, edits: Edits, side: Side, before: str = "") -> str:
    """Make the edits to a morph. `before` is the segment that a copy at its start copies."""
    symbols = outwards(form, side)
    outcomes = [SAME] * len(symbols) + [edits.get(GAP, "")]
    for site, outcome in edits.items():
        index = 0 if site == AFFIX_EDGE else len(symbols) + site
        if 0 <= index < len(symbols):
            outcomes[index] = outcome
    result = [before]
    for symbol, outcome in zip([*symbols, ""], outcomes, strict=True):
        for part in segments(outcome):
            bare = symbol.replace(part[1:], "") if part[0] == WITHOUT else part
            result.append({SAME: symbol, COPY: result[-1]}.get(part, bare))
    return from_outwards(result[1:], side)
