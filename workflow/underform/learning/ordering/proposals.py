"""The rules that would make a change where it helps, and nowhere else."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial

import numpy as np

from underform.grammar import cost
from underform.learning.ordering.changes import Change
from underform.learning.ordering.conditioning import best_cases
from underform.learning.ordering.contexts import Contexts
from underform.learning.ordering.derivations import Derivations, Proposal
from underform.learning.ordering.effects import Effects
from underform.learning.ordering.promises import promises
from underform.learning.ordering.repairs import Repairs
from underform.learning.ordering.sample import Trial, cheapest
from underform.learning.ordering.sounds import Sounds, Words
from underform.learning.ordering.surroundings import Surroundings
from underform.learning.tolerance import Tolerance
from underform.phonology.forms import Floats, Ints
from underform.phonology.rules import Case, Direction, Rule, Sound


class Proposer:
    def __init__(self, derivations: Derivations, tolerance: Tolerance) -> None:
        self.derivations, self.sounds, self.tolerance = derivations, derivations.sounds, tolerance
        self.promises = lru_cache(maxsize=64)(partial(promises, repairs=Repairs(self.sounds)))
        self.processes_for = cache(partial(Change.processes, sounds=self.sounds))
        self._effects = lru_cache(maxsize=256)(partial(Effects, derivations=derivations))
        self._surroundings = cache(partial(Surroundings, derivations))
        self._rules = lru_cache(maxsize=1024)(self._search)

    def promised(self, trial: Trial) -> float:
        """The most that one more rule could save."""
        return max([0, *(promise.bits for promise in self.promises(trial.outcome)[:1])])

    def trials(
        self, change: Change, chosen: Ints, trial: Trial, place: int, only_known: bool = False
    ) -> Iterator[Trial]:
        """With each good rule for the change at this place in the order, in its best direction.

        The rules are fitted to the `chosen` candidates, though each trial then chooses its own.
        """
        sample, before, after = trial.sample, trial.order[:place], trial.order[place:]
        rows = sample.words_of(chosen)
        words = tuple(map(sample.stage(before).__getitem__, rows.tolist()))
        gains = self._gains(change, words, rows, trial, place)
        if (gains > 0).any():
            for ways in self._rules(change, words, gains.tobytes(), only_known):
                yield cheapest(sample.trial((*before, rule, *after)) for rule in ways)

    def _gains(self, change: Change, words: Words, rows: Ints, trial: Trial, place: int) -> Floats:
        """The bits saved at each site, if the change is made there alone and the later rules run.

        So feeding, bleeding and opacity need no special treatment.
        """
        sites, later = self._effects(change).on(words), trial.order[place:]
        if not sites.changed:
            return np.zeros(0)
        said, rows = self.derivations.through(later, sites.changed), rows[sites.word]
        heard = [*map(trial.sample.heard.__getitem__, rows.tolist())]
        mended = trial.outcome.mistakes[rows] - self.derivations.mistakes(said, heard)
        gains: Floats = cost.MISTAKE * mended.astype(float)
        return gains

    def _search(
        self, change: Change, words: Words, packed_gains: bytes, only_known: bool
    ) -> list[list[Proposal]]:
        gains, sites = np.frombuffer(packed_gains), self._effects(change).on(words)
        telling = gains.nonzero()[0]
        surroundings = self._surroundings(not change.target)
        seen = surroundings.at(words, sites.word[telling], sites.offset[telling])
        self.derivations.effort.spend(len(seen) // 2, times=4 if only_known else 10)
        table = Contexts(change, self.sounds, seen, gains[telling])
        cases = best_cases(table, self.processes_for(change).values(), self.tolerance, only_known)
        return [
            [self.derivations.proposal(rule, change) for rule in _in_each_way(case, self.sounds)]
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
