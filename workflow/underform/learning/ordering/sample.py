"""The words that rules are to derive, and what any list of rules costs on them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

import numpy as np

from underform.grammar import cost
from underform.learning.ordering import bounds
from underform.learning.ordering.derivations import Derivations, Order
from underform.learning.ordering.memory import Effort
from underform.learning.ordering.sounds import Packed, Sounds, Word, Words, bare
from underform.phonology.features import Features
from underform.phonology.forms import Floats, Ints, spans
from underform.phonology.ipa import segments


class Candidate(NamedTuple):
    """One underlying form that a root might have, with the underlying form of each of its words."""

    root: Packed
    bits: float
    words: Sequence[Word]


class Lexeme(NamedTuple):
    heard: Sequence[Packed]
    #: Of two that cost the same, the earlier is taken.
    candidates: Sequence[Candidate]


@dataclass(frozen=True, eq=False)
class Outcome:
    """What some rules make of a sample, with each root given its cheapest candidate."""

    sample: "Sample"
    #: For each word of each candidate: what it comes out as, and how many segments are wrong.
    said: Words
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
class Trial:
    """Rules in an order, and the bits of the whole grammar that they make."""

    order: Order
    outcome: Outcome
    bits: float

    @property
    def sample(self) -> "Sample":
        return self.outcome.sample


def cheapest(trials: Iterable[Trial]) -> Trial:
    return min(trials, key=lambda trial: trial.bits)


class Sample:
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
        self.underlying = tuple(word for candidate in candidates for word in candidate.words)
        self.heard = [word for lex in lexemes for _ in lex.candidates for word in lex.heard]
        #: Each lexeme's first candidate, and each word's candidate.
        counts = np.array([len(lexeme.candidates) for lexeme in lexemes])
        self.first = counts.cumsum() - counts
        self._sizes = np.array([len(candidate.words) for candidate in candidates])
        self._starts = self._sizes.cumsum() - self._sizes
        self.candidate = np.arange(len(candidates)).repeat(self._sizes)
        self.stage = lru_cache(maxsize=256)(self._stage)
        self.trial = lru_cache(maxsize=1024)(self._trial)
        self._outcome = lru_cache(maxsize=256)(self._outcome_of)
        derivations.effort.spend(len(self.heard), times=2)

    @classmethod
    def of_pairs(cls, pairs: Sequence[tuple[str, str]], features: Features) -> Self:
        """Each underlying form is the one candidate of a lexeme with one word."""
        sounds = Sounds(features, (s for pair in pairs for form in pair for s in segments(form)))
        lexemes = [
            Lexeme([surface], [Candidate(underlying, cost.ENTRY, [bare(underlying)])])
            for underlying, surface in (map(sounds.pack, pair) for pair in pairs)
        ]
        return cls(Derivations(sounds, Effort(bounds.PAIR_STEPS)), lexemes)

    def of_lexemes(self, rows: Iterable[int]) -> "Sample":
        lexemes = [self.lexemes[row] for row in rows]
        return Sample(self.derivations, lexemes, self.affixes, self.affix_bits)

    def cheapest(self, bits: Floats) -> Ints:
        """For each lexeme, the first of its candidates that has the fewest bits."""
        quarters = (bits * 4).astype(np.intp)
        ranks = quarters * len(bits) + np.arange(len(bits))
        cheapest: Ints = np.minimum.reduceat(ranks, self.first) % len(bits)
        return cheapest

    def words_of(self, candidates: Ints) -> Ints:
        return spans(self._starts[candidates], self._sizes[candidates])

    def _stage(self, order: Order) -> Words:
        """The words as these rules leave them."""
        if not order:
            return self.underlying
        return self.derivations.through(order[-1:], self.stage(order[:-1]))

    def _trial(self, order: Order) -> Trial:
        outcome = self._outcome(self.stage(order))
        return Trial(order, outcome, outcome.bits + sum(rule.bits for rule in order))

    def _outcome_of(self, said: Words) -> Outcome:
        mistakes = self.derivations.mistakes(said, self.heard)
        bits = self.root_bits + cost.MISTAKE * np.bincount(self.candidate, mistakes)
        return Outcome(self, said, mistakes, bits, self.cheapest(bits))
