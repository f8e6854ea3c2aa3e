"""The edits that are heard where an affix meets its base."""

from collections.abc import Sequence

import numpy as np

from underform.grammar.shorthand.statements import AFFIX_EDGE, COPY, GAP, SAME, WITHOUT, Rewrite
from underform.learning.extended.junctures import Junctures
from underform.phonology.arrays import Ints
from underform.phonology.ipa import segments
from underform.phonology.rules import Side

Edits = dict[int, str]


def unchanged(site: int) -> str:
    return "" if site == GAP else SAME


def first_met(rules: Sequence[Rewrite], junctures: Junctures) -> Ints:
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
