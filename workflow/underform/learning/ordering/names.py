"""The names that phonologists give to rules."""

from collections.abc import Iterable

import numpy as np
from msgspec import structs

from underform.grammar.pricing.environments import terms_bits
from underform.grammar.processes import Recogniser
from underform.grammar.shorthand.marks import unused
from underform.learning.ordering.places import ACCENTED
from underform.phonology.classes import EDGE, VOWELS
from underform.phonology.domain import Domain
from underform.phonology.features import Features
from underform.phonology.rules import Case, Changed, Repeat, Rule, Segment, Sound

_BY_VALUE = {
    "+syl": "vocalisation",
    "-syl": "gliding",
    "+nas": "nasalisation",
    "+cont": "spirantisation",
    "-cont": "hardening",
    "-voi": "devoicing",
    "+voi": "voicing",
    "+sg": "aspiration",
    "-sg": "deaspiration",
    "+long": "lengthening",
    "-long": "shortening",
    "+round": "rounding",
    "-round": "unrounding",
}
_OF_VOWELS = {"+hi": "raising", "-hi": "lowering", "-back": "fronting", "+back": "backing"}
_OF_VOWELS |= {"+hitone": "accent", "-hitone": "loss of accent"}
#: An accent is a tone if some word has two, and otherwise it is taken for stress.
_OF_TONE = {"stress": "tone insertion", "destressing": "tone deletion"}
_OF_STRESS = {"tone spread": "stress shift"}


def process_name(case: Case, recogniser: Recogniser) -> str:
    """That of the process which accounts for most of the environment, if there is one."""

    def length(wording: Case) -> float:
        return terms_bits(wording.environment.left + wording.environment.right)

    known = sorted(recogniser.of(case), key=lambda match: abs(length(case) - length(match.case)))
    return known[0].name if known else ""


def named_for_their_accents(rules: Iterable[Rule], surface: Domain) -> tuple[Rule, ...]:
    is_accented = surface.alphabet.mask(ACCENTED)[surface.codes]
    accents_in_each_word = np.add.reduceat(is_accented, surface.strings.starts[:, 0])
    names = _OF_TONE if (accents_in_each_word > 1).any() else _OF_STRESS
    return tuple(structs.replace(rule, name=names.get(rule.name, rule.name)) for rule in rules)


def named(rules: Iterable[Rule], features: Features) -> tuple[Rule, ...]:
    """Each rule with a name of its own, by which a root can resist it.

    >>> from underform import Model
    >>> korean = Model.from_text("rules\\n  k → ŋ / _ [+nas]\\n  l → ∅ / _ n\\n  h → ∅ / V _ V")
    >>> [rule.name for rule in named(korean.grammar.rules, korean.grammar.features)]
    ['nasalisation', 'deletion', 'deletion(2)']
    """
    done: list[Rule] = []
    for rule in rules:
        name = unused(rule.name or _process(rule.cases[0], features), [r.name for r in done])
        done.append(structs.replace(rule, name=name))
    return tuple(done)


def _process(case: Case, features: Features) -> str:
    if case.output == (Segment("ˈ"),):
        return "stress"
    if len(case.target) != 1 or len(case.output) != 1:
        return "metathesis" if len(case.target) > 1 else "deletion" if case.target else "epenthesis"
    around, piece = case.environment.left + case.environment.right, case.output[0]
    targets = case.target[0].among.extension(features, features.rows)
    vocalic = {*targets} <= {*VOWELS.extension(features, features.rows)}
    values = _values(piece, targets, features)
    triggers = {value for term in around if isinstance(term, Sound) for value in term.among.values}
    if isinstance(piece, Changed) and (piece.variables or piece.index or triggers & {*values[:1]}):
        if any(variable.feature == "hitone" for variable in piece.variables):
            return "tone shift"
        distant = vocalic and any(isinstance(term, Repeat) for term in around)
        return "harmony" if distant else "nasalisation" if "+nas" in values else "assimilation"
    names = _BY_VALUE | _OF_VOWELS if vocalic else _BY_VALUE
    # l → ʃ is no mere devoicing.
    of_manner = [value for value in values if value[1:] in ("son", "nas", "cont", "voi")]
    if len(of_manner) > 1 and {"+nas", "-cont"}.isdisjoint(of_manner):
        names = {"+cont": "lenition"}
    name = next((name for value, name in names.items() if value in values), "change")
    return f"final {name}" if case.environment.right == (Sound(EDGE),) else name


def _values(piece: object, targets: list[str], features: Features) -> tuple[str, ...]:
    """The values that an output gives to all of its targets."""
    if isinstance(piece, Segment) and piece.symbol in features:
        changing = [target for target in targets if target != piece.symbol]
        return tuple(
            new + name
            for name, new in zip(features.names, features.row(piece.symbol), strict=True)
            if all(features.value(target, name) != new for target in changing)
        )
    return piece.values if isinstance(piece, Changed) else ()
