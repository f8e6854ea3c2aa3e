"""Where in a morph an environment might be met, whatever the rest of the word may be."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from underform.grammar.parsing.sketch import Sketch, SlotSet, crossing, skipping
from underform.phonology.alphabet import EDGE_CODE
from underform.phonology.classes import ANY_SEGMENT
from underform.phonology.matching import RIGHTWARDS
from underform.phonology.rules import Boundary, OneOf, Repeat, Sound, Syllable, Term


@dataclass(frozen=True)
class Edges:
    """What is known of the places beyond the morphs' edges."""

    #: For each kind of boundary, the edges at which or beyond which there may be one.
    boundaries: dict[str, SlotSet]
    #: The edges that are sure to be the word's.
    outermost: SlotSet = 0


@dataclass(frozen=True)
class Context:
    sketch: Sketch
    edges: Edges
    #: The slots that may be empty, or looked through.
    passable: SlotSet
    #: For the index of a sound, as in V1, the code that it is taken to have.
    bound: dict[int, int] = field(default_factory=dict)

    def gaps(self, terms: Sequence[Term], step: int, then: SlotSet | None = None) -> SlotSet:
        """The gaps from which the terms might be read in this direction, up to one of `then`."""
        gaps = self.sketch.gaps if then is None else then
        for term in terms[::-step]:
            gaps = self._before(term, step, gaps)
        return gaps

    def holding(self, sound: Sound) -> SlotSet:
        if sound.index in self.bound:
            return self.sketch.holding[self.bound[sound.index]]
        return self.sketch.having(self.sketch.alphabet.mask(sound.among))

    def _before(self, term: Term, step: int, then: SlotSet) -> SlotSet:
        match term:
            case Sound(among):
                ends = self.sketch.ends if step == RIGHTWARDS else self.sketch.starts
                within_the_morph = crossing(then, self.holding(term), -step)
                # Beyond a morph's end there may be any sound, unless the word ends there too.
                gaps = within_the_morph | ends & ~self.edges.outermost
                if self.sketch.alphabet.mask(among)[EDGE_CODE]:
                    gaps |= ends & then
                return skipping(gaps, self.passable, -step)
            case Boundary("."):
                return then
            case Boundary(kind):
                return then & skipping(self.edges.boundaries[kind], self.passable, -step)
            case Syllable():
                return self._before(Repeat((Sound(ANY_SEGMENT),)), step, then)
            case OneOf(alternatives):
                gaps = 0
                for terms in alternatives:
                    gaps |= self.gaps(terms, step, then)
                return gaps
            case Repeat(terms):
                while (further := then | self.gaps(terms, step, then)) != then:
                    then = further
                return then
