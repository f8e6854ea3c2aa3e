"""The edits that are heard where an affix meets its base."""

from collections.abc import Sequence

from underform.grammar.shorthand.statements import AFFIX_EDGE, COPY, GAP, SAME, WITHOUT
from underform.phonology.ipa import segments
from underform.phonology.rules import Side

#: What stands at each site that changes.
Edits = dict[int, str]


def unchanged(site: int) -> str:
    return "" if site == GAP else SAME


def outwards(form: str, side: Side) -> list[str]:
    """The segments of a form, in the direction that leads away from the root."""
    return segments(form) if side == "right" else segments(form)[::-1]


def from_outwards(symbols: Sequence[str], side: Side) -> str:
    return "".join(symbols if side == "right" else symbols[::-1])


def rewrite(form: str, edits: Edits, side: Side, before: str = "") -> str:
    """Make the edits to a morph. `before` is the segment that a copy at its start copies.

    >>> rewrite("kajɯp", {-2: "", -1: "b"}, "right"), rewrite("hak", {GAP: COPY}, "right")
    ('kajb', 'hakk')
    """
    symbols = outwards(form, side)
    # One outcome for each segment, and one for the gap after the last.
    outcomes = [SAME] * len(symbols) + [edits.get(GAP, "")]
    for site, outcome in edits.items():
        index = 0 if site == AFFIX_EDGE else len(symbols) + site
        if 0 <= index < len(symbols):
            outcomes[index] = outcome
    result = [before]
    for symbol, outcome in zip([*symbols, ""], outcomes, strict=True):
        for part in segments(outcome):
            if part == SAME:
                result.append(symbol)
            elif part == COPY:
                result.append(result[-1])
            elif part.startswith(WITHOUT):
                result.append(symbol.replace(part.removeprefix(WITHOUT), ""))
            else:
                result.append(part)
    return from_outwards(result[1:], side)
