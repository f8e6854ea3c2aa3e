"""Noticing that a transcription has fewer vowels than the spelling, as Epitran's ɡrkə for Gurke."""

from collections.abc import Callable
from functools import cache
from itertools import groupby

from underform.dataset.letters import decomposed, replacer
from underform.dataset.orthography_files import epitran_limits
from underform.phonology.ipa import is_vowel, segments


def vowel_loss(sound: Callable[[str], str], silent: list[str]) -> Callable[[str, str], bool]:
    """A test of a spelling and its IPA, given the `sound` of a letter and the `silent` spellings.

    >>> lost = vowel_loss(str, silent=["que"])
    >>> lost("gurke", "ɡrkə"), lost("pique", "pik"), lost("beau", "bo")
    (True, False, False)
    """
    without_silent = replacer(dict.fromkeys(silent, ""))
    vowel_letters = epitran_limits()["vowel letters"]

    @cache
    def spells_a_vowel(letter: str) -> bool:
        return decomposed(letter)[0] in vowel_letters and _vowels(sound(letter)) > 0

    def lost(spelling: str, ipa: str) -> bool:
        if sum(map(spells_a_vowel, spelling)) <= (heard := _vowels(ipa)):
            return False
        # Vowel letters that stand together may be one vowel, and count as one.
        runs = groupby(filter(str.isalpha, without_silent(spelling)), spells_a_vowel)
        return sum(vowel for vowel, _ in runs) > heard

    return lost


def _vowels(ipa: str) -> int:
    return sum(map(is_vowel, segments(ipa)))
