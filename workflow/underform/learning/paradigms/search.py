"""The search for the affixes and rules that make a grid shortest. The roots follow from them."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator

from underform.grammar import cost
from underform.learning.ordering import bounds
from underform.learning.ordering.descent import Descent
from underform.learning.ordering.proposals import Proposer
from underform.learning.ordering.revision import without_half_measures
from underform.learning.paradigms.affixes import first_guess
from underform.learning.paradigms.allophones import without_allophones
from underform.learning.paradigms.analyses import Affixes, Analyses, Cell, Solution
from underform.learning.paradigms.flips import flips
from underform.learning.paradigms.rivals import rivals
from underform.learning.tolerance import Tolerance


def solve(analyses: Analyses, columns: int, tolerance: Tolerance) -> Solution:
    """Take the first move that leads lower, until none does or the effort is spent."""
    search = _Search(analyses, Proposer(analyses.derivations, tolerance))
    grids = [analyses, *analyses.with_other_accents()]
    guesses = dict.fromkeys(first_guess(g, columns, p) for g in grids for p in cost.UNEXPLAINED)
    best = search.start(guesses)
    while lower := _first_shorter(search.moves(best), best):
        best = lower
    if best.affixes == (Cell(),):
        return Solution(best.affixes, without_allophones(best.trial, analyses, search.cautious))
    return Solution(best.affixes, without_half_measures(best.trial))


class _Search:
    def __init__(self, analyses: Analyses, proposer: Proposer) -> None:
        self.analyses, self.proposer = analyses, proposer
        self.cautious = Descent(proposer, cautious=True)
        self.bold = Descent(proposer, cautious=False)
        self.familiar = Descent(proposer, cautious=True, only_known=True)
        self._tried: set[tuple[object, ...]] = set()
        self._rivals_tried = defaultdict[tuple[Descent, Affixes], set[Affixes]](set)

    def start(self, guesses: Collection[Affixes]) -> Solution:
        """The best that comes of these affixes, with rules found from nothing."""
        bare = [*map(self._without_rules, guesses)]
        settled = self._by_known_processes(bare)
        best = Solution(settled.affixes, self.cautious.descend(settled.trial))
        for affixes, trial in dict.fromkeys([self._without_rules(settled.affixes), *bare]):
            for descent in (self.cautious, self.bold):
                best = _shorter(best, Solution(affixes, descent.descend(trial, best.trial)))
        return best

    def _without_rules(self, affixes: Affixes) -> Solution:
        return Solution(affixes, self.analyses.sample(affixes).trial(()))

    def _by_known_processes(self, starts: Iterable[Solution]) -> Solution:
        """Settle the affixes before any odd rule can be made up to cover for a wrong one."""
        best = _shorter(*(Solution(a, self.familiar.descend(trial)) for a, trial in starts))
        effort = self.analyses.effort
        enough = effort.left - bounds.SETTLING_STEPS
        while best.trial.outcome.wrong and effort.left > enough:
            if not (lower := _first_shorter(self._other_affixes(best, self.familiar), best)):
                break
            best = lower
        return best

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
        tried = self._rivals_tried[descent, best.affixes]
        for affixes, trial in rivals(best, self.analyses, self.proposer, tried):
            tried.add(affixes)
            yield Solution(affixes, descent.descend(trial, best.trial))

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


def _shorter(*solutions: Solution) -> Solution:
    return min(solutions, key=lambda solution: solution.bits)


def _first_shorter(solutions: Iterable[Solution], best: Solution) -> Solution | None:
    return next((solution for solution in solutions if solution.bits < best.bits), None)


def _in_turn(*kinds: Iterator[Solution]) -> Iterator[Solution]:
    """One of each kind, then another of each. None is worked out before its turn."""
    waiting = deque(kinds)
    while waiting:
        if solution := next(kind := waiting.popleft(), None):
            waiting.append(kind)
            yield solution
