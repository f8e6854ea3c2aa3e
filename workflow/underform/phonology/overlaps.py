"""Which changes stand, when a rule applies at once to targets that share a segment."""

import numpy as np

from underform.phonology.arrays import Ints, Mask
from underform.phonology.editing import Match


def without_overlaps(matches: list[Match]) -> list[Match]:
    """Of two targets that share a segment, the left one wins.

    >>> from underform import Model
    >>> Model.from_text("rules\\n  a a → e").predict([("kaaat", "Stem")])["prediction"].item()
    'keat'
    """
    if all(len(match.places) == 1 for match in matches):
        return matches
    begins, ends = zip(*map(_extent, matches), strict=True)
    stands = _standing(np.concatenate(begins), np.concatenate(ends))
    kept = []
    for match in matches:
        its_own, stands = np.split(stands, [len(match.chosen)])
        if its_own.any():
            kept.append(match.take(its_own.nonzero()[0]))
    return kept


def _extent(match: Match) -> tuple[Ints, Ints]:
    """Where each target begins and ends, in half steps: gap n is at 2n, and segment n at 2n + 1."""
    half_step = 1 if match.case.target else 0
    return 2 * match.sites.positions[match.chosen] + half_step, 2 * match.places[-1] + half_step


def _standing(begin: Ints, end: Ints) -> Mask:
    """Which stretches are left, if each gives way to any that stands and begins before it.

    >>> _standing(np.array([0, 1, 2]), np.array([1, 2, 3])).tolist()
    [True, False, True]
    """
    left = begin.argsort()
    while True:
        reached = np.maximum.accumulate(end[left[:-1]])
        clashes = np.append(False, begin[left[1:]] <= reached)
        if not clashes.any():
            return np.isin(np.arange(len(begin)), left)
        # One that clashes only with a loser may yet stand, so each round drops just the first.
        follows_a_clash = np.roll(clashes, 1)
        left = left[~clashes | follows_a_clash]
