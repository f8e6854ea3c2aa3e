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
from underform.phonology.overlaps import without_overlaps
from underform.phonology.rules import JUNCTURE, Boundary, Case, Environment, Rule, Sound
from underform.phonology.sites import Sites

Observer = Callable[[Match], None]

_NOWHERE = np.zeros(0, np.intp)
#: In place of a site that an earlier match has used up.
_SPENT = -1


def apply(rule: Rule, domain: Domain, observe: Observer = lambda match: None) -> Domain:
    """The words as the rule leaves them. `observe` is told wherever a case applies.

    Yawelmani rounds i after u. Only from left to right does each change feed the next:

    >>> from underform import Model
    >>> for option in ("", ", left to right"):
    ...     grammar = Model.from_text(f"rules\\n  i → u / u C* _{option}").grammar
    ...     words = Domain.of_words(["dubini", "xilhin"], grammar.features)
    ...     print(apply(grammar.rules[0], words).strings.words())
    ['dubuni', 'xilhin']
    ['dubunu', 'xilhin']
    """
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
    if rule.direction == "right to left":
        waiting = waiting[::-1]
    word = domain.strings.layout.rows(waiting)
    is_next = np.ones(len(waiting), bool)
    is_next[1:] = word[1:] != word[:-1]
    while len(waiting):
        now = waiting[is_next.nonzero()[0]]
        later = (~is_next).nonzero()[0]
        domain, waiting = _apply_at(now[now != _SPENT], waiting[later], rule, domain, observe)
        # A site's turn comes when the one before it has had its own.
        is_next = is_next[later - 1]
    return domain


def _repeatedly(rule: Rule, domain: Domain, observe: Observer) -> Domain:
    """At once, again and again. A case with no environment waits until no other changes anything.

    Such a rule only fills in archiphonemes, so it comes to an end.
    """
    conditioned = tuple(case for case in rule.cases if case.environment != Environment())
    defaults = [(case,) for case in rule.cases if case.environment == Environment()]
    stages = [
        structs.replace(rule, cases=cases, direction="at once")
        for cases in [conditioned, *defaults]
    ]
    while True:
        for stage in stages:
            after = apply(stage, domain, observe)
            if not np.array_equal(after.codes, domain.codes):
                domain = after
                break
        else:
            return domain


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


def find_matches(rule: Rule, finder: SiteFinder) -> list[Match]:
    """Where each case is the first to fit, judged on the same input."""
    domain = finder.domain
    matches: list[Match] = []
    is_free = np.ones(len(domain.codes), bool)
    for case in rule.cases:
        if case.environment.conditions and not domain.is_open_to(case.environment):
            continue
        reader = Reader(domain, domain.alphabet.transparent(case))
        sites = finder.of(case, reader.transparent)
        chosen = sites.met(*case.environment.conditions, *case.target[:1]).nonzero()[0]
        if not len(chosen):
            continue
        # An insertion competes with the segment beyond it, looking away from the root.
        looks_left = not case.target and domain.side == "left"
        contested = sites.positions - 1 if looks_left else sites.positions
        if matches:
            chosen = chosen[is_free[contested[chosen]]]
        chosen = _open_to(rule, sites, chosen)
        if len(chosen) and (match := _match(case, sites, chosen, reader)):
            is_free[contested[match.chosen]] = False
            matches.append(match)
    return without_overlaps(matches) if rule.direction == "at once" else matches


def _open_to(rule: Rule, sites: Sites, chosen: Ints) -> Ints:
    """Those sites that no root shields from the rule, and that are within its reach."""
    domain = sites.domain
    resisting = domain.morphemes.resisting(rule.name)
    if resisting is not None:
        chosen = chosen[~resisting[sites.roots[chosen]]]
    if rule.adjacent:
        _, columns = sites.cells
        chosen = chosen[columns[chosen] == domain.inner]
    return chosen


def _match(case: Case, sites: Sites, chosen: Ints, reader: Reader) -> Match | None:
    """Those of the chosen sites where the case finds its sounds, and has something to give."""
    readings = reader.case(case, sites.positions[chosen])
    if not len(readings.site):
        return None
    chosen = chosen[readings.site]
    if case.target:
        places = [readings.bound["target", number] for number in range(len(case.target))]
    else:
        places = [_gaps(case, sites, chosen, reader)]
    match = Match(case, sites, chosen, places, output_codes(case, readings, reader.domain))

    # A change of features may ask for a segment that cannot be.
    impossible = [codes == NO_SEGMENT for codes in match.output if NO_SEGMENT in codes]
    ambiguous = _has_several_readings(case.environment)
    if not impossible and not ambiguous:
        return match
    kept = np.flatnonzero(~np.any(impossible, axis=0)) if impossible else np.arange(len(chosen))
    if ambiguous:
        first_of_each_site, _ = distinct_rows(readings.site[kept])
        kept = kept[first_of_each_site]
    return match.take(kept) if len(kept) else None


def _has_several_readings(environment: Environment) -> bool:
    """Whether it could fit one site in more than one way, as C* or (V) can."""
    terms = (*environment.left, *environment.right)
    return not all(isinstance(term, Sound | Boundary) for term in terms)


def _gaps(case: Case, sites: Sites, chosen: Ints, reader: Reader) -> Ints:
    """An insertion stays beside the segment before it, on this side of any marks."""
    gaps = sites.positions[chosen]
    if case.environment.left[-1:] != (JUNCTURE,):
        before = reader.neighbours(gaps, LEFTWARDS)
        gaps = np.where(reader.domain.codes[before] == EDGE_CODE, gaps, before + 1)
    # It may not stray out of the morph that it belongs to.
    rows, columns = (axis[chosen] for axis in sites.cells)
    starts = reader.domain.strings.starts
    return gaps.clip(starts[rows, columns], starts[rows, columns + 1])
