"""The change that a rule makes, and the rule that it is under some conditions."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import structs

from underform.grammar.pricing import values_given
from underform.grammar.processes import Process, making
from underform.learning.ordering import places
from underform.learning.ordering.places import MEMBERS, PLACES, TARGET, Place
from underform.learning.ordering.sounds import Sounds
from underform.learning.search.sites import Option
from underform.phonology.classes import ANY_SEGMENT, NaturalClass
from underform.phonology.rules import (
    SIDES,
    Case,
    Changed,
    Environment,
    Piece,
    Side,
    Sound,
    Term,
    Variable,
)

_NEXT = str(Place("right", "segment", 1))
#: The variable by which two sounds must agree. Those that pass a feature on come before it.
VARIABLES, _AGREEING = "αβ", "γ"


class Change(NamedTuple):
    #: V or C, or a mark. None for an insertion.
    target: NaturalClass | None
    output: tuple[Piece, ...]
    #: Where the output's variables or its index are read from.
    source: Place | None = None

    @property
    def swaps(self) -> bool:
        return len(self.output) == 2

    @property
    def length(self) -> int:
        """How many segments it replaces."""
        return bool(self.target) + self.swaps

    @property
    def barred(self) -> list[str]:
        """The slots that cannot be named beside this change."""
        barred = {*places.CLASHING[str(self.source)]} - {str(self.source)} if self.source else set()
        copies = any(isinstance(piece, Changed) and piece.index for piece in self.output)
        return [*barred, *(places.LINKS if copies else ())]

    def processes(self, sounds: Sounds) -> dict[Process, places.Slots]:
        """The known processes that make this change, each with what it asks of the slots."""
        found, members = {}, sounds.recogniser.members
        for process in filter(sounds.recogniser.is_possible, making(self.output, self.length)):
            named = places.slots_of(process.case)
            if (
                named.keys() <= places.CLASHING.keys()
                and all(map(members, named.values()))
                and named.keys().isdisjoint(self.barred)
                and (not self.source or str(self.source) in named)
                and (not self.target or members(self.target) & members(named[TARGET]))
            ):
                found[process] = named
        return found

    def resembles(self, other: "Change") -> bool:
        shared = {*values_given(self.output)} & {*values_given(other.output)}
        return self.target == other.target and (self.output == other.output or bool(shared))

    def is_akin_to(self, other: "Change") -> bool:
        """Whether both insert or delete, or both change one feature."""
        if not (self.target and self.output) and not (other.target and other.output):
            return self.target == other.target or not (self.target and other.target)
        shared = self.output == other.output or self._features & other._features
        return self.target == other.target and bool(shared)

    @property
    def _features(self) -> set[str]:
        changed = [piece for piece in self.output if isinstance(piece, Changed)]
        spread = {variable.feature for piece in changed for variable in piece.variables}
        return spread | {value[1:] for value in values_given(changed)}

    def joined(self, other: "Change") -> "Change | None":
        """The change that gives the values of both, if they do not conflict and it is a new one."""
        mine, theirs = values_given(self.output), values_given(other.output)
        both = tuple(dict.fromkeys(mine + theirs))
        if not (mine and theirs) or self.source or other.source or self.target != other.target:
            return None
        if len(both) == len(mine) or len({value[1:] for value in both}) < len(both):
            return None
        return Change(self.target, (Changed(values=both),))

    def case(self, options: Iterable[Option], sounds: Sounds) -> Case:
        named = {option.slot: option.among for option in options}
        filled = self._sounds(named, sounds)
        target = [filled.pop(TARGET)] if self.target else []
        left, right = (_side(side, filled, named) for side in SIDES)
        if self.swaps:
            # The next segment changes too, so it leaves the environment for the target.
            target.append(filled[_NEXT])
            right = right[right.index(filled[_NEXT]) + 1 :]
        conditions = (places.OUTSIDE_THE_ROOT,) if places.IN_AFFIX in named else ()
        around = Environment(tuple(left[::-1]), tuple(right), conditions)
        return Case(tuple(target), self.output, around)

    def _sounds(self, named: dict[str, NaturalClass], sounds: Sounds) -> dict[str, Sound]:
        """The sound in each slot that the conditions or the output need."""
        filled: dict[str, Sound] = {}

        def fill(slot: str, index: int = 0, variables: tuple[Variable, ...] = ()) -> None:
            kind = MEMBERS[PLACES[slot].tier] if slot in PLACES else self.target or ANY_SEGMENT
            old = filled.get(slot) or Sound(_within(kind, named.get(slot, kind), sounds))
            filled[slot] = structs.replace(
                old, index=index or old.index, variables=old.variables + variables
            )

        for slot in [*([TARGET] if self.target else []), *(s for s in named if s in PLACES)]:
            fill(slot)
        if self.swaps:
            fill(TARGET, 1)
            fill(_NEXT, 2)
        elif self.source and isinstance(piece := self.output[0], Changed):
            fill(str(self.source), piece.index, piece.variables)
        for one, other, feature in (places.LINKS[slot] for slot in named if slot in places.LINKS):
            name = _AGREEING if self.source else VARIABLES[0]
            for slot in (one, other):
                fill(slot, int(not feature), (Variable(name, feature),) if feature else ())
        return filled


def _side(side: Side, filled: dict[str, Sound], named: dict[str, NaturalClass]) -> list[Term]:
    for slot, (slot_side, terms) in places.SYLLABIC.items():
        if slot in named and slot_side == side:
            return list(terms)
    sounds = {PLACES[slot]: sound for slot, sound in filled.items() if PLACES[slot].side == side}
    junctures = [n for s, (at, n) in places.JUNCTURES.items() if s in named and at == side]
    return list(places.outwards(sounds, junctures))


def _within(kind: NaturalClass, among: NaturalClass, sounds: Sounds) -> NaturalClass:
    """[+hi] among the vowels is V[+hi], but [−son] among the consonants needs no C."""
    mask = sounds.alphabet.mask
    wider = (mask(among) & ~mask(kind))[: sounds.classes.foreign].any()
    return NaturalClass((*kind.values, *among.values)) if wider and not among.only else among
