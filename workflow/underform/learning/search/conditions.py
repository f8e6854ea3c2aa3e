"""The search for the conditions under which a change is worth making.

The sites are split by the best condition, and split again, until nothing speaks against the
change in the part that is left. Then each condition is dropped or swapped if that saves bits.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from underform.grammar import cost
from underform.learning.search.sites import Option, SiteTable, Worth
from underform.phonology.arrays import Floats, Ints, Mask

MOST_CONDITIONS = 5
#: Of many conditions one will fit by chance, so a split must gain twice what its condition costs.
CAUTION = 2

Options = tuple[Option, ...]


@dataclass(frozen=True)
class RuleSearch:
    """Russian b devoices in zup and xlep, but not before the vowels of zuba, xlebu and grobe:

    >>> from underform.dataset.features import panphon
    >>> from underform.learning.search.classes import classes_over
    >>> from underform.phonology.vocabulary import Vocabulary
    >>> symbols = Vocabulary("#aeu")
    >>> sounds = classes_over(panphon().of("aeu"), tuple(symbols.names), most_values=1)
    >>> table = SiteTable(sounds, {"next": symbols.encode("##aue")}, distance={})
    >>> gains_and_losses = cost.MISTAKE * np.array([[1.0, 1, 0, 0, 0], [0, 0, 1, 1, 1]])
    >>> search = RuleSearch(table, gains_and_losses, np.ones(5, bool), stands=lambda sites: True)
    >>> [(condition.slot, condition.among.named) for condition in search.best(breadth=1)[0]]
    [('next', ('#',))]
    """

    table: SiteTable
    #: For each site, the bits that the change would gain there, and in a second row would lose.
    weights: Floats
    #: The sites that count.
    among: Mask
    #: Whether a rule that applies at these sites is productive.
    stands: Callable[[Ints], bool]
    barred: Collection[str] = ()
    #: The bits that a rule saves at these sites, where that is not just the sum of their weights.
    saves: Callable[[Ints], float] | None = None
    #: The sites and the merit of each set of conditions that has been tried.
    _sites: dict[Options, Ints] = field(default_factory=dict, init=False)
    _merits: dict[Options, float] = field(default_factory=dict, init=False)

    def best(self, breadth: int) -> list[Options]:
        """The conditions found from several first splits, the best first."""
        rows = self.meeting(())
        firsts = self._next((), partial(_information, self._purity(rows)), count=breadth)
        found = [self.revised(self.pruned(self.grown((first,)))) for first, _ in firsts]
        distinct = {frozenset((o.slot, o.among) for o in rule): rule for rule in found}
        return sorted(distinct.values(), key=lambda rule: -self.merit(rule))

    def meeting(self, options: Options) -> Ints:
        """The sites that count, and that meet all these conditions."""
        if (rows := self._sites.get(options)) is None:
            if options:
                wider = self.meeting(options[:-1])
                rows = wider[options[-1].met[wider]]
            else:
                rows = self.among.nonzero()[0]
            self._sites[options] = rows
        return rows

    def merit(self, options: Options) -> float:
        """The bits that the rule saves, less those of its conditions; -inf if not productive."""
        if options not in self._merits:
            rows = self.meeting(options)
            saved = (self.saves or self._net_gain)(rows) if self.stands(rows) else -np.inf
            self._merits[options] = round(saved - sum(option.bits for option in options), 9)
        return self._merits[options]

    def _net_gain(self, rows: Ints) -> float:
        gained, lost = self.weights.take(rows, axis=1).sum(axis=1).tolist()
        return float(gained - lost)

    def fit(self, options: Options) -> float:
        """1 if the conditions hold just where the change gains, and 0 if at no such site."""
        rows = self.meeting(options)
        return self._purity(rows) * float(self.weights[0, rows].sum() / self.weights[0].sum())

    def grown(self, options: Options) -> Options:
        """Add the condition that best parts gains from losses, until none or all are gains."""
        while len(options) < MOST_CONDITIONS:
            purity = self._purity(self.meeting(options))
            if not 0 < purity < 1:
                break
            found = self._next(options, partial(_information, purity))
            worthwhile = [option for option, information in found if information > 0]
            if not worthwhile:
                break
            options = (*options, *worthwhile)
        return options

    def climbed(self) -> Options:
        """Add the condition that saves most, for as long as one saves anything."""
        options: Options = ()
        while len(options) < MOST_CONDITIONS and self._purity(self.meeting(options)) < 1:
            longer = [(*options, new) for new, _ in self._next(options, _net)]
            best = max([options, *longer], key=self.merit)
            if best is options:
                break
            options = best
        return options

    def pruned(self, options: Options, least: int = 0) -> Options:
        """Without the last conditions, where they cost more than they save."""
        best = max((options[:n] for n in range(least, len(options) + 1)), key=self.merit)
        return best if self.merit(best) > -np.inf else options

    def revised(self, options: Options, needed: str | None = None) -> Options:
        """Reconsider each condition beside the others. One on the `needed` slot must stay there."""
        for old in options:
            others = tuple(option for option in options if option is not old)
            only = needed if old.slot == needed else None
            rivals = [options] if only else [others, options]
            if not self._is_settled(old, others):
                rivals += [(*others, new) for new, _ in self._next(others, _net, only=only)]
            options = max(rivals, key=self.merit)
        return options

    def _is_settled(self, option: Option, others: Options) -> bool:
        """A cheap condition that keeps every site for the rule, and none against, has no rival."""
        rows = self.meeting(others)
        (gained, lost), met = self.weights.take(rows, axis=1), option.met[rows]
        return option.bits <= cost.COMMON_TERM and not (gained[~met].any() or lost[met].any())

    def _purity(self, rows: Ints) -> float:
        """The share of the bits at stake in these sites that would be gained."""
        gained, lost = self.weights.take(rows, axis=1).sum(axis=1).tolist()
        return float(gained / (gained + lost)) if gained else 0.0

    def _next(
        self, options: Options, worth: Worth, count: int = 1, only: str | None = None
    ) -> list[tuple[Option, float]]:
        """The worthiest conditions that could be added, in any free slot or `only` in one."""
        barred = set(self.barred)
        for option in options:
            barred.update(self.table.clashing(option.slot))
        if only:
            barred |= self.table.every_slot - {only}
        rows = self.meeting(options)
        return self.table.best(rows, self.weights.take(rows, axis=1), worth, barred, count)


def _information(purity: float, gained: Floats, lost: Floats, bits: Floats) -> Floats:
    """Quinlan's FOIL gain, less the cost."""
    share = (gained + 1e-9) / (gained + lost + 1e-9)
    information: Floats = gained * np.log(share / purity) - CAUTION * bits
    return information


def _net(gained: Floats, lost: Floats, bits: Floats) -> Floats:
    return gained - lost - bits
