"""Archiphonemes: letters that do the same work in suffixes, and that the stem chooses between."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, count

from underform.grammar.inflection.letters import Shapes
from underform.learning.inflection import costs
from underform.learning.inflection.alternations import (
    Use,
    consonant_uses,
    in_complementary_distribution,
    likeness,
    vowel_uses,
)
from underform.learning.inflection.harmony import Suffixed

_CIRCLED_A = 0x24B6
#: For each letter, all those that are one archiphoneme with it, itself among them.
_Sets = dict[str, str]


def find_archiphonemes(words: Sequence[Suffixed], shapes: Shapes) -> dict[str, str]:
    """Each is named by the capital of one of its letters, unless suffixes have that capital.

    >>> ends = {"ler": ["ev", "el", "diş", "kedi"], "lar": ["at", "dal", "kız", "kapı"]}
    >>> plurals = [Suffixed(stem, end, ("PL",)) for end in ends for stem in ends[end]]
    >>> find_archiphonemes(plurals, Shapes("aeiı"))
    {'A': 'ae'}
    """
    words = list(dict.fromkeys(words))
    # In rules and in copies, C, V and X are classes.
    taken = {*"CVX", *(letter for word in words for letter in word.suffixes)}
    found = dict[str, str]()
    for sets in (_vowel_sets(words, shapes), _consonant_sets(words, shapes)):
        for letters in sorted({letters for letters in sets.values() if letters[1:]}):
            capitals = (c.upper() for c in letters if c.islower() and len(c.upper()) == 1)
            names = chain(capitals, map(chr, count(_CIRCLED_A)))
            found[next(name for name in names if name not in taken | found.keys())] = letters
    return found


def _vowel_sets(words: list[Suffixed], shapes: Shapes) -> _Sets:
    uses = [use for word in words for use in vowel_uses(word, shapes)]
    sets = _alternating(uses, costs.VOWEL_LIKENESS, fewest=0)
    for one, other in _counterparts(uses, shapes):
        if one == sets[one] or other == sets[other]:
            sets = _joined(sets, one, other)
    return sets


def _consonant_sets(words: list[Suffixed], shapes: Shapes) -> _Sets:
    uses = [use for word in words for use in consonant_uses(word, shapes)]
    fewest = costs.CONSONANT_WORDS * math.sqrt(len(words))
    return _alternating(uses, costs.CONSONANT_LIKENESS, fewest)


def _alternating(uses: list[Use], least_likeness: float, fewest: float) -> _Sets:
    """The likest letters are joined first, for as long as the stem still tells them apart."""
    sets = {use.letter: use.letter for use in uses}
    for (one, other), alike in likeness(uses).items():
        if alike >= least_likeness and sets[one] != sets[other]:
            sides = [[use for use in uses if use.letter in sets[key]] for key in (one, other)]
            if min(map(len, sides)) > fewest and in_complementary_distribution(*sides):
                sets = _joined(sets, one, other)
    return sets


def _joined(sets: _Sets, one: str, other: str) -> _Sets:
    letters = "".join(sorted(sets[one] + sets[other]))
    return sets | dict.fromkeys(letters, letters)


def _counterparts(uses: list[Use], shapes: Shapes) -> Iterator[tuple[str, str]]:
    """Each vowel that obeys harmony, with the likest of the other set. Hungarian e has two."""

    def obeys(vowel: str) -> bool:
        triggers = (shapes.harmony_of(u.stem + u.between) for u in uses if u.letter == vowel)
        agree = [trigger == shapes.harmony_of(vowel) for trigger in triggers if trigger]
        return bool(agree) and sum(agree) >= (1 - costs.HARMONY_ERRORS) * len(agree)

    obeying, likest = set(filter(obeys, {use.letter for use in uses})), dict[str, float]()
    for pair, alike in likeness(uses).items():
        if obeying.issuperset(pair) and len(set(map(shapes.harmony_of, pair))) == 2:
            best = max(likest.setdefault(vowel, alike) for vowel in pair)
            if alike >= max(costs.COUNTERPART_LIKENESS, costs.SECOND_COUNTERPART * best):
                yield pair
