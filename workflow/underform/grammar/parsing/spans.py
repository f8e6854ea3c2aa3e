"""Which morphs might cover which stretches of a word."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple
from unicodedata import normalize

from underform.grammar.grammar import Grammar
from underform.grammar.parsing.likelihood import Likelihood
from underform.grammar.parsing.morphs import Morph
from underform.grammar.parsing.sketch import SlotSet, crossing, skipping
from underform.grammar.parsing.variants import sketch_of
from underform.phonology.matching import RIGHTWARDS
from underform.phonology.rules import SIDES, Side


class Span(NamedTuple):
    """A morph that might cover the word from `start` to `end`."""

    start: int
    end: int
    tag: str
    #: That of a root, or of the root that an affix copies.
    lexeme: str
    #: Its place in the `Likelihood`.
    place: int
    bits: int


class Scanner:
    """It reads words by the character, decomposed, since an affix may be a mere diacritic."""

    def __init__(self, grammar: Grammar, likelihood: Likelihood) -> None:
        self.sketch, self.likelihood = sketch_of(grammar), likelihood
        self._symbols: dict[str, list[tuple[str, SlotSet]]] = defaultdict(list)
        for code, slots in self.sketch.holding.items():
            symbol = normalize("NFD", self.sketch.alphabet.symbols.names[code])
            self._symbols[symbol[0]].append((symbol, slots))
        numbers: dict[tuple[Side | None, bool], list[int]] = defaultdict(list)
        for number, morph in enumerate(self.sketch.morphs):
            numbers[morph.side, morph.marked].append(number)
        self._starts = {
            kind: self.sketch.of_morphs(numbers[kind]) & self.sketch.starts
            for kind in product((*SIDES, None), (False, True))
        }

    def spans(self, word: str) -> list[Span]:
        """Prefixes from the word's beginning, roots after those, and suffixes after the roots.

        >>> from underform import Model
        >>> text = "roots\\n  xleb\\naffixes\\n  GEN -a\\nrules\\n  b → p / _ #"
        >>> russian = Model.from_text(text).grammar
        >>> [span[:3] for span in Scanner(russian, Likelihood(russian)).spans("xlepa")]
        [(0, 4, 'Stem'), (4, 5, 'GEN')]

        So xlep-a is a candidate, which only its derivation will rule out.
        """
        prefixes = self._chains(word, {0}, "left")
        starts = _ends(prefixes) | {0}
        innermost = self._from(word, starts, "left", marked=True)
        marked = self._from(word, starts | _ends(innermost), None, marked=True)
        innermost = [span for span in innermost if span.end in {root.start for root in marked}]
        roots = marked + self._from(word, starts, None)
        first = self._from(word, _ends(marked), "right", marked=True)
        suffixes = self._chains(word, _ends(roots + first), "right")
        return list(dict.fromkeys([*prefixes, *innermost, *roots, *first, *suffixes]))

    def _chains(self, word: str, starts: set[int], side: Side) -> list[Span]:
        """The affixes from these starts, and from wherever those end."""
        spans: list[Span] = []
        for start in range(len(word) + 1):
            if start in starts:
                spans += (found := self._from(word, {start}, side))
                starts = starts | _ends(found)
        return spans

    def _from(
        self, word: str, starts: set[int], side: Side | None, marked: bool = False
    ) -> list[Span]:
        places, bits = self.likelihood.places, self.likelihood.of_morph
        return [
            Span(start, end, m.tag, m.lexeme, places[m.tag, side], bits(m, word[start:end]))
            for start in sorted(starts)
            for end, m in self._morphs(word, start, self._starts[side, marked])
        ]

    def _morphs(self, word: str, start: int, among: SlotSet) -> Iterator[tuple[int, Morph]]:
        """Each morph that might begin at the start, with where it would end."""
        sketch, reached = self.sketch, {start: among}
        while reached:
            gaps = skipping(reached.pop(at := min(reached)), sketch.optional, RIGHTWARDS)
            yield from ((at, morph) for morph in sketch.morphs_at(gaps & sketch.ends))
            for symbol, slots in self._symbols.get(word[at : at + 1], ()):
                if word.startswith(symbol, at) and (further := crossing(gaps, slots, RIGHTWARDS)):
                    end = at + len(symbol)
                    reached[end] = reached.get(end, 0) | further


def _ends(spans: list[Span]) -> set[int]:
    return {span.end for span in spans}
