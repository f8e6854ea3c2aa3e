"""Letting a model of one change handle two, as in German ɡə-max-t.

Neither paper does this. Without it, each such word would be a change of its own.
"""

from collections.abc import Callable
from difflib import SequenceMatcher
from itertools import product

from underform.learning.peers.changes import Cell, Scores, Word, change_of
from underform.phonology.ipa import segments

#: A cell is learned in two parts if at least this share of its words need it.
COMMON = 0.25
#: Of each part, this many of the best forms are combined.
KEPT = 12


def in_two_parts(model: Callable[[Cell], Scores], cell: Cell) -> Scores:
    """What is inserted before a word's other changes is learned apart, and the scores multiply."""
    parts = [_parts(*pair) for pair in zip(cell.lemmas, cell.forms, strict=True)]
    with_two = sum(rest != form for (_, rest), form in zip(parts, cell.forms, strict=True))
    if with_two < COMMON * len(parts):
        return model(cell)
    first, second = (model(cell._replace(forms=list(forms))) for forms in zip(*parts, strict=True))
    return [_combined(*scored) for scored in zip(cell.asked, first, second, strict=True)]


def _parts(lemma: Word, form: Word) -> tuple[Word, Word]:
    """The lemma with just the early insertion, and the form without it.

    >>> ["".join(part) for part in _parts(tuple("maxən"), tuple("ɡəmaxt"))]
    ['ɡəmaxən', 'maxt']
    """
    edits = [
        op for op in SequenceMatcher(None, lemma, form, False).get_opcodes() if op[0] != "equal"
    ]
    if len(edits) < 2 or edits[0][0] != "insert":
        return lemma, form
    _, at, _, start, end = edits[0]
    return lemma[:at] + form[start:end] + lemma[at:], form[:start] + form[end:]


def _combined(lemma: Word, first: dict[str, float], second: dict[str, float]) -> dict[str, float]:
    best = (sorted(part, key=part.__getitem__, reverse=True)[:KEPT] for part in (first, second))
    forms: dict[str, float] = {}
    for early, late in product(*best):
        (inserted, at), rest = change_of(lemma, tuple(segments(early))), tuple(segments(late))
        form = "".join(inserted.applied(rest, min(at, len(rest))))
        forms[form] = max(forms.get(form, 0), first[early] * second[late])
    return forms
