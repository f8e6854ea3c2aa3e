"""Stress and tone, which are seldom heard on the vowel that they belong to."""

import unicodedata
from collections.abc import Collection, Iterator

from underform.learning.ordering.sounds import Packed, Sounds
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


class Accents:
    """Kikuyu moves each high tone one vowel on, so the tone of totomáɣa belongs to the root tom.

    >>> from underform.dataset.features import panphon
    >>> features = panphon().of("amotáóɣ")
    >>> sounds = Sounds(features, with_accents("totomáɣa"))
    >>> accents, word = Accents(sounds), sounds.pack("totomáɣa")
    >>> sounds.unpack(accents.retracted(word)), sounds.unpack(accents.unaccented(word))
    ('totómaɣa', 'totomaɣa')
    """

    def __init__(self, sounds: Sounds) -> None:
        self.sounds = sounds
        self._bare = {sounds.pack(s): sounds.pack(unaccented(s)) for s in sounds.inventory}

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
