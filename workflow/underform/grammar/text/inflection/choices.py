"""The sections that state choices: each option, and below it its weights."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from underform.grammar.grammar import Grammar
from underform.grammar.inflection import parts, slots
from underform.grammar.inflection.faults import FRAME_OPTIONS, option_faults
from underform.grammar.inflection.letters import CONSONANT, MODIFIER, VOWEL
from underform.grammar.inflection.parts import Option, Weight
from underform.grammar.text.inflection import notation
from underform.grammar.text.inflection.weights import IS_WEIGHT, read_weights, weight_lines
from underform.grammar.text.lines import Line
from underform.grammar.text.section import Draft, Section, indented
from underform.grammar.text.symbols import Symbols

_TARGETS = {CONSONANT: "consonants", VOWEL: "vowels", MODIFIER: "modifiers", " ": "spaces"}
_SLOTS = "Slot 1 is next to the stem. The outermost is filled first."
#: By heading: the choice, unless each line names its own; an example; and a word to the reader.
_HEADINGS = {
    "phrases": ("", "head → first", "Which word of a lemma inflects, and where a particle goes."),
    "suffixes": ("suffix 1", "-mos (for 1, PL)", _SLOTS),
    "endings lost": (parts.ENDING, "loses 2", "So many of the lemma's letters, or its class's."),
    "prefixes": ("prefix 1", "ge- (for PST)", _SLOTS),
    "beginnings lost": (parts.BEGINNING, "loses 1", "So many of the lemma's letters."),
    "stem changes": (parts.CHANGE, "o → ue", "Chosen for each letter in turn, from the right."),
    "sound choices": ("", "A → e", "Chosen in turn, from the left. A → A leaves it to the rules."),
}


def _read(heading: str, lines: Sequence[Line], draft: Draft) -> None:
    inflection, options = notation.so_far(draft), list[tuple[str, Option, list[Weight]]]()
    choice = _HEADINGS[heading][0]
    for line in lines:
        if slots.side_of(choice) and line.text.split()[0] == "slot":
            choice = _read_slot(slots.side_of(choice), line)
        elif not IS_WEIGHT.match(line.text):
            its_choice, option = _read_option(heading, choice, line, inflection.archiphonemes)
            if any((its_choice, option.name) == (c, earlier.name) for c, earlier, _ in options):
                raise line.mistake("this option stands twice. Put its weights together.")
            options.append((its_choice, option, []))
        elif options:
            options[-1][2].extend(read_weights(line))
        else:
            raise line.mistake(f"a weight stands below its option, such as {_HEADINGS[heading][1]}")
    for choice, option, weights in options:
        known = inflection.choices.get(choice, ())
        inflection.choices[choice] = (*known, replace(option, weights=tuple(weights)))


def _read_slot(side: str, line: Line) -> str:
    _, *words, remark = notation.parsed(line, "option", "slot 2 of verbs").children
    if remark or not slots.slot_named(name := " ".join([side, *words])):
        raise line.mistake("write a slot like: slot 2, slot 2 of verbs, or slot 2 of nominals.")
    return name


def _read_option(
    heading: str, choice: str, line: Line, archiphonemes: dict[str, str]
) -> tuple[str, Option]:
    example = _HEADINGS[heading][1]
    *words, remark = notation.parsed(line, "option", example).children
    found = notation.read_option(choice, [*map(notation.read_atom, words)])
    if not found or (heading == "phrases") != (found[0] in FRAME_OPTIONS):
        raise line.mistake(f"this is no option of `{heading}`. Write it like: {example}")
    for fault in option_faults(*found, archiphonemes):
        raise line.mistake(f"{fault}.")
    (choice, name), said = found, notation.read_atoms(remark)
    if choice != parts.CHANGE:
        return choice, Option(name, expresses=said)
    if set(said) - set(_TARGETS.values()):
        raise line.mistake(f"a change is for {', '.join(_TARGETS.values())} or several.", remark)
    return choice, Option(name, targets="".join(sorted(k for k in _TARGETS if _TARGETS[k] in said)))


def _write(heading: str, grammar: Grammar, symbols: Symbols) -> Iterator[str]:
    if not (inflection := grammar.inflection):
        return
    choice, _, remark = _HEADINGS[heading]
    side, names = slots.side_of(choice), [choice]
    if side:
        names = [slot.name for slot in slots.in_order(inflection.choices) if slot.side == side]
    elif not choice:
        names = [*(FRAME_OPTIONS if heading == "phrases" else inflection.archiphonemes)]
    names = [name for name in names if name in inflection.choices]
    yield from [f"% {remark}"] * bool(names)
    for name in names:
        lines = _option_lines(name, inflection.choices[name])
        yield from [name.replace(side, "slot"), *indented(lines)] if side else lines


def _option_lines(choice: str, options: Sequence[Option]) -> Iterator[str]:
    for option in options:
        said = option.expresses or [_TARGETS[target] for target in option.targets]
        yield notation.option(choice, option.name) + f"  (for {notation.atoms(said)})" * bool(said)
        yield from indented(weight_lines(option.weights))


CHOICES = [Section(name, partial(_read, name), partial(_write, name)) for name in _HEADINGS]
