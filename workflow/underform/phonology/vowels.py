"""Which letters of any alphabet are vowels, from how they follow one another."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import groupby

import numpy as np

from underform.phonology.arrays import Ints
from underform.phonology.ipa import is_vowel

#: What a letter pays, in nats, to be a vowel where its name says consonant, or the other way round.
UNEXPECTED_SIDE = 6.0
#: A Latin letter whose name the words dispute is a vowel if it is a nucleus this often.
NUCLEUS_SHARE = 2 / 3
_EDGE = " "
_CONSONANT, _VOWEL, _OUTSIDE = range(3)
_VOWEL_NAME = re.compile(r"VOWEL|LETTER (?!SHORT)(\S+ )?Y?[AEIOU]+$")


def find_vowels(words: Iterable[Sequence[str]]) -> list[str]:
    """Sukhotin's algorithm makes a start. Then letters change sides while that makes the next
    letter's side easier to tell from the last two. A letter needs evidence to go against its name.

    >>> find_vowels(["banana", "tomato", "potato", "lemon", "melon", "bean", "plant"])
    ['a', 'e', 'o']
    """
    trigrams = sorted({trigram for word in words for trigram in _trigrams(word)})
    letters = sorted({letter for trigram in trigrams for letter in trigram} - {_EDGE})
    if not letters:
        return []
    numbers = {letter: number for number, letter in enumerate([*letters, _EDGE])}
    coded = np.array([[numbers[letter] for letter in trigram] for trigram in trigrams])
    expected = np.array([*map(_expected_side, letters), _OUTSIDE])
    starts = expected, _sukhotin(coded, len(letters))
    _, sides = max((_improved(start, expected, coded) for start in starts), key=lambda fit: fit[0])
    for disputed in np.flatnonzero(sides != expected).tolist():
        if letters[disputed].isascii():  # In other scripts, a name may give no hint at all.
            sides[disputed] = _VOWEL if _is_nucleus(disputed, sides, coded) else _CONSONANT
    return [letter for letter, side in zip(letters, sides, strict=False) if side == _VOWEL]


def _is_nucleus(letter: int, sides: Ints, trigrams: Ints) -> bool:
    """Whether it mostly has no vowel beside it, so that it must carry the syllable itself.

    Irish h follows a consonant as a vowel would, in bh, ch and th, but a true vowel is often next.
    """
    before, _, after = sides[trigrams[trigrams[:, 1] == letter]].T
    return bool(np.mean((before != _VOWEL) & (after != _VOWEL)) > NUCLEUS_SHARE)


def _expected_side(letter: str) -> int:
    """A vowel is one in the IPA, or has a name such as LETTER YA or LETTER DOTLESS I."""
    name = unicodedata.name(unicodedata.normalize("NFD", letter)[0], "")
    return _VOWEL if is_vowel(letter) or _VOWEL_NAME.search(name) else _CONSONANT


def _improved(start: Ints, expected: Ints, trigrams: Ints) -> tuple[float, Ints]:
    def merit(sides: Ints) -> float:
        return _likelihood(sides[trigrams]) - UNEXPECTED_SIDE * int((sides != expected).sum())

    sides, best, moved = start.copy(), merit(start), True
    while moved:
        moved = False
        for letter in range(len(sides) - 1):
            other = sides.copy()
            other[letter] = _CONSONANT if sides[letter] == _VOWEL else _VOWEL
            if (new := merit(other)) > best:
                sides, best, moved = other, new, True
    return best, sides


def _trigrams(word: Sequence[str]) -> Iterable[tuple[str, str, str]]:
    """A doubled letter counts once."""
    letters = [_EDGE, _EDGE, *(letter for letter, _ in groupby(word)), _EDGE]
    return zip(letters, letters[1:], letters[2:], strict=False)


def _sukhotin(trigrams: Ints, count: int) -> Ints:
    """The letter with the most consonants beside it is a vowel, again and again."""
    beside = np.zeros((count + 1, count + 1), int)
    np.add.at(beside, (trigrams[:, 1], trigrams[:, 2]), 1)
    beside = (beside + beside.T)[:count, :count]
    sides, surplus = np.full(count, _CONSONANT), beside.sum(axis=1)
    while surplus.max() > 0:
        vowel = surplus.argmax()
        sides[vowel], surplus[vowel] = _VOWEL, 0
        surplus -= 2 * beside[vowel]
    return np.append(sides, _OUTSIDE)


def _likelihood(sides: Ints) -> float:
    """How much the first two sides of each trigram tell of its third, in nats."""
    counts = np.bincount(sides @ [9, 3, 1], minlength=27).reshape(9, 3)
    joint, first_two, last = (
        float((tally * np.log(np.maximum(tally, 1))).sum())
        for tally in (counts, counts.sum(axis=1), counts.sum(axis=0))
    )
    return round(joint - first_two - last, 6)
