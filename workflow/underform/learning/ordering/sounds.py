"""The sounds of one learning problem, and its forms as text with one character a segment."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property

import numpy as np

from underform.grammar.pricing.forms import inventory_bits
from underform.grammar.processes import Recogniser
from underform.learning.ordering.classes import plausible_classes
from underform.learning.search.classes import SoundClasses
from underform.phonology.alphabet import EDGE_CODE, Alphabet
from underform.phonology.arrays import Ints, Mask
from underform.phonology.classes import NaturalClass
from underform.phonology.domain import Domain, Morphemes
from underform.phonology.features import Features
from underform.phonology.ipa import segments
from underform.phonology.strings import BOUNDARY, Layout, Strings
from underform.phonology.vocabulary import Vocabulary
from underform.stem import STEM

#: A form with the character of each segment's code, so that edit distances count segments.
Packed = str
#: A packed prefix, root and suffix, with a mark between each two.
PackedWord = str
PackedWords = tuple[PackedWord, ...]
#: The marks beside a root: it has an affix on that side, if only a silent one, or it has none.
AFFIX, NO_AFFIX = chr(0xD7FD), chr(0xD7FE)

_EDGE = chr(EDGE_CODE)
#: Rules tell a root from an affix, but not one affix from another.
_TAGS = Vocabulary([BOUNDARY, "affix", STEM])
#: Of the columns for prefix, root and suffix, the first and the last.
_AFFIXES = slice(None, None, 2)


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
        self.members, self.wider_than = cache(self._members), cache(self._wider_than)

    @cached_property
    def classes(self) -> SoundClasses:
        return SoundClasses(
            self.features,
            self.inventory,
            self.symbols,
            0,
            plausible_classes(self.features, self.inventory),
        )

    def _members(self, among: NaturalClass) -> Mask:
        """As a row of the matrix of `classes` has them."""
        return np.append(self.alphabet.mask(among)[: self.classes.foreign], False)

    def _wider_than(self, among: NaturalClass) -> Mask:
        """Which of the `classes` have a sound that this one lacks."""
        return np.asarray((self.classes.matrix & ~self.members(among)).any(axis=1))

    def pack(self, form: str) -> Packed:
        return "".join(chr(self.symbols.add(segment)) for segment in segments(form))

    def unpack(self, packed: Packed) -> str:
        return "".join(self.symbols.names[ord(character)] for character in packed)

    def domain(self, words: Sequence[PackedWord]) -> Domain:
        """The words in the shape that rules apply to: all in one array, with # after each.

        >>> sounds = Sounds(Features(("syl",), {}), "zuba")
        >>> zuba = NO_AFFIX + sounds.pack("zub") + AFFIX + sounds.pack("a")
        >>> domain = sounds.domain([zuba])
        >>> domain.strings.morphs(0), words_of(domain) == [zuba]
        ([[], ['z', 'u', 'b'], ['a']], True)
        """
        text = _codes(_EDGE.join(words) + _EDGE)
        is_mark = text >= ord(AFFIX)
        marks, codes = is_mark.nonzero()[0], text[~is_mark]
        # Each word has two marks. Once they are out, each stands where the next morph begins.
        root_starts, suffix_starts = (marks - np.arange(len(marks))).reshape(-1, 2).T
        ends = (codes == EDGE_CODE).nonzero()[0]
        word_starts = np.concatenate([[0], ends[:-1] + 1])
        layout = Layout(np.array([word_starts, root_starts, suffix_starts, ends]).T.copy())
        tagged = np.full((len(words), 3), _TAGS.numbers[STEM])
        tagged[:, _AFFIXES] = (text[marks] == ord(AFFIX)).reshape(-1, 2)
        morphemes = Morphemes(_TAGS, tagged, 1, np.zeros(len(words), np.intp))
        return Domain(self.alphabet, Strings(self.symbols, codes, layout), morphemes)


def words_of(domain: Domain) -> list[PackedWord]:
    """The reverse of `Sounds.domain`."""
    root_edges = domain.strings.starts[:, 1:3].ravel()
    marks = root_edges + np.arange(len(root_edges))
    is_affixed = domain.morphemes.tagged[:, _AFFIXES].ravel()
    text = np.zeros(len(domain.codes) + len(marks), np.uint32)
    text[marks] = np.where(is_affixed, ord(AFFIX), ord(NO_AFFIX))
    text[text == 0] = domain.codes
    return text.tobytes().decode("utf-32-le").split(_EDGE)[:-1]


def bare(root: Packed) -> PackedWord:
    return NO_AFFIX + root + NO_AFFIX


def spoken(word: PackedWord) -> Packed:
    return word.replace(AFFIX, "").replace(NO_AFFIX, "")


def _codes(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32).astype(np.intp)
