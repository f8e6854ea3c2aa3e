"""Where syllables begin and end, for rules that ask.

Vowels next to each other are one nucleus, and of the consonants between two nuclei the last goes
with the second: an.ta, a.ta. Wherever a word has a mark of its own between two nuclei, that holds.
"""

import numpy as np

from underform.phonology.alphabet import EDGE_CODE, Alphabet
from underform.phonology.arrays import Ints, Mask

BREAKS = (".", "ˈ", "ˌ")


def nuclei(is_vowel: Mask) -> Ints:
    """The position at which each nucleus begins.

    >>> nuclei(np.array([letter == "a" for letter in "saata#"]))
    array([1, 4])
    """
    begins = is_vowel.copy()
    begins[1:] &= ~is_vowel[:-1]
    return begins.nonzero()[0]


def syllable_boundaries(codes: Ints, alphabet: Alphabet) -> Mask:
    """For each position, whether a syllable boundary comes just before it. Word edges count.

    >>> from underform.dataset.features import panphon
    >>> from underform.phonology.domain import Domain
    >>> word = Domain.of_words(["antalja"], panphon().of("antlj"))
    >>> begins = syllable_boundaries(word.codes, word.alphabet)
    >>> "".join(f".{letter}" if begins[at] else letter for at, letter in enumerate("antalja"))
    '.an.tal.ja'
    """
    written = np.flatnonzero((codes == EDGE_CODE) | alphabet.symbols.mask(BREAKS)[codes])
    boundaries = np.zeros(len(codes) + 1, bool)
    boundaries[[0]] = boundaries[written] = boundaries[written + 1] = True
    peaks = nuclei(alphabet.vowels[codes])
    no_break_since_last = np.diff(written.searchsorted(peaks)) == 0
    unparted = peaks[1:][no_break_since_last]
    has_onset = ~alphabet.marks[codes[unparted - 1]]
    boundaries[np.where(has_onset, unparted - 1, unparted)] = True
    return boundaries
