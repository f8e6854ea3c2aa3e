"""Which predictions are right."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from underform.grammar.derivation import derive
from underform.grammar.grammar import Grammar
from underform.grammar.words import Words
from underform.phonology.arrays import Ints, Mask, distinct_rows, spans
from underform.phonology.strings import Strings

_NONE = -1


@dataclass(frozen=True)
class Grades:
    exact: Mask
    #: Exact, or right at the far end of each affix. A zero morph must be silent.
    lenient: Mask

    def revised(self, rows: Ints, new: "Grades") -> "Grades":
        exact, lenient = self.exact.copy(), self.lenient.copy()
        exact[rows] = new.exact
        lenient[rows] = new.lenient
        return Grades(exact, lenient)


class Scorer:
    def __init__(self, words: Words, shortest: Ints | None = None) -> None:
        self.words = words
        self.heard = words.spelled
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

    def test(self, grammar: Grammar) -> Grades:
        """Grade what the grammar says for each word. Only the first of these is exact:

        >>> from underform import Model
        >>> from underform.grammar.words import tagged_words
        >>> grammar = Model.from_text("affixes\\n  gen -ɯn").grammar
        >>> grades = Scorer(tagged_words(gen="dal-ɯn oda-nɯn ev-in")).test(grammar)
        >>> grades.exact.tolist(), grades.lenient.tolist()
        ([True, False, False], [True, True, False])
        """
        surface = derive(grammar, self.words)
        return self.grade(surface.strings, answered=~surface.unseen)

    def with_listed(self, grades: Grades, listed: Ints) -> Grades:
        """The grades once these rows are listed, so that each is the answer to its query."""
        right = np.ones(len(listed), bool)
        grades = grades.revised(listed, Grades(right, right))
        rivals, answers = self._rivals(listed)
        if not len(rivals):
            return grades
        said = self.words.forms.spell(self.words.morphs[answers])
        return grades.revised(rivals, self.of(rivals).grade(said, np.ones(len(rivals), bool)))

    def _rivals(self, listed: Ints) -> tuple[Ints, Ints]:
        """The other words that have a listed word's query, and for each that listed word."""
        answer_to_query = np.full(len(self.words), _NONE)
        answer_to_query[self._queries[listed]] = listed
        answers = answer_to_query[self._queries]
        answers[listed] = _NONE
        rivals = np.flatnonzero(answers != _NONE)
        return rivals, answers[rivals]

    @cached_property
    def _queries(self) -> Ints:
        """A number for each word, shared by those with the same root and analysis."""
        return distinct_rows(self.words.question)[1]

    def grade(self, said: Strings, answered: Mask) -> Grades:
        exact = said.equals(self.heard) & answered
        lenient = answered.copy()
        lenient[self._with_a_wrong_affix(said, np.flatnonzero(answered & ~exact))] = False
        return Grades(exact, lenient)

    def _with_a_wrong_affix(self, said: Strings, among: Ints) -> Ints:
        """Those of these rows in which some affix is not even leniently right."""
        places = np.flatnonzero(self.is_affix.take(among, axis=0))
        rows, columns = np.divmod(places, self.is_affix.shape[1])
        rows = among[rows]
        said_at, said_length = said.layout.morphs(rows, columns)
        heard_at, heard_length = self.heard.layout.morphs(rows, columns)
        # As many segments are compared as the affix's shortest form has.
        needed = self.shortest[self.words.tagged[rows, columns]]
        is_silent = heard_length == 0
        long_enough = np.where(is_silent, said_length == 0, said_length >= needed)
        compared = np.where(long_enough & ~is_silent, needed, 0)
        is_suffix = columns > self.words.stem

        def far_ends(strings: Strings, begins: Ints, lengths: Ints) -> Ints:
            """The last segments of a suffix, and the first of a prefix, all end to end."""
            starts = np.where(is_suffix, begins + lengths - compared, begins)
            return strings.codes[spans(starts, compared)]

        differs = far_ends(said, said_at, said_length) != far_ends(
            self.heard, heard_at, heard_length
        )
        wrong_affixes = compared.cumsum().searchsorted(np.flatnonzero(differs), "right")
        return np.concatenate([rows.compress(~long_enough), rows[wrong_affixes]])

    def accuracies(self, grades: Grades, tested: Mask) -> dict[str, float | None]:
        return {
            "accuracy": _share(grades.exact, tested),
            "accuracy_affixed": _share(grades.exact, tested & self.affixed),
            "accuracy_lenient": _share(grades.lenient, tested),
        }


def _share(right: Mask, among: Mask) -> float | None:
    count = np.count_nonzero(among)
    return float(round(np.count_nonzero(right & among) / count, 4)) if count else None
