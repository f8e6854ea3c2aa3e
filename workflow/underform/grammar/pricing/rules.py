"""The bits that it takes to write down a rule, spelled out or as a known process."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from underform.grammar import cost
from underform.grammar.pricing.environments import (
    class_bits,
    environment_bits,
    feature_bits,
    terms_bits,
    unrelated_bits,
)
from underform.grammar.pricing.forms import segment_bits
from underform.grammar.processes import Process, Recogniser
from underform.phonology import rules
from underform.phonology.ipa import is_vowel
from underform.phonology.rules import Case, Environment, Rule, Term


def rule_bits(rule: Rule, recogniser: Recogniser) -> float:
    cases = sum(case_bits(case, recogniser) for case in rule.cases)
    return cases + cost.OPERATOR * (rule.direction != "at once")


@lru_cache(maxsize=4096)
def case_bits(case: Case, recogniser: Recogniser) -> float:
    """A case is spelled out or, if that is shorter, given as a process and what it adds.

    >>> from underform import Model
    >>> text = "rules\\n  [−son] → [−voi] / _ #\\n  [−son] → [+voi] / _ #"
    >>> grammar = Model.from_text(text + "\\nfeatures\\n  also p b a").grammar
    >>> [case_bits(rule.cases[0], Recogniser(grammar.features)) for rule in grammar.rules]
    [10, 25]
    """
    spelled = spelled_out_bits(case) + cost.UNCONDITIONED * (case.environment == Environment())
    wordings = {case, recogniser.in_features(case)}
    return min([spelled, *(instance_bits(c, p) for c in wordings for p in recogniser.of(c))])


def process_bits(process: Process) -> float:
    return cost.COMMONEST_PROCESS if process.commonest else cost.COMMON_PROCESS


def instance_bits(case: Case, process: Process) -> float:
    """The process, and each part of the case that is not quite the process's."""
    pairs = zip(_parts(case), _parts(process.case), strict=True)
    added = (
        max(part.bits - usual.bits, cost.REFINEMENT)
        for part, usual in pairs
        if part.says != usual.says
    )
    return process_bits(process) + sum(added) + cost.SECOND_CHANGE * _does_more(case, process)


def _does_more(case: Case, process: Process) -> bool:
    """A sound that turns nasal is voiced as a matter of course, but not the other way round."""
    given, usual = ({value[1:] for value in values_given(c.output)} for c in (case, process.case))
    return usual.isdisjoint(("nas", "syl")) and bool({"nas", *cost.INDEPENDENT} & given - usual)


def spelled_out_bits(case: Case) -> float:
    bits = cost.RULE + sum(part.bits for part in _parts(case))
    if len(case.output) < len(case.target):
        return bits + cost.DELETION
    if len(case.output) > len(case.target):
        return bits + cost.INSERTION
    return bits


class _PricedPart(NamedTuple):
    says: object
    bits: float


@lru_cache(maxsize=4096)
def _parts(case: Case) -> list[_PricedPart]:
    """The target, the output, the two sides and the rest of a case."""
    around = case.environment
    given = values_given(case.output)
    named = {v for sound in rules.sounds_in(around.left + around.right) for v in sound.among.values}
    # Several segments that are added together are an infix, and no epenthesis.
    epenthetic = not case.target and len(case.output) == 1
    output_bits = sum(_piece_bits(piece, named, inserted=epenthetic) for piece in case.output)
    return [
        _PricedPart(case.target, sum(class_bits(sound.among) for sound in case.target)),
        _PricedPart(case.output, output_bits),
        _side(around.left, given),
        _side(around.right, given),
        _rest(case),
    ]


def _side(terms: tuple[Term, ...], given: Collection[str]) -> _PricedPart:
    unrelated = sum(unrelated_bits(sound.among, given) for sound in rules.sounds_in(terms))
    return _PricedPart(terms, terms_bits(terms) + unrelated)


def _rest(case: Case) -> _PricedPart:
    """Its conditions and its tier, the α of [αback], and the 1 of V1."""
    options = Environment(conditions=case.environment.conditions, tier=case.environment.tier)
    variables = {variable.name: variable.feature for variable in case.variables}
    agreement = sum(feature_bits(feature) + cost.REPEATED for feature in variables.values())
    indices = {sound.index for sound in case.sounds} - {0}
    bits = environment_bits(options) + agreement + cost.OPERATOR * len(indices)
    return _PricedPart((options, len(variables), len(indices)), bits)


def values_given(output: Iterable[rules.Piece]) -> tuple[str, ...]:
    return tuple(v for piece in output if isinstance(piece, rules.Changed) for v in piece.values)


def values_bits(values: Collection[str], named: Collection[str] = ()) -> float:
    """The values that a change gives. `named` are those that the environment has.

    >>> values_bits(["+nas", "+voi"]), values_bits(["-cont", "+voi"])
    (7.5, 10)
    """
    bits = {value: cost.REPEATED if value in named else feature_bits(value[1:]) for value in values}
    sonorous = any(value[1:] in ("nas", "son") for value in values)
    independent = [] if sonorous else [value for value in bits if value[1:] in cost.INDEPENDENT]
    # Of the others, the cheapest is paid for in full, and the rest mostly follow from it.
    first, *further = sorted(bits[value] for value in bits if value not in independent) or [0]
    entailed = sum(min(cost.ENTAILED, price) for price in further)
    return sum(bits[value] for value in independent) + first + entailed


def _piece_bits(piece: rules.Piece, named: set[str], inserted: bool) -> float:
    """`named` are the values in the environment."""
    match piece:
        case rules.Changed(index, values, _):
            return cost.OPERATOR * bool(index) + values_bits(values, named)
        case rules.Respectively(symbols):
            return cost.ARBITRARY + sum(map(segment_bits, symbols))
        case rules.Segment(symbol):
            intrusive = inserted and not is_vowel(symbol) and symbol not in cost.HIATUS_FILLERS
            rarity = cost.PHONEME * (segment_bits(symbol) - cost.SEGMENT)
            return cost.ARBITRARY + segment_bits(symbol) + rarity + cost.INTRUSIVE * intrusive
        case _:
            return cost.SEGMENT
