"""Narrowing down where to try a case, and settling which morph an insertion would belong to."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Literal

import numpy as np

from underform.phonology.alphabet import EDGE_CODE
from underform.phonology.arrays import Ints, Mask
from underform.phonology.domain import Domain
from underform.phonology.matching import LEFTWARDS, Reader
from underform.phonology.rules import JUNCTURE, Case, Sound, Term
from underform.phonology.sites import Sites

#: What a case does: change a segment, or insert just after a +, just before one, or elsewhere.
Kind = Literal["change", "+ _", "_ +", "_"]


class SiteFinder:
    """The sites of one domain, or of some of its positions. Like cases share theirs."""

    def __init__(self, domain: Domain, positions: Ints | None = None) -> None:
        self.domain, self.positions = domain, positions
        self._sites: dict[object, Sites] = {}

    def of(self, case: Case, transparent: Mask | None) -> Sites:
        """The sites worth trying. `transparent` are the codes that the case looks through."""
        everywhere = self.positions is None
        # A cyclic case such as k → ɰ / _ + V has just one site in each word.
        in_cycle = self.domain.side is not None
        offset = _offset(case) if in_cycle and everywhere and transparent is None else None
        # Cases share their sites if they agree in all that `_find` looks at.
        needs_target = transparent is not None or (everywhere and offset is None)
        target = case.target[:1] if needs_target else None
        hidden = None if transparent is None else transparent.tobytes()
        key = (_kind(case), offset, hidden, target)
        if key not in self._sites:
            self._sites[key] = self._find(case, offset, transparent)
        return self._sites[key]

    def _find(self, case: Case, offset: int | None, transparent: Mask | None) -> Sites:
        domain, positions = self.domain, self.positions
        if offset is not None:
            starts = domain.strings.starts
            positions = starts[:, domain.juncture] + offset
            within_word = (starts[:, 0] <= positions) & (positions <= starts[:, -1])
            positions = positions[within_word]
        elif positions is None:
            positions = possible_starts([case], domain)
        if transparent is not None:
            named = case.target[0].among.named if case.target else ()
            visible = ~transparent | domain.alphabet.symbols.mask(named)
            positions = positions[visible[domain.codes[positions]].nonzero()[0]]
        if case.target:
            return Sites(domain, positions)
        return Sites(domain, positions, _hosts(_kind(case), positions, Reader(domain, transparent)))


def possible_starts(cases: Sequence[Case], domain: Domain) -> Ints:
    """The positions at which some case finds the first sound of its target."""
    if not all(case.target for case in cases):
        return np.arange(len(domain.codes))
    wanted = reduce(or_, (domain.alphabet.mask(case.target[0].among) for case in cases))
    return wanted.take(domain.codes).nonzero()[0]


def _kind(case: Case) -> Kind:
    if case.target:
        return "change"
    if case.environment.left[-1:] == (JUNCTURE,):
        return "+ _"
    return "_ +" if case.environment.right[:1] == (JUNCTURE,) else "_"


def _offset(case: Case) -> int | None:
    """How far from the juncture the case applies, if it names one at a fixed distance."""
    behind = _sounds_before_juncture(case.environment.left[::-1])
    if behind is not None:
        return behind
    ahead = _sounds_before_juncture(case.environment.right)
    return None if ahead is None else -ahead - len(case.target)


def _sounds_before_juncture(terms: Sequence[Term]) -> int | None:
    """2 for C V +. None if there is no +, or if anything but plain sounds comes before it."""
    for sounds, term in enumerate(terms):
        if not isinstance(term, Sound):
            return sounds if term == JUNCTURE else None
    return None


def _hosts(kind: Kind, positions: Ints, reader: Reader) -> tuple[Ints, Ints]:
    """The row and the column of the morph that each insertion joins.

    That is the morph on its side of a named +: `∅ → j / + _` gives oda-ja, and `∅ → j / _ +`
    gives odaj-a. With no + to go by, it is the morph that is farther out.
    """
    domain, layout = reader.domain, reader.domain.strings.layout
    rows, next_morph = layout.cells(positions)
    if domain.side and kind != "_":
        column = domain.juncture - 1 if kind == "_ +" else domain.juncture
        return rows, np.full(len(rows), column)

    before = reader.neighbours(positions, LEFTWARDS)
    _, previous_morph = layout.cells(before)
    is_initial = domain.codes[before] == EDGE_CODE
    is_final = next_morph == domain.width
    if kind == "_" or not len(rows):
        has_skipped = before < positions - 1
        joins_previous = ~is_initial & (is_final | has_skipped | (domain.side == "left"))
        columns = np.where(joins_previous, previous_morph, next_morph)
        # In a word with no sound at all, it joins the stem.
        columns[is_initial & is_final] = domain.morphemes.stem - domain.first_column
        return rows, columns

    # At a word's edge, a + can only be that of a silent affix.
    has_morph = domain.morphemes.tagged[rows] > 0
    if kind == "_ +":
        first_morph = has_morph.argmax(axis=1)
        return rows, np.where(is_initial, first_morph, previous_morph)
    last_morph = domain.width - 1 - has_morph[:, ::-1].argmax(axis=1)
    return rows, np.where(is_final, last_morph, next_morph)
