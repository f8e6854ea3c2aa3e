"""What a language does with its vowels, which decides the features worth keeping for them."""

from collections.abc import Iterable, Iterator

import numpy as np

from underform.grammar.words import Words
from underform.phonology.arrays import distinct_rows
from underform.phonology.features import Features
from underform.phonology.ipa import is_vowel, segments

#: Halfway from chance to perfect agreement.
HARMONIC = 0.5


def harmonic_features(words: Words, features: Features) -> list[str]:
    """The feature on which vowels agree best across a morph boundary, if they agree on any.

    The fewest features that tell the vowels apart can leave out the very one that spreads.
    """
    strings = words.spelled
    vowels = [symbol for symbol in words.inventory if is_vowel(symbol) and symbol in features]
    positions = np.flatnonzero(strings.symbols.mask(vowels)[strings.codes])
    word, morph = strings.layout.cells(positions)
    # Words that are not cut into morphs have only their insides to go by.
    across = (np.diff(morph) > 0) | (words.morphs.shape[1] == 1)
    meet = np.flatnonzero(across & (np.diff(word) == 0))
    if not len(meet):
        return []
    plus = np.zeros((len(strings.symbols), len(features.names)), bool)
    plus[strings.symbols.encode(vowels)] = [[v == "+" for v in features.row(s)] for s in vowels]
    before, after = strings.codes[positions[meet]], strings.codes[positions[meet + 1]]
    first, pair = distinct_rows(before, after)
    counts, before_plus, after_plus = np.bincount(pair), plus[before[first]], plus[after[first]]
    p, q = counts @ before_plus / len(meet), counts @ after_plus / len(meet)
    differ, by_chance = counts @ (before_plus != after_plus) / len(meet), p + q - 2 * p * q
    kappa = (by_chance - differ) / np.maximum(by_chance, 1e-9)
    return [features.names[kappa.argmax()]] if kappa.max() > HARMONIC else []


def alternating_vowels(affixes: Iterable[dict[str, int]]) -> Iterator[tuple[str, str]]:
    """The vowels that face each other in the two commonest forms of each affix."""
    for allomorphs in affixes:
        one, *others = sorted(allomorphs, key=allomorphs.__getitem__, reverse=True)
        for other in others[:1]:
            pairs = zip(segments(one)[::-1], segments(other)[::-1], strict=False)
            yield from (pair for pair in pairs if all(map(is_vowel, pair)))
