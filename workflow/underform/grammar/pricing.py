"""The bits that it takes to write down a form, a class of sounds or a rule."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache

from rapidfuzz.distance.Levenshtein import distance

from underform.grammar import cost
from underform.grammar.lexicon import ROOT_COPY
from underform.grammar.processes import Process, Recogniser
from underform.phonology import rules
from underform.phonology.classes import ANY_SEGMENT, CONSONANTS, EDGE, VOWELS, NaturalClass
from underform.phonology.features import SYLLABIC
from underform.phonology.ipa import TIE, is_vowel, parts, segments, unaccented
from underform.phonology.rules import Case, Environment, Rule, Term


@cache
def segment_bits(segment: str) -> float:
    """
    >>> [segment_bits(segment) for segment in ("t", "d", "ð", "tʰ")]
    [4, 4.25, 5, 5]
    """
    letter = parts(segment)[-1][1]
    if letter.isupper():
        return cost.SEGMENT  # An archiphoneme says less than any of its members.
    rarity = (
        0
        if letter in cost.COMMONEST_LETTERS
        else cost.LESS_COMMON
        if letter in cost.COMMON_LETTERS
        else cost.UNCOMMON
    )
    diacritics = len(unicodedata.normalize("NFD", segment).replace(TIE, "")) - 1
    return cost.SEGMENT + rarity + cost.DIACRITIC * min(diacritics, 2)


def inventory_bits(stored: Iterable[str]) -> float:
    """The phonemes of a lexicon. An accent lies on a vowel, and makes no new phoneme of it.

    >>> inventory_bits("ta"), inventory_bits("tá"), inventory_bits("taá"), inventory_bits("taæ")
    (8, 9, 9, 16)
    """
    different = {*stored}
    phonemes = {*map(unaccented, different)}
    rarity = sum(segment_bits(phoneme) - cost.SEGMENT for phoneme in phonemes)
    accented = different - phonemes
    return cost.SEGMENT * len(phonemes) + cost.PHONEME * rarity + cost.DIACRITIC * len(accented)


def form_bits(form: str) -> float:
    symbols = segments(form.replace("-", "").replace(ROOT_COPY, "a"))
    return cost.ENTRY + sum(map(segment_bits, symbols)) - cost.VOWEL * sum(map(is_vowel, symbols))


def affix_bits(forms: Iterable[str]) -> float:
    """A form that another affix has too is only pointed to."""
    listed = list(forms)
    return sum(map(form_bits, {*listed})) + cost.ENTRY * (len(listed) - len({*listed}))


def mistake_bits(said: Iterable[str], heard: Iterable[str]) -> float:
    """Correcting what a grammar says, segment by segment. Listing a word costs the same."""
    pairs = zip(map(segments, said), map(segments, heard), strict=True)
    return cost.MISTAKE * sum(distance(one, other) for one, other in pairs)


def abstractness_bits(underlying: Sequence[str], surface: Sequence[str]) -> float:
    return cost.ABSTRACT * abs(len(underlying) - len(surface))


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
        max(part[1] - usual[1], cost.REFINEMENT) for part, usual in pairs if part[0] != usual[0]
    )
    return process_bits(process) + sum(added) + cost.SECOND_CHANGE * _does_more(case, process)


def _does_more(case: Case, process: Process) -> bool:
    """A sound that turns nasal is voiced as a matter of course, but not the other way round."""
    given, usual = ({value[1:] for value in values_given(c.output)} for c in (case, process.case))
    return usual.isdisjoint(("nas", "syl")) and bool({"nas", *cost.INDEPENDENT} & given - usual)


def spelled_out_bits(case: Case) -> float:
    growth = len(case.output) - len(case.target)
    kind = cost.RULE + (cost.DELETION if growth < 0 else cost.INSERTION if growth else 0)
    return kind + sum(bits for _, bits in _parts(case))


@lru_cache(maxsize=4096)
def _parts(case: Case) -> list[tuple[object, float]]:
    """The target, the output, the two sides and the rest of a case, each with its bits."""
    around, given = case.environment, values_given(case.output)
    named = {v for sound in rules.sounds_in(around.left + around.right) for v in sound.among.values}
    variables = {variable.name: variable.feature for variable in case.variables}
    agreement = sum(feature_bits(feature) + cost.REPEATED for feature in variables.values())
    indices = {sound.index for sound in case.sounds} - {0}
    # Several segments that are added together are an infix, and no epenthesis.
    epenthetic = not case.target and len(case.output) == 1
    rest = Environment(conditions=around.conditions, tier=around.tier)

    def side(terms: tuple[Term, ...]) -> tuple[object, float]:
        unrelated = sum(unrelated_bits(sound.among, given) for sound in rules.sounds_in(terms))
        return terms, terms_bits(terms) + unrelated

    return [
        (case.target, sum(class_bits(sound.among) for sound in case.target)),
        (
            case.output,
            sum(_piece_bits(piece, named, inserted=epenthetic) for piece in case.output),
        ),
        side(around.left),
        side(around.right),
        (
            (rest, len(variables), len(indices)),
            environment_bits(rest) + agreement + cost.OPERATOR * len(indices),
        ),
    ]


def values_given(output: Iterable[rules.Piece]) -> tuple[str, ...]:
    return tuple(v for piece in output if isinstance(piece, rules.Changed) for v in piece.values)


def unrelated_bits(among: NaturalClass, given: Collection[str]) -> float:
    """What a class costs besides, in the environment of a change that gives these values."""
    values = [value for value in among.values if value[1:] != SYLLABIC and value not in given]
    return cost.UNRELATED * (len(values) + len({*among.named} - {*EDGE.named}))


def feature_bits(feature: str) -> float:
    if feature == SYLLABIC:
        return cost.COMMON_TERM
    return cost.FEATURE + cost.UNUSUAL * (feature not in cost.USUAL_FEATURES)


@lru_cache(maxsize=8192)
def class_bits(among: NaturalClass) -> float:
    if among in (VOWELS, CONSONANTS, ANY_SEGMENT, EDGE):
        return cost.COMMON_TERM
    listed = (cost.COMMON_TERM if s in EDGE.named else segment_bits(s) for s in among.named)
    return (
        sum(listed)
        + sum(cost.SEGMENT + segment_bits(symbol) for symbol in among.without)
        + sum(map(class_bits, among.also))
        + sum(feature_bits(value[1:]) for value in among.values)
        + cost.FEATURE * bool(among.marks)
    )


def values_bits(values: Collection[str], named: Collection[str] = ()) -> float:
    """The values that a change gives. `named` are those that the environment has.

    >>> values_bits(["+nas", "+voi"]), values_bits(["-cont", "+voi"])
    (7.5, 10)
    """
    bits = {value: cost.REPEATED if value in named else feature_bits(value[1:]) for value in values}
    sonorous = any(value[1:] in ("nas", "son") for value in values)
    apart = [bits.pop(value) for value in values if value[1:] in cost.INDEPENDENT and not sonorous]
    first, *further = sorted(bits.values()) or [0]
    return sum(apart) + first + sum(min(cost.ENTAILED, price) for price in further)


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


def environment_bits(environment: Environment) -> float:
    tier = 0 if environment.tier is None else class_bits(environment.tier)
    conditions = sum(map(condition_bits, environment.conditions))
    return terms_bits(environment.left + environment.right) + tier + conditions


def condition_bits(condition: rules.Condition) -> float:
    match condition:
        case rules.Tags(_, patterns):
            return cost.OPERATOR + cost.LABEL * sum(map(len, patterns))
        case rules.NearVowel(_, among):
            return cost.OPERATOR + class_bits(among)
        case _:
            return cost.OPERATOR + cost.LABEL


def terms_bits(terms: Iterable[Term]) -> float:
    return sum(map(_term_bits, terms))


def _term_bits(term: Term) -> float:
    match term:
        case rules.Sound(among, variables, index):
            skipped = among == ANY_SEGMENT and not variables and not index
            return cost.POSITION + class_bits(among) + cost.SKIPPING * skipped
        case rules.Repeat(terms):
            # The star takes the place of a position, so that C* costs no more than C.
            return (
                terms_bits(terms)
                - cost.POSITION
                + cost.SKIPPING * (terms != (rules.Sound(CONSONANTS),))
            )
        case rules.Choice(alternatives):
            return cost.OPERATOR + sum(map(terms_bits, alternatives))
        case rules.Boundary(kind) if kind != ".":
            return cost.JUNCTURE
        case _:
            return cost.POSITION + cost.COMMON_TERM
