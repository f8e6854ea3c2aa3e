"""The description length of an inflection: all that its predictions use, in bits."""

from collections.abc import Iterable

from underform.grammar import cost
from underform.grammar.inflection.parts import Inflection
from underform.grammar.pricing.rules import spelled_out_bits


def inflection_bits(inflection: Inflection, lemmas: Iterable[str] = ()) -> int:
    """With the `lemmas` that it lacks. Counts of evidence are free.

    >>> inflection_bits(Inflection(lexemes={"go": ()}, listed={"go": {"PST;V": "went"}}))
    43
    """
    return (
        _choices_bits(inflection)
        + _constraints_bits(inflection)
        + _rules_bits(inflection)
        + _lexicon_bits(inflection, lemmas)
    )


def _choices_bits(inflection: Inflection) -> int:
    options = (option.name for choice in inflection.choices.values() for option in choice)
    letters = [inflection.vowels, *inflection.harmony, *inflection.archiphonemes.values()]
    particles = (particle for of_part in inflection.particles.values() for particle in of_part)
    weights = (cost.WEIGHT + cost.FACT * len(weight.conditions) for weight in inflection.weights())
    return _spelled([*options, *filter(None, letters), *particles]) + sum(weights)


def _constraints_bits(inflection: Inflection) -> int:
    """A pattern is spelled once, and named in each cell that has it."""
    paradigms = (class_.paradigm.values() for class_ in inflection.classes)
    patterns = [pattern.exponents for cells in paradigms for cell in cells for pattern in cell]
    endings = (class_.ending for class_ in inflection.classes)
    return (
        _spelled([*endings, *set(patterns), *inflection.sequences])
        + (cost.CELL + cost.FACT) * len(patterns)
        + cost.WEIGHT * len(inflection.constraints)
    )


def _rules_bits(inflection: Inflection) -> int:
    return round(sum(spelled_out_bits(case) for rule in inflection.rules for case in rule.cases))


def _lexicon_bits(inflection: Inflection, lemmas: Iterable[str]) -> int:
    listed = [form for forms in inflection.listed.values() for form in forms.values()]
    return (
        _spelled([*{*inflection.lexemes, *lemmas}, *listed])
        + cost.FACT * sum(map(len, inflection.lexemes.values()))
        + cost.CELL * len(listed)
    )


def _spelled(entries: Iterable[str]) -> int:
    return sum(cost.ENTRY + cost.LETTER * len(entry) for entry in entries)
