"""Constraints on the finished word, which no single choice can see.

Turkish kaşı-mak loses its vowel before -ıyor. With few words to go by, the choices may prefer
*kaşııyor, but no word that was heard has ıı.

>>> sorted(sequences("ev", 3))
['##e', '#ev', 'ev#']
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from underform.grammar.inflection.drafts import Morphs, Path
from underform.grammar.inflection.facts import EDGE
from underform.grammar.inflection.junctures import juncture_fact, junctures
from underform.grammar.inflection.letters import Shapes
from underform.grammar.inflection.parts import Inflection, cell_name, part_of_speech
from underform.grammar.inflection.patterns import affixes_in, pattern_of
from underform.grammar.inflection.syncretism import Syncretism
from underform.grammar.inflection.word import Word

PAIR, TRIPLE, NEW, BORROWED = "unheard-pair", "unheard-triple", "new-pattern", "borrowed-pattern"
NEW_AFFIXES, HOMOPHONY = "new-affixes", "homophony"
#: No weight on a finished word is further from 0.
HEAVIEST = 20
MEANINGS = {
    PAIR: "for each two letters in a row that no word has",
    TRIPLE: "for each three letters in a row that no word has",
    NEW_AFFIXES: "if its class was heard in this cell, but never with its affixes",
    NEW: "if its class was heard in this cell, but never with its pattern",
    BORROWED: "if its class has its pattern only in other cells",
    HOMOPHONY: "if another cell has its affixes, unless `syncretism` gives it more",
}


class Judgement(NamedTuple):
    constraint: str
    #: The letters, the pattern or the cell that it is about.
    culprit: str
    weight: float


def sequences(word: str, length: int) -> set[str]:
    letters = EDGE * (length - 1) + word + EDGE
    return {letters[at : at + length] for at in range(len(letters) - length + 1)}


def triples_in(words: Iterable[str]) -> set[str]:
    return {triple for word in words for triple in sequences(word, 3)}


class Constraints:
    """
    >>> from underform import Model
    >>> from underform.grammar.inflection.paths import Chooser
    >>> text = "suffixes\\n -ıyor\\nconstraints\\n −1 unheard-pair\\nlexemes\\n kıyor"
    >>> turkish = Chooser(Model.from_text(text).grammar.inflection)
    >>> turkish.constraints.judgements(turkish.paths("kaşı", (), least=1)[0].path)
    [Judgement(constraint='unheard-pair', culprit='ıı', weight=-1.0)]
    """

    def __init__(self, inflection: Inflection, shapes: Shapes) -> None:
        self._weights, self._shapes = inflection.constraints, shapes
        triples = triples_in(inflection.lexemes).union(inflection.sequences)
        self._heard = triples | {run[1:] for run in triples} | {run[:2] for run in triples}
        self._junctures = defaultdict[tuple[str, ...], float](float)
        for weight in inflection.junctures:
            self._junctures[weight.conditions] += weight.value
        self._syncretism = Syncretism(inflection)
        self._paradigms = {class_.name: class_.paradigm for class_ in inflection.classes}
        #: By class and pattern, the cells that were heard with it.
        self._cells = defaultdict[tuple[str, str], set[str]](set)
        for name, paradigm in self._paradigms.items():
            for cell, patterns in paradigm.items():
                for pattern in patterns:
                    self._cells[name, pattern.exponents].add(cell)

    def factor(self, path: Path) -> float:
        """By how much the constraints multiply a derivation's chance."""
        total = math.fsum(judgement.weight for judgement in self.judgements(path))
        return math.exp(min(total, HEAVIEST))

    def judgements(self, path: Path) -> list[Judgement]:
        pattern, weights = pattern_of(path), self._weights
        violated = [*self._on_sequences(path), *self._on_pattern(path.word, pattern)]
        return [
            *(Judgement(name, what, weights[name]) for name, what in violated if name in weights),
            *self._on_junctures(path.morphs),
            *self._on_syncretism(path.word, pattern),
        ]

    def _on_sequences(self, path: Path) -> Iterator[tuple[str, str]]:
        """What the lemma itself has is no violation."""
        form, lemma = "".join(path.morphs.words()), path.word.lemma
        for name, length in [(PAIR, 2), (TRIPLE, 3)]:
            if unheard := sequences(form, length) - self._heard:
                yield from ((name, run) for run in sorted(unheard - sequences(lemma, length)))

    def _on_pattern(self, word: Word, pattern: str) -> Iterator[tuple[str, str]]:
        cell, cells = cell_name(word.bundle), self._cells.get((word.class_name, pattern), set())
        if cell not in cells and (heard := self._paradigms.get(word.class_name, {}).get(cell)):
            yield NEW, pattern
            if affixes_in(pattern) not in (affixes_in(other.exponents) for other in heard):
                yield NEW_AFFIXES, affixes_in(pattern)
        if cell not in cells and cells:
            yield BORROWED, pattern

    def _on_junctures(self, morphs: Morphs) -> Iterator[Judgement]:
        for left, right in junctures(morphs, self._shapes):
            if weight := self._junctures.get((juncture_fact(left, right),)):
                yield Judgement("juncture", f"{left}+{right}", weight)

    def _on_syncretism(self, word: Word, pattern: str) -> Iterator[Judgement]:
        if HOMOPHONY not in self._weights:
            return
        part, affixes = part_of_speech(word.bundle), affixes_in(pattern)
        if likest := self._syncretism.likest(part, affixes, word.bundle):
            weight, cell = likest
            yield Judgement(HOMOPHONY, cell_name(cell), max(weight, self._weights[HOMOPHONY]))
