"""Whether the parts of an inflection fit together, as they may not once a file has been edited."""

from collections.abc import Iterable, Iterator, Mapping

from underform.grammar.inflection import changes, parts, phrases
from underform.grammar.inflection.choice import WITHOUT
from underform.grammar.inflection.constraints import HEAVIEST, MEANINGS
from underform.grammar.inflection.facts import kind_of
from underform.grammar.inflection.parts import Confidence, Inflection, Weight
from underform.grammar.inflection.slots import side_of
from underform.grammar.inflection.word import CLASS_ENDING

GREATEST_WEIGHT, MOST_LACKED = 1000, 10
FRAME_OPTIONS = {
    parts.HEAD: (phrases.FIRST, phrases.LAST, phrases.EACH),
    parts.PLACE: (phrases.INSIDE, phrases.OUTSIDE),
    parts.PARTICLE: (phrases.WHOLE, phrases.LEADS, phrases.MOVES),
}


def faults(inflection: Inflection) -> Iterator[str]:
    for name, letters in inflection.archiphonemes.items():
        yield from archiphoneme_faults(name, letters)
    for choice, options in inflection.choices.items():
        if not options or len({option.name for option in options}) < len(options):
            yield f"the options of {choice} are none, or one stands twice"
        for option in options:
            yield from option_faults(choice, option.name, inflection.archiphonemes)
    for weight in inflection.weights():
        yield from weight_faults(weight)
    if any(not 0 < code < 0x100000 for codes in inflection.uncomposed.values() for code in codes):
        yield "a letter is stored as something that is no code point"
    for name, value in inflection.constraints.items():
        yield from constraint_faults(name, value)
    yield from condition_faults("junctures", inflection.junctures)
    yield from condition_faults("syncretism", inflection.syncretism)
    yield from sequence_faults(inflection.sequences)
    yield from confidence_faults(inflection.confidence)


def archiphoneme_faults(name: str, letters: str) -> Iterator[str]:
    if len(name) != 1 or not letters or name in letters:
        yield "an archiphoneme is one letter that stands for others"


def option_faults(choice: str, name: str, archiphonemes: Mapping[str, str]) -> Iterator[str]:
    if choice in (parts.ENDING, parts.BEGINNING):
        is_number = name.isdecimal() and len(name) < 4 and name == str(int(name))
        if not is_number and (name, choice) != (CLASS_ENDING, parts.ENDING):
            yield f"a lemma loses a number of letters or, at its end, `{CLASS_ENDING}`"
    elif choice == parts.CHANGE:
        if not changes.is_change(name):
            yield "a letter stays, drops, doubles, adds, gains, loses, or becomes others: o → ue"
    elif choice in FRAME_OPTIONS:
        if name not in FRAME_OPTIONS[choice]:
            yield f"the options of {choice} are {', '.join(FRAME_OPTIONS[choice])}"
    elif not side_of(choice) and (
        choice not in archiphonemes or name not in [choice, *archiphonemes[choice]]
    ):
        yield f"no archiphoneme {choice} has been said to stand for {name}"


def weight_faults(weight: Weight) -> Iterator[str]:
    if not abs(weight.value) <= GREATEST_WEIGHT:
        yield f"a weight is at most {GREATEST_WEIGHT} either way"
    if sum(fact.startswith(WITHOUT) for fact in weight.conditions) > MOST_LACKED:
        yield f"one weight names at most {MOST_LACKED} features that a word is without"


def constraint_faults(name: str, weight: float) -> Iterator[str]:
    if name not in MEANINGS:
        yield f"the constraints are {', '.join(MEANINGS)}"
    if not -HEAVIEST <= weight <= 0:
        yield f"a constraint weighs from −{HEAVIEST} to 0"


def condition_faults(heading: str, weights: Iterable[Weight]) -> Iterator[str]:
    """Of the weights on the finished word, which would otherwise never hold."""
    for weight in weights:
        kinds = [kind_of(fact) for fact in weight.conditions]
        if heading == "junctures" and kinds != ["juncture"]:
            yield "a weight on a juncture has one condition, such as juncture=~CV+VC"
        if heading == "syncretism" and set(kinds) - {"differs"}:
            yield "a weight on syncretism holds always, or under conditions such as differs=PL"
        if abs(weight.value) > HEAVIEST:
            yield f"a weight on the finished word is at most {HEAVIEST} either way"


def sequence_faults(sequences: Iterable[str]) -> Iterator[str]:
    if any(len(sequence) != 3 for sequence in sequences):
        yield "a sequence has three letters"


def confidence_faults(confidence: Confidence) -> Iterator[str]:
    if not (0 < confidence.ceiling <= 1 <= confidence.power and 0 <= confidence.unheard <= 1):
        yield "the power of the confidence is 1 or more, and its other figures are 0 to 1"
