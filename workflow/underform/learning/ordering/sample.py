"""The words that rules are to derive, and what any list of rules costs on them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

import numpy as np

from underform.grammar import cost
from underform.learning.ordering import bounds
from underform.learning.ordering.budget import Budget
from underform.learning.ordering.derivations import Derivations, Order
from underform.learning.ordering.sounds import Packed, PackedWord, PackedWords, Sounds, bare
from underform.phonology.arrays import Floats, Ints, spans
from underform.phonology.features import Features
from underform.phonology.ipa import segments


class Candidate(NamedTuple):
    """One underlying form that a root might have, with the underlying form of each of its words."""

    root: Packed
    bits: float
    words: Sequence[PackedWord]


class Lexeme(NamedTuple):
    heard: Sequence[Packed]
    #: Of two that cost the same, the earlier is taken.
    candidates: Sequence[Candidate]


@dataclass(frozen=True, eq=False)
class Fit:
    """What some rules make of a sample, with each root given its cheapest candidate."""

    sample: "Sample"
    #: For each word of each candidate: what it comes out as, and how many segments are wrong.
    said: PackedWords
    mistakes: Ints
    #: For each candidate, its form and its mistakes.
    candidate_bits: Floats
    #: For each lexeme, the number of its candidate.
    chosen: Ints

    @cached_property
    def lexeme_bits(self) -> Floats:
        return self.candidate_bits[self.chosen]

    @cached_property
    def roots(self) -> tuple[Packed, ...]:
        return tuple(map(self.sample.roots.__getitem__, self.chosen.tolist()))

    @cached_property
    def wrong(self) -> list[int]:
        """The words of the chosen candidates that have a mistake."""
        words = self.sample.words_of(self.chosen)
        return [*words[self.mistakes[words] > 0].tolist()]

    @cached_property
    def bits(self) -> float:
        """All but the rules. The phonemes are those of the forms and of the words to be listed."""
        sample = self.sample
        stored = "".join([sample.affixes, *self.roots, *map(sample.heard.__getitem__, self.wrong)])
        phonemes = sample.derivations.sounds.inventory_bits(frozenset(stored))
        return float(sample.affix_bits + self.lexeme_bits.sum() + phonemes)


@dataclass(frozen=True, eq=False)
class Hypothesis:
    """Rules in an order, and the bits of the whole grammar that they make."""

    order: Order
    fit: Fit
    bits: float

    @property
    def sample(self) -> "Sample":
        return self.fit.sample

    def with_rules(self, order: Order) -> "Hypothesis":
        """Other rules for the same words."""
        return self.sample.hypothesis(order)


def cheapest(hypotheses: Iterable[Hypothesis]) -> Hypothesis:
    return min(hypotheses, key=lambda hypothesis: hypothesis.bits)


class Sample:
    """With no rules, Russian /xleb/ comes out wrong, which costs 20 bits beside its entry.

    >>> from underform.dataset.features import panphon
    >>> features = panphon().of("abelpx")
    >>> sample = Sample.of_pairs([("xleba", "xleba"), ("xleb", "xlep")], features)
    >>> fit = sample.hypothesis(()).fit
    >>> fit.wrong, fit.lexeme_bits.tolist()
    ([1], [4.0, 24.0])

    The words of all the candidates of all the lexemes are numbered in one sequence.
    """

    def __init__(
        self,
        derivations: Derivations,
        lexemes: Sequence[Lexeme],
        affixes: Packed = "",
        affix_bits: float = 0,
    ) -> None:
        """`affixes` has the segments of all the affixes."""
        self.derivations, self.lexemes = derivations, lexemes
        self.affixes, self.affix_bits = affixes, affix_bits
        candidates = [candidate for lexeme in lexemes for candidate in lexeme.candidates]
        self.roots = [candidate.root for candidate in candidates]
        self.root_bits = np.array([candidate.bits for candidate in candidates], float)
        self.underlying = derivations.copies.of(
            [word for each in candidates for word in each.words]
        )
        self.heard = [word for lex in lexemes for _ in lex.candidates for word in lex.heard]
        counts = np.array([len(lexeme.candidates) for lexeme in lexemes])
        #: Each lexeme's first candidate.
        self.first = counts.cumsum() - counts
        self._sizes = np.array([len(candidate.words) for candidate in candidates])
        self._starts = self._sizes.cumsum() - self._sizes
        #: Each word's candidate.
        self.candidate = np.arange(len(candidates)).repeat(self._sizes)
        self.stage = lru_cache(maxsize=256)(self._stage)
        self.hypothesis = lru_cache(maxsize=1024)(self._hypothesis)
        self._fit = lru_cache(maxsize=256)(self._fit_of)
        derivations.budget.spend(len(self.heard), times=2)

    @classmethod
    def of_pairs(cls, pairs: Sequence[tuple[str, str]], features: Features) -> Self:
        """Each underlying form is the one candidate of a lexeme with one word."""
        sounds = Sounds(features, (s for pair in pairs for form in pair for s in segments(form)))
        lexemes = [
            Lexeme([surface], [Candidate(underlying, cost.ENTRY, [bare(underlying)])])
            for underlying, surface in (map(sounds.pack, pair) for pair in pairs)
        ]
        return cls(Derivations(sounds, Budget(bounds.PAIR_STEPS)), lexemes)

    def of_lexemes(self, rows: Iterable[int]) -> "Sample":
        lexemes = [self.lexemes[row] for row in rows]
        return Sample(self.derivations, lexemes, self.affixes, self.affix_bits)

    def cheapest(self, bits: Floats) -> Ints:
        """For each lexeme, the first of its candidates that has the fewest bits."""
        # A price and a number are put in one integer, so that the least of them gives both.
        quarter_bits, numbers = (bits * 4).astype(np.intp), np.arange(len(bits))
        least = np.minimum.reduceat(quarter_bits * len(bits) + numbers, self.first)
        cheapest: Ints = least % len(bits)
        return cheapest

    def words_of(self, candidates: Ints) -> Ints:
        return spans(self._starts[candidates], self._sizes[candidates])

    def _stage(self, order: Order) -> PackedWords:
        """The words as these rules leave them."""
        if not order:
            return self.underlying
        return self.derivations.through(order[-1:], self.stage(order[:-1]))

    def _hypothesis(self, order: Order) -> Hypothesis:
        fit = self._fit(self.stage(order))
        return Hypothesis(order, fit, fit.bits + sum(rule.bits for rule in order))

    def _fit_of(self, said: PackedWords) -> Fit:
        mistakes = self.derivations.mistakes(said, self.heard)
        mistakes_by_candidate = np.bincount(self.candidate, mistakes)
        bits = self.root_bits + cost.MISTAKE * mistakes_by_candidate
        return Fit(self, said, mistakes, bits, self.cheapest(bits))
