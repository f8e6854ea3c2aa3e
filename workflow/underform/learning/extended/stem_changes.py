"""How a stem differs from its root, as edits at the edges that have affixes."""

from collections.abc import Sequence
from itertools import groupby

from underform.grammar.shorthand.statements import COPY, GAP, REACH, SAME, WITHOUT
from underform.learning.extended.rewrites import Edits
from underform.phonology.alignment import align
from underform.phonology.features import Features
from underform.phonology.rules import Side


def stem_edits(
    root: Sequence[str], stem: Sequence[str], sides: Sequence[Side], features: Features
) -> dict[Side, Edits] | None:
    """None where the difference lies too deep for a rule to reach.

    Sites are counted from the affix. Turkish kajɯp loses its last vowel, and voices its p:

    >>> from underform.dataset.features import panphon
    >>> stem_edits("kajɯp", "kajb", ["right"], panphon().of("kajɯpb"))
    {'right': {-2: '', -1: 'b'}, 'left': {}}
    """
    # What lies before this point in each is the prefix's doing, and the rest the suffix's.
    if len(sides) == 2:
        old, new = _divide(root, stem, features)
    elif list(sides) == ["left"]:
        old, new = len(root), len(stem)
    else:
        old, new = 0, 0
    edits: dict[Side, Edits] = {
        "right": _edits(root[old:], stem[new:], features),
        "left": _edits(root[:old][::-1], stem[:new][::-1], features),
    }
    return edits if all(site >= -REACH for at_edge in edits.values() for site in at_edge) else None


def _divide(root: Sequence[str], stem: Sequence[str], features: Features) -> tuple[int, int]:
    """A point in both, in the middle of the longest stretch that they share."""
    pairs, _ = align(root, stem, features)
    stretches = groupby(range(len(pairs)), key=lambda at: pairs[at][0] == pairs[at][1])
    longest = max((list(run) for same, run in stretches if same), key=len, default=[0])
    before = pairs[: longest[len(longest) // 2]]
    return sum(old != "" for old, _ in before), sum(new != "" for _, new in before)


def _edits(root: Sequence[str], stem: Sequence[str], features: Features) -> Edits:
    """Both run towards the edge. An inserted segment belongs to the site after it."""
    edits: Edits = {}
    site = -len(root)
    outcome = previous = ""
    for old, new in align(root, stem, features)[0]:
        if new:
            outcome += _described(old, new, previous)
            previous = new
        if old:
            if outcome != SAME:
                edits[site] = outcome
            site += 1
            outcome = ""
    if outcome:
        edits[GAP] = outcome
    return edits


def _described(old: str, new: str, previous: str) -> str:
    """A new segment in the most general terms, so that one rule can cover several.

    >>> _described("tʲ", "t", "a"), _described("", "k", "k"), _described("p", "b", "a")
    ('¬ʲ', '〃', 'b')
    """
    if new == old:
        return SAME
    if new == old[:-1]:
        return WITHOUT + old[-1]
    return COPY if new == previous else new
