"""The underlying forms that a root might have. None is more abstract than its stems suggest."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import islice, product

from underform.grammar.cost import ACCENTS
from underform.grammar.pricing import form_bits, segment_bits
from underform.learning.ordering import bounds
from underform.learning.ordering.sounds import Packed, Sounds
from underform.phonology.alignment import align
from underform.phonology.ipa import is_vowel, segments

_ACCENTS = dict.fromkeys(map(ord, ACCENTS))


def unaccented(form: str) -> str:
    bare = unicodedata.normalize("NFD", form).translate(_ACCENTS)
    return unicodedata.normalize("NFC", bare) or form


def with_accents(heard: Collection[str]) -> set[str]:
    """These segments, and each vowel bare and with each accent that any of them has.

    >>> sorted(with_accents(["k", "á", "i"]))
    ['a', 'i', 'k', 'á', 'í']
    """
    accents = {c for s in heard for c in unicodedata.normalize("NFD", s) if ord(c) in _ACCENTS}
    bare = {*map(unaccented, heard)}
    vowels = (unicodedata.normalize("NFD", segment) for segment in bare if is_vowel(segment))
    accented = {vowel[0] + accent + vowel[1:] for vowel in vowels for accent in accents}
    return {*heard, *bare, *(unicodedata.normalize("NFC", vowel) for vowel in accented)}


class Candidates:
    def __init__(self, sounds: Sounds) -> None:
        self.sounds, self.features = sounds, sounds.features
        self._accented: dict[str, list[str]] = {}
        for segment in (sound for sound in sounds.inventory if sound != unaccented(sound)):
            self._accented.setdefault(unaccented(segment), []).append(segment)
        self.blends, self.bits = cache(self._blends), cache(self._bits)
        self._aligned, self._between = cache(self._align), cache(self._segments_between)

    def _bits(self, form: Packed) -> float:
        return form_bits(self.sounds.unpack(form))

    def _blends(self, stems: tuple[Packed, ...]) -> list[Packed]:
        """Each way to take every segment from one stem or another.

        Palauan dáŋəb and dəŋób give /daŋob/, which never surfaces whole.

        >>> from underform.dataset.features import panphon
        >>> inventory = with_accents("dáŋəbó")
        >>> sounds = Sounds(panphon().of(inventory), inventory)
        >>> stems = sounds.pack("dáŋəb"), sounds.pack("dəŋób")
        >>> "daŋob" in map(sounds.unpack, Candidates(sounds).blends(stems))
        True
        """
        slots = [s + self._between(*s) if len(s) == 2 else s for s in self._slots(stems)]
        blends = ["".join(blend) for blend in islice(product(*slots), bounds.BLENDS)]
        bare = list(dict.fromkeys(map(unaccented, blends)))
        accented = (blend for form in bare[:2] for blend in self._with_one_accent(form))
        forms = (self.sounds.pack(form) for form in [*blends, *bare, *accented] if form)
        # Two tone letters that come together would make a contour that no word has.
        known = (form for form in forms if ord(max(form)) <= len(self.sounds.inventory))
        return list(dict.fromkeys([*stems, *known]))

    def _with_one_accent(self, form: str) -> Iterator[str]:
        """A tone that spreads or shifts may belong to any vowel, even one that never bears it."""
        symbols = segments(form)
        for at, symbol in enumerate(symbols):
            for accented in self._accented.get(symbol, ()):
                yield "".join([*symbols[:at], accented, *symbols[at + 1 :]])

    def fullest(self, lexemes: Sequence[tuple[Packed, ...]]) -> list[Packed]:
        """For each lexeme's stems, the blend that leaves least to guess, with no stress or tone.

        What alternates with many sounds, as ə does, is where their contrast is lost.
        """
        slots = [[[*map(unaccented, slot)] for slot in self._slots(stems)] for stems in lexemes]
        alternations = {frozenset(slot) for lexeme in slots for slot in lexeme if len({*slot}) > 1}
        partners = Counter(value for slot in alternations for value in slot)
        blends = ("".join(min(s, key=partners.__getitem__) for s in lexeme) for lexeme in slots)
        return [self.sounds.pack(blend) or s[0] for blend, s in zip(blends, lexemes, strict=True)]

    def _slots(self, stems: Sequence[Packed]) -> list[list[str]]:
        """What the stems have at each segment of the longest, and in each gap."""
        longest = max(stems, key=len)
        aligned = (self._aligned(longest, stem) for stem in stems)
        return [list(dict.fromkeys(values)) for values in zip(*aligned, strict=True)]

    def _align(self, longest: Packed, stem: Packed) -> list[str]:
        old, new = ([*map(self.sounds.unpack, form)] for form in (longest, stem))
        slots = [""]
        for mine, theirs in align(old, new, self.features)[0]:
            if mine:
                slots += [theirs, ""]
            else:
                slots[-1] += theirs
        return slots

    def _segments_between(self, one: str, other: str) -> list[str]:
        """The plainest consonant that has no feature but theirs: p ~ β may both come from b.

        >>> from underform.dataset.features import panphon
        >>> sounds = Sounds(panphon().of("tipbβ"), "tipbβ")
        >>> stems = sounds.pack("tip"), sounds.pack("tiβ")
        >>> [*map(sounds.unpack, Candidates(sounds).blends(stems))]
        ['tip', 'tiβ', 'tib']
        """
        table = self.features
        if not all(s in table.rows and not table.is_vowel(s) for s in (one, other)):
            return []
        between = {*table.matching(table.shared([one, other]))} - {one, other}
        return sorted(sorted(between & {*self.sounds.inventory}), key=segment_bits)[:1]
