"""Rules as phonologists write them: A → B / C _ D."""

import re
import unicodedata
from collections.abc import Sequence

from underform.grammar.text.quoting import NOTHING, ZEROS, bare_if, label, listing, quote
from underform.phonology import rules
from underform.phonology.classes import ANY_SEGMENT, CONSONANTS, EVERYTHING, VOWELS
from underform.phonology.ipa import normalise, segments
from underform.phonology.rules import Case, Environment, Piece, Sound, Term, Variable
from underform.phonology.strings import BOUNDARY

LETTERS = {"V": VOWELS, "C": CONSONANTS, "X": ANY_SEGMENT}
SYLLABLE = "σ"

_SEGMENT = re.compile(rf'[^\s\d{{}}\[\](),/_+*%"⟨⟩→<>.$:{SYLLABLE}-]+')
_FEATURE = re.compile(r'[^\s,\[\]"+−–α-ω%-][^\s,\[\]"%]*')


def case_notation(case: Case) -> str:
    """One case in a line.

    >>> from underform.phonology.classes import EDGE, NaturalClass
    >>> obstruent, voiceless = Sound(NaturalClass(("-son",))), rules.Changed(values=("-voi",))
    >>> case_notation(Case((obstruent,), (voiceless,), Environment(right=(Sound(EDGE),))))
    '[−son] → [−voi] / _ #'
    """
    target = terms(case.target) or NOTHING
    if not case.target and not case.output:
        change = "nothing is added"
    elif case.output == (rules.UNCHANGED,) * len(case.target):
        change = f"{target} stays"
    else:
        change = f"{target} → {' '.join(_piece(piece, case) for piece in case.output) or NOTHING}"
    return ", ".join([f"{change} {context(case.environment)}".strip(), *remarks(case.environment)])


def process(case: Case) -> str:
    """What kind of thing a case does."""
    if case.output == (rules.UNCHANGED,) * len(case.target):
        return "no change"
    if len(case.output) != len(case.target):
        return "deletion" if len(case.output) < len(case.target) else "insertion"
    return "change"


def context(environment: Environment) -> str:
    left, right = terms(environment.left), terms(environment.right)
    return " ".join(filter(None, ["/", left, "_", right])) if left or right else ""


def remarks(environment: Environment) -> list[str]:
    """What a string of sounds cannot show."""
    tier = [] if environment.tier is None else [f"on the tier {sound(Sound(environment.tier))}"]
    return [*map(_condition, environment.conditions), *tier]


def _condition(condition: rules.Condition) -> str:
    match condition:
        case rules.Tags(relation, patterns, negated):
            tags = listing("-".join(map(label, pattern)) for pattern in patterns)
            return f"{'not ' * negated}{relation} {tags}"
        case rules.Marked(mark, negated):
            return f"{'not ' * negated}marked {label(mark)}"
        case rules.Syllables(least, most):
            reach = " or more" if most is None else f" to {most}" * (most != least)
            return f"base of {least}{reach} syllable{'s' * (least != 1 or bool(reach))}"
        case rules.NearVowel(rank, among):
            return f"{'second-' * (rank - 1)}nearest vowel {sound(Sound(among))}"


def terms(sequence: Sequence[Term]) -> str:
    return " ".join(map(_term, sequence))


def _term(term: Term) -> str:
    match term:
        case Sound():
            return sound(term)
        case rules.Boundary(kind):
            return kind
        case rules.Syllable():
            return SYLLABLE
        case rules.Repeat(inner):
            simple = len(inner) == 1 and isinstance(inner[0], Sound | rules.Syllable)
            return (
                f"{terms(inner)}*" if simple and " " not in terms(inner) else f"({terms(inner)})*"
            )
        case rules.OneOf(alternatives):
            filled = [terms(option) for option in alternatives if option]
            return listing(filled) if all(alternatives) else f"({listing(filled)})"


def sound(term: Sound) -> str:
    among, index = term.among, str(term.index or "")
    if among == EVERYTHING:
        return "{X, #}" + index
    if among.only is not None:
        name = listing([*(sound(Sound(c)) for c in among.also), *map(segment, among.only)])
        return f"{{{name}}}{index}" if index and name.endswith('"') else name + index
    left_out = [segment(symbol) for symbol in among.without if symbol != BOUNDARY]
    if not (among.values or among.marks or BOUNDARY in among.without):
        return f"{{not {listing(left_out)}}}{index}" if index else f"not {listing(left_out)}"
    major = among.values[:1]
    letter = next((name for name, known in LETTERS.items() if major == known.values != ()), "")
    values = among.values[bool(letter) :]
    if among.marks and not (values or term.variables) and _joins(letter or "X", among.marks):
        name = f"{letter or 'X'}{among.marks}{index}"
    elif features := _features([*values, *[f"+{among.marks}"] * bool(among.marks)], term.variables):
        name = f"{letter}[{features}]{index}"
    else:
        name = f"{letter or 'X'}{index}"
    return f"{name} but {listing(left_out)}" if left_out else name


def _joins(letter: str, diacritic: str) -> bool:
    whole = letter + diacritic
    return segments(normalise(whole)) == [whole] and not unicodedata.digit(diacritic[0], -1) + 1


def segment(symbol: str) -> str:
    """Quoted where it could be read as anything else."""
    letter = unicodedata.normalize("NFD", symbol)[:1]
    archiphoneme = symbol[-1] in "₁₂₃₄₅₆₇₈₉₀"
    if (letter in LETTERS and not archiphoneme) or symbol in ZEROS or normalise(symbol) != symbol:
        return quote(symbol)
    return bare_if(_SEGMENT, symbol)


def _features(values: Sequence[str], variables: Sequence[Variable]) -> str:
    signed = [value[0].replace("-", "−") + bare_if(_FEATURE, value[1:]) for value in values]
    named = [f"{'−' * v.opposite}{v.name}{bare_if(_FEATURE, v.feature)}" for v in variables]
    return " ".join(signed + named)


def _piece(piece: Piece, case: Case) -> str:
    match piece:
        case rules.Segment(symbol):
            return segment(symbol)
        case rules.Respectively(symbols):
            return listing(map(segment, symbols))
        case rules.Echo():
            return "⟨copy⟩"
        case rules.Changed(0, values, variables):
            return f"[{_features(values, variables)}]"
        case rules.Changed(index, values, variables):
            # A change may be named without the environment that has its source.
            source = next((s.among.values[:1] for s in case.sounds if s.index == index), ())
            letter = next((name for name, known in LETTERS.items() if known.values == source), "X")
            features = _features(values, variables)
            return f"{letter}{index}[{features}]" if features else f"{letter}{index}"
    raise AssertionError(piece)
