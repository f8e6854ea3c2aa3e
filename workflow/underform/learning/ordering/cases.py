"""Putting a change and its conditions together as a case of a rule."""

from collections.abc import Iterable

from msgspec import structs

from underform.learning.ordering import places
from underform.learning.ordering.changes import VARIABLES, Change
from underform.learning.ordering.places import MEMBERS, PLACES, TARGET
from underform.learning.ordering.sounds import Sounds
from underform.learning.search.sites import Option
from underform.phonology.classes import ANY_SEGMENT, NaturalClass
from underform.phonology.rules import SIDES, Case, Changed, Environment, Side, Sound, Term, Variable

_NEXT = str(places.NEXT)
#: The variable by which two sounds must agree, where α and β pass a feature on.
_AGREEING = "γ"


def case_of(change: Change, options: Iterable[Option], sounds: Sounds) -> Case:
    """The change, made only where each of the options holds.

    >>> from underform.dataset.features import panphon
    >>> from underform.grammar.text.notation import case_notation
    >>> from underform.phonology.classes import CONSONANTS, EDGE
    >>> devoicing = Change(CONSONANTS, (Changed(values=("-voi",)),))
    >>> final = Option("right segment 1", EDGE, bits=0, met=None)
    >>> case_notation(case_of(devoicing, [final], Sounds(panphon().of("zubp"), "zubp")))
    'C → [−voi] / _ #'
    """
    named = {option.slot: option.among for option in options}
    filled = _sounds(change, named, sounds)
    target = [filled.pop(TARGET)] if change.target else []
    left, right = (_side(side, filled, named) for side in SIDES)
    if change.swaps:
        # The next segment changes too, so it leaves the environment for the target.
        target.append(filled[_NEXT])
        right = right[right.index(filled[_NEXT]) + 1 :]
    conditions = (places.OUTSIDE_THE_ROOT,) if places.IN_AFFIX in named else ()
    around = Environment(tuple(left[::-1]), tuple(right), conditions)
    return Case(tuple(target), change.output, around)


def _sounds(change: Change, named: dict[str, NaturalClass], sounds: Sounds) -> dict[str, Sound]:
    """The sound in each slot that the conditions or the output need."""
    filled: dict[str, Sound] = {}

    def fill(slot: str, index: int = 0, variables: tuple[Variable, ...] = ()) -> None:
        kind = MEMBERS[PLACES[slot].tier] if slot in PLACES else change.target or ANY_SEGMENT
        old = filled.get(slot) or Sound(_within(kind, named.get(slot, kind), sounds))
        filled[slot] = structs.replace(
            old, index=index or old.index, variables=old.variables + variables
        )

    for slot in [*([TARGET] if change.target else []), *(s for s in named if s in PLACES)]:
        fill(slot)
    if change.swaps:
        fill(TARGET, 1)
        fill(_NEXT, 2)
    elif change.source and isinstance(piece := change.output[0], Changed):
        fill(str(change.source), piece.index, piece.variables)
    for one, other, feature in (places.LINKS[slot] for slot in named if slot in places.LINKS):
        name = _AGREEING if change.source else VARIABLES[0]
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
