"""The classes that an ordered rule may name.

[−lo] is true of i and of t, but no phonologist would call that a class. So vowels are classed by
the features of vowels, consonants by theirs, and the two together by only a few.
"""

from collections.abc import Iterator, Sequence

from underform.learning.ordering import bounds
from underform.learning.search.classes import CODA, cheapest_classes
from underform.phonology.classes import CONSONANTS, VOWELS, NaturalClass
from underform.phonology.features import Features

OF_VOWELS_ONLY = {"lo", "round", "tense", "central", "hitone"}
#: Sonorants, voiced sounds, nasals, and vowels with their glides.
_OF_BOTH = ["+son", "+voi", "+cont", "+nas", "-cons", "-cons +hi", "-cons -back", "-cons +round"]
_OF_BOTH += ["-cons +hi -back"]


def plausible_classes(features: Features, inventory: Sequence[str]) -> list[NaturalClass]:
    named: dict[frozenset[str], NaturalClass] = {}
    for among in _classes(features, inventory):
        if len(members := frozenset(among.extension(features, inventory))) > 1:
            named.setdefault(members, among)
    return [*dict.fromkeys([VOWELS, CONSONANTS, *named.values(), CODA])]


def _classes(features: Features, inventory: Sequence[str]) -> Iterator[NaturalClass]:
    for kind, unused in ((VOWELS, set()), (CONSONANTS, OF_VOWELS_ONLY)):
        yield kind
        members = kind.extension(features, inventory)
        for among in cheapest_classes(features, members, bounds.VALUES, unused):
            # V[+hi] needs its V, but [−son] needs no C.
            mixed = not {*among.extension(features, inventory)} <= {*members}
            yield NaturalClass(kind.values * mixed + among.values)
    yield from (NaturalClass(tuple(values.split())) for values in _OF_BOTH)
