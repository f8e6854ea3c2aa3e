"""Applying a rule to many words at once. Every rule of every grammar is applied here."""

from collections.abc import Callable

import numpy as np
from msgspec import structs

from underform.phonology.alphabet import EDGE_CODE, NO_SEGMENT
from underform.phonology.arrays import Ints, distinct_rows
from underform.phonology.candidates import SiteFinder, possible_starts
from underform.phonology.domain import Domain
from underform.phonology.editing import Match, edit
from underform.phonology.matching import LEFTWARDS, Reader
from underform.phonology.outputs import output_codes
from underform.phonology.rules import JUNCTURE, Boundary, Case, Environment, Rule, Sound
from underform.phonology.sites import Sites

Observer = Callable[[Match], None]

_NOWHERE = np.zeros(0, np.intp)
#: In place of a site that an earlier match has used up.
_SPENT = -1


def apply(rule: Rule, domain: Domain, observe: Observer = lambda match: None) -> Domain:
    """The words as the rule leaves them. `observe` is told wherever a case applies."""
    if rule.side and rule.side != domain.side:
        return domain
    if rule.direction == "at once":
        return _apply_at(None, _NOWHERE, rule, domain, observe)[0]
    if rule.direction == "repeatedly":
        return _repeatedly(rule, domain, observe)
    return _in_order(rule, domain, observe)


def _in_order(rule: Rule, domain: Domain, observe: Observer) -> Domain:
    """Each round takes the next site of every word, so that it sees what earlier rounds did."""
    waiting = possible_starts(rule.cases, domain)
    rows = domain.strings.layout.rows(waiting)
    if rule.direction == "right to left":
        waiting, rows = waiting[::-1], rows[::-1]
    is_next = np.ones(len(waiting), bool)
    is_next[1:] = rows[1:] != rows[:-1]
    while len(waiting):
        now, later = is_next.nonzero()[0], (~is_next).nonzero()[0]
        positions = waiting[now]
        domain, waiting = _apply_at(
            positions[positions != _SPENT], waiting[later], rule, domain, observe
        )
        is_next = is_next[later - 1]
    return domain


def _repeatedly(rule: Rule, domain: Domain, observe: Observer) -> Domain:
    """At once, again and again. A case with no environment waits until no other changes anything.

    Such a rule only fills in archiphonemes, so it comes to an end.
    """
    waiting = [(case,) for case in rule.cases if case.environment == Environment()]
    eager = tuple(case for case in rule.cases if case.environment != Environment())
    stages = [
        structs.replace(rule, cases=cases, direction="at once") for cases in [eager, *waiting]
    ]
    while True:
        outcomes = (apply(stage, domain, observe) for stage in stages)
        changed = next(
            (after for after in outcomes if not np.array_equal(after.codes, domain.codes)), None
        )
        if changed is None:
            return domain
        domain = changed


def _apply_at(
    positions: Ints | None, later: Ints, rule: Rule, domain: Domain, observe: Observer
) -> tuple[Domain, Ints]:
    """Apply the rule here, or everywhere, and say where the `later` sites are afterwards."""
    matches = find_matches(rule, SiteFinder(domain, positions))
    if not matches:
        return domain, later
    for match in matches:
        observe(match)
    edited = edit(matches, domain, rule.adjacent)
    moved = edited.moved(later)
    if any(len(case.target) > 1 for case in rule.cases) and len(later):
        used = np.concatenate([places for match in matches for places in match.places])
        moved = np.where((later == _SPENT) | np.isin(later, used), _SPENT, moved)
    return domain.with_strings(edited.strings), moved


def find_matches(rule: Rule, candidates: SiteFinder) -> list[Match]:
    """Where each case is the first to fit, judged on the same input."""
    domain, matches = candidates.domain, list[Match]()
    free = np.ones(len(domain.codes), bool)
    for case in rule.cases:
        if case.environment.conditions and not domain.is_open_to(case.environment):
            continue
        reader = Reader(domain, domain.alphabet.transparent(case))
        sites = candidates.of(case, reader.transparent)
        chosen = sites.met(*case.environment.conditions, *case.target[:1]).nonzero()[0]
        if not len(chosen):
            continue
        # An insertion competes with the segment beyond it, looking away from the root.
        backwards = not case.target and domain.side == "left"
        contested = sites.positions - 1 if backwards else sites.positions
        chosen = _open_to(rule, sites, chosen[free[contested[chosen]]] if matches else chosen)
        if len(chosen) and (match := _match(case, sites, chosen, reader)):
            free[contested[match.chosen]] = False
            matches.append(match)
    return _without_overlaps(matches, rule.direction == "at once")


def _open_to(rule: Rule, sites: Sites, chosen: Ints) -> Ints:
    """Those sites that no root shields from the rule, and that are within its reach."""
    domain = sites.domain
    if (resisting := domain.morphemes.resisting(rule.name)) is not None:
        chosen = chosen[~resisting[sites.roots[chosen]]]
    return chosen[sites.cells[1][chosen] == domain.inner] if rule.adjacent else chosen


def _match(case: Case, sites: Sites, chosen: Ints, reader: Reader) -> Match | None:
    readings = reader.case(case, sites.positions[chosen])
    if not len(readings.site):
        return None
    chosen = chosen[readings.site]
    places = [readings.bound["target", number] for number in range(len(case.target))]
    output = output_codes(case, readings, reader.domain)
    match = Match(case, sites, chosen, places or [_gaps(case, sites, chosen, reader)], output)
    branches = not all(
        isinstance(t, Sound | Boundary) for t in (*case.environment.left, *case.environment.right)
    )
    impossible = [codes == NO_SEGMENT for codes in output if NO_SEGMENT in codes]
    if not impossible and not branches:
        return match
    kept = (~np.logical_or.reduce([np.zeros(len(chosen), bool), *impossible])).nonzero()[0]
    if branches:
        kept = kept[distinct_rows(readings.site[kept])[0]]
    return match.take(kept) if len(kept) else None


def _gaps(case: Case, sites: Sites, chosen: Ints, reader: Reader) -> Ints:
    """An insertion stays beside the segment before it, on this side of any marks."""
    gaps, (rows, columns) = sites.positions[chosen], (axis[chosen] for axis in sites.cells)
    if case.environment.left[-1:] != (JUNCTURE,):
        before = reader.neighbours(gaps, LEFTWARDS)
        gaps = np.where(reader.domain.codes[before] == EDGE_CODE, gaps, before + 1)
    starts = reader.domain.strings.starts
    return gaps.clip(starts[rows, columns], starts[rows, columns + 1])


def _without_overlaps(matches: list[Match], at_once: bool) -> list[Match]:
    """Of two targets that share a segment, the left one wins."""
    if not at_once or all(len(match.places) == 1 for match in matches):
        return matches
    # In half steps, so that a gap lies between its two segments.
    begin = np.concatenate([2 * m.sites.positions[m.chosen] + bool(m.case.target) for m in matches])
    end = np.concatenate([2 * m.places[-1] + bool(m.case.target) for m in matches])
    order = begin.argsort()
    while True:
        clashes = np.append(False, begin[order[1:]] <= np.maximum.accumulate(end[order[:-1]]))
        if not clashes.any():
            break
        # One that clashes only with a loser may yet stand, so each round drops just the first.
        order = order[~clashes | np.roll(clashes, 1)]
    stands = np.isin(np.arange(len(begin)), order)
    parts = np.split(stands, np.cumsum([len(match.chosen) for match in matches[:-1]], dtype=int))
    return [m.take(kept.nonzero()[0]) for m, kept in zip(matches, parts, strict=True) if kept.any()]
