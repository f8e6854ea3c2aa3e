"""How unlikely an analysis is, in whole bits, by what the learner heard.

A grammar that was written by hand has no counts, so that each morph costs about the same.
"""

from math import log2
from unicodedata import normalize

import numpy as np

from underform.grammar.grammar import Grammar
from underform.grammar.parsing.morphs import Morph
from underform.phonology.arrays import Ints, Mask
from underform.phonology.rules import SIDES, Side
from underform.phonology.strings import BOUNDARY
from underform.stem import STEM

#: The extra bits for two tags never heard side by side, and for a root that has changed.
NEW_PAIR, CHANGED_ROOT = 6, 4
#: An allomorph that was never heard counts as this part of a word.
NEW_ALLOMORPH = 0.1
IMPOSSIBLE = 10**9
#: The place of the word's edge, and of the root.
EDGE, ROOT = 0, 1


class Likelihood:
    def __init__(self, grammar: Grammar) -> None:
        affixes = grammar.affixes
        places: list[tuple[str, Side | None]] = [(BOUNDARY, None), (STEM, None)]
        places += [(tag, side) for tag in affixes for side in SIDES if affixes[tag].on(side)]
        #: A number for each tag on each side of the root.
        self.places = {place: number for number, place in enumerate(places)}
        self._words = {tag: affix.words for tag, affix in affixes.items()}
        self._heard = {
            (tag, normalize("NFD", form)): count
            for tag, affix in affixes.items()
            for form, count in affix.allomorphs.items()
        }
        #: The bits for one place to follow another.
        self.pairs = np.where(_in_order(places), self._pairs(grammar), IMPOSSIBLE)

    def of_morph(self, morph: Morph, surface: str) -> int:
        if not morph.side:
            return 0 if normalize("NFD", morph.underlying) == surface else CHANGED_ROOT
        heard = self._heard.get((morph.tag, surface), NEW_ALLOMORPH)
        return round(log2(max(self._words[morph.tag] / heard, 1)))

    def _pairs(self, grammar: Grammar) -> Ints:
        """Of the tags heard after one, each is as likely as it is common."""
        tags = [tag for tag, _ in self.places]
        total = max(self._words.values(), default=0) * 2
        counts = np.array([self._words.get(tag, total) + 1 for tag in tags])
        after = (set(grammar.order.get(tag, ())) for tag in tags)
        heard = np.array([[tag in following for tag in tags] for following in after])
        # A row is a tag and a column the next. One never heard there competes with all the tags.
        words_of_those_heard = (heard @ counts)[:, None]
        competing = np.where(heard, words_of_those_heard, counts.sum())
        bits: Ints = np.log2(competing / counts).round().astype(np.intp).clip(1)
        return np.where(heard, bits, bits + NEW_PAIR)


def _in_order(places: list[tuple[str, Side | None]]) -> Mask:
    """Whether one place may follow another: prefixes, then one root, then suffixes."""
    prefix, suffix = (np.array([place == side for _, place in places]) for side in SIDES)
    edge, root = (np.arange(len(places)) == place for place in (EDGE, ROOT))
    allowed: Mask = np.outer(edge | prefix, prefix | root) | np.outer(root | suffix, suffix | edge)
    return allowed
