"""A first guess at the affixes, before there are any rules."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from underform.grammar import cost
from underform.learning.ordering.differences import differences
from underform.learning.ordering.sounds import Packed
from underform.learning.paradigms.affixes import Affixes, Cell, Cut, changes_needed, column
from underform.learning.paradigms.grid import PackedGrid
from underform.learning.paradigms.neighbours import neighbours


class ConcreteRoot(NamedTuple):
    """A lexeme's cheapest stem if there are no rules, and what must change to give its words."""

    form: Packed
    bits: float
    alternations: frozenset[tuple[Packed, Packed]]


class WithoutRules:
    """Prices affixes as if each change in a word had a fixed `price`, for its share of a rule."""

    def __init__(self, grid: PackedGrid, price: float) -> None:
        self.grid, self.price, self._root = grid, price, cache(self._cheapest_stem)

    def best_affixes(self, columns: int) -> Affixes:
        """From what each column's words share, move to cheaper affixes while there are any.

        >>> from underform.dataset.features import panphon
        >>> russian = ["xlep xleba", "zup zuba", "les lesa", "dom doma"]
        >>> features = panphon().of("abdelmopsuxz")
        >>> grid = PackedGrid.of([dict(enumerate(row.split())) for row in russian], features, {})
        >>> [grid.unpack(cell.suffix) for cell in WithoutRules(grid, price=4).best_affixes(2)]
        ['', 'a']
        """
        grid = self.grid
        best = grid.as_given(_shared_edges(column(grid.paradigms, at)) for at in range(columns))
        while (cheaper := self._improved(best)) != best:
            best = cheaper
        return best

    def bits(self, affixes: Affixes) -> float:
        """Each kind of alternation is paid for too, since it will need a rule."""
        roots = [*map(self._root, self.grid.cuts(affixes))]
        kinds = {kind for root in roots for kind in root.alternations}
        forms = self.grid.bits(affixes) + sum(root.bits for root in roots)
        return forms + cost.ALTERNATION * len(kinds)

    def _improved(self, start: Affixes) -> Affixes:
        roots = [self._root(cut).form for cut in self.grid.cuts(start)]
        best, least = start, self.bits(start)
        for near in neighbours(start, self.grid, roots):
            # A change in one column carries over to whatever the others have become.
            merged = tuple(n if n != s else b for n, s, b in zip(near, start, best, strict=True))
            if (bits := self.bits(merged)) < least:
                best, least = merged, bits
        return best

    def _cheapest_stem(self, cut: Cut) -> ConcreteRoot:
        stems = dict.fromkeys(stem for cell, word in cut for stem in cell.stems(word))
        bits = {s: self.grid.forms.bits(s) + self.price * changes_needed(s, cut) for s in stems}
        root = min(bits, key=bits.__getitem__)
        changes = (change for cell, word in cut for change in differences(cell.spoken(root), word))
        return ConcreteRoot(root, bits[root], frozenset((c.old, c.new) for c in changes))


def _shared_edges(words: list[Packed]) -> Cell:
    """The longest beginning and ending that most of a column's words have.

    >>> _shared_edges(["ɡəmaxt", "ɡəlɔpt", "ɡəzeːn"]).edges
    ('ɡə', 't')
    """
    if len(words) < 2:
        return Cell()
    return Cell(_shared_start(words), _shared_start([word[::-1] for word in words])[::-1])


def _shared_start(words: list[Packed]) -> Packed:
    starts = Counter(word[:length] for word in words for length in range(len(word)))
    return max((start for start in starts if 2 * starts[start] > len(words)), key=len)
