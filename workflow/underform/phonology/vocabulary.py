"""Names as numbers, so that they can be held in arrays."""

from collections.abc import Iterable
from itertools import count, filterfalse, repeat

import numpy as np

from underform.phonology.arrays import Ints, Mask


class Vocabulary:
    """Names, numbered in the order met. It only grows, so a number never changes its meaning."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self.names: list[str] = []
        self.numbers: dict[str, int] = {}
        self.include(names)

    def __len__(self) -> int:
        return len(self.names)

    def add(self, name: str) -> int:
        number = self.numbers.setdefault(name, len(self.names))
        if number == len(self.names):
            self.names.append(name)
        return number

    def include(self, names: Iterable[str]) -> None:
        new = list(filterfalse(self.numbers.__contains__, dict.fromkeys(names)))
        self.numbers.update(zip(new, count(len(self.names))))
        self.names += new

    def encode(self, names: Iterable[str]) -> Ints:
        """Names that are new are numbered first."""
        listed = list(names)
        codes = np.fromiter(map(self.numbers.get, listed, repeat(-1)), np.intp, len(listed))
        if len(unknown := (codes < 0).nonzero()[0]):
            self.include(new := [listed[at] for at in unknown.tolist()])
            codes[unknown] = [self.numbers[name] for name in new]
        return codes

    def decode(self, numbers: Ints) -> list[str]:
        names = self.names
        return [names[number] for number in numbers.tolist()]

    def mask(self, names: Iterable[str]) -> Mask:
        mask = np.zeros(len(self), bool)
        mask[[number for number in map(self.numbers.get, names) if number is not None]] = True
        return mask
