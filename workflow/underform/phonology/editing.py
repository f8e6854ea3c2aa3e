"""Making the changes that a rule has found, in all the words at once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from underform.phonology.alphabet import EDGE_CODE
from underform.phonology.arrays import Ints, Mask, spans
from underform.phonology.domain import Domain
from underform.phonology.outputs import ECHO
from underform.phonology.rules import Case, Echo
from underform.phonology.sites import Sites
from underform.phonology.strings import Layout, Strings

#: In segments. A rule that doubles a word again and again is stopped here.
LONGEST_WORD = 1000
_NONE = np.zeros(0, np.intp)


@dataclass(frozen=True)
class Match:
    """The places where one case applies, and what it does there."""

    case: Case
    sites: Sites
    #: Which of those sites.
    chosen: Ints
    #: For each sound of the target, its positions. For an insertion, only the gaps.
    places: list[Ints]
    #: For each piece of the output, its codes.
    output: list[Ints]

    @property
    def cells(self) -> tuple[Ints, Ints]:
        """The row and the column of each morph that changes."""
        rows, columns = self.sites.cells
        return rows[self.chosen], columns[self.chosen]

    def take(self, kept: Ints) -> "Match":
        places = [positions[kept] for positions in self.places]
        output = [codes[kept] for codes in self.output]
        return Match(self.case, self.sites, self.chosen[kept], places, output)


@dataclass(frozen=True)
class Edited:
    strings: Strings
    #: For each splice, in order: the gaps that took a segment, and the positions that lost theirs.
    splices: tuple[tuple[Ints, Ints], ...] = ()

    def moved(self, positions: Ints) -> Ints:
        """Where these segments are now."""
        for inserted, deleted in self.splices:
            inserted_before = inserted.searchsorted(positions, "right")
            deleted_before = deleted.searchsorted(positions)
            positions = positions + inserted_before - deleted_before
        return positions


class _Insertions(NamedTuple):
    """Each array has an item for each new segment."""

    gaps: Ints
    #: Where its case applied. In one gap, what follows the segment before comes first.
    sites: Ints
    #: The morph that it joins.
    rows: Ints
    columns: Ints
    codes: Ints


_NO_INSERTIONS = _Insertions(_NONE, _NONE, _NONE, _NONE, _NONE)


def edit(matches: Sequence[Match], domain: Domain, adjacent: bool) -> Edited:
    """The nth piece of an output takes the place of the target's nth sound; any more follow it.

    So `a i → e` writes e over the a and deletes the i, and `k → k w` inserts w after the k.
    """
    strings, codes = domain.strings, domain.codes.copy()
    deleted, insertions = [_NONE], []
    for match in matches:
        targets = match.places[: len(match.case.target)]
        for positions, new in zip(targets, match.output, strict=False):
            codes[positions] = new
        deleted += targets[len(match.output) :]
        for new in match.output[len(targets) :]:
            last = match.places[-1]
            if targets:
                insertions.append(_Insertions(last + 1, last, *strings.layout.cells(last), new))
            else:
                insertions.append(_Insertions(last, last, *match.cells, new))
    substituted = Strings(strings.symbols, codes, strings.layout)
    edited = _spliced(substituted, np.concatenate(deleted), insertions)
    if any(isinstance(piece, Echo) for match in matches for piece in match.case.output):
        return _echoed(edited, -1 if domain.side == "left" else 1, adjacent)
    return edited


def emptied(strings: Strings, words: Mask) -> Strings:
    """The same strings, with no sound left in some of the words."""
    begin, end = strings.starts[words, 0], strings.starts[words, -1]
    return _spliced(strings, spans(begin, end - begin), []).strings


def _spliced(strings: Strings, deleted: Ints, insertions: Sequence[_Insertions]) -> Edited:
    """The strings with some positions taken out, and new segments put into some gaps."""
    if not len(deleted) and not insertions:
        return Edited(strings)
    new = _NO_INSERTIONS
    if insertions:
        new = _Insertions(*map(np.concatenate, zip(*insertions, strict=True)))
    order = np.lexsort([new.sites, new.gaps])
    gaps, deleted = new.gaps[order], np.sort(deleted)
    codes = _spliced_codes(strings.codes, deleted, gaps, new.codes[order])
    layout = _spliced_layout(strings.layout, deleted, new)
    return Edited(Strings(strings.symbols, codes, layout), ((gaps, deleted),))


def _spliced_codes(old: Ints, deleted: Ints, gaps: Ints, inserted: Ints) -> Ints:
    """Turkish burun loses its second u, and gains one at the end:

    >>> codes = _spliced_codes(np.array([*b"burun"]), np.array([3]), np.array([5]), [*b"u"])
    >>> bytes(codes.tolist())
    b'burnu'
    """
    kept = np.delete(old, deleted) if len(deleted) else old
    deleted_before, inserted_before = deleted.searchsorted(gaps), np.arange(len(gaps))
    is_new = np.zeros(len(kept) + len(gaps), bool)
    is_new[gaps - deleted_before + inserted_before] = True
    codes = np.empty(len(is_new), np.intp)
    codes[is_new] = inserted
    codes[~is_new] = kept
    return codes


def _spliced_layout(layout: Layout, deleted: Ints, new: _Insertions) -> Layout:
    """A morph that grows or shrinks moves the start of every morph after it."""
    starts = layout.starts

    def count_at_next_morph(rows: Ints, columns: Ints) -> Ints:
        return np.bincount(rows * starts.shape[1] + columns + 1, minlength=starts.size)

    growth = count_at_next_morph(new.rows, new.columns)
    growth -= count_at_next_morph(*layout.cells(deleted))
    return Layout(starts + growth.cumsum().reshape(starts.shape))


def _echoed(edited: Edited, step: int, within_morph: bool) -> Edited:
    """Fill in the echoes, each from the segment `step` before it. One with nothing to copy goes."""
    old, layout = edited.strings.codes, edited.strings.layout
    echoes = np.flatnonzero(old == ECHO)
    sources = echoes - step
    while (is_echo_too := old[sources] == ECHO).any():
        sources[is_echo_too] -= step
    codes = old.copy()
    codes[echoes] = old[sources]
    silent = old[sources] == EDGE_CODE
    if within_morph:
        silent |= layout.cells(echoes)[1] != layout.cells(sources)[1]
    final = _spliced(replace(edited.strings, codes=codes), echoes[silent], [])
    return Edited(final.strings, edited.splices + final.splices)
