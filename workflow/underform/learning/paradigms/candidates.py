"""The underlying forms that a root might have. None is more abstract than its stems suggest."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import islice, product

from underform.grammar.pricing import form_bits, segment_bits
from underform.learning.ordering import bounds
from underform.learning.ordering.sounds import Packed, Sounds
from underform.phonology.alignment import align
from underform.phonology.ipa import ACCENTS, is_vowel, unaccented


def with_accents(heard: Collection[str]) -> set[str]:
    """These segments, and each vowel bare and with each accent that any of them has.

    >>> sorted(with_accents(["k", "á", "i"]))
    ['a', 'i', 'k', 'á', 'í']
    """
    accents, bare = {*_accents("".join(heard))}, {*map(unaccented, heard)}
    vowels = filter(is_vowel, bare)
    return {*heard, *bare, *(_accented(vowel, accent) for vowel in vowels for accent in accents)}


def _accents(form: str) -> str:
    return "".join(mark for mark in unicodedata.normalize("NFD", form) if mark in ACCENTS)


def _accented(vowel: str, accent: str) -> str:
    letters = unicodedata.normalize("NFD", unaccented(vowel))
    return unicodedata.normalize("NFC", letters[0] + accent + letters[1:])


class Candidates:
    def __init__(self, sounds: Sounds) -> None:
        self.sounds, self.features = sounds, sounds.features
        self._bare = {sounds.pack(s): sounds.pack(unaccented(s)) for s in sounds.inventory}
        self.blends, self.bits = cache(self._blends), cache(self._bits)
        self._aligned, self._between = cache(self._align), cache(self._segments_between)

    def unaccented(self, form: Packed) -> Packed:
        return "".join(self._bare.get(segment, segment) for segment in form)

    def retracted(self, word: Packed) -> Packed:
        """With each accent on the vowel before, where it may have been before a tone shift."""
        symbols = [*map(self.sounds.unpack, word)]
        vowels = [at for at, symbol in enumerate(symbols) if is_vowel(symbol)]
        accents = [_accents(symbols[at]) for at in vowels]
        for at, accent in zip(vowels, [*accents[1:], ""], strict=False):
            symbols[at] = _accented(symbols[at], accent[:1])
        return "".join(map(self.sounds.pack, symbols))

    def reaccented(self, form: Packed) -> Iterator[Packed]:
        """With one accent changed. A tone that shifts is never heard where it belongs."""
        for at, old in enumerate(form):
            for new, bare in self._bare.items():
                if new != old and bare == self._bare.get(old):
                    yield form[:at] + new + form[at + 1 :]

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
        packed = map(self.sounds.pack, filter(None, blends))
        # Two tone letters that come together would make a contour that no word has.
        known = [form for form in packed if ord(max(form)) <= len(self.sounds.inventory)]
        bare = list(dict.fromkeys(map(self.unaccented, known)))
        accented = (blend for form in bare[:2] for blend in self.reaccented(form))
        return list(dict.fromkeys([*stems, *known, *bare, *accented]))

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
        """The plainest consonants with no feature but theirs: p ~ β may both come from b.

        >>> from underform.dataset.features import panphon
        >>> sounds = Sounds(panphon().of("tipbβ"), "tipbβ")
        >>> stems = sounds.pack("tip"), sounds.pack("tiβ")
        >>> [*map(sounds.unpack, Candidates(sounds).blends(stems))]
        ['tip', 'tiβ', 'tib']
        """
        table = self.features
        if not (one and other) and (heard := one or other) in table.with_value("+cont"):
            # What alternates with nothing may be a stop that was weakened before it was lost.
            stop = table.changed(heard, {"cont": "-"})
            return [stop] if stop in self.sounds.inventory else []
        if not all(s in table.rows and not table.is_vowel(s) for s in (one, other)):
            return []
        between = {*table.matching(table.shared([one, other]))} - {one, other}
        return sorted(sorted(between & {*self.sounds.inventory}), key=segment_bits)[
            : bounds.BETWEEN
        ]
