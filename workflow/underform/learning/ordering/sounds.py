"""The sounds of one learning problem, and its forms as text with one character a segment."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property

import numpy as np

from underform.grammar.pricing import inventory_bits
from underform.grammar.processes import Recogniser
from underform.grammar.words import STEM
from underform.learning.ordering.classes import plausible_classes
from underform.learning.search.classes import SoundClasses
from underform.phonology.alphabet import EDGE_CODE, Alphabet
from underform.phonology.domain import Domain, Morphemes
from underform.phonology.features import Features
from underform.phonology.forms import BOUNDARY, Ints, Layout, Strings, Vocabulary
from underform.phonology.ipa import segments

#: A form with the character of each segment's code, so that edit distances count segments.
Packed = str
#: A packed prefix, root and suffix, with a mark between each two.
Word = str
Words = tuple[Word, ...]
#: The marks beside a root: it has an affix on that side, if only a silent one, or it has none.
AFFIX, NO_AFFIX = chr(0xD7FD), chr(0xD7FE)

_EDGE = chr(EDGE_CODE)
#: Rules tell a root from an affix, but not one affix from another.
_TAGS = Vocabulary([BOUNDARY, "affix", STEM])


class Sounds:
    """
    >>> sounds = Sounds(Features(("syl",), {"aː": "+", "t͡ʃ": "-"}), ["t͡ʃ", "aː"])
    >>> len(packed := sounds.pack("t͡ʃaː")), sounds.unpack(packed[::-1])
    (2, 'aːt͡ʃ')
    """

    def __init__(self, features: Features, inventory: Iterable[str]) -> None:
        self.inventory = sorted({*inventory})
        self.symbols = Vocabulary([BOUNDARY, *self.inventory])
        self.features = features.including(self.inventory)
        self.alphabet = Alphabet(self.features, self.symbols)
        self.recogniser = Recogniser(self.features)
        self.inventory_bits = cache(lambda stored: inventory_bits(map(self.unpack, stored)))

    @cached_property
    def classes(self) -> SoundClasses:
        return SoundClasses(
            self.features,
            self.inventory,
            self.symbols,
            0,
            plausible_classes(self.features, self.inventory),
        )

    def pack(self, form: str) -> Packed:
        return "".join(chr(self.symbols.add(segment)) for segment in segments(form))

    def unpack(self, packed: Packed) -> str:
        return "".join(self.symbols.names[ord(character)] for character in packed)

    def domain(self, words: Sequence[Word]) -> Domain:
        """The words in the shape that rules apply to."""
        text = _codes(_EDGE.join(words) + _EDGE)
        is_mark = text >= ord(AFFIX)
        marks, codes = is_mark.nonzero()[0], text[~is_mark]
        starts = np.zeros((len(words), 4), np.intp)
        starts[:, 1:3] = (marks - np.arange(len(marks))).reshape(-1, 2)
        starts[:, 3] = (codes == EDGE_CODE).nonzero()[0]
        starts[1:, 0] = starts[:-1, 3] + 1
        tagged = np.full((len(words), 3), _TAGS.numbers[STEM])
        tagged[:, ::2] = (text[marks] == ord(AFFIX)).reshape(-1, 2)
        morphemes = Morphemes(_TAGS, tagged, 1, np.zeros(len(words), np.intp))
        return Domain(self.alphabet, Strings(self.symbols, codes, Layout(starts)), morphemes)


def words_of(domain: Domain) -> list[Word]:
    """The reverse of `Sounds.domain`."""
    marks = domain.strings.starts[:, 1:3].ravel() + np.arange(2 * len(domain.strings.starts))
    text = np.zeros(len(domain.codes) + len(marks), np.uint32)
    text[marks] = ord(NO_AFFIX) - domain.morphemes.tagged[:, ::2].ravel()
    text[text == 0] = domain.codes
    return text.tobytes().decode("utf-32-le").split(_EDGE)[:-1]


def bare(root: Packed) -> Word:
    return NO_AFFIX + root + NO_AFFIX


def spoken(word: Word) -> Packed:
    return word.replace(AFFIX, "").replace(NO_AFFIX, "")


def _codes(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32).astype(np.intp)
