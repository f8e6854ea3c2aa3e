"""The rules that would make a change where it helps, and nowhere else."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial

import numpy as np

from underform.grammar import cost
from underform.learning.ordering.changes import Change
from underform.learning.ordering.conditioning import best_cases
from underform.learning.ordering.contexts import Contexts
from underform.learning.ordering.derivations import Derivations, PricedRule
from underform.learning.ordering.effects import Effects
from underform.learning.ordering.estimates import estimates
from underform.learning.ordering.repairs import Repairs
from underform.learning.ordering.sample import Hypothesis, cheapest
from underform.learning.ordering.sounds import PackedWords, Sounds
from underform.learning.ordering.surroundings import Surroundings
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import Floats, Ints
from underform.phonology.rules import Case, Direction, Rule, Sound


class Proposer:
    def __init__(self, derivations: Derivations, tolerance: Tolerance) -> None:
        self.derivations, self.sounds, self.tolerance = derivations, derivations.sounds, tolerance
        self.estimates = lru_cache(maxsize=64)(partial(estimates, repairs=Repairs(self.sounds)))
        self.processes_for = cache(partial(Change.processes, sounds=self.sounds))
        self._effects = lru_cache(maxsize=256)(partial(Effects, derivations=derivations))
        self._surroundings = cache(partial(Surroundings, derivations))
        self._rules = lru_cache(maxsize=1024)(self._search)

    def most_to_gain(self, current: Hypothesis) -> float:
        """The most that one more rule could save."""
        return max([0, *(estimate.bits for estimate in self.estimates(current.fit)[:1])])

    def hypotheses(
        self,
        change: Change,
        chosen: Ints,
        current: Hypothesis,
        place: int,
        only_known: bool = False,
    ) -> Iterator[Hypothesis]:
        """With each good rule for the change at this place in the order, in its best direction.

        The rules are fitted to the `chosen` candidates, though each then chooses its own.
        In Russian, devoicing helps at the end of /zub/, and would spoil /zuba/ and /dom/:

        >>> from underform.dataset.features import panphon
        >>> from underform.learning.ordering.sample import Sample
        >>> pairs = [("zub", "zup"), ("sad", "sat"), ("zuba", "zuba"), ("dom", "dom")]
        >>> features = panphon().of("abdmopstuz")
        >>> no_rules = Sample.of_pairs(pairs, features).hypothesis(())
        >>> proposer = Proposer(no_rules.sample.derivations, Tolerance())
        >>> best = proposer.estimates(no_rules.fit)[0]
        >>> print(*next(proposer.hypotheses(best.change, best.chosen, no_rules, place=0)).order)
        [−son] → [−voi] / _ #
        """
        sample, before, after = (current.sample, current.order[:place], current.order[place:])
        rows = sample.words_of(chosen)
        words = tuple(map(sample.stage(before).__getitem__, rows.tolist()))
        gains = self._gains(change, words, rows, current, place)
        if (gains > 0).any():
            for ways in self._rules(change, words, gains.tobytes(), only_known):
                yield cheapest(sample.hypothesis((*before, rule, *after)) for rule in ways)

    def _gains(
        self, change: Change, words: PackedWords, rows: Ints, current: Hypothesis, place: int
    ) -> Floats:
        """The bits saved at each site, if the change is made there alone and the later rules run.

        So feeding, bleeding and opacity need no special treatment.
        """
        sites, later = self._effects(change).on(words), current.order[place:]
        if not sites.changed:
            return np.zeros(0)
        said, rows = self.derivations.through(later, sites.changed), rows[sites.word]
        heard = [*map(current.sample.heard.__getitem__, rows.tolist())]
        mended = current.fit.mistakes[rows] - self.derivations.mistakes(said, heard)
        gains: Floats = cost.MISTAKE * mended.astype(float)
        return gains

    def _search(
        self, change: Change, words: PackedWords, packed_gains: bytes, only_known: bool
    ) -> list[list[PricedRule]]:
        """The gains come as bytes, so that the answer can be remembered by them."""
        gains, sites = np.frombuffer(packed_gains), self._effects(change).on(words)
        decisive = gains.nonzero()[0]
        surroundings = self._surroundings(not change.target)
        seen = surroundings.at(words, sites.word[decisive], sites.offset[decisive])
        self.derivations.budget.spend(len(seen) // 2, times=4 if only_known else 10)
        table = Contexts(change, self.sounds, seen, gains[decisive])
        cases = best_cases(table, self.processes_for(change).values(), self.tolerance, only_known)
        return [
            [self.derivations.priced(rule, change) for rule in _in_each_way(case, self.sounds)]
            for case in cases
        ]


def _in_each_way(case: Case, sounds: Sounds) -> Iterator[Rule]:
    """A rule whose targets may be its own triggers may also spread through the word."""
    yield Rule((case,))
    if len(case.target) == len(case.output) == 1:
        members, around = sounds.recogniser.members, case.environment
        sides: dict[Direction, tuple[object, ...]] = {"left to right": around.left}
        sides["right to left"] = around.right
        for direction, terms in sides.items():
            triggers = (members(term.among) for term in terms if isinstance(term, Sound))
            if any(trigger & members(case.target[0].among) for trigger in triggers):
                yield Rule((case,), direction=direction)
