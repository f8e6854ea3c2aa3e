"""The design of an experiment: which words are learned, in what order, and which are tested."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from underform.errors import UserError
from underform.grammar.words import Words
from underform.phonology.arrays import Ints, Mask

Order = Literal["frequency", "file", "age"]
Split = Literal["words", "roots"]

#: The share that is learned where the data has fewer words than one step.
SMALL_DATA_SHARE = 0.8


@dataclass(frozen=True)
class Design:
    """By default, that of Belth (2023, §3.4)."""

    seeds: int = 5
    step: int = 250
    limit: int = 3000
    order: Order = "frequency"
    split: Split = "words"
    #: If given, there is one checkpoint, after this share of the words.
    share: float | None = None

    def __post_init__(self) -> None:
        share = 1 if self.share is None else self.share
        if self.order not in get_args(Order) or self.split not in get_args(Split):
            raise UserError("order is frequency, file or age, and split is words or roots.")
        if min(self.seeds, self.step, self.limit) < 1 or not 0 < share <= 1:
            raise UserError("seeds, step and limit must be 1 or more, and share above 0, up to 1.")

    @property
    def seed_numbers(self) -> range:
        return range(1 if self.order == "file" else self.seeds)

    def sizes(self, learnable: int, testable_after: bool) -> list[int]:
        """The vocabulary at each checkpoint. Unless `testable_after`, a word must be left over.

        >>> Design().sizes(1000, testable_after=False), Design().sizes(100, testable_after=False)
        ([250, 500, 750], [80])
        """
        if self.share:
            return [max(1, int(self.share * learnable))]
        most = min(self.limit, learnable if testable_after else learnable - 1)
        if most >= self.step:
            return list(range(self.step, most + 1, self.step))
        few = most if testable_after or most == self.limit else int(SMALL_DATA_SHARE * learnable)
        return [max(1, few)]


@dataclass(frozen=True)
class Material:
    """Word types, with what an experiment may do with each."""

    words: Words
    learnable: Ints
    #: The user's own test words, if any.
    testable: Mask | None = None
    #: When each word is first heard.
    age: NDArray[np.float64] | None = None


@dataclass(frozen=True)
class Checkpoint:
    seed: int
    learned: Ints
    tested: Mask


def sample_by_frequency(frequency: NDArray[np.float64], seed: int) -> Ints:
    """The order in which words first turn up, when drawn with replacement by frequency.

    Each word arrives after an exponential wait whose rate is its frequency.
    """
    waits = np.random.default_rng(seed).exponential(size=len(frequency))
    # Words that were never counted come last, and in a random order too.
    return (waits / np.maximum(frequency, 1e-300)).argsort()


def stream(material: Material, order: Order, seed: int) -> Ints:
    rows = material.learnable
    if order != "file":
        rows = rows[sample_by_frequency(material.words.frequency[rows], seed)]
    if order == "age":
        if material.age is None:
            raise UserError("ordering by age needs an age_months column, as chat corpora have.")
        rows = rows[material.age[rows].argsort(kind="stable")]
    return rows


def checkpoints(material: Material, design: Design, seed: int) -> Iterator[Checkpoint]:
    """Every checkpoint that leaves words to test.

    >>> from underform.grammar.words import tagged_words
    >>> material = Material(tagged_words(pl="ev-ler el-ler at-lar ok-lar ip-ler"), np.arange(5))
    >>> for point in checkpoints(material, Design(step=2, order="file"), seed=0):
    ...     print(point.learned, material.words.take(point.tested).segmentations())
    [0 1] ['at-lar', 'ok-lar', 'ip-ler']
    [0 1 2 3] ['ip-ler']
    """
    words, rows = material.words, stream(material, design.order, seed)
    for index, size in enumerate(design.sizes(len(rows), material.testable is not None)):
        tested = (
            np.ones(len(words), bool) if material.testable is None else material.testable.copy()
        )
        tested[rows[:size]] = False
        if design.split == "roots":
            tested &= ~np.isin(words.root, words.root[rows[:size]])
        if tested.any():
            yield Checkpoint(seed, rows[:size], tested)
        elif not index:
            raise UserError(
                f"after learning {size} words, none is left to test. "
                "Give more words, or a smaller step or share."
            )
