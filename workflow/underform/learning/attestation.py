"""Counting, for each statement of a grammar, the words that bear it out and those that do not."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

import numpy as np
from msgspec import structs

from underform.grammar.derivation import Surface, derive
from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import Exponent, Root
from underform.grammar.trace import Application, Trace
from underform.grammar.words import Words
from underform.learning.tolerance import Tolerance
from underform.phonology.application import apply
from underform.phonology.forms import BOUNDARY, Ints, Mask, distinct_rows
from underform.phonology.ipa import segments
from underform.phonology.rules import UNCHANGED, Case, Evidence, Rule

EXAMPLES = 2
Statement = TypeVar("Statement", Case, Exponent)


def with_evidence(grammar: Grammar, words: Words, tolerance: Tolerance) -> Grammar:
    """The grammar with evidence under each statement, and the order in which tags were heard."""
    evidence = _Attestation(replace(grammar, listed={}), words, tolerance).of

    def attested(statements: tuple[Statement, ...]) -> tuple[Statement, ...]:
        return tuple(structs.replace(each, evidence=evidence(each)) for each in statements)

    def rules(ordered: tuple[Rule, ...]) -> tuple[Rule, ...]:
        return tuple(structs.replace(rule, cases=attested(rule.cases)) for rule in ordered)

    affixes = {
        t: structs.replace(a, exponents=attested(a.exponents)) for t, a in grammar.affixes.items()
    }
    cyclic, word_level = rules(grammar.cyclic), rules(grammar.rules)
    return replace(grammar, affixes=affixes, cyclic=cyclic, rules=word_level, order=_order(words))


class _Attestation:
    def __init__(self, grammar: Grammar, words: Words, tolerance: Tolerance) -> None:
        self.grammar, self.words, self.tolerance = grammar, words, tolerance
        self.surface, self.applied = _traced(grammar, words)
        self.right = self.surface.matches(words)
        # A word that escapes a rule by a mark on its root is an exception to it all the same.
        plain, self.applied_if_unmarked = self.surface, self.applied
        if any(root.marks or root.resists for root in grammar.roots.values()):
            unmarked = {name: Root(root.underlying) for name, root in grammar.roots.items()}
            plain, self.applied_if_unmarked = _traced(replace(grammar, roots=unmarked), words)
        self._same_unmarked = plain.strings.equals(self.surface.strings)

    def of(self, statement: Case | Exponent) -> Evidence | None:
        if isinstance(statement, Exponent) and not statement.is_conditional:
            return None
        applications = self.applied(statement)
        applied = self._among(use.rows for use in applications)
        escaped = self._among(use.rows for use in self.applied_if_unmarked(statement)) & ~applied
        if (idle := self._idle(statement)) is not None:
            applied, escaped = applied & ~idle, escaped & ~self._same_unmarked
        belied = self._among(use.rows[self._belied(use)] for use in applications)
        hits, missed = np.flatnonzero(applied & ~belied), np.flatnonzero(escaped | applied & belied)
        scope, roots = len(hits) + len(missed), self.words.root[hits]
        general = not statement.environment.marks and bool((roots != roots[:1]).any())
        return Evidence(
            scope,
            len(hits),
            round(float(min(self.tolerance.threshold(scope), scope)), 1),
            general and self.tolerance.productive(scope, len(hits)),
            self._shown(self._examples(hits)),
            self._shown(missed),
        )

    def _among(self, parts: Iterable[Ints]) -> Mask:
        """Which words are in any of these lists of rows."""
        among = np.zeros(len(self.words), bool)
        for rows in parts:
            among[rows] = True
        return among

    def _idle(self, statement: Case | Exponent) -> Mask | None:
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

    def _belied(self, application: Application) -> Mask:
        """Where the word is wrong, and the morph as heard lacks what the statement gave it."""
        belied = ~self.right[application.rows]
        if not len(wrong := np.flatnonzero(belied)):
            return belied
        cells = application.rows[wrong], application.columns[wrong]
        morphs = self.surface.strings.cells(*cells).words()
        real = self.words.forms.decode(self.words.morphs[cells])
        belied[wrong] = [
            said != heard and not self._shows(application, at, segments(said), segments(heard))
            for at, said, heard in zip(wrong.tolist(), morphs, real, strict=True)
        ]
        return belied

    def _shows(self, application: Application, at: int, said: list[str], heard: list[str]) -> bool:
        case = application.statement
        if isinstance(case, Exponent) or case.output == (UNCHANGED,) * len(case.target):
            return False
        if not case.output:
            return len(heard) <= len(said)
        names, members = self.words.forms.symbols.names, self.grammar.features.members
        return all(
            codes[at] > 0 and {*members(names[codes[at]])} & {*heard}
            for codes in application.output
        )

    def _examples(self, rows: Ints) -> Ints:
        """Common words that come out right, with different roots."""
        rows = rows[np.lexsort([-self.words.frequency[rows], ~self.right[rows]])]
        return rows[np.sort(np.unique(self.words.root[rows], return_index=True)[1])[:EXAMPLES]]

    def _shown(self, rows: Ints) -> tuple[str, ...]:
        return tuple(self.words.take(rows).segmentations()) if len(rows) else ()


def _traced(
    grammar: Grammar, words: Words
) -> tuple[Surface, Callable[[object], list[Application]]]:
    surface = derive(grammar, words, trace := Trace())
    by_statement: dict[int, list[Application]] = {}
    for application in trace.applications:
        by_statement.setdefault(id(application.statement), []).append(application)
    return surface, lambda statement: by_statement.get(id(statement), [])


def _order(words: Words) -> dict[str, tuple[str, ...]]:
    tagged = np.pad(words.tagged, [(0, 0), (1, 1)])
    first, second = tagged[:, :-1].ravel(), tagged[:, 1:].ravel()
    pairs, order = distinct_rows(first, second)[0], dict[str, tuple[str, ...]]()
    for tag, following in sorted(
        zip(*map(words.tags.decode, (first[pairs], second[pairs])), strict=True)
    ):
        if {tag, following} != {BOUNDARY}:
            order[tag] = (*order.get(tag, ()), following)
    return order
