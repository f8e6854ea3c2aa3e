"""Where in its suffixes a word chooses a sound for an archiphoneme.

Only the archiphonemes that have exceptions are `chosen`; the others are left to the rules.
Suffixes come as a draft has them, from the word's edge inwards.
"""

from functools import lru_cache
from typing import NamedTuple


class SoundSite(NamedTuple):
    archiphoneme: str
    #: In which suffix, counted from the stem, and at which of its letters. Both start at 0.
    suffix: int
    letter: int


@lru_cache(maxsize=2**14)
def sound_sites(suffixes: tuple[str, ...], chosen: frozenset[str]) -> tuple[SoundSite, ...]:
    """From the left.

    >>> [tuple(site) for site in sound_sites(("DA", "lAr"), frozenset("A"))]
    [('A', 0, 1), ('A', 1, 1)]
    """
    return tuple(
        SoundSite(letter, number, at)
        for number, suffix in enumerate(reversed(suffixes))
        for at, letter in enumerate(suffix)
        if letter in chosen
    )


@lru_cache(maxsize=2**14)
def with_sounds(suffixes: tuple[str, ...], sounds: str, chosen: frozenset[str]) -> tuple[str, ...]:
    """In the order of the word, with the first of the chosen archiphonemes as these sounds.

    >>> with_sounds(("DA", "lAr"), "e", frozenset("A"))
    ('ler', 'DA')
    """
    unused = iter(sounds)
    return tuple(
        "".join([next(unused, letter) if letter in chosen else letter for letter in suffix])
        for suffix in reversed(suffixes)
    )
