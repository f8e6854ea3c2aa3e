"""Trying a word's candidates, until there are no more or a bound is reached."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from math import inf
from typing import Self
from unicodedata import normalize

from underform.grammar.derivation import derive
from underform.grammar.grammar import Grammar
from underform.grammar.parsing.chart import Candidate, Chart
from underform.grammar.parsing.likelihood import Likelihood
from underform.grammar.parsing.spans import Scanner
from underform.grammar.words import encode_queries

#: The steps through the chart that are allowed for each try.
STEPS = 10
#: The tries of the words that are searched side by side, and the candidates that are derived at
#: once. These bound the memory.
SIDE_BY_SIDE, BATCH = 200_000, 50_000

#: A root and an analysis.
Query = tuple[str, str]


@dataclass(frozen=True)
class Bounds:
    """How many of a word's candidates are tried, the likeliest first."""

    #: So many, whatever comes of them.
    fewest: int = 100
    #: Then, up to the most, all that are within the margin's bits of the likeliest analysis.
    most: int = 20_000
    margin: int = 24
    #: Where none of so many is right, the word is given up.
    in_vain: int = 2_000

    @classmethod
    def of(cls, grammar: Grammar, tries: int | None = None) -> Self:
        """At least the `tries`. With no order of tags to rank by, there is no stopping early."""
        fewest = tries or (cls.fewest if grammar.order else cls.most)
        return cls(fewest, max(fewest, cls.most), in_vain=max(fewest, cls.in_vain))


@dataclass(frozen=True)
class Parses:
    #: The likeliest first.
    found: list[Query]
    #: Whether the tries ran out before the candidates did.
    unfinished: bool = False
    #: Whether candidates were left out for having one tag silent twice, or too many morphs.
    endless: bool = False


class Parser:
    def __init__(self, grammar: Grammar, bounds: Bounds) -> None:
        self.grammar, self.bounds, self.likelihood = grammar, bounds, Likelihood(grammar)
        self.scanner = Scanner(grammar, self.likelihood)
        self.listed: dict[str, list[Query]] = defaultdict(list)
        for lexeme, words in grammar.listed.items():
            for analysis, segmentation in words.items():
                word = normalize("NFD", segmentation.replace("-", ""))
                self.listed[word].append((lexeme, analysis))

    def parse(self, words: Sequence[str]) -> Iterator[Parses]:
        """The words are in normalised IPA, and none is empty.

        >>> from underform import Model
        >>> text = "roots\\n  xleb\\naffixes\\n  GEN -a\\nrules\\n  devoicing: b → p / _ #"
        >>> parser = Parser(Model.from_text(text).grammar, Bounds())
        >>> [parses.found for parses in parser.parse(["xlep", "xleba", "xlepa"])]
        [[('xleb', 'Stem')], [('xleb', 'Stem-GEN')], []]
        """
        at_once = max(SIDE_BY_SIDE // self.bounds.in_vain, 1)
        for first in range(0, len(words), at_once):
            searches = [self._search(word) for word in words[first : first + at_once]]
            while searches_left := [search for search in searches if not search.is_over]:
                self._try_a_round(searches_left)
            yield from (search.result() for search in searches)

    def _search(self, word: str) -> "_Search":
        word, steps = normalize("NFD", word), self.bounds.most * STEPS
        chart = Chart(self.scanner.spans(word), len(word), self.likelihood.pairs, steps)
        return _Search(word, chart, self.listed.get(word, []), self.bounds)

    def _try_a_round(self, searches: list["_Search"]) -> None:
        """Derive many words' candidates together, and tell each search of its right ones."""
        batch: list[tuple[_Search, Candidate]] = []
        for search in searches:
            batch += ((search, candidate) for candidate in search.take_round())
            if batch and (len(batch) >= BATCH or search is searches[-1]):
                derived = _words(self.grammar, [candidate for _, candidate in batch])
                for (owner, candidate), word in zip(batch, derived, strict=True):
                    if word == owner.word:
                        owner.found.append(candidate)
                batch = []


def _words(grammar: Grammar, candidates: list[Candidate]) -> list[str]:
    """What the grammar derives from each, decomposed. It is empty where the derivation fails."""
    _, roots, analyses = zip(*candidates, strict=True)
    surface = derive(grammar, encode_queries(roots, analyses))
    failed = (surface.unseen | surface.unfilled).tolist()
    words = zip(surface.strings.words(), failed, strict=True)
    return ["" if fails else normalize("NFD", word) for word, fails in words]


class _Search:
    def __init__(self, word: str, chart: Chart, listed: list[Query], bounds: Bounds) -> None:
        self.word, self.chart, self.bounds = word, chart, bounds
        self.found: list[Candidate] = []
        self.tried: set[Query] = set()
        # A word that is listed was heard, so it goes before the rest.
        best = chart.take()
        bits = best.bits - 1 if best else 0
        first = [*(Candidate(bits, *query) for query in listed), *filter(None, [best])]
        self.candidates = chain(first, iter(chart.take, None))
        self.next, self.is_over = next(self.candidates, None), False

    def take_round(self) -> list[Candidate]:
        """Those to try next. While none has been right, each round takes four times as many."""
        bounds, found = self.bounds, self.found
        if found:
            taken = self._take(bounds.most, found[0].bits + bounds.margin)
        else:
            taken = self._take(min(4 * len(self.tried) or bounds.fewest, bounds.in_vain), inf)
        if found or not taken:
            self.is_over, self.tried = True, set()
            self.chart.close()
        return taken

    def _take(self, tries: int, bits: float) -> list[Candidate]:
        """Until so many have been taken in all, or the next would cost more than these bits."""
        taken = []
        while (candidate := self.next) and len(self.tried) < tries and candidate.bits <= bits:
            self.next = next(self.candidates, None)
            if (query := (candidate.root, candidate.analysis)) not in self.tried:
                self.tried.add(query)
                taken.append(candidate)
        return taken

    def result(self) -> Parses:
        unfinished = bool(self.next) or not self.chart.steps_left
        found = [(root, analysis) for _, root, analysis in sorted(self.found)]
        return Parses(found, unfinished, self.chart.has_endless_ways)
