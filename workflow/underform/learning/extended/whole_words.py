"""Rules for whole words, which come from the search for ordered rules that pairs use.

Stress, tone and metathesis pay no heed to morphs. Each is undone in the words, the rest of the
grammar is learned from what is left, and ordered rules lead from there to what was heard.
"""

from dataclasses import dataclass, field, replace

import numpy as np

from underform.grammar.derivation import derive
from underform.grammar.description_length import grammar_bits
from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import Guess
from underform.grammar.words import Words, encode_queries, encode_words
from underform.learning.extended.thresholds import LEAST_BARE_CHANGES
from underform.learning.listing import with_exceptions_listed
from underform.learning.ordering.learner import ordered_rules
from underform.learning.ordering.names import named
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import distinct
from underform.phonology.features import Features
from underform.phonology.rules import Rule
from underform.stem import STEM


@dataclass(frozen=True)
class Undoing:
    """The words of a table as they would be without some process."""

    heard: Words
    segmentations: list[str]
    #: The underlying form of each root whose dictionary form shows the process.
    roots: dict[str, str] = field(default_factory=dict)
    #: What undoes it in a root that was never heard: rules before all others, or guesses.
    first: tuple[Rule, ...] = ()
    guesses: tuple[Guess, ...] = ()

    def words(self) -> Words:
        heard = self.heard
        roots = [self.roots.get(name, name) for name in heard.forms.decode(heard.root)]
        analyses = heard.analyses.decode(heard.analysis)
        return encode_words(roots, self.segmentations, analyses, heard.frequency.tolist())

    def rules(self, features: Features, tolerance: Tolerance) -> tuple[Rule, ...]:
        """Those that redo the process, if they are productive."""
        undone = [morphs.replace("-", "") for morphs in self.segmentations]
        heard = self.heard.forms.spell(self.heard.morphs).words()
        rules = ordered_rules([*zip(undone, heard, strict=True)], features, tolerance, rounds=1)
        said = derive(Grammar(features, rules=rules), encode_queries(undone, [STEM] * len(undone)))
        scope = hits = 0
        for before, after, wanted in zip(undone, said.strings.words(), heard, strict=True):
            if after != before or wanted != before:
                scope += 1
                hits += after == wanted
        return rules if tolerance.productive(scope, hits) else ()

    def entered_in(self, grammar: Grammar, rules: tuple[Rule, ...]) -> Grammar:
        """`grammar` is that of the undone words. A root keeps its dictionary form as its name."""
        names = sorted(self.heard.forms.decode(distinct(self.heard.root)))
        return replace(
            grammar,
            roots={name: grammar.roots[self.roots.get(name, name)] for name in names},
            rules=named((*self.first, *grammar.rules, *rules), grammar.features),
            guesses=(*grammar.guesses, *self.guesses),
        )


def with_word_rules(grammar: Grammar, words: Words, tolerance: Tolerance) -> Grammar:
    """In glossed text the root is given as /xleb/, and only the word shows that it is xlep.

    Only bare words can call for such a rule; the others can only speak against it. Among them, a
    few common roots have so many words that their quirks would pass for rules.

    >>> from underform.dataset.features import panphon
    >>> from underform.grammar.words import encode_words
    >>> roots, heard = "xleb zub sad voz dom".split(), "xlep zup sat vos dom".split()
    >>> words = encode_words(roots, heard, ["Stem"] * 5, [1] * 5)
    >>> grammar = with_word_rules(Grammar(panphon().of(words.inventory)), words, Tolerance())
    >>> [rule.name for rule in grammar.rules]
    ['final devoicing']
    """
    bare = ~words.is_affix.any(axis=1)
    differing = np.count_nonzero(bare & (words.root != words.morphs[:, words.stem]))
    if differing <= max(1, LEAST_BARE_CHANGES * np.count_nonzero(bare)):
        return grammar
    said, heard = derive(grammar, words).strings.words(), words.spelled.words()
    words_said = zip(said, heard, np.ravel(bare), strict=True)
    pairs = [(old, new) for old, new, is_bare in words_said if is_bare or old == new]
    rules = ordered_rules(pairs, grammar.features, tolerance, rounds=2)
    extended = replace(grammar, rules=named((*grammar.rules, *rules), grammar.features))
    return shortest([grammar, extended], words) if rules else grammar


def shortest(analyses: list[Grammar], words: Words) -> Grammar:
    """The grammar with the fewest bits, once the words that it gets wrong are listed."""
    if len(analyses) == 1:
        return analyses[0]
    return min(analyses, key=lambda grammar: grammar_bits(with_exceptions_listed(grammar, words)))
