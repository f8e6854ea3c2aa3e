"""The rules that a search has thought of, and what they make of words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial

from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cpdist

from underform.grammar.pricing.rules import rule_bits
from underform.grammar.text.notation import case_notation
from underform.learning.ordering.budget import Budget
from underform.learning.ordering.changes import Change
from underform.learning.ordering.memory import Copies, Memory
from underform.learning.ordering.sounds import (
    Packed,
    PackedWord,
    PackedWords,
    Sounds,
    spoken,
    words_of,
)
from underform.phonology.application import apply
from underform.phonology.arrays import Ints
from underform.phonology.rules import Rule


@dataclass(frozen=True, eq=False)
class PricedRule:
    """A rule, with the change that it makes and its price. There is only one for each rule."""

    rule: Rule
    change: Change
    bits: float

    def __str__(self) -> str:
        return case_notation(self.rule.cases[0])


#: Rules in the order of applying.
Order = tuple[PricedRule, ...]


class Derivations:
    """It remembers what each rule made of each word, and charges the budget for the work."""

    def __init__(self, sounds: Sounds, budget: Budget) -> None:
        self.sounds, self.budget = sounds, budget
        self.copies = Copies()
        self.priced = cache(self._priced)
        self.domain = lru_cache(maxsize=32)(sounds.domain)
        self.spoken = Memory(partial(map, spoken))
        self._outputs = lru_cache(maxsize=512)(lambda step: Memory(partial(self._apply, step.rule)))

    def through(self, order: Order, words: PackedWords) -> PackedWords:
        """The words as these rules leave them."""
        for priced in order:
            words = self._outputs(priced)(words)
        self.budget.spend(len(words), times=len(order) / 20)
        return words

    def mistakes(self, words: PackedWords, heard: Sequence[Packed]) -> Ints:
        """How many segments of each word are wrong."""
        self.budget.spend(len(words), times=0.5)
        return cpdist(self.spoken(words), heard, scorer=Levenshtein.distance, dtype="int64")

    def _priced(self, rule: Rule, change: Change) -> PricedRule:
        return PricedRule(rule, change, rule_bits(rule, self.sounds.recogniser))

    def _apply(self, rule: Rule, words: PackedWords) -> Sequence[PackedWord]:
        self.budget.spend(len(words), times=1 if rule.direction == "at once" else 3)
        before = self.domain(words)
        after = apply(rule, before)
        return words if after is before else self.copies.of(words_of(after))
