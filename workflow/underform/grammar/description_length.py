"""The bits that it takes to write down a whole grammar."""

from collections.abc import Iterable
from dataclasses import replace

from msgspec import structs

from underform.grammar import cost
from underform.grammar.derivation import derive
from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import ROOT_COPY, Exponent, Root
from underform.grammar.pricing.environments import environment_bits
from underform.grammar.pricing.forms import affix_bits, form_bits, inventory_bits, mistake_bits
from underform.grammar.pricing.harmony import archiphoneme_bits, harmony_bits
from underform.grammar.pricing.junctures import statements_bits
from underform.grammar.pricing.rules import rule_bits, spelled_out_bits
from underform.grammar.processes import Recogniser
from underform.grammar.shorthand.contraction import contracted, contracted_choice
from underform.grammar.words import encode_queries
from underform.phonology.ipa import segments
from underform.phonology.rules import Case


def grammar_bits(
    grammar: Grammar, further_roots: Iterable[str] = (), missed: Iterable[str] = ()
) -> float:
    """With roots that it lacks, and the phonemes of the words that it has `missed`.

    Evidence, the order of tags, the spelling and the feature table are free.

    A root costs its segments, and final devoicing is cheap, since many languages have it:

    >>> from underform import Model
    >>> lexicon = "roots\\n  xlep /xleb/\\n"
    >>> texts = (lexicon, lexicon + "rules\\n  [−son] → [−voi] / _ #")
    >>> [grammar_bits(Model.from_text(text).grammar) for text in texts]
    [41.25, 51.25]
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
        + sum(form_bits(root.underlying) for root in roots)
        + cost.MARK * sum(len(root.marks + root.resists) for root in roots)
        + _juncture_bits(grammar, exponents, recogniser)
        + _word_level_bits(grammar, recogniser)
        + sum(spelled_out_bits(Case(g.target, o.output, g.environment)) for g, o in guessed)
        + _listed_bits(grammar)
    )


def _juncture_bits(grammar: Grammar, exponents: list[Exponent], recogniser: Recogniser) -> float:
    """The affixes and the cyclic rules. What shorthand cannot say is priced as any other rule."""
    choices = [(e, contracted_choice(e) if e.is_conditional else None) for e in exponents]
    plain = [exponent for exponent, statement in choices if not statement]
    bits = affix_bits(exponent.form for exponent in plain)
    bits += sum(environment_bits(exponent.environment) for exponent in plain)
    statements = [statement for _, statement in choices if statement]
    for rule in grammar.cyclic:
        cases = [(case, contracted(case, rule.side)) for case in rule.cases]
        statements += (statement for _, statement in cases if statement)
        others = tuple(case for case, statement in cases if not statement)
        bits += rule_bits(structs.replace(rule, cases=others), recogniser)
    return bits + statements_bits(statements)


def _word_level_bits(grammar: Grammar, recogniser: Recogniser) -> float:
    """The archiphonemes, the harmonies that fill them in, and the other rules."""
    features = grammar.features
    bits = sum(archiphoneme_bits(members, features) for members in features.archiphonemes.values())
    harmonies: list[Case] = []
    for rule in grammar.rules:
        if all(map(grammar.archiphonemes_filled, rule.cases)):
            harmonies += rule.cases
        else:
            bits += rule_bits(rule, recogniser)
    return bits + harmony_bits(harmonies)


def _listed_bits(grammar: Grammar) -> float:
    words = [(root, *word) for root, listed in grammar.listed.items() for word in listed.items()]
    if not words:
        return 0
    roots, analyses, segmentations = zip(*words, strict=True)
    said = derive(replace(grammar, listed={}), encode_queries(roots, analyses)).strings.words()
    return mistake_bits(said, (word.replace("-", "") for word in segmentations))
