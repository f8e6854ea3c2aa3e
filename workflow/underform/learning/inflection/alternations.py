"""The evidence that two letters of suffixes alternate: a like use, and unlike triggers.

Turkish a and e both stand in l_r for the plural and in d_n for the ablative. The stems that take
the one have other last vowels than the stems that take the other.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from underform.grammar.inflection.facts import EDGE
from underform.grammar.inflection.letters import CONSONANT, VOWEL, Shapes
from underform.grammar.inflection.parts import Bundle
from underform.learning.inflection import costs
from underform.learning.inflection.harmony import Suffixed


class Use(NamedTuple):
    """One letter in one word's suffixes."""

    letter: str
    #: Its neighbours there, with V for any vowel.
    environment: str
    bundle: Bundle
    stem: str
    #: What may have chosen it: the stem's last vowel, or its last letter.
    trigger: str
    #: The vowels of the suffixes that stand in between.
    between: str = ""


def vowel_uses(word: Suffixed, shapes: Shapes) -> Iterator[Use]:
    """
    >>> [u[:2] for u in vowel_uses(Suffixed("ev", "lerde", ()), Shapes("e"))]
    [('e', 'lVr'), ('e', 'dV#')]
    """
    stem, suffixes, bundle = word
    outline, trigger = _outline(suffixes, shapes), shapes.vowels_in(stem)[-1:]
    for at, letter in enumerate(suffixes):
        if letter.isalpha() and shapes.is_vowel(letter):
            between = shapes.vowels_in(suffixes[:at])
            yield Use(letter, outline[at : at + 3], bundle, stem, trigger, between)


def consonant_uses(word: Suffixed, shapes: Shapes) -> Iterator[Use]:
    """Only the first letter after the stem counts, with the three that follow it."""
    stem, suffixes, bundle = word
    letter = suffixes[:1]
    if suffixes[1:] and letter.isalpha() and shapes.of(letter) == CONSONANT:
        yield Use(letter, _outline(suffixes, shapes)[2:5], bundle, stem, stem[-1:])


def _outline(suffixes: str, shapes: Shapes) -> str:
    return EDGE + "".join(VOWEL if shapes.is_vowel(c) else c for c in suffixes) + EDGE * 2


def likeness(uses: Iterable[Use]) -> dict[tuple[str, str], float]:
    """How far two letters fill the same environments for the same features, the likest first."""
    environments = defaultdict[str, dict[str, set[str]]](dict)
    for use in uses:
        environments[use.environment].setdefault(use.letter, set()).update(use.bundle)
    found = defaultdict[tuple[str, str], float](float)
    for features in environments.values():
        for one, other in combinations(sorted(features), 2):
            shared, either = features[one] & features[other], features[one] | features[other]
            found[one, other] += len(shared) / len(either)
    return dict(sorted(found.items(), key=lambda pair: (-round(pair[1], 6), pair[0])))


def in_complementary_distribution(uses: Sequence[Use], other_uses: Sequence[Use]) -> bool:
    """Whether the trigger tells which letter a stem takes, with few errors, and beyond chance."""
    one, other = _triggers(uses), _triggers(other_uses)
    if (rarer := min(one.total(), other.total())) < costs.HARMONY_STEMS:
        return False
    triggers = one | other
    gain = _entropy(one.total(), other.total()) - sum(_entropy(one[t], other[t]) for t in triggers)
    errors = (one & other).total() / rarer
    return errors <= costs.HARMONY_ERRORS and gain > costs.HARMONY_GAIN * len(triggers) + 1


def _triggers(uses: Sequence[Use]) -> Counter[str]:
    """Of the uses that are next to the stem. A stem counts once."""
    return Counter({use.stem: use.trigger for use in uses if not use.between}.values())


def _entropy(*counts: int) -> float:
    return -sum(n * math.log(n / sum(counts)) for n in counts if n)
