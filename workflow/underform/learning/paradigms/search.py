"""The search for the affixes and rules that make a grid shortest. The roots follow from them."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from underform.grammar import cost
from underform.learning.ordering import bounds
from underform.learning.ordering.descent import Descent
from underform.learning.ordering.proposals import Proposer
from underform.learning.ordering.revision import without_idle_rules
from underform.learning.ordering.sample import Trial
from underform.learning.paradigms.affixes import first_guess, neighbours, unheard
from underform.learning.paradigms.analyses import Affixes, Analyses
from underform.learning.paradigms.flips import flips
from underform.learning.tolerance import Tolerance


class Solution(NamedTuple):
    affixes: Affixes
    trial: Trial

    @property
    def bits(self) -> float:
        return self.trial.bits


def solve(analyses: Analyses, columns: int, tolerance: Tolerance) -> Solution:
    """Take the first move that leads lower, until none does or the effort is spent."""
    search = _Search(analyses, Proposer(analyses.derivations, tolerance))
    grids = [analyses, *analyses.with_other_accents()]
    guesses = dict.fromkeys(first_guess(g, columns, p) for g in grids for p in cost.UNEXPLAINED)
    starts = [solution for affixes in guesses for solution in search.afresh(affixes)]
    best = min([*starts, *search.by_known_processes(guesses)], key=lambda solution: solution.bits)
    while lower := next((move for move in search.moves(best) if move.bits < best.bits), None):
        best = lower
    return best


class _Search:
    def __init__(self, analyses: Analyses, proposer: Proposer) -> None:
        self.analyses, self.proposer = analyses, proposer
        self.cautious = Descent(proposer, cautious=True)
        self.bold = Descent(proposer, cautious=False)
        self.familiar = Descent(proposer, cautious=True, only_known=True)
        self._tried: set[tuple[object, ...]] = set()
        self._rivals_tried = defaultdict[tuple[Descent, Affixes], set[Affixes]](set)

    def afresh(self, affixes: Affixes) -> Iterator[Solution]:
        """These affixes, with rules found from nothing."""
        for descent in (self.cautious, self.bold):
            yield Solution(affixes, descent.descend(self.analyses.sample(affixes).trial(())))

    def by_known_processes(self, guesses: Iterable[Affixes]) -> Iterator[Solution]:
        """Settle the affixes before any odd rule can be made up to cover for a wrong one."""
        descend, sample = self.familiar.descend, self.analyses.sample
        starts = (Solution(affixes, descend(sample(affixes).trial(()))) for affixes in guesses)
        best = min(starts, key=lambda solution: solution.bits)
        while best.trial.outcome.wrong and self.analyses.effort:
            rivals = self._other_affixes(best, self.familiar)
            if not (lower := next((rival for rival in rivals if rival.bits < best.bits), None)):
                break
            best = lower
        yield Solution(best.affixes, self.cautious.descend(best.trial))
        yield from self.afresh(best.affixes)

    def moves(self, best: Solution) -> Iterator[Solution]:
        """Other affixes, other roots and other rules in turn, for as long as there is hope."""
        effort, outcome = self.analyses.effort, best.trial.outcome
        unexplained = best.bits - outcome.bits + cost.MISTAKE * len(outcome.wrong)
        enough = max(0, effort.left - bounds.PATIENCE - bounds.PATIENCE_PER_BIT * unexplained)
        detours = (Solution(best.affixes, detour) for detour in self.bold.detours(best.trial))
        affixes = self._other_affixes(best, self.cautious)
        for move in _in_turn(affixes, self._flips(best), detours, self._fullest_roots(best)):
            yield move
            if effort.left <= enough:
                return

    def _other_affixes(self, best: Solution, descent: Descent) -> Iterator[Solution]:
        """The most hopeful first, with the rules mended to suit them."""
        analyses, order = self.analyses, best.trial.order
        near = neighbours(best.affixes, analyses, best.trial.outcome.roots)
        near.sort(key=lambda affixes: analyses.rough_bits(affixes, min(cost.UNEXPLAINED)))
        far = unheard(best.affixes, analyses, self._troubled(best))
        tried = self._rivals_tried[descent, best.affixes]
        trials = {
            affixes: without_idle_rules(analyses.sample(affixes).trial(order))
            for kind in (near, far)
            for affixes in [other for other in kind if other not in tried][: 2 * bounds.RIVALS]
        }
        hopes = {key: trial.bits - self.proposer.promised(trial) for key, trial in trials.items()}
        for affixes in sorted(hopes, key=hopes.__getitem__)[: bounds.RIVALS]:
            tried.add(affixes)
            yield Solution(affixes, descent.descend(trials[affixes], best.trial))

    def _troubled(self, best: Solution) -> list[int]:
        """The columns in which a good share of the words come out wrong."""
        outcome = best.trial.outcome
        columns = [at for paradigm in self.analyses.paradigms for at, _ in paradigm]
        is_wrong = outcome.mistakes[outcome.sample.words_of(outcome.chosen)] > 0
        share = np.bincount(columns, is_wrong) / np.bincount(columns).clip(1)
        return [*np.flatnonzero(share >= bounds.SHARED).tolist()]

    def _flips(self, best: Solution) -> Iterator[Solution]:
        """Hold the roots to other forms while the rules are mended, and then let them go."""
        analyses, (affixes, trial) = self.analyses, best
        candidates = map(analyses.candidates.blends, analyses.stems(affixes))
        for roots in flips(trial.outcome.roots, candidates, analyses.sounds)[: bounds.FLIPS]:
            if self._first_try("flip", affixes, roots):
                held = analyses.with_roots(affixes, roots).trial(trial.order)
                order = self.cautious.descend(held, trial).order
                yield Solution(affixes, self.bold.descend(trial.sample.trial(order), trial))

    def _fullest_roots(self, best: Solution) -> Iterator[Solution]:
        """As a student does, give each root all its contrasts and see what rules it then needs."""
        analyses = self.analyses
        roots = analyses.candidates.fullest(analyses.stems(best.affixes))
        affixes = analyses.unaccented(best.affixes)
        for descent in (self.cautious, self.bold):
            if self._first_try("fullest", affixes, descent):
                held = descent.descend(analyses.with_roots(affixes, roots).trial(()), best.trial)
                freed = analyses.sample(affixes).trial(held.order)
                yield Solution(affixes, descent.descend(freed, best.trial))

    def _first_try(self, *move: object) -> bool:
        """Whether a move is new. From now on it is not."""
        new = move not in self._tried
        self._tried.add(move)
        return new


def _in_turn(*kinds: Iterator[Solution]) -> Iterator[Solution]:
    """One of each kind, then another of each. None is worked out before its turn."""
    waiting = deque(kinds)
    while waiting:
        if solution := next(kind := waiting.popleft(), None):
            waiting.append(kind)
            yield solution
