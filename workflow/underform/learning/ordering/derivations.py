"""The rules that a search has thought of, and what they make of words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial

from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cpdist

from underform.grammar import pricing
from underform.learning.ordering.changes import Change
from underform.learning.ordering.memory import Effort, Memory
from underform.learning.ordering.sounds import Packed, Sounds, Word, Words, spoken, words_of
from underform.phonology.application import apply
from underform.phonology.forms import Ints
from underform.phonology.rules import Rule


@dataclass(frozen=True, eq=False)
class Proposal:
    """A rule, with the change that it makes and its price. There is only one for each rule."""

    rule: Rule
    change: Change
    bits: float


#: Rules in the order of applying.
Order = tuple[Proposal, ...]


class Derivations:
    def __init__(self, sounds: Sounds, effort: Effort) -> None:
        self.sounds, self.effort = sounds, effort
        self.proposal = cache(self._proposal)
        self.domain = lru_cache(maxsize=32)(sounds.domain)
        self.spoken = Memory(partial(map, spoken))
        self._outputs = lru_cache(maxsize=512)(lambda step: Memory(partial(self._apply, step.rule)))

    def through(self, order: Order, words: Words) -> Words:
        """The words as these rules leave them."""
        for proposal in order:
            words = self._outputs(proposal)(words)
        self.effort.spend(len(words), times=len(order) / 20)
        return words

    def mistakes(self, words: Words, heard: Sequence[Packed]) -> Ints:
        """How many segments of each word are wrong."""
        self.effort.spend(len(words), times=0.5)
        return cpdist(self.spoken(words), heard, scorer=Levenshtein.distance, dtype="int64")

    def _proposal(self, rule: Rule, change: Change) -> Proposal:
        return Proposal(rule, change, pricing.rule_bits(rule, self.sounds.recogniser))

    def _apply(self, rule: Rule, words: Words) -> Sequence[Word]:
        self.effort.spend(len(words), times=1 if rule.direction == "at once" else 3)
        before = self.domain(words)
        after = apply(rule, before)
        return words if after is before else words_of(after)
