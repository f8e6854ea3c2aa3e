"""The change that a rule makes, apart from where it makes it."""

from typing import NamedTuple

from underform.grammar.pricing.rules import values_given
from underform.grammar.processes import Process, making
from underform.learning.ordering import places
from underform.learning.ordering.places import TARGET, Place
from underform.learning.ordering.slots import CLASHING, slots_of
from underform.learning.ordering.sounds import Sounds
from underform.phonology.classes import NaturalClass
from underform.phonology.rules import Changed, Piece

#: The variables by which a change takes features from a neighbour.
VARIABLES = "αβ"


class Change(NamedTuple):
    """Such as C → [−voi], which final devoicing and devoicing before [−voi] have in common."""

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
        barred = {*CLASHING[str(self.source)]} - {str(self.source)} if self.source else set()
        copies = any(isinstance(piece, Changed) and piece.index for piece in self.output)
        return [*barred, *(places.LINKS if copies else ())]

    def processes(self, sounds: Sounds) -> dict[Process, places.Slots]:
        """The known processes that make this change, each with what it asks of the slots."""
        found, members = {}, sounds.recogniser.members
        for process in filter(sounds.recogniser.is_possible, making(self.output, self.length)):
            named = slots_of(process.case)
            if (
                named.keys() <= CLASHING.keys()
                and all(map(members, named.values()))
                and named.keys().isdisjoint(self.barred)
                and (not self.source or str(self.source) in named)
                and (not self.target or members(self.target) & members(named[TARGET]))
            ):
                found[process] = named
        return found

    def resembles(self, other: "Change") -> bool:
        """Whether both give one value, as [−voi] and [−voi −cont] do, or the same output."""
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
