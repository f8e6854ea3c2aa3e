"""Conditions on the vowels of an affix's base: how many there are, and which is nearest."""

import numpy as np

from underform.phonology.alphabet import EDGE_CODE
from underform.phonology.arrays import Ints, Mask
from underform.phonology.domain import Domain
from underform.phonology.rules import NearVowel, Syllables
from underform.phonology.syllables import nuclei


def base_meets(condition: Syllables | NearVowel, domain: Domain, rows: Ints) -> Mask:
    """Whether the base of each of these words does. Outside the cycle, the base is the word."""
    starts = domain.strings.starts
    begin = starts[rows, 1 if domain.side == "left" else 0]
    end = starts[rows, -2 if domain.side == "right" else -1]
    if isinstance(condition, NearVowel):
        vowel = _vowel_near_the_affix(condition.rank, domain, begin, end)
        return domain.alphabet.mask(condition.among)[vowel]
    count = _syllables(domain, begin, end)
    return (count >= condition.least) & (condition.most is None or count <= condition.most)


def _syllables(domain: Domain, begin: Ints, end: Ints) -> Ints:
    vowels = domain.vowels
    peaks = nuclei(vowels)
    # A nucleus that runs on from a prefix is the base's too.
    runs_on = (begin < end) & vowels[begin] & vowels[begin - 1]
    count: Ints = peaks.searchsorted(end) - peaks.searchsorted(begin) + runs_on
    return count


def _vowel_near_the_affix(rank: int, domain: Domain, begin: Ints, end: Ints) -> Ints:
    """The code of each base's first or second vowel from the affix, or of # where it has none."""
    vowels = domain.vowels.nonzero()[0]
    first, last = vowels.searchsorted(begin), vowels.searchsorted(end)
    chosen = first + rank - 1 if domain.side == "left" else last - rank
    has_one = last - first >= rank
    codes = np.full(len(begin), EDGE_CODE)
    codes[has_one] = domain.codes[vowels[chosen[has_one]]]
    return codes
