"""Foma has no variables, so a case with α or V1 stands for one instance for each value."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from math import prod

from underform.grammar.foma.inventory import Inventory, Symbols
from underform.grammar.foma.syntax import UnexportableError
from underform.phonology import rules
from underform.phonology.alphabet import NO_SEGMENT
from underform.phonology.rules import Case, Changed, Sound, Term
from underform.phonology.strings import BOUNDARY

MOST_INSTANCES = 2_000
#: In an output, until the segment to be echoed is known.
ECHO = "<copy>"

#: A variable's name or a sound's index.
Name = str | int
#: For a variable, a sign as `Alphabet.signs` gives it. For an index, the code of a segment.
Values = Mapping[Name, int]
#: For one sound of a target: each segment that it may be, and what takes its place.
Outcomes = dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Instance:
    values: Values
    #: One for each sound of the target. An insertion has one, from the empty string.
    outcomes: tuple[Outcomes, ...]


def names_of(sound: Sound) -> list[Name]:
    return [*([sound.index] if sound.index else []), *(v.name for v in sound.variables)]


def names_taken(case: Case) -> set[Name]:
    """The names whose values the output takes from the environment."""
    return _names_used(case) - {name for sound in case.target for name in names_of(sound)}


def _names_used(case: Case) -> set[Name]:
    changes = [piece for piece in case.output if isinstance(piece, Changed)]
    indices: set[Name] = {piece.index for piece in changes if piece.index}
    return indices | {variable.name for piece in changes for variable in piece.variables}


def matching(sound: Sound, values: Values, inventory: Inventory) -> Symbols:
    """The members of a sound's class that agree with the values."""
    members = inventory.members(sound.among)
    return Symbols(
        member
        for member in members
        if all(
            values.get(name, value) == value for name, value in _values_of(sound, member, inventory)
        )
    )


def instances(case: Case, inventory: Inventory) -> list[Instance]:
    """Those that have some output. An n before a consonant has one for each place.

    >>> from underform import Model
    >>> text = "roots\\n  inka\\n  inpa\\nrules\\n  n → [αplace] / _ [−son αplace]"
    >>> grammar = Model.from_text(text).grammar
    >>> found = instances(grammar.rules[0].cases[0], Inventory(grammar.features, "inkap"))
    >>> sorted(instance.outcomes[0]["n"] for instance in found)
    [('m',), ('ŋ',)]
    """
    ranges = _ranges(case, inventory)
    if prod(map(len, ranges.values())) > MOST_INSTANCES:
        raise UnexportableError(f"its variables have over {MOST_INSTANCES:,} sets of values")
    every = (dict(zip(ranges, row, strict=True)) for row in product(*ranges.values()))
    possible = (values for values in every if _can_match(case, values, inventory))
    found = (Instance(values, tuple(_outcomes(case, values, inventory))) for values in possible)
    return [instance for instance in found if all(instance.outcomes)]


def _can_match(case: Case, values: Values, inventory: Inventory) -> bool:
    terms = (*case.target, *case.environment.left, *case.environment.right)
    required = (term for term in terms if isinstance(term, Sound) and names_of(term))
    return all(matching(sound, values, inventory) for sound in required)


def _values_of(sound: Sound, member: str, inventory: Inventory) -> Iterator[tuple[Name, int]]:
    alphabet = inventory.alphabet
    code = alphabet.symbols.numbers[member]
    if sound.index:
        yield sound.index, code
    for variable in sound.variables:
        sign = int(alphabet.signs(variable.feature)[code])
        yield variable.name, -sign if variable.opposite else sign


def _ranges(case: Case, inventory: Inventory) -> dict[Name, list[int]]:
    """The values of each name that matters. What is unspecified agrees with nothing."""
    terms = (*case.target, *case.environment.left, *case.environment.right)
    times = _times_named(terms)
    used = _names_used(case)
    required = _times_named(term for term in terms if isinstance(term, Sound))
    found: dict[Name, set[int]] = {name: set() for name in times if times[name] > 1 or name in used}
    for sound in case.sounds:
        for member in inventory.members(sound.among):
            for name, value in _values_of(sound, member, inventory):
                if name in found:
                    found[name].add(value)
    for name, values in found.items():
        if times[name] > 1 and required[name] < 2 and 0 in values:
            raise UnexportableError("an optional sound shares a value that some sounds lack")
        if times[name] > 1:
            values.discard(0)
        elif name not in required and isinstance(name, str):
            values.add(0)
    return {name: sorted(values) for name, values in found.items()}


def _times_named(terms: Iterable[Term]) -> Counter[Name]:
    """At most, in one reading."""
    times = Counter[Name]()
    for term in terms:
        match term:
            case Sound():
                times.update(names_of(term))
            case rules.Repeat(inner):
                times += _times_named(inner * 2)
            case rules.OneOf(alternatives):
                most = Counter[Name]()
                for option in alternatives:
                    most |= _times_named(option)
                times += most
    return times


def _outcomes(case: Case, values: Values, inventory: Inventory) -> Iterator[Outcomes]:
    """The nth piece of an output takes the place of the target's nth sound; any more follow it."""
    hidden, last = inventory.hidden(case), max(len(case.target) - 1, 0)
    for number, sound in enumerate(case.target or [None]):
        pieces = case.output[number : None if number == last else number + 1]
        members = Symbols([""])
        if sound:
            # The first sound is the site itself, which need not be on the tier if it is named.
            passed = hidden if number else hidden.difference(sound.among.named)
            members = matching(sound, values, inventory) - passed - {BOUNDARY}
        found = {old: [_piece(p, old, sound, values, inventory) for p in pieces] for old in members}
        yield {old: tuple(new) for old, new in sorted(found.items()) if all(new)}


def _piece(
    piece: rules.Piece, old: str, target: Sound | None, values: Values, inventory: Inventory
) -> str:
    """Empty where no segment has the features asked for."""
    alphabet = inventory.alphabet
    match piece:
        case rules.Segment(symbol):
            return symbol
        case rules.Respectively(symbols) if target:
            return dict(zip(target.among.named, symbols, strict=True))[old]
        case Changed(index, fixed, variables):
            signs = ((v.feature, values[v.name] * (-1 if v.opposite else 1)) for v in variables)
            taken = (value for feature, sign in signs for value in alphabet.spelled(feature, sign))
            source = values[index] if index else alphabet.symbols.numbers[old]
            code = alphabet.changed(source, (*fixed, *taken))
            return "" if code == NO_SEGMENT else alphabet.symbols.names[code]
    return ECHO


def segments_yielded(case: Case, inventory: Inventory) -> set[str]:
    outcomes = (changes for instance in instances(case, inventory) for changes in instance.outcomes)
    return {segment for changes in outcomes for new in changes.values() for segment in new} - {ECHO}
