"""Where an output takes a value from the environment, and several sounds there could give it.

The engine takes the first reading that has an output. Here that order is made explicit.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from math import prod

from msgspec import structs

from underform.grammar.foma.instances import names_of, names_taken
from underform.grammar.foma.inventory import Inventory, Symbols
from underform.grammar.foma.syntax import UnexportableError
from underform.phonology.rules import Boundary, Case, OneOf, Repeat, Side, Sound, Term, sounds_in
from underform.phonology.strings import BOUNDARY

MOST_ALTERNATIVES = 32
_UNCLEAR = "several sounds of its environment could give the value that its output takes"


def alternatives(case: Case, inventory: Inventory) -> list[Case]:
    """A case for each way through its braces, the first to be tried first."""
    if not names_taken(case):
        return [case]
    around = case.environment
    ways = product(_ways(around.left[::-1], -1), _ways(around.right, 1))
    cases = [
        structs.replace(case, environment=structs.replace(around, left=left[::-1], right=right))
        for left, right in ways
    ]
    # The engine tries every alternative before it repeats once more what is read after them.
    terms = (*around.right, *around.left[::-1])
    last = max((n for n, term in enumerate(terms) if isinstance(term, Repeat)), default=0)
    if early := [term for term in terms[:last] if isinstance(term, OneOf)]:
        giving = (sound for sound in case.sounds if names_taken(case) & {*names_of(sound)})
        overlap = _members(sounds_in(early), case, inventory) & _members(giving, case, inventory)
        if overlap or any(movable_source(way, inventory) for way in cases):
            raise UnexportableError(_UNCLEAR)
    return cases


def _ways(terms: Sequence[Term], step: int) -> list[tuple[Term, ...]]:
    """In the order of reading. The choice that is read last weighs most.

    Each term is a copy, so that a sound can be told from its like by identity.
    """
    choices = [
        [way for option in term.alternatives for way in _ways(option[::step], step)]
        if isinstance(term, OneOf)
        else [(structs.replace(term),)]
        for term in terms
    ]
    if prod(map(len, choices)) > MOST_ALTERNATIVES:
        raise UnexportableError(f"it has over {MOST_ALTERNATIVES} alternatives")
    return [sum(picked[::-1], ()) for picked in product(*choices[::-1])]


def movable_source(case: Case, inventory: Inventory) -> tuple[Side, Sound] | None:
    """The sound that gives the value, if it can be at several distances, as in [αback] X* _."""
    left, right = case.environment.left, case.environment.right
    sides: dict[Side, tuple[Term, ...]] = {"right": right, "left": left[::-1]}
    wanted, found = names_taken(case), list[tuple[Side, Sound]]()
    for side, terms in sides.items():
        for number, term in enumerate(terms):
            if giving := {name for sound in sounds_in([term]) for name in names_of(sound)} & wanted:
                wanted -= giving
                if not isinstance(term, Sound):
                    raise UnexportableError(_UNCLEAR)
                if _is_loose(terms[: number + 1], case, inventory):
                    found.append((side, term))
    repeated = [term.terms for term in (*left, *right) if isinstance(term, Repeat)]
    if found and (
        len(repeated) > 1 or any(isinstance(term, OneOf | Repeat) for term in repeated[0])
    ):
        raise UnexportableError(_UNCLEAR)
    return found[0] if found else None


def _is_loose(terms: Sequence[Term], case: Case, inventory: Inventory) -> bool:
    """Whether the terms can end in several places. Those of V C* _ cannot."""
    solid = [term for term in terms if not isinstance(term, Boundary)]
    for term, following in pairwise(solid):
        match term, following:
            case Repeat((Sound() as repeated,)), Sound() as after:
                if _members([repeated], case, inventory) & _members([after], case, inventory):
                    return True
            case Repeat(), _:
                return True
    return False


def _members(sounds: Iterable[Sound], case: Case, inventory: Inventory) -> Symbols:
    members = Symbols().union(*(inventory.members(sound.among) for sound in sounds))
    return members - inventory.hidden(case) - {BOUNDARY}
