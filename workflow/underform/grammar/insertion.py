"""Lexical insertion: the underlying form and the marks of each word's root."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np

from underform.grammar.grammar import Grammar
from underform.grammar.guessing import entries_of
from underform.grammar.lexicon import Root
from underform.grammar.words import Queries
from underform.phonology.arrays import Floats, Ints, Mask, distinct
from underform.phonology.domain import Morphemes, RootMasks


@dataclass(frozen=True)
class Entries:
    #: For each word, the number of its root's underlying form, and the probability of that entry.
    underlying: Ints
    probability: Floats
    morphemes: Morphemes


def insert_roots(grammar: Grammar, queries: Queries, listed: Mask, rank: int = 0) -> Entries:
    """Where a root has several guesses, `rank` picks one: 0 is the likeliest.

    No rule touches the words that are `listed`.

    >>> from underform import Model
    >>> from underform.grammar.words import encode_queries
    >>> turkish = Model.from_text("roots\\n  kitap /kitab/").grammar
    >>> queries = encode_queries(["kitap", "ev"], ["Stem", "Stem"])
    >>> entries = insert_roots(turkish, queries, listed=np.zeros(2, bool))
    >>> queries.forms.decode(entries.underlying)
    ['kitab', 'ev']
    """
    forms = queries.forms
    size = len(forms)
    found = entries_of(grammar, forms, distinct(queries.root))
    # A root with no entry is its own underlying form, and has no second guess.
    underlying = np.arange(size)
    probability = np.full(size, 1.0 if rank == 0 else 0.0)
    roots: dict[int, Root] = {}
    for name, candidates in found.items():
        if rank < len(candidates):
            number = forms.numbers[name]
            roots[number], probability[number] = candidates[rank]
    underlying[list(roots)] = forms.encode(root.underlying for root in roots.values())
    morphemes = Morphemes(
        queries.tags,
        queries.tagged,
        queries.stem,
        # A listed word is given one more root, which has no mark and resists every rule.
        np.where(listed, size, queries.root),
        marked=_having(((n, root.marks) for n, root in roots.items()), size, listed=False),
        resisting=_having(((n, r.resists) for n, r in roots.items()), size, bool(listed.any())),
    )
    return Entries(underlying[queries.root], probability[queries.root], morphemes)


def _having(labels: Iterable[tuple[int, tuple[str, ...]]], size: int, listed: bool) -> RootMasks:
    """From a label to a mask of the roots that have it. The last place is for listed words."""
    roots: dict[str, list[int]] = {}
    for number, names in labels:
        for label in names:
            roots.setdefault(label, []).append(number)

    @cache
    def mask(label: str) -> Mask | None:
        if label not in roots and not listed:
            return None
        having = np.zeros(size + 1, bool)
        having[roots.get(label, [])] = True
        having[size] = listed
        return having

    return mask
