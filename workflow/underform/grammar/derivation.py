"""From roots and tags to surface forms. Every grammar's predictions come through here."""

from dataclasses import dataclass

import numpy as np

from underform.grammar.cycle import Cycle, cycles
from underform.grammar.exponence import Exponence
from underform.grammar.grammar import Grammar
from underform.grammar.insertion import insert_roots
from underform.grammar.trace import Application, Trace
from underform.grammar.words import Queries, Words
from underform.phonology.alphabet import alphabet_of
from underform.phonology.application import apply
from underform.phonology.arrays import Floats, Ints, Mask
from underform.phonology.domain import Domain
from underform.phonology.editing import LONGEST_WORD, Match, emptied
from underform.phonology.rules import Rule
from underform.phonology.strings import Strings


@dataclass(frozen=True)
class Surface:
    strings: Strings
    #: The morphs as they leave the last cycle, and reach the word-level rules.
    morphs: Ints
    #: Words with a tag for which the grammar has no form, or that its rules let grow without end.
    unseen: Mask
    #: Words with an archiphoneme that no rule filled.
    unfilled: Mask
    listed: Mask
    overgrown: Mask
    #: That of the entry which each word's root was given.
    probability: Floats
    #: What the first word-level rule sees.
    whole_words: Domain

    def matches(self, words: Words) -> Mask:
        return self.strings.equals(words.spelled) & ~self.unseen

    def wrong_morphs(self, words: Words) -> Mask:
        """In the words that are wrong, the cells whose morph is not the one heard."""
        wrong = ~self.matches(words)[:, None] & (words.tagged > 0)
        rows, columns = wrong.nonzero()
        said, heard = self.strings.cells(rows, columns), words.spelled.cells(rows, columns)
        wrong[rows, columns] = ~said.equals(heard)
        return wrong


def derive(
    grammar: Grammar, queries: Queries, trace: Trace | None = None, rank: int = 0
) -> Surface:
    """Derive all the words at once. For a root that is guessed, `rank` 1 is the second guess.

    >>> from underform import Model
    >>> from underform.grammar.words import encode_queries
    >>> russian = Model.from_text("affixes\\n  GEN -a\\nrules\\n  [-son] -> [-voi] / _ #").grammar
    >>> derive(russian, encode_queries(["xleb", "xleb"], ["Stem", "Stem-GEN"])).strings.words()
    ['xlep', 'xleba']
    """
    listed, stored = _listed(grammar, queries)
    derivation = _Derivation(grammar, queries, listed, rank, trace)
    for cycle in cycles(queries):
        derivation.add_affixes(cycle)
    morphs = derivation.morphs
    morphs[listed[:, None] & (queries.tagged > 0)] = queries.forms.encode(stored)
    whole_words = derivation.whole_words()
    strings = derivation.apply_word_level_rules(whole_words)
    unfilled = strings.having(strings.symbols.mask(grammar.features.archiphonemes))
    overgrown = derivation.overgrown
    unseen = (derivation.exponence.formless & ~listed) | overgrown
    probability = derivation.entries.probability
    return Surface(strings, morphs, unseen, unfilled, listed, overgrown, probability, whole_words)


class _Derivation:
    def __init__(
        self, grammar: Grammar, queries: Queries, listed: Mask, rank: int, trace: Trace | None
    ) -> None:
        self.grammar, self.forms, self.trace = grammar, queries.forms, trace
        self.entries = insert_roots(grammar, queries, listed, rank)
        self.exponence = Exponence(grammar, queries, self.entries.underlying)
        self.morphs = self.exponence.elsewhere_forms()
        self.overgrown = np.zeros(len(queries), bool)
        self.alphabet = alphabet_of(grammar.features, self.forms.symbols)
        self._note_step()

    def add_affixes(self, cycle: Cycle) -> None:
        """Choose each affix's form, then let the cyclic rules at it and its base."""
        for exponent, rows in self.exponence.choose(cycle, self.morphs, self._domain):
            if self.trace:
                columns = np.full(len(rows), cycle.column)
                self.trace.applications.append(Application(exponent, rows, columns))
        self._note_step()
        if not (rules := [r for r in self.grammar.cyclic if r.side in (None, cycle.side)]):
            return
        domain = self._domain(cycle)
        changed = np.zeros(domain.strings.lengths.shape, bool)
        for rule in rules:
            matches: list[Match] = []
            domain = self._apply(rule, domain, cycle.rows, matches)
            for match in matches:
                for places in match.places[1:]:
                    changed[match.sites.domain.strings.layout.cells(places)] = True
                changed[match.cells] = True
        changed[self.overgrown[cycle.rows]] = True
        rows, columns = changed.nonzero()
        new = self.forms.encode(domain.strings.cells(rows, columns).words())
        self.morphs[cycle.rows[rows], domain.first_column + columns] = new

    def whole_words(self) -> Domain:
        return Domain(self.alphabet, self.forms.spell(self.morphs), self.entries.morphemes)

    def apply_word_level_rules(self, domain: Domain) -> Strings:
        for rule in self.grammar.rules:
            domain = self._apply(rule, domain, np.arange(len(self.morphs)), [])
        return domain.strings

    def _domain(self, cycle: Cycle) -> Domain:
        strings = self.forms.spell(self.morphs[cycle.rows, cycle.columns])
        return Domain(self.alphabet, strings, self.entries.morphemes.take(cycle.rows), cycle.side)

    def _apply(self, rule: Rule, domain: Domain, rows: Ints, matches: list[Match]) -> Domain:
        """`rows` are the words in the domain. `matches` is filled with what applied."""
        domain = apply(rule, domain, matches.append)
        if domain.strings.layout.longest > LONGEST_WORD:
            too_long = domain.strings.lengths.sum(axis=1) > LONGEST_WORD
            self.overgrown[rows[too_long]] = True
            domain = domain.with_strings(emptied(domain.strings, too_long))
        if self.trace:
            self.trace.applications += (
                Application(m.case, rows[m.cells[0]], domain.first_column + m.cells[1], m.output)
                for m in matches
            )
        self._note_step(rule, domain)
        return domain

    def _note_step(self, rule: Rule | None = None, domain: Domain | None = None) -> None:
        if self.trace and self.trace.stepwise:
            morphs = self.forms.decode(self.morphs[0])
            if domain:
                seen = slice(domain.first_column, domain.first_column + domain.width)
                morphs[seen] = map("".join, domain.strings.morphs(0))
            self.trace.step(morphs, rule)


def _listed(grammar: Grammar, queries: Queries) -> tuple[Mask, list[str]]:
    """Which words are listed, and all their morphs in order."""
    roots, analyses = queries.forms.numbers, queries.analyses.numbers
    stored = {
        roots[root] * len(analyses) + analyses[analysis]: segmentation
        for root, entries in grammar.listed.items()
        for analysis, segmentation in entries.items()
        if root in roots and analysis in analyses
    }
    questions = queries.question
    listed = queries.forms.mask(grammar.listed)[queries.root]
    listed[listed] = [question in stored for question in questions[listed].tolist()]
    words = map(stored.__getitem__, questions[listed].tolist())
    return listed, [morph for word in words for morph in word.split("-")]
