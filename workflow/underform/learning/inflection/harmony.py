"""Vowel harmony: two sets of vowels that keep to their own kind within a word."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import compress, pairwise, product
from typing import NamedTuple

import numpy as np

from underform.grammar.inflection.letters import Shapes
from underform.grammar.inflection.parts import Bundle
from underform.learning.inflection import costs
from underform.phonology.arrays import Floats


class Suffixed(NamedTuple):
    stem: str
    suffixes: str
    bundle: Bundle


def find_harmony(words: Iterable[Suffixed], shapes: Shapes) -> tuple[str, ...]:
    """The two sets, or none. Neutral vowels are in neither.

    The leading eigenvector of the table of vowels that stand together, less what chance would
    give, parts them (Goldsmith and Xanthos 2009).

    >>> plurals = {"oda": "lar", "okul": "lar", "kuzu": "lar", "kedi": "ler", "inek": "ler"}
    >>> words = [Suffixed(stem, end, (case,)) for stem, end in plurals.items() for case in "abc"]
    >>> find_harmony(words, Shapes("aeiou"))
    ('aou', 'ei')
    """
    pairs = list(_together(words, shapes))
    vowels = sorted({vowel for pair in pairs for vowel in pair})
    if not vowels:
        return ()
    strength, leanings = _leanings(_table(pairs, vowels))
    sets = ["".join(compress(vowels, side * leanings > costs.NEUTRAL)) for side in (1, -1)]
    return tuple(sorted(sets)) if all(sets) and strength > costs.HARMONY_STRENGTH else ()


def _table(pairs: list[tuple[str, str]], vowels: list[str]) -> Floats:
    """How often each two vowels stand together, in either order."""
    heard = Counter(pairs)
    return np.array([[heard[a, b] + heard[b, a] for b in vowels] for a in vowels], float)


def _leanings(observed: Floats) -> tuple[float, Floats]:
    """How well two sets account for the table, and how far each vowel leans to either, + or −."""
    totals = observed.sum(axis=1)
    expected = np.outer(totals, totals) / totals.sum()
    scale = np.sqrt(totals + costs.RARE_VOWEL)
    strengths, vectors = np.linalg.eigh((observed - expected) / np.outer(scale, scale))
    return strengths[-1], (vectors[:, -1] / scale * np.sqrt(totals.sum())).round(6)


def _together(words: Iterable[Suffixed], shapes: Shapes) -> Iterator[tuple[str, str]]:
    """Neighbours in a stem, and the last two of a stem with each of its suffixes'."""
    stems = set[str]()
    for stem, suffixes, _ in words:
        inner = shapes.vowels_in(stem.rpartition(" ")[2].lower())
        yield from set(product(inner[-2:], shapes.vowels_in(suffixes.partition(" ")[0])))
        if stem not in stems:
            yield from pairwise(inner)
        stems.add(stem)
