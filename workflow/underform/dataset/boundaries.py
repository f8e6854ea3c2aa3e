"""Carrying morph boundaries into a word's transcription, which may differ from its morphs'."""

from underform.phonology.ipa import segments

GAP = 2


def carry(morphs: list[str], word: str) -> list[str]:
    """Cut `word` where it best matches the boundaries of `morphs`, each transcribed alone.

    No segment is split. One that two morphs share, as aː in raha-a, goes to the second.
    """
    whole = segments(word)
    parts = [(sound, i) for i, morph in enumerate(morphs) for sound in segments(morph)]
    if [sound for sound, _ in parts] == whole:
        return morphs
    cost = _edit_costs([sound for sound, _ in parts], whole)
    cut = [""] * len(morphs)
    i, j = len(parts), len(whole)
    while j:
        if i and cost[i][j] == cost[i - 1][j - 1] + _difference(parts[i - 1][0], whole[j - 1]):
            owner, i = parts[i - 1][1], i - 1
        elif i and cost[i][j] == cost[i - 1][j] + GAP:
            i -= 1
            continue
        else:
            owner = parts[max(i - 1, 0)][1] if parts else 0
        j -= 1
        cut[owner] = whole[j] + cut[owner]
    return cut


def _difference(one: str, other: str) -> int:
    related = one[0] == other[0] or one in other
    return 0 if one == other else 1 if related else GAP


def _edit_costs(old: list[str], new: list[str]) -> list[list[int]]:
    cost = [[GAP * j for j in range(len(new) + 1)]]
    for sound in old:
        above, row = cost[-1], [cost[-1][0] + GAP]
        for j, other in enumerate(new):
            row.append(min(above[j] + _difference(sound, other), above[j + 1] + GAP, row[j] + GAP))
        cost.append(row)
    return cost
