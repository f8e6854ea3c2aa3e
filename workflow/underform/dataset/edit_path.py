"""The cheapest way to turn the sounds of some morphs into those of their word."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Gap(NamedTuple):
    """What it costs to lose one given sound, and to insert a sound after it."""

    deletion: int
    insertion: int


class Correspondent(NamedTuple):
    """Where a heard sound comes from: the given sound that it faces, or is inserted before."""

    place: int
    is_inserted: bool


def correspondents(
    given: Sequence[str],
    heard: Sequence[str],
    change: Callable[[str, str], int],
    gaps: Sequence[Gap],
) -> list[Correspondent]:
    """One for each heard sound. `gaps` has one for the start of the word, and one a given sound.

    In Turkish evim, from /ev-m/, the i is inserted before the m:

    >>> correspondents("evm", "evim", change=lambda a, b: a != b, gaps=[Gap(1, 1)] * 4)[2:]
    [Correspondent(place=2, is_inserted=True), Correspondent(place=2, is_inserted=False)]
    """
    costs = [[gaps[0].insertion * j for j in range(len(heard) + 1)]]
    for sound, (deletion, insertion) in zip(given, gaps[1:], strict=True):
        above, row = costs[-1], [costs[-1][0] + deletion]
        for j, other in enumerate(heard):
            changed = above[j] + change(sound, other)
            row.append(min(changed, above[j + 1] + deletion, row[j] + insertion))
        costs.append(row)
    backwards, i, j = [], len(given), len(heard)
    while j:
        if i and costs[i][j] == costs[i - 1][j - 1] + change(given[i - 1], heard[j - 1]):
            i, j = i - 1, j - 1
            backwards.append(Correspondent(i, is_inserted=False))
        elif i and costs[i][j] == costs[i - 1][j] + gaps[i].deletion:
            i -= 1
        else:
            j -= 1
            backwards.append(Correspondent(i, is_inserted=True))
    return backwards[::-1]
