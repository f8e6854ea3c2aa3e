"""One choice of affixes for a grid's columns."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from rapidfuzz.distance.Levenshtein import distance

from underform.learning.ordering.sounds import AFFIX, NO_AFFIX, Packed, PackedWord
from underform.learning.paradigms.stem_changes import StemChange
from underform.learning.paradigms.stems import COPY, stems
from underform.phonology.rules import SIDES, Side


class Cell(NamedTuple):
    """The affixes of one column, such as those of the German participle.

    >>> participle = Cell(prefix="ɡə", suffix="t")
    >>> participle.spoken("max"), participle.stems("ɡəzaːkt")
    ('ɡəmaxt', ('zaːk',))
    """

    prefix: Packed = ""
    suffix: Packed = ""
    stem_change: StemChange | None = None

    @property
    def edges(self) -> tuple[Packed, Packed]:
        return self.prefix, self.suffix

    def edited(self, edit: Callable[[Packed], Packed]) -> "Cell":
        return Cell(edit(self.prefix), edit(self.suffix), self.stem_change)

    def stems(self, word: Packed) -> tuple[Packed, ...]:
        """What may be the root of this word, the likeliest first."""
        cut = stems(word, self.prefix, self.suffix)
        return tuple(chain(*map(self.stem_change.undone, cut))) if self.stem_change else cut

    def stem_of(self, root: Packed) -> Packed:
        return self.stem_change.on([root])[0] if self.stem_change else root

    def spoken(self, root: Packed) -> Packed:
        return (self.prefix + self.stem_of(root) + self.suffix).replace(COPY, root)

    def word(self, root: Packed) -> PackedWord:
        left, right = (AFFIX if side in self.forms else NO_AFFIX for side in SIDES)
        return (self.prefix + left + self.stem_of(root) + right + self.suffix).replace(COPY, root)

    @property
    def forms(self) -> dict[Side, Packed]:
        """The affixes that its words have. A column with none has a silent suffix."""
        side = self.stem_change and self.stem_change.side
        forms: dict[Side, Packed] = {"left": self.prefix} if self.prefix or side == "left" else {}
        if self.suffix or side == "right" or not forms:
            forms["right"] = self.suffix
        return forms


#: Those of each column.
Affixes = tuple[Cell, ...]
#: The words of one lexeme, each after the number of its column.
Paradigm = tuple[tuple[int, Packed], ...]
#: A paradigm's words, each after its affixes.
Cut = tuple[tuple[Cell, Packed], ...]


def column(paradigms: Sequence[Paradigm], number: int) -> list[Packed]:
    return [word for paradigm in paradigms for at, word in paradigm if at == number]


def changes_needed(root: Packed, cut: Cut) -> int:
    """How many segments the rules must change, if the words are to come from this root.

    >>> changes_needed("xleb", ((Cell(), "xlep"), (Cell(suffix="a"), "xleba")))
    1
    """
    return sum(distance(cell.spoken(root), word) for cell, word in cut)
