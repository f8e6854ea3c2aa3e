"""Joining pieces that are no morphs on their own, since one never stands without the other."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import add

from underform.grammar.inflection.parts import Bundle
from underform.learning.inflection import costs

#: What fills each slot.
Fillers = tuple[str, ...]
#: The number of a slot, and a morph in it.
Placed = tuple[int, str]
_EDGE = (-1, "")


def glued(words: Sequence[tuple[Fillers, Bundle]], abstracted: dict[int, str]) -> list[Fillers]:
    """Each word has its morphs by slot, and its features.

    >>> cuts = {"PL": "l-ar-", "DAT;PL": "l-ar-a", "LOC;PL": "l-ar-da", "DAT": "--a"}
    >>> glued([(tuple(cut.split("-")), (cell,)) for cell, cut in cuts.items()], {})
    [('lar', ''), ('lar', 'a'), ('lar', 'da'), ('', 'a')]
    """
    counts, cuts = Counter(words), {word: word[0] for word in words}
    while found := _inseparable([(cuts[word], word[1], counts[word]) for word in cuts], abstracted):
        cuts = {word: _joined(morphs, *found, abstracted) for word, morphs in cuts.items()}
    return _merged([cuts[word] for word in words])


def _merged(words: list[Fillers]) -> list[Fillers]:
    """Slots that no word fills are dropped, and two neighbours are one if no word fills both."""
    columns = list[tuple[str, ...]]()  # One a slot, with what each word has there.
    for column in filter(any, zip(*words, strict=True)):
        if columns and not any(a and b for a, b in zip(columns[-1], column, strict=True)):
            column = tuple(map(add, columns.pop(), column))
        columns.append(column)
    return list(zip(*columns, strict=True)) or [()] * len(words)


def _neighbours(morphs: Fillers, abstracted: dict[int, str]) -> Iterator[tuple[Placed, Placed]]:
    placed = ((slot, morph.translate(abstracted)) for slot, morph in enumerate(morphs) if morph)
    return pairwise([_EDGE, *placed, _EDGE])


def _inseparable(
    words: list[tuple[Fillers, Bundle, int]], abstracted: dict[int, str]
) -> tuple[tuple[Placed, Placed], int] | None:
    """Two neighbours, and the slot of the one that has a life of its own."""
    uses, together = Counter[Placed](), Counter[tuple[Placed, Placed]]()
    cells = defaultdict[tuple[Placed, Placed], Counter[Bundle]](Counter)
    for morphs, bundle, count in words:
        for first, second in _neighbours(morphs, abstracted):
            uses[first] += 1
            together[first, second] += 1
            cells[first, second][bundle] += count
    for pair, heard in cells.items():
        first, second = pair
        if _EDGE in pair or second[1].startswith(" "):  # The edge of a word parts them.
            continue
        bound = [morph for morph in pair if together[pair] >= costs.GLUED_SHARE * uses[morph]]
        if len(bound) == 2:
            return pair, first[0]
        # A long piece that always has one neighbour may still be a morph, as a rare case is.
        is_well_known = len(heard) >= costs.GLUED_CELLS or heard.total() >= costs.GLUED_WORDS
        if bound and len(bound[0][1]) <= costs.GLUED_LETTERS and is_well_known:
            return pair, (first if second in bound else second)[0]
    return None


def _joined(
    morphs: Fillers, pair: tuple[Placed, Placed], slot: int, abstracted: dict[int, str]
) -> Fillers:
    if pair not in _neighbours(morphs, abstracted):
        return morphs
    (first, _), (second, _) = pair
    new = {first: "", second: ""} | {slot: morphs[first] + morphs[second]}
    return tuple(new.get(number, morph) for number, morph in enumerate(morphs))
