"""The bits that it takes to write down a whole grammar."""

from collections.abc import Iterable
from dataclasses import replace

from underform.grammar import cost
from underform.grammar.derivation import derive
from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import ROOT_COPY, Root
from underform.grammar.pricing import (
    affix_bits,
    environment_bits,
    form_bits,
    inventory_bits,
    mistake_bits,
    rule_bits,
    spelled_out_bits,
)
from underform.grammar.processes import Recogniser
from underform.grammar.words import encode_queries
from underform.phonology.ipa import segments
from underform.phonology.rules import Case


def grammar_bits(
    grammar: Grammar, further_roots: Iterable[str] = (), missed: Iterable[str] = ()
) -> float:
    """With roots that it lacks, and the phonemes of the words that it has `missed`.

    Evidence, the order of tags, the spelling and the feature table are free.
    """
    roots = [*grammar.roots.values(), *map(Root, further_roots)]
    exponents = [exponent for affix in grammar.affixes.values() for exponent in affix.exponents]
    guessed = [(guess, outcome) for guess in grammar.guesses for outcome in guess.outcomes]
    forms = [*(root.underlying for root in roots), *(exponent.form for exponent in exponents)]
    forms.extend(missed)
    forms += (word.replace("-", "") for words in grammar.listed.values() for word in words.values())
    phonemes = {segment for form in forms for segment in segments(form.replace(ROOT_COPY, ""))}
    recogniser = Recogniser(grammar.features)
    return (
        inventory_bits(phonemes)
        + sum(
            form_bits(root.underlying) + cost.LABEL * len(root.marks + root.resists)
            for root in roots
        )
        + affix_bits(exponent.form for exponent in exponents)
        + sum(environment_bits(exponent.environment) for exponent in exponents)
        + sum(cost.SEGMENT * len(members) for members in grammar.features.archiphonemes.values())
        + sum(rule_bits(rule, recogniser) for rule in (*grammar.cyclic, *grammar.rules))
        + sum(spelled_out_bits(Case(g.target, o.output, g.environment)) for g, o in guessed)
        + _listed_bits(grammar)
    )


def _listed_bits(grammar: Grammar) -> float:
    words = [(root, *word) for root, listed in grammar.listed.items() for word in listed.items()]
    if not words:
        return 0
    roots, analyses, segmentations = zip(*words, strict=True)
    said = derive(replace(grammar, listed={}), encode_queries(roots, analyses)).strings.words()
    return mistake_bits(said, (word.replace("-", "") for word in segmentations))
