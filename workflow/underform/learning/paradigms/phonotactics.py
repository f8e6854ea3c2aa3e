"""How like the lexicon's roots a form is."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import pairwise

from rapidfuzz.distance.Levenshtein import distance

from underform.grammar import cost
from underform.phonology.ipa import is_vowel, segments
from underform.phonology.strings import BOUNDARY

_KINDS = ("V", "C", BOUNDARY)
Context = tuple[str | int, ...]


class Phonotactics:
    """Read from the end of the root, where most neutralisation is: first whether each segment
    is a vowel, given the two after it and the syllables so far, and then which it is.

    >>> of = Phonotactics(["xleb", "ɡrib", "zub", "lob", "dub", "ɡrob", "trup"]).of
    >>> round(of("rob", "rop") / (of("rob", "rop") + of("rop", "rop")), 1)
    0.8
    """

    def __init__(self, roots: Collection[str]) -> None:
        self.roots, self.counts = {*roots}, dict[Context, Counter[str]]()
        for root in roots:
            for outcome, contexts in _events(root):
                for context in contexts:
                    self.counts.setdefault(context, Counter())[outcome] += 1

    def of(self, form: str, concrete: str) -> float:
        """For a root whose words look as if it were `concrete`."""
        doubt = cost.UNSHOWN * cost.FEW_ROOTS / max(cost.FEW_ROOTS, len(self.roots))
        bits = doubt * distance(segments(form), segments(concrete))
        bits += cost.HOMOPHONE * (form in self.roots)
        return math.prod(self._chance(*event) for event in _events(form)) / math.exp2(bits)

    def _chance(self, outcome: str, contexts: list[Context]) -> float:
        chance = 1 / len(_KINDS) if outcome in _KINDS else math.exp2(-cost.SEGMENT)
        for counts in (self.counts.get(context, Counter()) for context in contexts):
            chance = (counts[outcome] + cost.TRUSTED * chance) / (counts.total() + cost.TRUSTED)
        return chance


def _events(form: str) -> Iterator[tuple[str, list[Context]]]:
    """Each choice that spells the form, with its contexts from the widest to the narrowest."""
    symbols = [BOUNDARY, *segments(form)[::-1], BOUNDARY]
    kinds = [BOUNDARY, BOUNDARY, *("V" if is_vowel(s) else "C" for s in symbols[1:-1]), BOUNDARY]
    for at, (last, symbol) in enumerate(pairwise(symbols)):
        farther, nearer, kind = kinds[at : at + 3]
        shape: Context = ("kind", nearer, farther, kinds[: at + 2].count("V"))
        yield kind, [shape[:2], shape[:3], shape]
        if kind != BOUNDARY:
            yield symbol, [(kind,), (kind, "before", nearer), (kind, "next to", last)]
