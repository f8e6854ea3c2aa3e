"""Counting, for each statement of a grammar, the words that bear it out and those that do not."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

import numpy as np
from msgspec import structs

from underform.grammar.derivation import derive
from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import Exponent, Root
from underform.grammar.trace import Application, Trace
from underform.grammar.words import Words
from underform.learning.tolerance import Tolerance
from underform.phonology.application import apply
from underform.phonology.arrays import Ints, Mask, distinct_rows, varies
from underform.phonology.ipa import segments
from underform.phonology.rules import UNCHANGED, Case, Evidence, Rule
from underform.phonology.strings import BOUNDARY

EXAMPLES = 2
CaseOrExponent = TypeVar("CaseOrExponent", Case, Exponent)
#: From a statement to the places where it applied.
Applications = Callable[[Case | Exponent], list[Application]]


def with_evidence(grammar: Grammar, words: Words, tolerance: Tolerance) -> Grammar:
    """The grammar with evidence under each statement, and the order in which tags were heard."""
    evidence = Attestation(grammar, words, tolerance).evidence

    def attested(statements: tuple[CaseOrExponent, ...]) -> tuple[CaseOrExponent, ...]:
        return tuple(structs.replace(each, evidence=evidence(each)) for each in statements)

    def rules(ordered: tuple[Rule, ...]) -> tuple[Rule, ...]:
        return tuple(structs.replace(rule, cases=attested(rule.cases)) for rule in ordered)

    affixes = {
        t: structs.replace(a, exponents=attested(a.exponents)) for t, a in grammar.affixes.items()
    }
    cyclic, word_level = rules(grammar.cyclic), rules(grammar.rules)
    return replace(grammar, affixes=affixes, cyclic=cyclic, rules=word_level, order=_order(words))


class Attestation:
    """How the statements of a grammar fare on some words, with none of the words listed.

    >>> from underform import Model
    >>> from underform.grammar.words import tagged_words
    >>> turkish = Model.from_text("affixes\\n  dat -a\\nrules\\n  0 -> j / V + _").grammar
    >>> words = tagged_words(dat="oda-ja kapɯ-ja kol-a o-na")
    >>> found = Attestation(turkish, words, Tolerance()).evidence(turkish.rules[0].cases[0])
    >>> found.scope, found.examples, found.exceptions
    (3, ('oda-ja', 'kapɯ-ja'), ('o-na',))
    """

    def __init__(self, grammar: Grammar, words: Words, tolerance: Tolerance) -> None:
        self.grammar = replace(grammar, listed={})
        self.words = words
        self.tolerance = tolerance
        self.trace = Trace()
        # Every root was heard, and so has its entry: guesses would only cost time.
        self.surface = derive(replace(self.grammar, guesses=()), words, self.trace)
        self.applied = _by_statement(self.trace.applications)
        self.right = self.surface.matches(words)
        self.wrong_morphs = self.surface.wrong_morphs(words)
        self.applied_if_unmarked, self.same_if_unmarked = self._without_marks()

    def _without_marks(self) -> tuple[Applications, Mask]:
        """What would apply to the words of marked roots, and which words would be as they are.

        A word that escapes a rule by a mark on its root is an exception to it all the same.
        """
        roots, words = self.grammar.roots, self.words
        same = np.ones(len(words), bool)
        unmarked = {
            n: Root(root.underlying) for n, root in roots.items() if root.marks or root.resists
        }
        rows = np.flatnonzero(words.forms.mask(unmarked)[words.root])
        if not len(rows):
            return _by_statement([]), same
        trace = Trace()
        plain = derive(replace(self.grammar, roots=unmarked), words.take(rows), trace)
        same[rows] = plain.strings.equals(self.surface.strings.take(rows))
        return _by_statement(replace(use, rows=rows[use.rows]) for use in trace.applications), same

    def evidence(self, statement: Case | Exponent) -> Evidence | None:
        """The counts, with examples and exceptions. An affix's elsewhere form has none."""
        if isinstance(statement, Exponent) and not statement.is_conditional:
            return None
        hits, missed = self._for_and_against(statement)
        return structs.replace(
            self._counted(statement, hits, missed),
            examples=self._shown(self._examples(hits)),
            exceptions=self._shown(missed),
        )

    def counts(self, statement: Case | Exponent) -> Evidence:
        return self._counted(statement, *self._for_and_against(statement))

    def _counted(self, statement: Case | Exponent, hits: Ints, missed: Ints) -> Evidence:
        scope = len(hits) + len(missed)
        general = not statement.environment.marks and varies(self.words.root[hits])
        threshold = round(float(min(self.tolerance.threshold(scope), scope)), 1)
        productive = general and self.tolerance.productive(scope, len(hits))
        return Evidence(scope, len(hits), threshold, productive)

    def _for_and_against(self, statement: Case | Exponent) -> tuple[Ints, Ints]:
        applications = self.applied(statement)
        applied = self._among(use.rows for use in applications)
        escaped = self._among(use.rows for use in self.applied_if_unmarked(statement)) & ~applied
        if (vacuous := self._vacuous(statement)) is not None:
            applied &= ~vacuous
            escaped &= ~self.same_if_unmarked
        wrong = self._among(map(self._counterexamples, applications))
        return np.flatnonzero(applied & ~wrong), np.flatnonzero(escaped | (applied & wrong))

    def _among(self, parts: Iterable[Ints]) -> Mask:
        """Which words are in any of these lists of rows."""
        among = np.zeros(len(self.words), bool)
        for rows in parts:
            among[rows] = True
        return among

    def _vacuous(self, statement: Case | Exponent) -> Mask | None:
        """If this is a word-level rule by itself, the words that would be the same without it.

        That the k of urok is voiceless already is no evidence for final devoicing.
        """
        rules = self.grammar.rules
        others = tuple(r for r in rules if len(r.cases) > 1 or r.cases[0] is not statement)
        if isinstance(statement, Exponent) or len(others) == len(rules):
            return None
        if self.grammar.archiphonemes_filled(statement):
            return None
        without = self.surface.whole_words
        for rule in others:
            without = apply(rule, without)
        return without.strings.equals(self.surface.strings)

    def _counterexamples(self, application: Application) -> Ints:
        """The wrong words in which the morph, as heard, lacks what the statement gave it."""
        wrong = self.wrong_morphs[application.rows, application.columns].nonzero()[0]
        if not len(wrong):
            return wrong
        rows, columns = application.rows[wrong], application.columns[wrong]
        said = self.surface.strings.cells(rows, columns).words()
        heard = self.words.forms.decode(self.words.morphs[rows, columns])
        shown = [
            self._shows(application, *morph)
            for morph in zip(wrong.tolist(), said, heard, strict=True)
        ]
        return rows.compress(np.logical_not(shown))

    def _shows(self, application: Application, at: int, said: str, heard: str) -> bool:
        case = application.statement
        if isinstance(case, Exponent) or case.output == (UNCHANGED,) * len(case.target):
            return False
        if not case.output:
            return len(segments(heard)) <= len(segments(said))
        names, members = self.words.forms.symbols.names, self.grammar.features.members
        return all(
            codes[at] > 0 and {*members(names[codes[at]])} & {*segments(heard)}
            for codes in application.output
        )

    def _examples(self, rows: Ints) -> Ints:
        """Common words that come out right, with different roots."""
        ranked = rows[np.lexsort([-self.words.frequency[rows], ~self.right[rows]])]
        _, first_of_each_root = np.unique(self.words.root[ranked], return_index=True)
        return ranked[np.sort(first_of_each_root)[:EXAMPLES]]

    def _shown(self, rows: Ints) -> tuple[str, ...]:
        return tuple(self.words.take(rows).segmentations()) if len(rows) else ()


def _by_statement(applications: Iterable[Application]) -> Applications:
    """By identity, since two rules may have the same case."""
    found: dict[int, list[Application]] = {}
    for application in applications:
        found.setdefault(id(application.statement), []).append(application)
    return lambda statement: found.get(id(statement), [])


def _order(words: Words) -> dict[str, tuple[str, ...]]:
    """For each tag, and for the word's edge, those heard right after it."""
    tagged = np.pad(words.tagged, [(0, 0), (1, 1)])
    first, second = tagged[:, :-1].ravel(), tagged[:, 1:].ravel()
    examples, _ = distinct_rows(first, second)
    pairs = zip(
        words.tags.decode(first[examples]), words.tags.decode(second[examples]), strict=True
    )
    order: dict[str, tuple[str, ...]] = {}
    for tag, following in sorted(pairs):
        if {tag, following} != {BOUNDARY}:
            order[tag] = (*order.get(tag, ()), following)
    return order
