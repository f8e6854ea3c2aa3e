"""Lining up two forms of a morph, so that like segments face each other."""

from collections.abc import Sequence

from underform.phonology.features import Features

#: What faces what. One side is empty at an insertion or a deletion.
Alignment = list[tuple[str, str]]

_GAP_COST = 1.0


def substitution_cost(one: str, other: str, features: Features) -> float:
    """Nothing where they can be the same sound, and always less than two gaps."""
    if one == other or other in features.members(one):
        return 0
    unlike = features.distance(one, other) / len(features.names)
    return (0.6 if features.is_vowel(one) == features.is_vowel(other) else 1.3) + 0.6 * unlike


def align(old: Sequence[str], new: Sequence[str], features: Features) -> tuple[Alignment, float]:
    """The cheapest alignment and its cost. Where there is a choice, gaps come late."""
    shared = next((i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), None)
    shared = min(len(old), len(new)) if shared is None else shared
    start: Alignment = [(symbol, symbol) for symbol in old[:shared]]
    old, new = old[shared:], new[shared:]
    above = [(j * _GAP_COST, start + [("", b) for b in new[:j]]) for j in range(len(new) + 1)]
    for a in old:
        row = [(above[0][0] + _GAP_COST, [*above[0][1], (a, "")])]
        for j, b in enumerate(new):
            cost, path, step = min(
                (above[j + 1][0] + _GAP_COST, above[j + 1][1], (a, "")),
                (row[j][0] + _GAP_COST, row[j][1], ("", b)),
                (above[j][0] + substitution_cost(a, b, features), above[j][1], (a, b)),
                key=lambda option: round(option[0], 6),
            )
            row.append((cost, [*path, step]))
        above = row
    return above[-1][1], above[-1][0]
