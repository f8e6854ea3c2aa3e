"""A table of the sites at which a rule might apply, and how each condition divides them."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from heapq import nlargest

import numpy as np

from underform.learning.search.classes import SoundClasses
from underform.phonology.arrays import Floats, Ints, Mask
from underform.phonology.classes import NaturalClass

#: Sums differ in their last digits between machines, and that must not break a tie.
DIGITS = 9

#: The worth of conditions, from the bits gained and lost where they hold, and their own.
Worth = Callable[[Floats, Floats, Floats], Floats]


@dataclass(frozen=True, eq=False)
class Option:
    """A condition: what a slot holds, such as the segment before the site, is among these."""

    slot: str
    among: NaturalClass
    bits: float
    #: Which sites meet it.
    met: Mask


#: The worth of an option, and a way to make it. Most are never made.
Find = tuple[float, Callable[[], Option]]


class SiteTable:
    def __init__(
        self, sounds: SoundClasses, columns: Mapping[str, Ints], distance: Mapping[str, float]
    ) -> None:
        """Each column has the code of the sound in one slot, and naming a slot costs `distance`."""
        self.sounds = sounds
        self.slots = list(columns)
        self.codes = np.minimum(np.column_stack(list(columns.values())), sounds.foreign)
        #: The price of each class in each slot.
        self.bits = np.array([distance.get(slot, 0) for slot in columns])[:, None] + sounds.bits
        self.ready: list[Option] = []
        # Each slot has its own range of numbers, so that one count serves them all.
        self._cells = self.codes + (sounds.foreign + 1) * np.arange(len(columns))
        self._ready_met = np.zeros((len(self.codes), 0))

    def __len__(self) -> int:
        return len(self.codes)

    @property
    def every_slot(self) -> set[str]:
        return {*self.slots, *(option.slot for option in self.ready)}

    def offer(self, *options: Option) -> None:
        """Add ready-made conditions, which are not on one sound: a boundary, a length."""
        self.ready = [*self.ready, *options]
        self._ready_met = np.column_stack([self._ready_met, *(option.met for option in options)])

    def clashing(self, slot: str) -> Collection[str]:
        """The slots that a rule cannot name beside this one."""
        return (slot,)

    def best(
        self, rows: Ints, weights: Floats, worth: Worth, barred: Collection[str], count: int = 1
    ) -> list[tuple[Option, float]]:
        """The worthiest conditions, one a slot. `weights` has gains, then losses."""
        finds = sorted(self.finds(rows, weights, worth, barred, count), key=lambda find: -find[0])
        return [(make(), value) for value, make in finds[:count] if value > -np.inf]

    def finds(
        self, rows: Ints, weights: Floats, worth: Worth, barred: Collection[str], count: int
    ) -> Iterator[Find]:
        """The best `count` conditions on sounds, and the best `count` ready-made ones."""
        if free := [at for at, slot in enumerate(self.slots) if slot not in barred]:
            counts = tally(self._cells, rows, weights, self.sounds.foreign + 1).take(free, axis=1)
            # From each segment to each class, in one product for the gains and the losses.
            by_class = counts.reshape(2 * len(free), -1) @ self.sounds.weights
            gained, lost = by_class.reshape(2, len(free), -1)
            values = worth(gained, lost, self.bits.take(free, axis=0))
            for at, value in _highest(values.max(axis=1), count):
                yield value, partial(self._best_class, free[at], values[at])
        if ready := [at for at, option in enumerate(self.ready) if option.slot not in barred]:
            gained, lost = (weights @ self._ready_met.take(rows, axis=0)).take(ready, axis=1)
            values = worth(gained, lost, np.array([self.ready[at].bits for at in ready]))
            for at, value in _highest(values, count):
                yield value, partial(self.ready.__getitem__, ready[at])

    def _best_class(self, at: int, values: Floats) -> Option:
        number = int(values.round(DIGITS).argmax())
        met = self.sounds.matrix[number][self.codes[:, at]]
        return Option(self.slots[at], self.sounds.classes[number], self.bits[at, number], met)


def _highest(values: Floats, count: int) -> list[tuple[int, float]]:
    rounded: list[float] = values.round(DIGITS).tolist()
    return [(at, rounded[at]) for at in nlargest(count, range(len(rounded)), rounded.__getitem__)]


def tally(cells: Ints, rows: Ints, weights: Floats, width: int) -> Floats:
    """For each row of weights, the weight of the sites that have each value in each slot."""
    slots = cells.shape[1]
    counts = []
    for weight in weights:
        weighty = weight.nonzero()[0]
        values = cells.take(rows[weighty], axis=0).ravel()
        counts.append(np.bincount(values, weight[weighty].repeat(slots), slots * width))
    return np.array(counts, float).reshape(len(weights), slots, width)
