"""The search for the affixes and rules that make a grid shortest. The roots follow from them."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator

from underform.grammar import cost
from underform.learning.ordering import bounds
from underform.learning.ordering.descent import Descent
from underform.learning.ordering.proposals import Proposer
from underform.learning.ordering.revision import without_half_measures
from underform.learning.paradigms.affixes import Affixes, Cell
from underform.learning.paradigms.allophones import without_allophones
from underform.learning.paradigms.first_cut import WithoutRules
from underform.learning.paradigms.grid import PackedGrid, Solution
from underform.learning.paradigms.inversions import inversions
from underform.learning.paradigms.rivals import rivals
from underform.learning.tolerance import Tolerance


def solve(grid: PackedGrid, columns: int, tolerance: Tolerance) -> Solution:
    """Take the first move that leads lower, until none does or the budget is spent.

    >>> from underform.dataset.features import panphon
    >>> dutch = ["hɔnt hɔndən", "kɑt kɑtən", "vɛp vɛbən", "lɪp lɪpən", "rat radən"]
    >>> features = panphon().of("abdhklnprtvɑɔəɛɪ")
    >>> grid = PackedGrid.of([dict(enumerate(row.split())) for row in dutch], features, {})
    >>> (singular, plural), best = solve(grid, 2, Tolerance())
    >>> print(*map(grid.unpack, [*best.fit.roots, plural.suffix]), *best.order)
    hɔnd kɑt vɛb lɪp rad ən [−son] → [−voi] / _ #
    """
    search = Search(grid, Proposer(grid.derivations, tolerance))
    grids = [grid, *grid.with_other_accents()]
    pricings = (WithoutRules(each, price) for each in grids for price in cost.UNEXPLAINED)
    guesses = dict.fromkeys(pricing.best_affixes(columns) for pricing in pricings)
    best = search.start(guesses)
    while lower := _first_shorter(search.moves(best), best):
        best = lower
    if best.affixes == (Cell(),):
        return Solution(best.affixes, without_allophones(best.hypothesis, grid, search.cautious))
    return Solution(best.affixes, without_half_measures(best.hypothesis))


class Search:
    """It remembers each move that it has worked out, and never works one out again."""

    def __init__(self, grid: PackedGrid, proposer: Proposer) -> None:
        self.grid, self.proposer = grid, proposer
        self.cautious = Descent(proposer, cautious=True)
        self.bold = Descent(proposer, cautious=False)
        self.familiar = Descent(proposer, cautious=True, only_known=True)
        self.rough = WithoutRules(grid, min(cost.UNEXPLAINED))
        self._tried: set[tuple[object, ...]] = set()
        self._rivals_tried = defaultdict[tuple[Descent, Affixes], set[Affixes]](set)

    def start(self, guesses: Collection[Affixes]) -> Solution:
        """The best that comes of these affixes, with rules found from nothing."""
        bare = [*map(self.without_rules, guesses)]
        settled = self.by_known_processes(bare)
        best = Solution(settled.affixes, self.cautious.descend(settled.hypothesis))
        for affixes, hypothesis in dict.fromkeys([self.without_rules(settled.affixes), *bare]):
            for descent in (self.cautious, self.bold):
                best = _shorter(
                    best, Solution(affixes, descent.descend(hypothesis, best.hypothesis))
                )
        return best

    def without_rules(self, affixes: Affixes) -> Solution:
        return Solution(affixes, self.grid.sample(affixes).hypothesis(()))

    def by_known_processes(self, starts: Iterable[Solution]) -> Solution:
        """Settle the affixes before any odd rule can be made up to cover for a wrong one."""
        best = _shorter(
            *(Solution(a, self.familiar.descend(hypothesis)) for a, hypothesis in starts)
        )
        budget = self.grid.budget
        enough = budget.left - bounds.SETTLING_STEPS
        while best.hypothesis.fit.wrong and budget.left > enough:
            if not (lower := _first_shorter(self.other_affixes(best, self.familiar), best)):
                break
            best = lower
        return best

    def moves(self, best: Solution) -> Iterator[Solution]:
        """Other affixes, other roots and other rules in turn, for as long as there is hope."""
        budget, fit = self.grid.budget, best.hypothesis.fit
        unexplained = best.bits - fit.bits + cost.MISTAKE * len(fit.wrong)
        enough = max(0, budget.left - bounds.PATIENCE - bounds.PATIENCE_PER_BIT * unexplained)
        detours = (Solution(best.affixes, detour) for detour in self.bold.detours(best.hypothesis))
        affixes = self.other_affixes(best, self.cautious)
        for move in _in_turn(affixes, self.inverted_roots(best), detours, self.fullest_roots(best)):
            yield move
            if budget.left <= enough:
                return

    def other_affixes(self, best: Solution, descent: Descent) -> Iterator[Solution]:
        """The most hopeful first, with the rules mended to suit them."""
        tried = self._rivals_tried[descent, best.affixes]
        for affixes, hypothesis in rivals(best, self.rough, self.proposer, tried):
            tried.add(affixes)
            yield Solution(affixes, descent.descend(hypothesis, best.hypothesis))

    def inverted_roots(self, best: Solution) -> Iterator[Solution]:
        """Hold the roots to other forms while the rules are mended, and then let them go."""
        grid, (affixes, hypothesis) = self.grid, best
        candidates = map(grid.forms.composites, grid.stems(affixes))
        for roots in inversions(hypothesis.fit.roots, candidates, grid.sounds)[: bounds.INVERSIONS]:
            if self._first_try("inversion", affixes, roots):
                held = grid.with_roots(affixes, roots).hypothesis(hypothesis.order)
                order = self.cautious.descend(held, hypothesis).order
                yield Solution(
                    affixes, self.bold.descend(hypothesis.sample.hypothesis(order), hypothesis)
                )

    def fullest_roots(self, best: Solution) -> Iterator[Solution]:
        """As a student does, give each root all its contrasts and see what rules it then needs."""
        grid = self.grid
        roots = grid.forms.fullest(grid.stems(best.affixes))
        affixes = grid.unaccented(best.affixes)
        for descent in (self.cautious, self.bold):
            if self._first_try("fullest", affixes, descent):
                held = descent.descend(
                    grid.with_roots(affixes, roots).hypothesis(()), best.hypothesis
                )
                freed = grid.sample(affixes).hypothesis(held.order)
                yield Solution(affixes, descent.descend(freed, best.hypothesis))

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
