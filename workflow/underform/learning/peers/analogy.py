"""Analogy by the generalised context model, as Albright and Hayes (2003, §2.3) use it.

A change is as good for a new lemma as the words that show it are like that lemma, as a share of
the likeness of all the words. Likeness falls off so fast that the nearest neighbours decide.
"""

import numpy as np

from underform.learning.likeness import likenesses
from underform.learning.peers.changes import Cell, Change, Scores, Word, change_of
from underform.phonology.features import Features

#: Where in the lemma a change is.
_START, _INSIDE, _END = range(3)


def analogy(cell: Cell, features: Features) -> Scores:
    """
    >>> from underform.dataset.features import panphon
    >>> lemmas, forms = ["sɪŋ", "rɪŋ", "wɔk"], ["sæŋ", "ræŋ", "wɔkt"]
    >>> cell = Cell([*map(tuple, lemmas)], [*map(tuple, forms)], asked=[tuple("zɪŋ")])
    >>> (scores,) = analogy(cell, panphon().of("sɪŋræwɔktz"))
    >>> sorted(scores, key=scores.get, reverse=True)
    ['zæŋ', 'zɪŋt']
    """
    patterns: dict[tuple[Change, int], int] = {}
    pattern, scores = [], Scores()
    for lemma, form in zip(cell.lemmas, cell.forms, strict=True):
        change, at = change_of(lemma, form)
        pattern.append(patterns.setdefault((change, _anchor(change, lemma, at)), len(patterns)))
    for lemma, likeness in zip(
        cell.asked, likenesses(cell.asked, cell.lemmas, features), strict=True
    ):
        shares = (np.bincount(pattern, likeness) / likeness.sum()).tolist()
        scores.append(_forms(lemma, list(patterns), shares))
    return scores


def _anchor(change: Change, lemma: Word, at: int) -> int:
    return _END if at + len(change.old) == len(lemma) else _INSIDE if at else _START


def _forms(
    lemma: Word, patterns: list[tuple[Change, int]], shares: list[float]
) -> dict[str, float]:
    """A change at an edge stays at that edge. One inside the word takes the last place it can."""
    forms: dict[str, float] = {}
    for (change, anchor), share in zip(patterns, shares, strict=True):
        size = len(change.old)
        at_edge = {_START: [0], _END: [max(len(lemma) - size, 0)]}
        places = at_edge.get(anchor) or change.places(lemma[:-1])
        if places and lemma[places[-1] : places[-1] + size] == change.old:
            form = "".join(change.applied(lemma, places[-1]))
            forms[form] = forms.get(form, 0) + share
    return forms
