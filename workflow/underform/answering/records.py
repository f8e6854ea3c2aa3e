"""How often treating a root as regular, or giving it a mark, is right among the known roots."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from underform.grammar.derivation import Surface, derive
from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import Root
from underform.grammar.words import Queries, encode_queries
from underform.learning.reliability import confidence
from underform.phonology.arrays import Ints, Mask
from underform.phonology.forms import Forms
from underform.phonology.ipa import segments
from underform.phonology.strings import BOUNDARY
from underform.phonology.vocabulary import Vocabulary
from underform.stem import STEM

#: In place of a mark: the root has none, and is guessed as any new root is.
REGULAR = ""
#: How many final segments two roots are compared on, at most.
LONGEST_ENDING = 3
#: Of a larger lexicon, so many roots are tried, evenly spaced.
MOST_ROOTS = 10_000

#: An analysis and a mark.
Treatment = tuple[str, str]


def treated(grammar: Grammar, roots: Iterable[str], mark: str) -> Grammar:
    """The grammar as if it knew nothing of any root, but that these have the mark."""
    entries = {} if mark == REGULAR else {root: Root(root, (mark,)) for root in roots}
    return replace(grammar, roots=entries, listed={})


def words_of(grammar: Grammar, queries: Queries) -> list[str]:
    """Empty where there is none."""
    surface = derive(grammar, queries)
    failed = (surface.unseen | surface.unfilled).tolist()
    return ["" if bad else word for word, bad in zip(surface.strings.words(), failed, strict=True)]


def nearest_affixes(analysis: str, grammar: Grammar) -> str:
    """The part of an analysis that a root's record is for: on each side, up to the first vowel.

    A language has thousands of analyses, but a root is irregular beside some few affixes.

    >>> from underform import Model
    >>> grammar = Model.from_text("affixes\\n  p1s -m\\n  pl -ler\\n  loc -de").grammar
    >>> nearest_affixes("Stem-pl-p1s-loc", grammar), nearest_affixes("Stem-p1s-loc", grammar)
    ('Stem-pl', 'Stem-p1s-loc')
    """

    def near(outwards: list[str]) -> Iterator[str]:
        for tag in outwards:
            yield tag
            form = grammar.affixes[tag].underlying if tag in grammar.affixes else ""
            if any(map(grammar.features.is_vowel, segments(form))):
                return

    tags = analysis.split("-")
    stem = tags.index(STEM)
    return "-".join([*reversed([*near(tags[:stem][::-1])]), STEM, *near(tags[stem + 1 :])])


class Records:
    def __init__(self, grammar: Grammar, treatments: Iterable[Treatment]) -> None:
        """Try each treatment on the known roots."""
        self.grammar, self.lexemes = grammar, _spread(list(grammar.roots), MOST_ROOTS)
        self.known = _dictionary_forms(grammar, self.lexemes)
        self.endings = _Endings(self.known)
        self._nearest = cache(lambda analysis: nearest_affixes(analysis, grammar))
        self._listed: dict[str, list[int]] = defaultdict(list)
        for row, lexeme in enumerate(self.lexemes):
            for analysis in grammar.listed.get(lexeme, ()):
                self._listed[analysis].append(row)
        marks: dict[str, set[str]] = defaultdict(set)
        for analysis, mark in treatments:
            marks[self._nearest(analysis)].add(mark)
        self._tried = dict(self._trials(marks)) if self.known else {}
        self._lost = cache(self._hits_lost)

    def best(self, root: str, analysis: str, mark: str) -> tuple[float, str]:
        """The support for the treatment at the root's most telling ending, and that in words."""
        if not self.known:
            return 1, "no roots are known"  # There is no record, for or against.
        trial, lost = self._tried[self._nearest(analysis), mark], self._lost(analysis, mark)
        counts = {
            ending: (int(trial.hits[number]) - lost[number], int(trial.scope[number]))
            for ending, number in self.endings.of(root).items()
            if trial.scope[number] or not ending
        }
        ending = max(counts, key=lambda ending: confidence(*counts[ending]))
        hits, scope = counts[ending]
        among = f" in -{ending}" if ending else ""
        return confidence(hits, scope), f"right for {hits} of {scope} roots{among}"

    def _trials(self, marks: dict[str, set[str]]) -> Iterator[tuple[Treatment, "_Trial"]]:
        """A mark is tried on the roots whose word it changes."""
        grammar, size = self.grammar, len(self.known)
        treating = cache(lambda mark: treated(grammar, self.known, mark))
        forms = Forms()
        for analysis, wanted in marks.items():
            lexemes, known = (
                encode_queries(roots, [analysis] * size, forms)
                for roots in (self.lexemes, self.known)
            )
            actual, regular = derive(grammar, lexemes), derive(treating(REGULAR), known)
            for mark in wanted:
                given = regular if mark == REGULAR else derive(treating(mark), known)
                tried = np.ones(size, bool) if mark == REGULAR else ~_same(given, regular)
                right = tried & _same(given, actual)
                yield (analysis, mark), _Trial(right, *map(self.endings.count, (right, tried)))

    def _hits_lost(self, analysis: str, mark: str) -> Counter[int]:
        """A root that is right beside the nearest affixes is no hit if the whole word is listed."""
        nearest = self._nearest(analysis)
        listed = np.array(self._listed[analysis] if analysis != nearest else [], np.intp)
        lost = listed[self._tried[nearest, mark].right[listed]]
        return Counter(self.endings.numbered[lost].ravel().tolist())


class _Trial(NamedTuple):
    #: For each known root.
    right: Mask
    #: For each ending.
    hits: Ints
    scope: Ints


class _Endings:
    """The last segment of each root, its last two, and so on. All end in the empty ending."""

    def __init__(self, roots: Sequence[str]) -> None:
        self.names = Vocabulary([BOUNDARY])  # For the endings that a short root lacks.
        width = LONGEST_ENDING + 1
        padded = ([*_endings(root), *[BOUNDARY] * width][:width] for root in roots)
        self.numbered = self.names.encode(chain.from_iterable(padded)).reshape(-1, width)

    def count(self, roots: Mask) -> Ints:
        return np.bincount(self.numbered[roots].ravel(), minlength=len(self.names))

    def of(self, root: str) -> dict[str, int]:
        numbers = self.names.numbers
        return {ending: numbers[ending] for ending in _endings(root) if ending in numbers}


def _endings(root: str) -> list[str]:
    sounds = segments(root)
    return ["".join(sounds[len(sounds) - n :]) for n in range(min(LONGEST_ENDING, len(sounds)) + 1)]


def _same(one: Surface, other: Surface) -> Mask:
    """Two failures to give a word are alike too."""
    failed, other_failed = (surface.unseen | surface.unfilled for surface in (one, other))
    return np.where(failed | other_failed, failed & other_failed, one.strings.equals(other.strings))


def _spread(names: list[str], most: int) -> list[str]:
    """
    >>> _spread(["a", "b", "c", "d", "e", "f"], most=3)
    ['a', 'c', 'e']
    """
    count = min(most, len(names))
    return [names[n * len(names) // count] for n in range(count)]


def _dictionary_forms(grammar: Grammar, lexemes: list[str]) -> list[str]:
    """In a grid, or in a grammar that was written by hand, a lexeme may be any name."""
    named = not grammar.origin or grammar.origin.format == "paradigms"
    return [grammar.roots[name].underlying for name in lexemes] if named else lexemes
