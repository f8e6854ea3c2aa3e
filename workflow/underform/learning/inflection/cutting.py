"""Where each word's stem ends, and which morphs fill the slots after it.

The cut is the one whose parts the other words make likeliest: the ending lost and the changes,
given the lemma's last letters, and each slot's morph, given the features. Cuts and chances are
estimated from each other in turn (expectation maximisation). Prefixes are cut in a mirror.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from underform.grammar.inflection.letters import Shapes
from underform.grammar.inflection.parts import Bundle, template_of
from underform.learning.inflection import costs
from underform.learning.inflection.gluing import glued
from underform.learning.inflection.lattice import Lattice
from underform.learning.inflection.morphs import MorphModel, Tail
from underform.learning.inflection.parting import parted
from underform.learning.inflection.stem_ends import StemEnds
from underform.learning.inflection.stems import Stem, Uncut


class Cut(NamedTuple):
    stem: Stem
    #: One for each slot, from the stem outwards. An empty slot has a blank.
    morphs: tuple[str, ...]


def cut_words(
    words: Sequence[Uncut], shapes: Shapes, abstracted: dict[int, str], bonus: float
) -> list[Cut]:
    """Letters that `abstracted` turns into one archiphoneme count as one.

    Each morph earns the `bonus`, so the greater that is, the finer the cuts.

    >>> ends = {"PL": "lar", "ACC;SG": "ı", "DAT;SG": "a", "ACC;PL": "ları", "DAT;PL": "lara"}
    >>> at = [Stem(0, 0, ("a", "t"))]
    >>> words = [Uncut("at", "at" + ends[cell], tuple(cell.split(";")), at) for cell in ends]
    >>> [cut.morphs for cut in cut_words(words, Shapes("aı"), {}, bonus=1.3)]
    [('lar', ''), ('', 'ı'), ('', 'a'), ('lar', 'ı'), ('lar', 'a')]
    """
    cuts: dict[int, Cut] = {}
    for template in {template_of(word.bundle) for word in words}:
        alike = {n: word for n, word in enumerate(words) if template_of(word.bundle) == template}
        cuts.update(zip(alike, _cut([*alike.values()], shapes, abstracted, bonus), strict=True))
    return [cuts[number] for number in range(len(words))]


def _cut(words: list[Uncut], shapes: Shapes, abstracted: dict[int, str], bonus: float) -> list[Cut]:
    stems, lengths = _estimated(words, _tails(words, abstracted), shapes, bonus)
    joined = glued([*map(_pieces, words, stems, lengths)], abstracted)
    return [*map(Cut, stems, parted(joined, [word.bundle for word in words], abstracted))]


def _estimated(
    words: list[Uncut], tails: list[Tail], shapes: Shapes, bonus: float
) -> tuple[list[Stem], list[tuple[int, ...]]]:
    """Each word's stem, and how many letters each slot takes after it."""
    lattice = Lattice([tail.letters for tail in tails])
    ends, morphs = StemEnds(words, shapes), MorphModel(tails, lattice, bonus)
    places = lattice.last[ends.word] - ends.letters_after
    shares = lattice.expected(morphs.at_first(_slots(tails)), places, ends.chances())
    for _ in range(costs.ROUNDS):
        of_ends = ends.chances()
        for _ in range(costs.ITERATIONS):
            chances = morphs.chances(shares)
            new = lattice.expected(chances, places, of_ends)
            shares = (costs.INERTIA * shares + (1 - costs.INERTIA) * new).round(6)
        of_best_morphs = lattice.backward(chances, best_only=True)[0, places]
        chosen = ends.choose(of_ends * of_best_morphs)
    return [ends.ways[way].stem for way in chosen], lattice.best_cuts(chances, places[chosen])


def _pieces(word: Uncut, stem: Stem, lengths: tuple[int, ...]) -> tuple[tuple[str, ...], Bundle]:
    cuts = pairwise(accumulate(lengths, initial=stem.limit))
    return tuple(word.form[start:end] for start, end in cuts), word.bundle


def _slots(tails: Sequence[Tail]) -> int:
    """More than will be needed. Those that stay empty are dropped."""
    lengths = [len(affixes) for _, affixes in {(t.cell, t.letters[t.doubtful :]) for t in tails}]
    enough = costs.FEWEST_SLOTS + costs.SLOTS_PER_LETTER * np.quantile(lengths, 0.9)
    return min(int(enough), costs.MOST_SLOTS)


def _tails(words: Iterable[Uncut], abstracted: dict[int, str]) -> list[Tail]:
    numbers: dict[tuple[Bundle, str], int] = {}
    tails = []
    for _, form, bundle, stems, _ in words:
        form = form.translate(abstracted)
        number = numbers.setdefault((bundle, form[stems[0].limit :]), len(numbers))
        first = min(stem.limit for stem in stems)
        tails.append(Tail(number, bundle, form[first:], stems[0].limit - first))
    return tails
