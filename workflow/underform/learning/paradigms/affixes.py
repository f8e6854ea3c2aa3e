"""Where to look for the affixes: first guesses, and the neighbours of any guess."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import TypeVar

from rapidfuzz.distance.Levenshtein import distance

from underform.learning.ordering import bounds
from underform.learning.ordering.sounds import Packed
from underform.learning.paradigms.analyses import Affixes, Analyses, Cell, Paradigm
from underform.learning.paradigms.reshaping import Reshaping
from underform.learning.paradigms.stems import COPY, margins, stems

Item = TypeVar("Item")


def first_guess(analyses: Analyses, columns: int, price: float) -> Affixes:
    """The affixes that make the grid shortest with no rules, if each change has this `price`."""
    paradigms = analyses.paradigms
    best = analyses.as_given(_shared_edges(_column(paradigms, at)) for at in range(columns))
    while True:
        roots = [analyses.roughly(cut, price).root for cut in analyses.cuts(best)]
        start, least = best, analyses.rough_bits(best, price)
        for near in neighbours(start, analyses, roots):
            # A change in one column carries over to whatever the others have become.
            merged = tuple(n if n != s else b for n, s, b in zip(near, start, best, strict=True))
            if (bits := analyses.rough_bits(merged, price)) < least:
                best, least = merged, bits
        if best == start:
            return best


def neighbours(affixes: Affixes, analyses: Analyses, roots: Sequence[Packed]) -> list[Affixes]:
    """With one column's affix changed, or with a boundary moved in every column."""
    paradigms = analyses.paradigms
    found = [
        (*affixes[:at], cell, *affixes[at + 1 :])
        for at in range(len(affixes))
        for cell in _other_cells(at, affixes[at], analyses, roots)
    ]
    found += _unified(affixes)
    mirrored = [tuple((at, word[::-1]) for at, word in paradigm) for paradigm in paradigms]
    found += _shifted(affixes, paradigms)
    found += map(_mirror, _shifted(_mirror(affixes), mirrored))
    return [near for near in dict.fromkeys(map(analyses.as_given, found)) if near != affixes]


def _unified(affixes: Affixes) -> Iterator[Affixes]:
    """Two affixes that differ in one segment may be one morph.

    >>> [cell.edges for cell in next(_unified((Cell(prefix="dzu"), Cell(suffix="bdzu"))))]
    [('bdzu', ''), ('', 'bdzu')]
    """
    forms = dict.fromkeys(form for cell in affixes for form in cell.edges if len(form) > 1)
    for old, new in permutations(forms, 2):
        if distance(old, new) == 1:
            yield tuple(cell.edited(lambda form: {old: new}.get(form, form)) for cell in affixes)  # noqa: B023


def _heard(word: Packed, root: Packed, reshaping: Reshaping | None) -> Cell:
    prefix, suffix = margins(word, Cell(reshaping=reshaping).reshaped(root))
    return Cell(prefix.replace(root, COPY, 1), suffix.replace(root, COPY, 1), reshaping)


def _other_cells(
    at: int, cell: Cell, analyses: Analyses, roots: Sequence[Packed]
) -> Iterator[Cell]:
    rows = zip(map(dict, analyses.paradigms), roots, strict=True)
    words = [(row[at], root) for row, root in rows if at in row]
    heard = [_heard(word, root, cell.reshaping) for word, root in words]
    bare = [(root, word.removeprefix(cell.prefix)) for word, root in words]
    for reshaping in dict.fromkeys([cell.reshaping, None, *analyses.reshapings.seen_in(bare)]):
        yield from _commonest((_heard(word, root, reshaping) for word, root in words), 1)
    for prefix in [*_commonest(cut.prefix for cut in heard), cell.prefix[:-1], ""]:
        yield cell._replace(prefix=prefix)
    for suffix in [*_commonest(cut.suffix for cut in heard), cell.suffix[1:], ""]:
        yield cell._replace(suffix=suffix)
    cut = [cell.stems(word)[0] for word, _ in words]
    for first in _commonest((stem[0] for stem in cut), 2, bounds.SHARED):
        yield cell._replace(prefix=cell.prefix + first)
    for last in _commonest((stem[-1] for stem in cut), 2, bounds.SHARED):
        yield cell._replace(suffix=last + cell.suffix)


def _shifted(affixes: Affixes, paradigms: Sequence[Paradigm]) -> Iterator[Affixes]:
    """Give the root the first segment of the suffixes, or give them the last of the root."""
    lasts = [
        [stems(w, *c.edges)[0][-1] for w in _column(paradigms, n)] for n, c in enumerate(affixes)
    ]
    for group in dict.fromkeys(frozenset(at for at, _ in words) for words in _groups(paradigms)):

        def edited(added: Packed, dropped: Packed, group: frozenset[int] = group) -> Affixes:
            return tuple(
                cell._replace(suffix=added + cell.suffix.removeprefix(dropped))
                if at in group
                else cell
                for at, cell in enumerate(affixes)
            )

        for last in _commonest(
            (segment for at in sorted(group) for segment in lasts[at]), 2, bounds.SHARED
        ):
            yield edited(last, "")
        for first in _commonest((affixes[at].suffix[:1] for at in sorted(group)), 2):
            yield edited("", first)


def _groups(paradigms: Sequence[Paradigm]) -> list[Paradigm]:
    """Columns that share no row, as those of nouns and of verbs, are cut apart from each other."""
    groups: list[dict[int, Packed]] = []
    for paradigm in map(dict, paradigms):
        for group in [other for other in groups if other.keys() & paradigm.keys()]:
            groups.remove(group)
            paradigm |= group
        groups.append(paradigm)
    return [tuple(group.items()) for group in groups]


def _mirror(affixes: Affixes) -> Affixes:
    return tuple(
        cell._replace(prefix=cell.suffix[::-1], suffix=cell.prefix[::-1]) for cell in affixes
    )


def _column(paradigms: Sequence[Paradigm], column: int) -> list[Packed]:
    return [word for paradigm in paradigms for at, word in paradigm if at == column]


def _shared_edges(words: list[Packed]) -> Cell:
    """The longest beginning and ending that most of a column's words have."""
    if len(words) < 2:
        return Cell()
    return Cell(_shared_start(words), _shared_start([word[::-1] for word in words])[::-1])


def _shared_start(words: list[Packed]) -> Packed:
    starts = Counter(word[:length] for word in words for length in range(len(word)))
    return max((start for start in starts if 2 * starts[start] > len(words)), key=len)


def _commonest(
    items: Iterable[Item], most: int = bounds.ALLOMORPHS, share: float = 0
) -> list[Item]:
    counts = Counter(items)
    return [item for item, n in counts.most_common(most) if n >= share * counts.total()]
