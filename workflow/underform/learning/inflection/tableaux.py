"""The decisions of one choice as tableaux, and the weights that could score their rows.

A tableau is one decision, and has a row for each option that was open. A weight is a condition
and an option. It adds to that option's row in each tableau where the condition holds.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from underform.grammar.inflection.choice import UNIT, Choice
from underform.grammar.inflection.parts import Option
from underform.learning.inflection import costs
from underform.learning.inflection.conditions import Conditions
from underform.learning.inflection.decisions import Decision
from underform.learning.inflection.groups import with_members
from underform.phonology.arrays import Floats, Ints, Mask

_BATCH = 200_000


class Tableaux:
    """Their rows are numbered through, a tableau at a time.

    With no weights, German -e and -en are as likely, and so the winner is half too unlikely:

    >>> tableaux = Tableaux([Decision(set(), (), ["e", "en"], "en")], [Option("e"), Option("en")])
    >>> tableaux.errors(np.zeros(2)).tolist()
    [0.5, -0.5]
    """

    def __init__(self, decisions: Sequence[Decision], options: Sequence[Option]) -> None:
        numbers = {option.name: number for number, option in enumerate(options)}
        is_open = np.zeros((len(decisions), len(options)), bool)
        for open_here, decision in zip(is_open, decisions, strict=True):
            open_here[[numbers[name] for name in decision.options]] = True
        #: By decision and option, the number of the row, or -1 where the option is not open.
        self.row: Ints = np.where(is_open, is_open.cumsum().reshape(is_open.shape) - 1, -1)
        #: By decision, the option that was taken.
        self.taken: Ints = np.array([numbers[decision.taken] for decision in decisions])
        # By row, its tableau; and by tableau, its first row.
        self._tableau = np.nonzero(is_open)[0]
        self._first = self._tableau.searchsorted(np.arange(len(decisions)))
        #: By row.
        self.is_winner: Mask = np.zeros(len(self._tableau), bool)
        self.is_winner[self.row[np.arange(len(decisions)), self.taken]] = True
        self._given = np.zeros(len(self._tableau))
        if any(option.weights for option in options):
            choice = Choice(options)
            self._given = np.array([choice.totals(d.facts) for d in decisions])[is_open] / UNIT

    def errors(self, fitted: Floats | Ints) -> Floats:
        """By how much each row's probability is too high, with these sums of fitted weights."""
        harmony = self._given + fitted
        highest = np.maximum.reduceat(harmony, self._first)[self._tableau]
        odds = np.exp(harmony - highest)
        probability = odds / np.add.reduceat(odds, self._first)[self._tableau]
        return np.asarray(probability - self.is_winner)


class Proposals(NamedTuple):
    """The weights that are worth fitting, in the order of their conditions."""

    #: By weight.
    condition: Ints
    option: Ints
    #: Pairs of a weight and a row that it adds to.
    weight: Ints
    row: Ints


def proposals(conditions: Conditions, tableaux: Tableaux, fewest: int) -> Proposals:
    condition, option = _borne_out(conditions, tableaux, fewest)
    weights_with = np.bincount(condition, minlength=len(conditions.freedom))
    weights, rows = [], []
    # In batches, since this is the most memory that learning takes.
    for start in range(0, len(conditions.condition), _BATCH):
        batch = slice(start, start + _BATCH)
        holding, weight = with_members(conditions.condition[batch], weights_with)
        row = tableaux.row[conditions.decision[batch][holding], option[weight]]
        weights.append(weight[row >= 0].astype(np.int32))
        rows.append(row[row >= 0].astype(np.int32))
    return Proposals(condition, option, np.concatenate(weights), np.concatenate(rows))


def _borne_out(conditions: Conditions, tableaux: Tableaux, fewest: int) -> tuple[Ints, Ints]:
    """Pairs of a condition and an option that was taken often enough where it held."""
    options = tableaux.row.shape[1]
    pairs = conditions.condition * options + tableaux.taken[conditions.decision]
    heard, hits = np.unique(pairs, return_counts=True)
    condition, option = np.divmod(heard, options)
    scope, uses = np.bincount(conditions.condition)[condition], np.bincount(tableaux.taken)[option]
    is_enough = (hits / scope >= costs.LEAST_SHARE) & (hits >= np.minimum(fewest, uses / fewest))
    kept = is_enough | (condition == 0)  # Every option has its unconditional weight.
    return condition[kept], option[kept]
