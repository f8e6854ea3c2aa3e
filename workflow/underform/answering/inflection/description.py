"""An inflection on a few screens: its paradigms, its affixes, its rules and its guesses."""

from collections.abc import Iterator
from itertools import groupby

from underform.answering.inflection.conditions import (
    NOTHING_DONE,
    SHAPE,
    is_reliable,
    kinds_in,
    listed,
    telling,
    uses,
    words_with,
)
from underform.answering.inflection.paradigms import paradigm_lines, syncretism_lines
from underform.answering.inflection.rules import change_rule, sound_rule
from underform.grammar.inflection.changes import STAYS
from underform.grammar.inflection.faults import FRAME_OPTIONS
from underform.grammar.inflection.parts import BEGINNING, CHANGE, ENDING, Inflection, Option, Weight
from underform.grammar.inflection.slots import Slot
from underform.grammar.text.inflection import notation
from underform.grammar.text.notation import case_notation
from underform.grammar.text.quoting import listing, padded
from underform.grammar.text.rules import manner
from underform.phonology.rules import Rule

#: The most that are shown: options of a choice, conditions of an option, guesses for one.
OPTIONS, CONDITIONS, GUESSES = 20, 2, 3
#: Beside an option of so many words, those of one word are only counted.
MANY_WORDS = 10
#: A guess is shown if it is right in so many words.
GUESSED_WORDS = 3
_TITLES = {ENDING: "Lost at the lemma's end", BEGINNING: "Lost at the lemma's beginning"}
_TITLES |= dict.fromkeys(FRAME_OPTIONS, "Phrases")


def describe(inflection: Inflection) -> str:
    by_part = [[*classes] for _, classes in groupby(inflection.classes, lambda c: c.part)]
    templates = groupby(inflection.affixes(), lambda entry: (entry[0].side, entry[0].words))
    parts = [
        *(lines for c in by_part for lines in (paradigm_lines(c), syncretism_lines(c[0]))),
        *(_template([*affixes]) for _, affixes in templates),
        _archiphonemes(inflection),
        _rules(inflection.rules),
        _stem_changes(inflection.choices.get(CHANGE, ())),
        *(_other_choices(title, inflection) for title in dict.fromkeys(_TITLES.values())),
        _guesses(inflection),
        [
            f"Lexemes with marks: {sum(map(bool, inflection.lexemes.values())):,}",
            f"Words stored whole: {sum(map(len, inflection.listed.values())):,}",
            "The grammar's text has every class and weight: underform export MODEL -o grammar.txt",
        ],
    ]
    return "\n\n".join(filter(None, map("\n".join, parts))) + "\n"


def _template(affixes: list[tuple[Slot, Option]]) -> Iterator[str]:
    """The slots on one side of the stem, as they stand in the word."""
    side, _, words = affixes[0][0]
    rows = [[f"{side.capitalize()}es{f' of {words}' * bool(words)}", "", "words", "chiefly"]]
    for slot, entries in groupby(affixes, lambda entry: entry[0]):
        shown, rarer = _commonest([affix for _, affix in entries])
        for number, affix in enumerate(shown):
            rows.append([f"  slot {slot.number}" * (not number), *_row(slot.name, affix)])
        rows += [["", "…", "", rarer]] * bool(rarer)
    yield from padded(rows)


def _row(choice: str, option: Option) -> list[str]:
    conditions = listed(uses(option, CONDITIONS))
    return [notation.option(choice, option.name), f"{words_with(option) or ''}", conditions]


def _commonest(options: list[Option]) -> tuple[list[Option], str]:
    """Those that are shown, and a word on the rest."""
    least = 2 if max(map(words_with, options), default=0) >= MANY_WORDS else 0
    shown = [option for option in options if words_with(option) >= least][:OPTIONS]
    rest = len(options) - len(shown)
    return shown, f"and {rest:,} rarer" * (rest > 0)


def _archiphonemes(inflection: Inflection) -> Iterator[str]:
    """What the choices spell out comes before the rules, which fill what is left."""
    if inflection.harmony:
        yield f"Harmony: {' against '.join(map(listing, inflection.harmony))}"
    for name, letters in inflection.archiphonemes.items():
        sounds = [sound for sound in inflection.choices.get(name, ()) if sound.name != name]
        yield f"{name} is {' or '.join(letters)}"
        yield from (
            f"  {rule}" for sound in _commonest(sounds)[0] for rule in sound_rule(name, sound)
        )


def _rules(rules: tuple[Rule, ...]) -> Iterator[str]:
    for rule in rules:
        yield ", ".join([f"Rule {rule.name}".strip(), *manner(rule)])
        for case in rule.cases:
            counts = case.evidence and f" ({case.evidence.hits}/{case.evidence.scope})"
            yield f"  {case_notation(case)}{counts or ''}"


def _stem_changes(changes: tuple[Option, ...]) -> Iterator[str]:
    shown, rarer = _commonest([change for change in changes if change.name != STAYS])
    rules = [
        "; ".join(change_rule(change, weight) for weight in _main(change))
        or notation.option(CHANGE, change.name)
        for change in shown
    ]
    if rules:
        yield from ["Stem changes", *(f"  {rule}" for rule in [*rules, rarer] if rule)]


def _main(change: Option) -> list[Weight]:
    return telling(change.weights, CONDITIONS, words_with(change))


def _other_choices(title: str, inflection: Inflection) -> Iterator[str]:
    rows = [
        ["", *_row(choice, option)]
        for choice, options in inflection.choices.items()
        if _TITLES.get(choice) == title
        for option in _commonest([o for o in options if o.name not in NOTHING_DONE])[0]
        if option.weights
    ]
    if rows:
        yield from [title, *padded(rows)]


def _guesses(inflection: Inflection) -> Iterator[str]:
    """What the shape of a lemma that was never heard speaks for."""
    rows = []
    for slot, affix in inflection.affixes():
        on_shape = (w for w in affix.weights if kinds_in(w) & SHAPE and w.hits >= GUESSED_WORDS)
        if guesses := telling(filter(is_reliable, on_shape), GUESSES, words_with(affix)):
            rows.append([f"  {notation.option(slot.name, affix.name)}", listed(guesses)])
    if rows:
        yield from ["Guesses from a new lemma's shape", *padded(rows)]
