"""Which predictions are right."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from underform.grammar.derivation import derive
from underform.grammar.grammar import Grammar
from underform.grammar.words import Words
from underform.phonology.forms import Ints, Mask, Strings, distinct_rows, spans


@dataclass(frozen=True)
class Marks:
    exact: Mask
    #: Exact, or right at the far end of each affix. A zero morph must be silent.
    lenient: Mask

    def revised(self, rows: Ints, new: "Marks") -> "Marks":
        exact, lenient = self.exact.copy(), self.lenient.copy()
        exact[rows], lenient[rows] = new.exact, new.lenient
        return Marks(exact, lenient)


class Scorer:
    def __init__(self, words: Words, shortest: Ints | None = None) -> None:
        self.words = words
        self.heard = words.forms.spell(words.morphs)
        self.is_affix = words.is_affix
        self.affixed = self.is_affix.any(axis=1)
        self.shortest = self._shortest_morphs() if shortest is None else shortest

    def _shortest_morphs(self) -> Ints:
        """The length of each tag's shortest morph that has a sound."""
        lengths = self.heard.lengths
        shortest = np.full(len(self.words.tags), lengths.max(initial=0))
        np.minimum.at(shortest, self.words.tagged[lengths > 0], lengths[lengths > 0])
        return shortest

    def of(self, rows: Ints) -> "Scorer":
        """For some of the words, by the standard of them all."""
        return Scorer(self.words.take(rows), self.shortest)

    def test(self, grammar: Grammar) -> Marks:
        """Mark what the grammar says for each word. Only the first of these is exact:

        >>> from underform import Model
        >>> from underform.grammar.words import tagged_words
        >>> grammar = Model.from_text("affixes\\n  gen -ɯn").grammar
        >>> marks = Scorer(tagged_words(gen="dal-ɯn oda-nɯn ev-in")).test(grammar)
        >>> marks.exact.tolist(), marks.lenient.tolist()
        ([True, False, False], [True, True, False])
        """
        surface = derive(grammar, self.words)
        return self.mark(surface.strings, answered=~surface.unseen)

    def with_listed(self, marks: Marks, listed: Ints) -> Marks:
        """The marks once these rows are listed, so that each is the answer to its query."""
        answers = np.full(len(self.words), -1)
        answers[self._queries[listed]] = listed
        answers = answers[self._queries]
        marks = marks.revised(listed, Marks(*np.ones((2, len(listed)), bool)))
        answers[listed] = -1
        if not len(rivals := np.flatnonzero(answers >= 0)):
            return marks
        said = self.words.forms.spell(self.words.morphs[answers[rivals]])
        return marks.revised(rivals, self.of(rivals).mark(said, np.ones(len(rivals), bool)))

    @cached_property
    def _queries(self) -> Ints:
        """A number for each word, shared by those with the same root and analysis."""
        return distinct_rows(self.words.question)[1]

    def mark(self, said: Strings, answered: Mask) -> Marks:
        exact = said.equals(self.heard) & answered
        lenient = answered.copy()
        wrong = np.flatnonzero(~exact & answered)
        rows, columns = np.nonzero(self.is_affix[wrong])
        rows = wrong[rows]
        silent = self.heard.lengths[rows, columns] == 0
        needed = self.shortest[self.words.tagged[rows, columns]] * ~silent
        length = said.lengths[rows, columns]
        amiss = (length < needed) | (silent & (length > 0))
        lenient[rows[amiss]] = False
        rows, columns, needed = rows[~amiss], columns[~amiss], needed[~amiss]
        # The far end of a suffix is where the next morph starts; that of a prefix is its start.
        suffix = columns > self.words.stem
        said_ends, heard_ends = (
            strings.codes[spans(strings.starts[rows, columns + suffix] - needed * suffix, needed)]
            for strings in (said, self.heard)
        )
        lenient[rows.repeat(needed)[said_ends != heard_ends]] = False
        return Marks(exact, lenient)

    def accuracies(self, marks: Marks, tested: Mask) -> dict[str, float | None]:
        return {
            "accuracy": _share(marks.exact[tested]),
            "accuracy_affixed": _share(marks.exact[tested & self.affixed]),
            "accuracy_lenient": _share(marks.lenient[tested]),
        }


def _share(right: Mask) -> float | None:
    return round(np.count_nonzero(right) / len(right), 4) if len(right) else None
