"""Carrying morph boundaries into a word's transcription, which may differ from its morphs'."""

from underform.dataset.edit_path import Gap, correspondents
from underform.phonology.ipa import segments

GAP = 2


def carry(morphs: list[str], word: str) -> list[str]:
    """Cut `word` where it best matches the boundaries of `morphs`, each transcribed alone.

    No segment is split. One that two morphs share, as aː in Finnish raha-a, goes to the second.

    >>> carry(["raha", "a"], "rahaː")
    ['rah', 'aː']
    """
    heard, given = segments(word), [sound for morph in morphs for sound in segments(morph)]
    if given == heard:
        return morphs
    owners = [i for i, morph in enumerate(morphs) for _ in segments(morph)] or [0]
    found = correspondents(given, heard, _difference, [Gap(GAP, GAP)] * (len(given) + 1))
    cut = [""] * len(morphs)
    for sound, (place, is_inserted) in zip(heard, found, strict=True):
        cut[owners[max(place - 1, 0) if is_inserted else place]] += sound
    return cut


def _difference(one: str, other: str) -> int:
    related = one[0] == other[0] or one in other
    return 0 if one == other else 1 if related else GAP
