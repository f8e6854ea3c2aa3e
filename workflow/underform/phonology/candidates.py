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
        kind, anchored = _kind(case), self.domain.side and self.positions is None
        offset = _offset(case) if anchored and transparent is None else None
        by_target = transparent is not None or (self.positions is None and offset is None)
        hidden = None if transparent is None else transparent.tobytes()
        key = (kind, offset, hidden, case.target[:1] if by_target else None)
        if key not in self._sites:
            self._sites[key] = self._find(case, offset, transparent)
        return self._sites[key]

    def _find(self, case: Case, offset: int | None, transparent: Mask | None) -> Sites:
        domain, positions = self.domain, self.positions
        if offset is not None:
            starts = domain.strings.starts
            positions = starts[:, domain.juncture] + offset
            positions = positions[(starts[:, 0] <= positions) & (positions <= starts[:, -1])]
        elif positions is None:
            positions = possible_starts([case], domain)
        if transparent is not None:
            named = case.target[0].among.named if case.target else ()
            possible = ~transparent | domain.alphabet.symbols.mask(named)
            positions = positions[possible[domain.codes[positions]].nonzero()[0]]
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
    if (behind := _distance(case.environment.left[::-1])) is not None:
        return behind
    ahead = _distance(case.environment.right)
    return None if ahead is None else -ahead - len(case.target)


def _distance(terms: Sequence[Term]) -> int | None:
    plain = next((n for n, term in enumerate(terms) if not isinstance(term, Sound)), None)
    return plain if plain is not None and terms[plain] == JUNCTURE else None


def _hosts(kind: Kind, positions: Ints, reader: Reader) -> tuple[Ints, Ints]:
    """An insertion joins the morph on its side of a named +, and else the one farther out."""
    domain, layout = reader.domain, reader.domain.strings.layout
    rows, following = layout.cells(positions)
    if domain.side and kind != "_":
        return rows, np.full(len(rows), domain.juncture - (kind == "_ +"))
    before = reader.neighbours(positions, LEFTWARDS)
    preceding = layout.cells(before)[1]
    initial, final = domain.codes[before] == EDGE_CODE, following == domain.width
    if kind == "_" or not len(rows):
        outermost = np.where(initial, domain.morphemes.stem - domain.first_column, preceding)
        backwards = final | (before < positions - 1) | (domain.side == "left")
        return rows, np.where(np.where(initial, final, backwards), outermost, following)
    # At a word's edge, a + can only be that of a silent affix.
    filled = domain.morphemes.tagged[rows] > 0
    if kind == "_ +":
        return rows, np.where(initial, filled.argmax(axis=1), preceding)
    return rows, np.where(final, domain.width - 1 - filled[:, ::-1].argmax(axis=1), following)
