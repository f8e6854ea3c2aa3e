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

    Whatever applies is added to the `trace`, if there is one.

    >>> from underform import Model
    >>> from underform.grammar.words import encode_queries
    >>> russian = Model.from_text("affixes\\n  GEN -a\\nrules\\n  [-son] -> [-voi] / _ #").grammar
    >>> derive(russian, encode_queries(["xleb", "xleb"], ["Stem", "Stem-GEN"])).strings.words()
    ['xlep', 'xleba']
    """
    listed, stored_morphs = _listed(grammar, queries)
    derivation = _Derivation(grammar, queries, listed, rank, trace)
    for cycle in cycles(queries):
        derivation.choose_forms(cycle)
        derivation.apply_cyclic_rules(cycle)
    in_listed_word = listed[:, None] & (queries.tagged > 0)
    derivation.morphs[in_listed_word] = queries.forms.encode(stored_morphs)
    whole_words = derivation.whole_words()
    strings = derivation.apply_word_level_rules(whole_words)
    return Surface(
        strings=strings,
        morphs=derivation.morphs,
        unseen=(derivation.exponence.formless & ~listed) | derivation.overgrown,
        unfilled=strings.having(strings.symbols.mask(grammar.features.archiphonemes)),
        listed=listed,
        overgrown=derivation.overgrown,
        probability=derivation.entries.probability,
        whole_words=whole_words,
    )


class _Derivation:
    """The words on their way. `morphs` has a row for each, and is updated cycle by cycle."""

    def __init__(
        self, grammar: Grammar, queries: Queries, listed: Mask, rank: int, trace: Trace | None
    ) -> None:
        self.grammar = grammar
        self.forms = queries.forms
        self.trace = trace
        self.entries = insert_roots(grammar, queries, listed, rank)
        self.exponence = Exponence(grammar, queries, self.entries.underlying)
        self.morphs = self.exponence.elsewhere_forms()
        self.overgrown = np.zeros(len(queries), bool)
        self.alphabet = alphabet_of(grammar.features, self.forms.symbols)
        self._note_step()

    def choose_forms(self, cycle: Cycle) -> None:
        for exponent, rows in self.exponence.choose(cycle, self.morphs, self._domain):
            if self.trace:
                columns = np.full(len(rows), cycle.column)
                self.trace.applications.append(Application(exponent, rows, columns))
        self._note_step()

    def apply_cyclic_rules(self, cycle: Cycle) -> None:
        rules = [rule for rule in self.grammar.cyclic if rule.side in (None, cycle.side)]
        if not rules:
            return
        domain = self._domain(cycle)
        # Few morphs change, and only those are looked up again among the forms.
        changed = np.zeros(domain.strings.lengths.shape, bool)
        for rule in rules:
            domain, matches = self._apply(rule, domain, cycle.rows)
            for match in matches:
                changed[match.cells] = True
                for further_sound in match.places[1:]:
                    changed[match.sites.domain.strings.layout.cells(further_sound)] = True
        changed[self.overgrown[cycle.rows]] = True
        rows, columns = changed.nonzero()
        new = self.forms.encode(domain.strings.cells(rows, columns).words())
        self.morphs[cycle.rows[rows], domain.first_column + columns] = new

    def whole_words(self) -> Domain:
        return Domain(self.alphabet, self.forms.spell(self.morphs), self.entries.morphemes)

    def apply_word_level_rules(self, domain: Domain) -> Strings:
        for rule in self.grammar.rules:
            domain, _ = self._apply(rule, domain, np.arange(len(self.morphs)))
        return domain.strings

    def _domain(self, cycle: Cycle) -> Domain:
        strings = self.forms.spell(self.morphs[cycle.rows, cycle.columns])
        return Domain(self.alphabet, strings, self.entries.morphemes.take(cycle.rows), cycle.side)

    def _apply(self, rule: Rule, domain: Domain, rows: Ints) -> tuple[Domain, list[Match]]:
        """The domain after the rule, and what applied. `rows` are the words in the domain."""
        matches: list[Match] = []
        domain = apply(rule, domain, matches.append)
        if domain.strings.layout.longest > LONGEST_WORD:
            too_long = domain.strings.lengths.sum(axis=1) > LONGEST_WORD
            self.overgrown[rows[too_long]] = True
            domain = domain.with_strings(emptied(domain.strings, too_long))
        if self.trace:
            for match in matches:
                words, morphs = match.cells
                cells = rows[words], domain.first_column + morphs
                self.trace.applications.append(Application(match.case, *cells, match.output))
        self._note_step(rule, domain)
        return domain, matches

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
    answers = {}  # By `Queries.question`.
    for root, words in grammar.listed.items():
        for analysis, segmentation in words.items():
            if root in roots and analysis in analyses:
                answers[roots[root] * len(analyses) + analyses[analysis]] = segmentation
    of_listed_roots = np.flatnonzero(queries.forms.mask(grammar.listed)[queries.root])
    questions = queries.question[of_listed_roots].tolist()
    listed = np.zeros(len(queries), bool)
    listed[of_listed_roots] = [question in answers for question in questions]
    segmentations = (answers[question] for question in questions if question in answers)
    return listed, [morph for word in segmentations for morph in word.split("-")]
