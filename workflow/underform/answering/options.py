"""The forms that a grammar of roots and affixes could give an invented root, with their support.

The root may be regular, or have any mark that a known root has. Each such treatment is tried on
the known roots too. Its support is its best record among those that end as the new root does.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from underform.answering.prediction import probabilities
from underform.answering.rating import Option
from underform.answering.records import REGULAR, Records, treated, words_of
from underform.grammar.derivation import derive
from underform.grammar.grammar import Grammar
from underform.grammar.trace import Trace
from underform.grammar.words import Queries, encode_queries


class Item(NamedTuple):
    root: str
    analysis: str
    offered: str


class Candidate(NamedTuple):
    form: str
    mark: str = REGULAR
    probability: float = 1


def options_for(grammar: Grammar, items: Sequence[Item], rivals: bool) -> list[list[Option]]:
    """For each item, the options that give its offered form. With none, or with `rivals`, all.

    >>> from underform import Model
    >>> english = "affixes\\n  PST -∅ marked strong\\n  PST -d\\nrules\\n  i → a, marked strong"
    >>> english += "\\nroots\\n  siŋ /siŋ/ marked strong\\n  riŋ /riŋ/ marked strong\\n  pin"
    >>> fling = Item("fliŋ", "Stem-PST", offered="flaŋ")
    >>> options_for(Model.from_text(english).grammar, [fling], rivals=False)[0][0].why
    'if marked strong: right for 2 of 2 roots in -ŋ'
    """
    candidates = _candidates(grammar, items)
    if not rivals:
        candidates = [
            [candidate for candidate in found if candidate.form == item.offered] or found
            for item, found in zip(items, candidates, strict=True)
        ]
    pairs = list(zip(items, candidates, strict=True))
    records = Records(grammar, {(item.analysis, c.mark) for item, found in pairs for c in found})
    return [[_option(item, candidate, records) for candidate in found] for item, found in pairs]


def _option(item: Item, candidate: Candidate, records: Records) -> Option:
    form, mark, probability = candidate
    support, record = records.best(item.root, item.analysis, mark)
    if mark != REGULAR:
        return Option(form, support, f"if marked {mark}: {record}")
    why = f"{record}; its entry and rules have the probability {probability:.2f}"
    return Option(form, support * probability, why)


def _candidates(grammar: Grammar, items: Sequence[Item]) -> list[list[Candidate]]:
    """The words that each item's guesses give, and then those that a mark would change it to."""
    roots = [item.root for item in items]
    queries = encode_queries(roots, (item.analysis for item in items))
    candidates: list[list[Candidate]] = [[] for _ in items]
    for row, form, probability in _guessed(grammar, queries):
        candidates[row].append(Candidate(form, REGULAR, probability))
    regular = words_of(treated(grammar, roots, REGULAR), queries)
    for mark in dict.fromkeys(mark for root in grammar.roots.values() for mark in root.marks):
        for row, form in enumerate(words_of(treated(grammar, roots, mark), queries)):
            if form and form != regular[row]:
                candidates[row].append(Candidate(form, mark))
    return candidates


def _guessed(grammar: Grammar, queries: Queries) -> Iterator[tuple[int, str, float]]:
    """Each query's row with each word that its guesses give, and that word's probability."""
    pooled: dict[tuple[int, str], float] = {}
    for rank in range(max((len(guess.outcomes) for guess in grammar.guesses), default=1)):
        surface = derive(grammar, queries, trace := Trace(), rank)
        words, shares = surface.strings.words(), probabilities(surface, trace)
        is_word = (surface.probability > 0) & ~surface.unseen & ~surface.unfilled
        for row in np.flatnonzero(is_word).tolist():
            pooled[row, words[row]] = pooled.get((row, words[row]), 0) + shares[row]
    return ((*key, probability) for key, probability in pooled.items())
