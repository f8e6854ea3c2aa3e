"""The bits that it takes to write down a segment, a stored form or a correction."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from rapidfuzz.distance.Levenshtein import distance

from underform.grammar import cost
from underform.grammar.lexicon import ROOT_COPY
from underform.phonology.ipa import TIE, is_vowel, parts, segments, unaccented


@cache
def segment_bits(segment: str) -> float:
    """
    >>> [segment_bits(segment) for segment in ("t", "d", "ð", "tʰ")]
    [4, 4.25, 5, 5]
    """
    letter = parts(segment)[-1][1]
    if letter.isupper():
        return cost.SEGMENT  # An archiphoneme says less than any of its members.
    diacritics = len(unicodedata.normalize("NFD", segment).replace(TIE, "")) - 1
    return cost.SEGMENT + _rarity(letter) + cost.DIACRITIC * min(diacritics, 2)


def _rarity(letter: str) -> float:
    if letter in cost.COMMONEST_LETTERS:
        return 0
    return cost.LESS_COMMON if letter in cost.COMMON_LETTERS else cost.UNCOMMON


def inventory_bits(stored: Iterable[str]) -> float:
    """The phonemes of a lexicon. An accent lies on a vowel, and makes no new phoneme of it.

    >>> inventory_bits("ta"), inventory_bits("tá"), inventory_bits("taá"), inventory_bits("taæ")
    (8, 9, 9, 16)
    """
    different = {*stored}
    phonemes = {*map(unaccented, different)}
    rarity = sum(segment_bits(phoneme) - cost.SEGMENT for phoneme in phonemes)
    accented = different - phonemes
    return cost.SEGMENT * len(phonemes) + cost.PHONEME * rarity + cost.DIACRITIC * len(accented)


def form_bits(form: str) -> float:
    symbols = segments(form.replace("-", "").replace(ROOT_COPY, "a"))
    return cost.ENTRY + sum(map(segment_bits, symbols)) - cost.VOWEL * sum(map(is_vowel, symbols))


def affix_bits(forms: Iterable[str]) -> float:
    """A form that another affix has too is only pointed to."""
    listed = list(forms)
    return sum(map(form_bits, {*listed})) + cost.ENTRY * (len(listed) - len({*listed}))


def mistake_bits(said: Iterable[str], heard: Iterable[str]) -> float:
    """Correcting what a grammar says, segment by segment. Listing a word costs the same."""
    pairs = zip(map(segments, said), map(segments, heard), strict=True)
    return cost.MISTAKE * sum(distance(one, other) for one, other in pairs)


def abstractness_bits(underlying: Sequence[str], surface: Sequence[str]) -> float:
    return cost.ABSTRACT * abs(len(underlying) - len(surface))
