"""Setting aside the roots that cannot be in any of the words, before the rest are sketched."""

from collections.abc import Iterable
from dataclasses import replace
from unicodedata import normalize

from underform.grammar.grammar import Grammar
from underform.phonology.rules import UNCHANGED


def narrowed(grammar: Grammar, words: Iterable[str]) -> Grammar:
    """Without each unmarked root that has a letter which no word has, and no rule changes.

    Only a final b can change here, so the l of /dal/ rules it out, but the b of /kab/ does not:

    >>> from underform import Model
    >>> text = "roots\\n  kab\\n  dal\\n  kap\\nrules\\n  b → p / _ #"
    >>> list(narrowed(Model.from_text(text).grammar, ["kap"]).roots)
    ['kab', 'kap']
    """
    symbols = [*grammar.features.rows, *grammar.features.archiphonemes]
    telling = _letters(symbols) - _letters(_changeable(grammar, symbols)) - _letters(words)
    roots = {
        lexeme: root
        for lexeme, root in grammar.roots.items()
        if root.marks or telling.isdisjoint(normalize("NFD", root.underlying))
    }
    return replace(grammar, roots=roots)


def _changeable(grammar: Grammar, symbols: list[str]) -> list[str]:
    """The symbols that some rule may change or delete in a root with no mark."""
    cases = (case for rule in (*grammar.cyclic, *grammar.rules) for case in rule.cases)
    return [
        symbol
        for case in cases
        if not case.environment.marks and case.output != (UNCHANGED,) * len(case.target)
        for sound in case.target
        for symbol in sound.among.extension(grammar.features, symbols)
    ]


def _letters(forms: Iterable[str]) -> set[str]:
    return set(normalize("NFD", "".join(forms)))
