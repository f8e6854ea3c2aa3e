"""The choices of affixes that are one step from a given choice."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import TypeVar

from rapidfuzz.distance.Levenshtein import distance

from underform.learning.ordering import bounds
from underform.learning.ordering.sounds import Packed
from underform.learning.paradigms.affixes import Affixes, Cell, Paradigm, column
from underform.learning.paradigms.grid import PackedGrid
from underform.learning.paradigms.stem_changes import StemChange
from underform.learning.paradigms.stems import COPY, margins, stems

Item = TypeVar("Item")


def neighbours(affixes: Affixes, grid: PackedGrid, roots: Sequence[Packed]) -> list[Affixes]:
    """With one column's affix changed, or with a boundary moved in every column.

    If Spanish gato, gatos is taken for /gato/ with -∅ and -s, one neighbour has -o and -os.

    >>> from underform.dataset.features import panphon
    >>> features = panphon().of("aostɡ")
    >>> grid = PackedGrid.of([{0: "ɡato", 1: "ɡatos"}, {0: "oso", 1: "osos"}], features, {})
    >>> pack = grid.sounds.pack
    >>> near = neighbours((Cell(), Cell(suffix=pack("s"))), grid, [pack("ɡato"), pack("oso")])
    >>> (Cell(suffix=pack("o")), Cell(suffix=pack("os"))) in near
    True
    """
    paradigms = grid.paradigms
    found = [
        (*affixes[:at], cell, *affixes[at + 1 :])
        for at in range(len(affixes))
        for cell in _other_cells(at, affixes[at], grid, roots)
    ]
    found += _unified(affixes)
    mirrored = [tuple((at, word[::-1]) for at, word in paradigm) for paradigm in paradigms]
    found += _shifted(affixes, paradigms)
    found += map(_mirror, _shifted(_mirror(affixes), mirrored))
    return [near for near in dict.fromkeys(map(grid.as_given, found)) if near != affixes]


def _unified(affixes: Affixes) -> Iterator[Affixes]:
    """Two affixes that differ in one segment may be one morph.

    >>> [cell.edges for cell in next(_unified((Cell(prefix="dzu"), Cell(suffix="bdzu"))))]
    [('bdzu', ''), ('', 'bdzu')]
    """
    forms = dict.fromkeys(form for cell in affixes for form in cell.edges if len(form) > 1)
    for old, new in permutations(forms, 2):
        if distance(old, new) == 1:
            yield tuple(cell.edited(lambda form: {old: new}.get(form, form)) for cell in affixes)  # noqa: B023


def _heard(word: Packed, root: Packed, stem_change: StemChange | None) -> Cell:
    """The affixes as they stand in this one word."""
    prefix, suffix = margins(word, Cell(stem_change=stem_change).stem_of(root))
    return Cell(prefix.replace(root, COPY, 1), suffix.replace(root, COPY, 1), stem_change)


def _other_cells(at: int, cell: Cell, grid: PackedGrid, roots: Sequence[Packed]) -> Iterator[Cell]:
    """For one column: a common allomorph, or an affix that is a segment shorter or longer."""
    rows = zip(map(dict, grid.paradigms), roots, strict=True)
    words = [(row[at], root) for row, root in rows if at in row]
    heard = [_heard(word, root, cell.stem_change) for word, root in words]
    bare = [(root, word.removeprefix(cell.prefix)) for word, root in words]
    for stem_change in dict.fromkeys([cell.stem_change, None, *grid.stem_changes.seen_in(bare)]):
        yield from _commonest((_heard(word, root, stem_change) for word, root in words), 1)
    for prefix in [*_commonest(cut.prefix for cut in heard), cell.prefix[:-1], ""]:
        yield cell._replace(prefix=prefix)
    for suffix in [*_commonest(cut.suffix for cut in heard), cell.suffix[1:], ""]:
        yield cell._replace(suffix=suffix)
    cut = [cell.stems(word)[0] for word, _ in words]
    for first in _commonest((stem[0] for stem in cut), bounds.EDGES, bounds.SHARED):
        yield cell._replace(prefix=cell.prefix + first)
    for last in _commonest((stem[-1] for stem in cut), bounds.EDGES, bounds.SHARED):
        yield cell._replace(suffix=last + cell.suffix)


def _shifted(affixes: Affixes, paradigms: Sequence[Paradigm]) -> Iterator[Affixes]:
    """Give the root the first segment of the suffixes, or give them the last of the root."""
    for group in _connected_columns(paradigms):
        cut = (stems(word, *affixes[at].edges)[0] for at in group for word in column(paradigms, at))
        lasts = _commonest((stem[-1] for stem in cut), bounds.EDGES, bounds.SHARED)
        firsts = _commonest((affixes[at].suffix[:1] for at in group), bounds.EDGES)
        for added, dropped in [*((last, "") for last in lasts), *(("", first) for first in firsts)]:
            yield tuple(
                cell._replace(suffix=added + cell.suffix.removeprefix(dropped))
                if at in group
                else cell
                for at, cell in enumerate(affixes)
            )


def _connected_columns(paradigms: Sequence[Paradigm]) -> list[list[int]]:
    """Columns that share no row, as those of nouns and of verbs, are cut apart from each other.

    >>> _connected_columns([((0, "ɡato"), (1, "ɡatos")), ((2, "kanto"), (3, "kantas"))])
    [[0, 1], [2, 3]]
    """
    groups: list[set[int]] = []
    for columns in ({at for at, _ in paradigm} for paradigm in paradigms):
        joined = columns.union(*(group for group in groups if group & columns))
        groups = [*(group for group in groups if not group & columns), joined]
    return [*map(sorted, groups)]


def _mirror(affixes: Affixes) -> Affixes:
    return tuple(
        cell._replace(prefix=cell.suffix[::-1], suffix=cell.prefix[::-1]) for cell in affixes
    )


def _commonest(
    items: Iterable[Item], most: int = bounds.ALLOMORPHS, share: float = 0
) -> list[Item]:
    counts = Counter(items)
    return [item for item, n in counts.most_common(most) if n >= share * counts.total()]
