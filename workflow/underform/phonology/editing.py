"""Making the changes that a rule has found, in all the words at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from underform.phonology.alphabet import EDGE_CODE
from underform.phonology.arrays import Ints, Mask, spans
from underform.phonology.domain import Domain
from underform.phonology.outputs import ECHO
from underform.phonology.rules import Case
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
        places, output = ([column[kept] for column in part] for part in (self.places, self.output))
        return Match(self.case, self.sites, self.chosen[kept], places, output)


@dataclass(frozen=True)
class Edited:
    strings: Strings
    #: For each splice, in order: the gaps that took a segment, and the positions that lost theirs.
    splices: tuple[tuple[Ints, Ints], ...] = ()

    def moved(self, positions: Ints) -> Ints:
        """Where these segments are now."""
        for inserted, deleted in self.splices:
            gained, lost = (
                inserted.searchsorted(positions, "right"),
                deleted.searchsorted(positions),
            )
            positions = positions + gained - lost
        return positions


def edit(matches: Sequence[Match], domain: Domain, adjacent: bool) -> Edited:
    """The nth piece of an output takes the place of the target's nth sound; any more follow it."""
    strings, codes = domain.strings, domain.codes.copy()
    deleted, insertions = [_NONE], []
    for match in matches:
        targets = match.places[: len(match.case.target)]
        for positions, new in zip(targets, match.output, strict=False):
            codes[positions] = new
        deleted += targets[len(match.output) :]
        for new in match.output[len(targets) :]:
            last = match.places[-1]
            hosts = strings.layout.cells(last) if targets else match.cells
            # In one gap, what follows the segment before comes first.
            insertions.append((last + bool(targets), last, *hosts, new))
    edited = _spliced(
        Strings(strings.symbols, codes, strings.layout), np.concatenate(deleted), insertions
    )
    if not any((new[:1] == ECHO).any() for match in matches for new in match.output):
        return edited
    return _echoed(edited, -1 if domain.side == "left" else 1, adjacent)


def emptied(strings: Strings, words: Mask) -> Strings:
    """The same strings, with no sound left in some of the words."""
    begin, end = strings.starts[words, 0], strings.starts[words, -1]
    return _spliced(strings, spans(begin, end - begin), []).strings


def _spliced(strings: Strings, deleted: Ints, insertions: Sequence[tuple[Ints, ...]]) -> Edited:
    if not len(deleted) and not insertions:
        return Edited(strings)
    parts = [np.concatenate(part) for part in zip(*insertions, strict=True)] or [_NONE] * 5
    gaps, origins, rows, columns, new = parts
    order = np.lexsort([origins, gaps])
    inserted, deleted = gaps[order], np.sort(deleted)
    kept = np.delete(strings.codes, deleted) if len(deleted) else strings.codes
    codes, is_new = np.empty(len(kept) + len(new), np.intp), np.zeros(len(kept) + len(new), bool)
    is_new[inserted - deleted.searchsorted(inserted) + np.arange(len(new))] = True
    codes[is_new], codes[~is_new] = new[order], kept
    # A morph that grows moves every start after its own.
    size, width = strings.starts.size, strings.starts.shape[1]
    lost_rows, lost_columns = strings.layout.cells(deleted)
    growth = np.bincount(rows * width + columns + 1, minlength=size)
    growth -= np.bincount(lost_rows * width + lost_columns + 1, minlength=size)
    starts = strings.starts + growth.cumsum().reshape(strings.starts.shape)
    return Edited(Strings(strings.symbols, codes, Layout(starts)), ((inserted, deleted),))


def _echoed(edited: Edited, step: int, within_morph: bool) -> Edited:
    """Fill in the echoes. One with nothing to copy goes."""
    strings = edited.strings
    echoes = np.flatnonzero(strings.codes == ECHO)
    sources = echoes - step
    while (chained := strings.codes[sources] == ECHO).any():
        sources[chained] -= step
    strings.codes[echoes] = strings.codes[sources]
    silent = strings.codes[sources] == EDGE_CODE
    if within_morph:
        silent |= strings.layout.cells(echoes)[1] != strings.layout.cells(sources)[1]
    final = _spliced(strings, echoes[silent], [])
    return Edited(final.strings, edited.splices + final.splices)
