"""Rule inversion: one kind of alternation turned round in every root, from β → b to b → β."""

from collections.abc import Iterable, Sequence

from rapidfuzz.distance import Levenshtein

from underform.learning.ordering.differences import differences
from underform.learning.ordering.outputs import MAJOR
from underform.learning.ordering.sounds import Packed, Sounds

#: What a root gains: a value, such as -cont; or a vowel or a consonant, or the loss of one.
Kind = str


def inversions(
    roots: Sequence[Packed], candidates: Iterable[Sequence[Packed]], sounds: Sounds
) -> list[tuple[Packed, ...]]:
    """Other forms for the roots, with the kinds that touch the most roots first.

    >>> from underform.dataset.features import panphon
    >>> sounds = Sounds(panphon().of("tibβsalaɡɣ"), "tibβsalaɡɣ")
    >>> stems = [[*map(sounds.pack, row.split())] for row in ("tiβ tib", "laɣ laɡ", "sal")]
    >>> [*map(sounds.unpack, inversions([row[0] for row in stems], stems, sounds)[0])]
    ['tib', 'laɡ', 'sal']
    """
    inverted: dict[Kind, dict[int, Packed]] = {}
    for row, (root, others) in enumerate(zip(roots, candidates, strict=True)):
        # Where several candidates are of one kind, the farthest comes last and stays.
        for other in sorted(others, key=lambda form: Levenshtein.distance(root, form)):
            for kind in sorted(_kinds(root, other, sounds)):
                inverted.setdefault(kind, {})[row] = other
    ranked = sorted(inverted.values(), key=lambda f: -len(f))
    return list(dict.fromkeys(tuple(f.get(*root) for root in enumerate(roots)) for f in ranked))


def _kinds(root: Packed, other: Packed, sounds: Sounds) -> set[Kind]:
    """What every difference between the two has in common."""
    table, kinds = sounds.features, []
    for difference in differences(root, other):
        old, new = sounds.unpack(difference.old), sounds.unpack(difference.new)
        if old and new:
            differing = MAJOR.intersection(table.differing([old, new]))
            kinds.append({table.value(new, name) + name for name in differing})
        else:
            kinds.append({f"{'delete' if old else 'insert'} {table.is_vowel(old or new)}"})
    return set.intersection(*kinds) if kinds else set()
