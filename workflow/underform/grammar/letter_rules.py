"""Whether a rule can apply in a grammar of triples, whose letters are only vowels or consonants."""

from collections.abc import Iterator

from underform.grammar.consistency import case_faults, features_used, rule_faults, segments_used
from underform.grammar.grammar import Grammar
from underform.grammar.inflection.parts import Inflection
from underform.phonology.features import SYLLABIC, Features
from underform.phonology.rules import Boundary, Rule
from underform.stem import STEM


def faults_of_rules(inflection: Inflection) -> Iterator[str]:
    for rule in inflection.rules:
        yield from rule_faults(rule, inflection.archiphonemes)
        yield from (fault for case in rule.cases for fault in case_faults(case, cyclic=False))
        yield from letter_rule_faults(rule)


def letter_rule_faults(rule: Rule) -> Iterator[str]:
    """What a rule may say in other grammars, and could never find in this one."""
    alone = Grammar(Features((), {}), rules=(rule,))
    if features_used(alone) - {SYLLABIC}:
        yield "the letters of an inflection have no features. Write V, C, or a list such as {a, o}"
    if any(len(symbol) != 1 for symbol in segments_used(alone)):
        yield "the rules of an inflection go letter by letter. Put a space before each diacritic"
    terms = (term for c in rule.cases for term in (*c.environment.left, *c.environment.right))
    names_stem = any(isinstance(term, Boundary) and STEM in term.kind for term in terms)
    if names_stem or any(case.environment.conditions for case in rule.cases):
        yield "the rules of an inflection see only letters and +. Put the rest under `stem changes`"
