"""What a rule says: A → B / C _ D, in one or more cases.

These are plain descriptions. `application` applies them, and `notation` writes them down.
"""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from underform.phonology.classes import NaturalClass

Side = Literal["left", "right"]
SIDES: tuple[Side, Side] = ("left", "right")
Direction = Literal["at once", "left to right", "right to left", "repeatedly"]
#: In a pattern of tags: any tag, or none.
ANY_TAG = "*"


class Part(
    Struct, frozen=True, cache_hash=True, omit_defaults=True, forbid_unknown_fields=True, gc=False
):
    """A part of a grammar. It can be compared, hashed and stored as JSON."""


class Variable(Part, frozen=True):
    """The α of [αback], or with `opposite` that of [−αback]."""

    name: str
    feature: str
    opposite: bool = False


class Sound(Part, frozen=True, tag=True):
    """One segment of a class. Sounds with the same `index`, as in V1 C V1, are identical."""

    among: NaturalClass
    variables: tuple[Variable, ...] = ()
    index: int = 0


class Boundary(Part, frozen=True, tag=True):
    """Between morphs, between syllables, or at the root's right or left edge."""

    kind: Literal["+", ".", "Stem+", "+Stem"]


class Syllable(Part, frozen=True, tag=True):
    """σ: everything from one syllable boundary to the next."""


class OneOf(Part, frozen=True, tag="Choice"):  # The tag is its name in a model file.
    """{C V, +}. With an empty alternative, it is the optional (C V)."""

    alternatives: tuple[tuple["Term", ...], ...]


class Repeat(Part, frozen=True, tag=True):
    """C*: any number of times, or none."""

    terms: tuple["Term", ...]


Term = Sound | Boundary | Syllable | OneOf | Repeat
JUNCTURE = Boundary("+")


class Tags(Part, frozen=True, tag=True):
    """The tag of the morph that changes, or those of its neighbours, or of the root's.

    A pattern is one tag or two, in the order of the word. # stands for no morph.
    """

    relation: Literal["in", "before", "after", "root before", "root after"]
    patterns: tuple[tuple[str, ...], ...]
    negated: bool = False


class Marked(Part, frozen=True, tag=True):
    """The root has this mark. In the cycle, only the affix next to the root can see it."""

    mark: str
    negated: bool = False


class Syllables(Part, frozen=True, tag=True):
    """The length of the base or, outside the cycle, of the word."""

    least: int
    most: int | None = None


class NearVowel(Part, frozen=True, tag=True):
    """The base's first or second vowel, counted from the affix. # where it has none."""

    rank: Literal[1, 2]
    among: NaturalClass


Condition = Tags | Marked | Syllables | NearVowel


class Environment(Part, frozen=True):
    left: tuple[Term, ...] = ()
    right: tuple[Term, ...] = ()
    conditions: tuple[Condition, ...] = ()
    #: The segments that count as neighbours. By default, all but the marks that are not named.
    tier: NaturalClass | None = None

    @property
    def marks(self) -> tuple[str, ...]:
        """The marks that a root must have. A rule with none is open to every root."""
        return tuple(c.mark for c in self.conditions if isinstance(c, Marked) and not c.negated)


class Segment(Part, frozen=True, tag=True):
    """In an output: this very segment."""

    symbol: str


class Changed(Part, frozen=True, tag=True):
    """In an output: the target, or the sound with this `index`, with other features or none."""

    index: int = 0
    #: Such as -voi. A diacritic in place of a feature, as in +ʲ, is added or taken away.
    values: tuple[str, ...] = ()
    variables: tuple[Variable, ...] = ()


class Respectively(Part, frozen=True, tag=True):
    """In an output: the {b, d} of {p, t} → {b, d}."""

    symbols: tuple[str, ...]


class Echo(Part, frozen=True, tag=True):
    """In an output: whatever ends up before it or, as a prefix is added, after it."""


Piece = Segment | Changed | Respectively | Echo
UNCHANGED = Changed()


class Evidence(Part, frozen=True):
    """How a statement fared on the words that it was learned from."""

    #: The word types that it applies to, and those of them in which it is right.
    scope: int
    hits: int
    #: How many exceptions the Tolerance Principle allows it.
    threshold: float
    productive: bool
    examples: tuple[str, ...] = ()
    exceptions: tuple[str, ...] = ()


class Case(Part, frozen=True):
    """With no target it inserts, and with no output it deletes."""

    target: tuple[Sound, ...]
    output: tuple[Piece, ...]
    environment: Environment = Environment()
    evidence: Evidence | None = None

    @property
    def sounds(self) -> Iterator[Sound]:
        """Those of the target, then those of the environment."""
        return sounds_in((*self.target, *self.environment.left, *self.environment.right))

    @property
    def variables(self) -> list[Variable]:
        taken = (v for piece in self.output if isinstance(piece, Changed) for v in piece.variables)
        return [*(variable for sound in self.sounds for variable in sound.variables), *taken]


class Rule(Part, frozen=True):
    """At each segment, or the gap before it, the first case to fit wins."""

    cases: tuple[Case, ...]
    name: str = ""
    direction: Direction = "at once"
    #: For a cyclic rule: whether it applies only as prefixes are added, or only suffixes.
    side: Side | None = None
    #: For a cyclic rule: whether it changes only the morph that the affix is next to.
    adjacent: bool = False


def sounds_in(terms: Iterable[Term]) -> Iterator[Sound]:
    for term in terms:
        match term:
            case Sound():
                yield term
            case Repeat(inner):
                yield from sounds_in(inner)
            case OneOf(alternatives):
                yield from sounds_in(inner for option in alternatives for inner in option)
