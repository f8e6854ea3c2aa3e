"""Cutting a surface word where its underlying morphs meet."""

from functools import lru_cache
from itertools import zip_longest

from underform.dataset.edit_path import Gap, correspondents
from underform.phonology.ipa import is_vowel, normalise, segments

# A sound rather changes than gives way to another, but a vowel seldom becomes a consonant.
SAME_LETTER, SAME_CLASS, OTHER_CLASS, GAP = 4, 10, 17, 10
#: What it costs over a gap to break into a morph or to wear away the root. It settles ties.
INSIDE, OF_THE_ROOT = 1, 1


def project(morphs: list[str], word: str, stem: int) -> list[str]:
    """Surface morphs that spell `word`. What is inserted between two morphs goes to the outer.

    >>> project(["kitap", "m"], "kitabım", stem=0)
    ['kitab', 'ım']
    >>> project(["b", "oq", "n"], "boqno", stem=1)
    ['b', 'oq', 'no']
    """
    morphs = morphs if " " in word else [morph.replace(" ", "") for morph in morphs]
    given = [sound for morph in morphs for sound in segments(morph)]
    owners = [i for i, morph in enumerate(morphs) for _ in segments(morph)]
    heard, inserters = segments(word), _inserters(owners, stem)
    cut = [""] * len(morphs)
    found = correspondents(given, heard, _change, _gaps(owners, stem))
    for sound, (place, is_inserted) in zip(heard, found, strict=True):
        cut[inserters[place] if is_inserted else owners[place]] += sound
    return [morph.strip() for morph in cut]


def _inserters(owners: list[int], stem: int) -> list[int]:
    """The morph that takes a sound inserted before each given sound, and after the last."""
    sides = zip([owners[0], *owners], [*owners, owners[-1]], strict=True)
    return [before if before < stem else after for before, after in sides]


def _gaps(owners: list[int], stem: int) -> list[Gap]:
    return [Gap(0, GAP)] + [
        Gap(GAP + OF_THE_ROOT * (owner == stem), GAP + INSIDE * (owner == following))
        for owner, following in zip_longest(owners, owners[1:])
    ]


@lru_cache(maxsize=2**16)
def _change(one: str, other: str) -> int:
    one, other = normalise(one.lower()), normalise(other.lower())
    if one == other:
        return 0
    if one[0] == other[0]:
        return SAME_LETTER
    return SAME_CLASS if is_vowel(one) == is_vowel(other) else OTHER_CLASS
