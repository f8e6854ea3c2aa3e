"""Lining up two forms of a morph, so that like segments face each other."""

from collections.abc import Sequence
from itertools import takewhile

from underform.phonology.features import Features

#: What faces what. One side is empty at an insertion or a deletion.
Alignment = list[tuple[str, str]]

_GAP_COST = 1.0
#: A vowel had rather face a vowel than a gap, and a gap than a consonant.
_SAME_KIND_COST, _OTHER_KIND_COST = 0.6, 1.3
#: What is added if two segments differ in every feature.
_UNLIKENESS_COST = 0.6


def substitution_cost(one: str, other: str, features: Features) -> float:
    """Nothing where they can be the same sound, and always less than two gaps."""
    if one == other or other in features.members(one):
        return 0
    same_kind = features.is_vowel(one) == features.is_vowel(other)
    unlikeness = features.distance(one, other) / len(features.names)
    return (_SAME_KIND_COST if same_kind else _OTHER_KIND_COST) + _UNLIKENESS_COST * unlikeness


def align(old: Sequence[str], new: Sequence[str], features: Features) -> tuple[Alignment, float]:
    """The cheapest alignment and its cost. Where there is a choice, gaps come late.

    >>> from underform.dataset.features import panphon
    >>> align("kajɯp", "kajb", panphon().of("kajɯpb"))[0]
    [('k', 'k'), ('a', 'a'), ('j', 'j'), ('ɯ', ''), ('p', 'b')]
    """
    start = list(takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False)))
    old, new = old[len(start) :], new[len(start) :]
    # The usual table of edit distances, one row at a time. A cell has a cost and an alignment.
    above = [(j * _GAP_COST, start + [("", b) for b in new[:j]]) for j in range(len(new) + 1)]
    for a in old:
        cost, path = above[0]
        row = [(cost + _GAP_COST, [*path, (a, "")])]
        for j, b in enumerate(new):
            deletion = above[j + 1][0] + _GAP_COST, above[j + 1][1], (a, "")
            insertion = row[j][0] + _GAP_COST, row[j][1], ("", b)
            substitution = above[j][0] + substitution_cost(a, b, features), above[j][1], (a, b)
            cost, path, step = min(deletion, insertion, substitution, key=lambda o: round(o[0], 6))
            row.append((cost, [*path, step]))
        above = row
    cost, path = above[-1]
    return path, cost
