"""Finding a lemma's letters in its form, and the ways in which the stem could end."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from underform.grammar.inflection.letters import Shapes, base
from underform.learning.inflection import costs

_NONE, _FACING, _DELETED, _INSERTED = range(4)


class Stem(NamedTuple):
    #: Where it starts in the lemma, and in the form.
    start: int
    offset: int
    #: What each of the lemma's letters, from there on, comes out as.
    letters: tuple[str, ...]

    @property
    def end(self) -> int:
        return self.start + len(self.letters)

    @property
    def limit(self) -> int:
        """Where it ends in the form."""
        return self.offset + sum(map(len, self.letters))

    def mirrored(self, lemma: str, form: str) -> "Stem":
        """The same stem, in the lemma and the form read backwards."""
        letters = tuple(letter[::-1] for letter in reversed(self.letters))
        return Stem(len(lemma) - self.end, len(form) - self.limit, letters)


def find_stem(lemma: str, form: str, shapes: Shapes) -> Stem:
    """The best stretch of the one that resembles a stretch of the other (Smith and Waterman 1981).

    >>> find_stem("singen", "gesungen", Shapes("eiu"))
    Stem(start=0, offset=2, letters=('s', 'u', 'n', 'g', 'e', 'n'))
    """
    if (offset := form.find(lemma)) >= 0:
        return Stem(0, offset, tuple(lemma))
    above = [0.0] * (len(form) + 1)
    moves, best = [[_NONE] * len(above)], (0.0, 0, 0)
    for i, old in enumerate(lemma, 1):
        row, came = [0.0], [_NONE]
        for j, new in enumerate(form, 1):
            earned = _likeness(old, new, shapes)
            score, move = max(
                (above[j - 1] + earned, -_FACING),
                (above[j] + _gap(moves[-1][j] == _DELETED), -_DELETED),
                (row[-1] + _gap(came[-1] == _INSERTED), -_INSERTED),
                (0.0, -_NONE),
            )
            score, move = (0.0, _NONE) if new == " " else (round(score, 6), -move)
            row.append(score)
            came.append(move)
            if move == _FACING and earned > 0 and score > best[0]:
                best = score, i, j
        above = row
        moves.append(came)
    return _with_diphthongs(_traced(moves, form, *best[1:]), lemma, shapes)


def _with_diphthongs(stem: Stem, lemma: str, shapes: Shapes) -> Stem:
    """A vowel that is put in before a vowel belongs to that one, as in Spanish e → ie.

    After the first letter it stays there, since mutations such as Irish c → ch look the same.
    """
    letters = list(stem.letters)
    for at, (old, following) in enumerate(pairwise(lemma[stem.start : stem.end])):
        added = letters[at].removeprefix(old)
        if (
            at
            and len(added) == 1 < len(letters[at])
            and shapes.of(old + added + following) == "CVV"
        ):
            letters[at : at + 2] = old, added + letters[at + 1]
    return stem._replace(letters=tuple(letters))


def _likeness(old: str, new: str, shapes: Shapes) -> float:
    vowel = shapes.is_vowel(old)
    if old == new:
        return costs.SAME_LETTER
    if base(old) == base(new):
        return costs.SAME_BUT_ACCENT
    if vowel != shapes.is_vowel(new):
        return costs.OTHER_TYPE
    return costs.OTHER_VOWEL if vowel else costs.OTHER_CONSONANT


def _gap(is_open: bool) -> float:
    return costs.LONGER_GAP if is_open else costs.GAP


def _traced(moves: list[list[int]], form: str, i: int, j: int) -> Stem:
    """What is inserted goes with the letter before it."""
    letters, inserted = [], ""
    while move := moves[i][j]:
        if move != _DELETED:
            inserted, j = form[j - 1] + inserted, j - 1
        if move != _INSERTED:
            letters.append(inserted)
            inserted, i = "", i - 1
    return Stem(i, j + len(inserted), tuple(reversed(letters)))


def other_ends(stem: Stem, lemma: str, form: str, is_front: bool) -> Iterator[Stem]:
    """The stem itself first; then shorter, and with a change in its last letter.

    Spanish `comieron` shares -er with `comer` by accident, and Turkish `kitabı` changes the p.
    Nothing is added before the first letter of a stem.
    """
    longest = len(stem.letters)
    shortest = max(min(longest, costs.SHORTEST_STEM), longest - costs.RECONSIDERED)
    for length in range(longest, shortest - 1, -1):
        kept, last = stem.letters[:length], lemma[stem.start + length - 1]
        if kept and length < longest:
            if kept[-1][:1] != last and len(kept[-1]) != 1:
                continue
            kept = (*kept[:-1], kept[-1][0])
        cut = stem._replace(letters=kept)
        yield cut
        following, lost = form[cut.limit :].partition(" ")[0], lemma[cut.end : cut.end + 1]
        for taken in dict.fromkeys([following[:1], following[:2]]):
            if taken and taken[0] != lost:
                if lost and (length == longest or not is_front):
                    yield cut._replace(letters=(*kept, taken))
                if kept and not is_front:
                    yield cut._replace(letters=(*kept[:-1], kept[-1] + taken))
