"""Infixes. Each is taken out of the stems, and a cyclic rule puts it back."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple, Self

import numpy as np

from underform.grammar.grammar import Grammar
from underform.grammar.words import Words
from underform.learning.extended.rewrites import from_outwards, outwards
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import Ints
from underform.phonology.classes import CONSONANTS, VOWELS
from underform.phonology.ipa import is_vowel
from underform.phonology.rules import (
    JUNCTURE,
    Case,
    Environment,
    Repeat,
    Rule,
    Segment,
    Side,
    Sound,
    Tags,
    Term,
)

C, V = Sound(CONSONANTS), Sound(VOWELS)
#: Where infixes go: the terms that a rule has on their outer and on their inner side, going in
#: from their edge of the root.
Pivot = tuple[tuple[Term, ...], tuple[Term, ...]]
BEFORE_THE_VOWEL: Pivot = (Repeat((C,)),), (V,)
PIVOTS: list[Pivot] = [BEFORE_THE_VOWEL, ((C,), ()), ((Repeat((C,)), V), ())]
#: In segments.
LONGEST = 4


class Infix(NamedTuple):
    pivot: Pivot
    #: Like the pivot, from the edge inwards.
    sounds: tuple[str, ...]

    def rule(self, tag: str, side: Side) -> Rule:
        outer, inner = (JUNCTURE, *self.pivot[0]), self.pivot[1]
        if side == "left":
            place, sounds = Environment(outer, inner, (Tags("after", ((tag,),)),)), self.sounds
        else:
            place = Environment(inner[::-1], outer[::-1], (Tags("before", ((tag,),)),))
            sounds = self.sounds[::-1]
        return Rule((Case((), tuple(map(Segment, sounds)), place),), "infixation", side=side)


def readings(root: str, stem: str, side: Side) -> dict[Infix, str]:
    """Each infix that the stem could hold, with the stem as it would be without it.

    >>> readings("sulat", "sumulat", "left")[Infix(BEFORE_THE_VOWEL, ("u", "m"))]
    'sulat'
    """
    inwards: Side = "right" if side == "left" else "left"
    plain, heard = outwards(root, inwards), outwards(stem, inwards)
    # The root's far edge may have changed, as another affix was added there.
    steady = plain[:-1]
    if heard[: len(steady)] == steady:
        return {}
    kinds = [V if is_vowel(sound) else C for sound in plain]
    found = {}
    for pivot in PIVOTS:
        at = _place(pivot, kinds)
        if at is None or at >= len(steady):
            continue
        for end in range(at + 1, at + LONGEST + 1):
            rest = heard[:at] + heard[end:]
            if rest[: len(steady)] == steady:
                found[Infix(pivot, tuple(heard[at:end]))] = from_outwards(rest, inwards)
    return found


def _place(pivot: Pivot, kinds: list[Sound]) -> int | None:
    """How many of a root's consonants and vowels an infix passes, if the root has its place."""
    at = 0
    for term in pivot[0]:
        if isinstance(term, Repeat):
            at += len([*takewhile(term.terms.__contains__, kinds[at:])])
        elif kinds[at : at + 1] == [term]:
            at += 1
        else:
            return None
    return at if tuple(kinds[at : at + len(pivot[1])]) == pivot[1] else None


@dataclass(frozen=True)
class Infixes:
    rules: tuple[Rule, ...]
    #: The words without their infixes.
    bare: Words

    @classmethod
    def of(cls, words: Words, tolerance: Tolerance) -> Self | None:
        """An infix is a silent affix next to the stem, with which most roots gain one string."""
        forms, morphs = words.forms, words.morphs.copy()
        rules = []
        for (tag, side), rows in _silent_neighbours(words):
            roots, stems = forms.decode(words.root[rows]), forms.decode(morphs[rows, words.stem])
            found = [readings(root, stem, side) for root, stem in zip(roots, stems, strict=True)]
            counts = Counter(infix for of_word in found for infix in of_word)
            if not counts:
                continue
            infix, count = counts.most_common(1)[0]
            if count > 1 and tolerance.productive(len(rows), count):
                rules.append(infix.rule(tag, side))
                bare = (each.get(infix, stem) for each, stem in zip(found, stems, strict=True))
                morphs[rows, words.stem] = forms.encode(bare)
        return cls(tuple(rules), replace(words, morphs=morphs)) if rules else None

    def entered_in(self, grammar: Grammar) -> Grammar:
        return replace(grammar, cyclic=(*grammar.cyclic, *self.rules))


def _silent_neighbours(words: Words) -> Iterator[tuple[tuple[str, Side], Ints]]:
    """Each tag that stands next to the stem and never has a sound there, with its words."""
    columns: dict[Side, int] = {"left": words.stem - 1, "right": words.stem + 1}
    for side, column in columns.items():
        if 0 <= column < words.tagged.shape[1]:
            tags, is_heard = words.tagged[:, column], words.morphs[:, column] > 0
            for tag in np.setdiff1d(tags[words.is_affix[:, column]], tags[is_heard]):
                yield (words.tags.names[tag], side), np.flatnonzero(tags == tag)
