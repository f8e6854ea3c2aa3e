"""Working things out for many words at once, and never twice for the same word."""

from collections.abc import Callable, Iterable, Sequence
from itertools import filterfalse
from operator import itemgetter
from typing import Generic, TypeVar

from underform.learning.ordering.sounds import PackedWord, PackedWords

Fact = TypeVar("Fact")


class Memory(Generic[Fact]):
    """A search meets the same words again and again, under other rules and in other orders.

    >>> lengths = Memory(lambda words: print("new:", *words) or map(len, words))
    >>> lengths(["xleb", "les"]), lengths(["les", "zub"])
    new: xleb les
    new: zub
    ((4, 3), (3, 3))
    """

    def __init__(self, work_out: Callable[[PackedWords], Iterable[Fact]]) -> None:
        self._work_out, self._known = work_out, dict[PackedWord, Fact]()

    def __call__(self, words: Sequence[PackedWord]) -> tuple[Fact, ...]:
        known = self._known
        try:
            return self._recall(words)
        except KeyError:
            new = tuple(filterfalse(known.__contains__, words) if known else words)
            known.update(zip(new, self._work_out(new), strict=True))
            return self._recall(words)

    def _recall(self, words: Sequence[PackedWord]) -> tuple[Fact, ...]:
        """`itemgetter` is the quickest way, but gives a tuple only for two words or more."""
        if len(words) < 2:
            return tuple(self._known[word] for word in words)
        facts: tuple[Fact, ...] = itemgetter(*words)(self._known)
        return facts


class Copies:
    """One copy of each word, which a `Memory` then knows at sight, without comparing its letters.

    >>> shared = Copies().of
    >>> (first,), (second,) = shared(["xleba"[:-1]]), shared(["xlebu"[:-1]])
    >>> first is second
    True
    """

    def __init__(self) -> None:
        self._first: dict[PackedWord, PackedWord] = {}

    def of(self, words: Sequence[PackedWord]) -> PackedWords:
        return tuple(map(self._first.setdefault, words, words))
