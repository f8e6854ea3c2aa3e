"""Archiphonemes: letters that do the same work in suffixes, and that the stem chooses between."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, count
from typing import NamedTuple

from underform.grammar.inflection.letters import VOWEL, Shapes, base, is_modifier
from underform.learning.inflection import costs
from underform.learning.inflection.harmony import Suffixed

_CIRCLED_A = 0x24B6


class _Use(NamedTuple):
    """One letter in one word's suffixes."""

    stem: str
    #: What may have chosen it, nearest first: the stem's vowels, or its last letter.
    triggers: str
    #: The vowels of the suffixes that stand in between.
    between: str


def find_archiphonemes(words: Sequence[Suffixed], shapes: Shapes) -> dict[str, str]:
    """Each is named by the capital of one of its letters, unless suffixes have that capital."""
    words = list(dict.fromkeys(words))
    # In rules and in copies, C, V and X are classes.
    taken = {*"CVX", *(letter for word in words for letter in word.suffixes)}
    found = {}
    for letters in (*_sets(words, shapes, True), *_sets(words, shapes, False)):
        capitals = (c.upper() for c in letters if c.islower() and len(c.upper()) == 1)
        spare = map(chr, count(_CIRCLED_A))
        name = next(symbol for pool in (capitals, spare) for symbol in pool if symbol not in taken)
        taken.add(name)
        found[name] = letters
    return found


def _sets(words: list[Suffixed], shapes: Shapes, vowels: bool) -> list[str]:
    """The likest letters are joined first, for as long as the stem still tells them apart."""
    uses, frames = defaultdict[str, list[_Use]](list), defaultdict[str, dict[str, set[str]]](dict)
    for word in words:
        for letter, frame, use in _uses(word, shapes, vowels):
            uses[letter].append(use)
            frames[frame].setdefault(letter, set()).update(word.bundle)
    sets = {letter: letter for letter in uses}
    likeness = _likeness(frames.values())
    least = costs.VOWEL_LIKENESS if vowels else costs.CONSONANT_LIKENESS
    for one, other in (pair for pair in likeness if likeness[pair] >= least):
        joined = "".join(sorted(sets[one] + sets[other]))
        sides = [[use for letter in sets[key] for use in uses[letter]] for key in (one, other)]
        common = vowels or min(map(len, sides)) > costs.CONSONANT_WORDS * math.sqrt(len(words))
        if sets[one] != sets[other] and common and _told_apart(sides, joined, vowels):
            sets.update(dict.fromkeys(joined, joined))
    for one, other in _counterparts(likeness, uses, shapes):
        if one == sets[one] or other == sets[other]:
            joined = "".join(sorted(sets[one] + sets[other]))
            sets.update(dict.fromkeys(joined, joined))
    return sorted({group for group in sets.values() if group[1:]})


def _counterparts(
    likeness: dict[tuple[str, str], float], uses: dict[str, list[_Use]], shapes: Shapes
) -> Iterator[tuple[str, str]]:
    """Each vowel that obeys harmony, with the likest of the other set. Hungarian e has two."""

    def obeys(vowel: str) -> bool:
        triggers = (shapes.harmony_of(use.stem + use.between) for use in uses[vowel])
        agree = [trigger == shapes.harmony_of(vowel) for trigger in triggers if trigger]
        return bool(agree) and sum(agree) >= (1 - costs.HARMONY_ERRORS) * len(agree)

    obeying, likest = set(filter(obeys, uses)), dict[str, float]()
    for pair, score in likeness.items():
        if obeying.issuperset(pair) and len(set(map(shapes.harmony_of, pair))) == 2:
            best = max(likest.setdefault(vowel, score) for vowel in pair)
            if score >= max(costs.COUNTERPART_LIKENESS, costs.SECOND_COUNTERPART * best):
                yield pair


def _uses(word: Suffixed, shapes: Shapes, vowels: bool) -> Iterator[tuple[str, str, _Use]]:
    """Each vowel, or the first consonant, with the consonants around it as its frame."""
    stem, suffixes, _ = word
    frame = "#" + "".join(VOWEL if shapes.is_vowel(c) else c for c in suffixes) + "##"
    for at, letter in enumerate(suffixes if vowels else suffixes[:-1][:1]):
        if letter.isalpha() and not is_modifier(letter) and shapes.is_vowel(letter) == vowels:
            triggers = shapes.vowels_in(stem)[::-1] if vowels else stem[-1:]
            use = _Use(stem, triggers, shapes.vowels_in(suffixes[:at]))
            yield letter, frame[at : at + 3] if vowels else frame[2:5], use


def _likeness(frames: Iterable[dict[str, set[str]]]) -> dict[tuple[str, str], float]:
    """How far two letters fill the same frames for the same features, the likest first.

    That they differ only in an accent is a hint as well.
    """
    likeness = defaultdict[tuple[str, str], float](float)
    for features in frames:
        for one, other in combinations(sorted(features), 2):
            shared = len(features[one] & features[other]) / len(features[one] | features[other])
            likeness[one, other] += shared * (1 + (base(one) == base(other)))
    return dict(sorted(likeness.items(), key=lambda pair: (-round(pair[1], 6), pair[0])))


def _told_apart(sides: list[list[_Use]], letters: str, vowels: bool) -> bool:
    """By the nearest trigger, or else by the nearest that is not neutral, like Finnish e and i."""
    one, other = (_triggers(side, set()) for side in sides)
    if _complementary(one, other):
        return True
    shared = sorted(trigger for trigger in one & other if trigger not in letters)
    neutral = set(sorted(shared, key=lambda t: -(one & other)[t])[: costs.NEUTRAL_VOWELS])
    return vowels and _complementary(*(_triggers(side, neutral) for side in sides))


def _triggers(uses: list[_Use], neutral: set[str]) -> Counter[str]:
    """A stem counts once."""
    stems = {use.stem: use.triggers for use in uses if neutral.issuperset(use.between)}
    return Counter(next((t for t in near if t not in neutral), "") for near in stems.values())


def _complementary(one: Counter[str], other: Counter[str]) -> bool:
    contexts = one | other
    gain = _entropy(one.total(), other.total()) - sum(_entropy(one[c], other[c]) for c in contexts)
    if (rarer := min(one.total(), other.total())) < costs.HARMONY_STEMS:
        return False
    errors = (one & other).total() / rarer
    return errors <= costs.HARMONY_ERRORS and gain > costs.HARMONY_GAIN * len(contexts) + 1


def _entropy(*counts: int) -> float:
    return -sum(n * math.log(n / sum(counts)) for n in counts if n)
