"""Finding a change's environment: that of a known process if one will do, and else any other."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from underform.grammar import cost
from underform.grammar.pricing.rules import case_bits
from underform.learning.ordering import bounds
from underform.learning.ordering.cases import case_of
from underform.learning.ordering.contexts import Contexts
from underform.learning.ordering.places import Slots
from underform.learning.search.conditions import Options, RuleSearch
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import Ints
from underform.phonology.rules import Case


def best_cases(
    table: Contexts, processes: Iterable[Slots], tolerance: Tolerance, only_known: bool
) -> list[Case]:
    """The best few, by what they gain at the sites less their own bits."""
    change, gains, sounds = table.change, table.gains, table.language
    helped, harmed = gains > 0, gains <= -cost.MISTAKE

    def is_productive(rows: Ints) -> bool:
        hits, misses = int(np.count_nonzero(helped[rows])), int(np.count_nonzero(harmed[rows]))
        return hits > 0 and tolerance.productive(hits + misses, hits)

    weights = np.array([gains.clip(min=0), (-gains).clip(min=0)])
    search = RuleSearch(table, weights, np.ones(len(table), bool), is_productive, change.barred)
    saved: dict[Case, float] = {}
    for options in _environments(search, table, processes, only_known):
        if is_productive(rows := search.meeting(options)):
            case = case_of(change, [*options, *table.skipped(options)], sounds)
            saved[case] = gains[rows].sum() - case_bits(case, sounds.recogniser)
    best = sorted(saved, key=lambda case: -saved[case])[: bounds.RULES]
    # What spreads may do so everywhere, once the roots are chosen to suit it.
    if change.source and not only_known:
        best = list(dict.fromkeys([*best, case_of(change, (), sounds)]))
    # A segment that is named has no value left for a variable to stand for.
    return [case for case in best if not any(s.variables and s.among.only for s in case.sounds)]


def _environments(
    search: RuleSearch, table: Contexts, processes: Iterable[Slots], only_known: bool
) -> Iterator[Options]:
    fits = {options: search.fit(options) for options in map(table.conditions, processes)}
    for options in sorted(fits, key=lambda process: -fits[process])[: bounds.PROCESSES]:
        if fits[options]:
            yield options
            yield from _narrowed(search, table, options)
    some_process_fits_exactly = 1 in fits.values()
    if not only_known and not some_process_fits_exactly:
        yield from search.best(bounds.FIRST_CONDITIONS)


def _narrowed(search: RuleSearch, table: Contexts, process: Options) -> Iterator[Options]:
    """Such as final devoicing kept to [−cont], where fricatives stay voiced."""
    among = np.logical_and.reduce([option.met for option in process])
    _, losses = search.weights
    if not losses[among].any():
        return
    clashing = {slot for option in process for slot in table.clashing(option.slot)}
    barred = {*search.barred, *(clashing - {option.slot for option in process})}
    narrower = replace(search, table=table.within(process), among=among, barred=barred)
    # The one condition that saves most may be an accident, where two cheap ones would do.
    yield (*process, *narrower.climbed())
    yield (*process, *narrower.grown(()))
