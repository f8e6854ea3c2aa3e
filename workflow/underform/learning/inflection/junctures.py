"""Which letters and shapes seek or shun each other where a stem meets its affixes."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import product

from underform.grammar.inflection.drafts import Morphs
from underform.grammar.inflection.junctures import STEM_SIDE, juncture_fact, junctures
from underform.grammar.inflection.letters import Shapes
from underform.grammar.inflection.parts import Weight
from underform.learning.inflection import costs


def juncture_weights(words: Iterable[Morphs], shapes: Shapes) -> tuple[Weight, ...]:
    """By the ratio of observed to expected (Pierrehumbert 1993), the most shunned first.

    Turkish has -ım after a consonant and -m after a vowel, so two vowels never meet.

    >>> words = [Morphs((), "kız", ("ım",)), Morphs((), "kapı", ("m",))] * 6
    >>> {w.conditions[0]: w.value for w in juncture_weights(words, Shapes("aı"))}["juncture=~CV+VC"]
    -1.0
    """
    tables: dict[tuple[bool, int], Counter[tuple[str, str]]] = {}
    for morphs in words:
        for left, right in junctures(morphs, shapes):
            side_and_width = left.startswith(STEM_SIDE), len(left + right)
            tables.setdefault(side_and_width, Counter())[left, right] += 1
    weights = (weight for table in tables.values() for weight in _weights(table))
    telling = (weight for weight in weights if abs(weight.value) >= costs.LEAST_JUNCTURE)
    return tuple(sorted(telling, key=lambda weight: (weight.value, weight.conditions)))


def _weights(heard: Counter[tuple[str, str]]) -> Iterable[Weight]:
    lefts = Counter(left for left, _ in heard.elements())
    rights = Counter(right for _, right in heard.elements())
    words = heard.total()
    for left, right in product(lefts, rights):
        observed, expected = heard[left, right], lefts[left] * rights[right] / words
        value = round(costs.JUNCTURE * math.log((observed + 0.5) / (expected + 0.5)), 1)
        yield Weight((juncture_fact(left, right),), value, observed, round(expected))
