"""What one rule might do to the morphs of a sketch. Whatever might happen is added to it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, product

from underform.grammar.parsing.contexts import Context, Edges
from underform.grammar.parsing.sketch import Sketch, SlotSet, beside, crossing, skipping
from underform.phonology.alphabet import EDGE_CODE, NO_SEGMENT, Alphabet
from underform.phonology.matching import LEFTWARDS, RIGHTWARDS
from underform.phonology.outputs import ECHO
from underform.phonology.rules import (
    Case,
    Changed,
    Echo,
    Piece,
    Respectively,
    Rule,
    Segment,
    Side,
    Sound,
    Variable,
)

#: In place of a code.
DELETED = -3
#: A code, and the slots that may come to hold it.
Change = tuple[int, SlotSet]


@dataclass(frozen=True)
class Stage:
    """A point in a derivation, as some of the morphs meet it."""

    edges: Edges
    #: The morphs in which a case of a rule may begin, and those into which its target may run on.
    hosts: Callable[[Rule, Case], SlotSet]
    reached: SlotSet
    side: Side | None = None


def widen(sketch: Sketch, rule: Rule, stage: Stage) -> bool:
    """Add to the sketch what one pass of the rule might do, and say whether any of it is new."""
    before = (sketch.optional, dict(sketch.holding))
    changes: dict[int, SlotSet] = defaultdict(int)
    for case in rule.cases:
        for code, slots in _changes(sketch, case, stage.hosts(rule, case), stage):
            changes[code] |= slots
    echoes = changes.pop(ECHO, 0)
    sketch.optional |= changes.pop(DELETED, 0) & ~sketch.gaps
    for code in changes.keys() - {NO_SEGMENT}:
        sketch.holding[code] |= changes[code]
    if echoes:
        _add_echoes(
            sketch, echoes, LEFTWARDS if stage.side == "left" else RIGHTWARDS, rule.adjacent
        )
    return before != (sketch.optional, sketch.holding)


def _changes(sketch: Sketch, case: Case, hosts: SlotSet, stage: Stage) -> Iterator[Change]:
    if not hosts and len(case.target) < 2:
        return
    hidden = sketch.alphabet.transparent(case)
    passable = sketch.optional | (0 if hidden is None else sketch.having(hidden))
    context = Context(sketch, stage.edges, passable)
    for number in range(max(len(case.target), len(case.output))):
        facing = min(number, len(case.target) - 1)
        within = stage.reached if facing > 0 else hosts
        if number >= len(case.output):
            yield DELETED, within & _sites(case, facing, context)
            continue
        for code, sites in _outputs(case.output[number], case, facing, context, within):
            follows = number > facing >= 0
            yield code, (sites | sites << 1) & sketch.gaps if follows else sites


def _sites(case: Case, facing: int, context: Context) -> SlotSet:
    """The slots that might have the target's nth sound, or the gaps that might get an insertion."""
    environment = case.environment
    left = context.gaps((*environment.left, *case.target[: max(facing, 0)]), LEFTWARDS)
    right = context.gaps((*case.target[facing + 1 :], *environment.right), RIGHTWARDS)
    if not case.target:
        return skipping(left & right, context.passable, LEFTWARDS)
    inserted_there, between = left & right, beside(left, RIGHTWARDS) & beside(right, LEFTWARDS)
    return context.holding(case.target[facing]) & (inserted_there | between)


def _outputs(
    piece: Piece, case: Case, facing: int, context: Context, within: SlotSet
) -> Iterator[Change]:
    sketch, alphabet = context.sketch, context.sketch.alphabet
    if not (sites := within & _sites(case, facing, context)):
        return
    match piece:
        case Segment(symbol):
            yield alphabet.symbols.add(symbol), sites
        case Echo():
            yield ECHO, sites
        case Respectively(outcomes):
            for old, new in zip(case.target[facing].among.named, outcomes, strict=True):
                yield alphabet.symbols.add(new), sites & sketch.holding[alphabet.symbols.add(old)]
        case Changed(index):
            sources = (
                [s for s in case.sounds if s.index == index] if index else [case.target[facing]]
            )
            changes = _feature_changes(piece, case, alphabet)
            for code in {code for sound in sources for code in _members(alphabet, sound)}:
                if index:
                    slots = sites & _sites(case, facing, replace(context, bound={index: code}))
                else:
                    slots = sites & sketch.holding[code]
                yield from ((alphabet.changed(code, values), slots) for values in changes if slots)


def _members(alphabet: Alphabet, sound: Sound) -> set[int]:
    return {*alphabet.mask(sound.among).nonzero()[0].tolist()} - {EDGE_CODE}


def _feature_changes(piece: Changed, case: Case, alphabet: Alphabet) -> list[tuple[str, ...]]:
    """The piece's values, with each that its variables might take."""
    choices = [
        [alphabet.spelled(variable.feature, sign) for sign in _signs(variable, case, alphabet)]
        for variable in piece.variables
    ]
    return [(*piece.values, *chain(*chosen)) for chosen in product(*choices)]


def _signs(taken: Variable, case: Case, alphabet: Alphabet) -> set[int]:
    signs = {0}
    for sound in case.sounds:
        for given in (variable for variable in sound.variables if variable.name == taken.name):
            found = alphabet.signs(given.feature)[alphabet.mask(sound.among)]
            signs.update((found if given.opposite == taken.opposite else -found).tolist())
    return signs


def _add_echoes(sketch: Sketch, echoes: SlotSet, step: int, within_morph: bool) -> None:
    """Add to the sketch what lies behind each echo: at a morph's edge, anything or nothing."""
    passable = sketch.optional | echoes

    def next_to(gaps: SlotSet) -> SlotSet:
        gaps = skipping(gaps, passable, step)
        return echoes & (gaps | beside(gaps, step))

    at_edge = next_to(sketch.starts if step == RIGHTWARDS else sketch.ends)
    sketch.optional |= at_edge & ~sketch.gaps
    for code in range(EDGE_CODE + 1, len(sketch.alphabet.symbols)):
        sketch.holding[code] |= next_to(crossing(sketch.gaps, sketch.holding[code], step))
        sketch.holding[code] |= 0 if within_morph else at_edge
