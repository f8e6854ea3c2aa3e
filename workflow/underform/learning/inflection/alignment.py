"""Finding a lemma's letters in its form."""

from itertools import pairwise

from underform.grammar.inflection.letters import Shapes, base
from underform.learning.inflection import costs
from underform.learning.inflection.stems import Stem

#: The last move of an alignment. Of two that earn the same, the earlier here is taken.
_NONE, _FACING, _DELETED, _INSERTED = range(4)


def find_stem(lemma: str, form: str, shapes: Shapes) -> Stem:
    """The best stretch of the one that resembles a stretch of the other (Smith and Waterman 1981).

    >>> find_stem("singen", "gesungen", Shapes("eiu"))
    Stem(start=0, offset=2, letters=('s', 'u', 'n', 'g', 'e', 'n'))
    """
    if (offset := form.find(lemma)) >= 0:
        return Stem(0, offset, tuple(lemma))
    # For the best alignment that ends after i letters of the lemma and j of the form:
    scores = [[0.0] * (len(form) + 1) for _ in range(len(lemma) + 1)]
    moves = [[_NONE] * (len(form) + 1) for _ in range(len(lemma) + 1)]
    best, best_end = 0.0, (0, 0)
    for i, old in enumerate(lemma, 1):
        for j, new in enumerate(form, 1):
            if new == " ":  # A stem lies within one word.
                continue
            likeness = _likeness(old, new, shapes)
            facing = scores[i - 1][j - 1] + likeness
            deleted = scores[i - 1][j] + _gap(moves[i - 1][j] == _DELETED)
            inserted = scores[i][j - 1] + _gap(moves[i][j - 1] == _INSERTED)
            by_move = 0.0, facing, deleted, inserted
            scores[i][j], moves[i][j] = round(max(by_move), 6), by_move.index(max(by_move))
            if moves[i][j] == _FACING and likeness > 0 and scores[i][j] > best:
                best, best_end = scores[i][j], (i, j)
    return _with_diphthongs(_traced(moves, form, *best_end), lemma, shapes)


def _with_diphthongs(stem: Stem, lemma: str, shapes: Shapes) -> Stem:
    """A vowel that is put in before a vowel belongs to that one, as in Spanish e → ie.

    After the first letter it stays there, since mutations such as Irish c → ch look the same.

    >>> find_stem("entender", "entiende", Shapes("ei")).letters
    ('e', 'n', 't', 'ie', 'n', 'd', 'e')
    """
    letters = list(stem.letters)
    for at, (old, following) in enumerate(pairwise(lemma[stem.start : stem.end])):
        added = letters[at].removeprefix(old)
        adds_one_letter = len(letters[at]) == 2 and len(added) == 1
        if at and adds_one_letter and shapes.of(old + added + following) == "CVV":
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
    """Back from the alignment's end. What is inserted goes with the letter before it."""
    letters, inserted = [], ""
    while move := moves[i][j]:
        if move != _DELETED:
            inserted, j = form[j - 1] + inserted, j - 1
        if move != _INSERTED:
            letters.append(inserted)
            inserted, i = "", i - 1
    return Stem(i, j + len(inserted), tuple(reversed(letters)))
