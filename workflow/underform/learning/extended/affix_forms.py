"""Which shapes of an affix are underlying, and which come from those by a change at an edge."""

from collections.abc import Iterator
from dataclasses import dataclass

from underform.grammar.cost import HIATUS_FILLERS
from underform.grammar.shorthand.statements import COPY, SAME
from underform.learning.extended.rewrites import from_outwards
from underform.learning.extended.shapes import Shape
from underform.learning.extended.thresholds import BEFORE_VOWELS, NEAR, RARELY, VOWELS_A_CONSONANT
from underform.learning.extended.tokens import Allomorph
from underform.phonology.features import Features
from underform.phonology.ipa import is_vowel
from underform.phonology.rules import Side


@dataclass(frozen=True)
class Origin:
    """How a shape is derived."""

    underlying: str
    #: What becomes of the segment next to the base, and the form after that.
    inner: str
    adjusted: str
    #: What the next affix makes of the segment at the other end, and the form after that.
    outer: str
    shape: str


def find_origins(shapes: dict[Shape, list[Allomorph]], features: Features) -> dict[Shape, Origin]:
    """The underlying form is the one that the most different bases take: the elsewhere case.

    >>> from underform.dataset.features import panphon
    >>> from underform.grammar.words import tagged_words
    >>> from underform.learning.extended.tokens import Tokens
    >>> words = tagged_words(dat="dal-a kuʃ-a top-a oda-ja kapɯ-ja")
    >>> shapes = {morph.segments: [morph] for morph in Tokens(words).allomorphs}
    >>> origin = find_origins(shapes, panphon().of(words.inventory))["j", "a"]
    >>> origin.underlying, origin.inner  # = stands for the segment that was there.
    ('a', 'j=')
    """
    side = next(iter(shapes.values()))[0].side
    affix = _Affix(
        {_outwards(shape, side): heard for shape, heard in shapes.items()}, side, features
    )
    origins: dict[Shape, Origin] = {}
    stored: list[Shape] = []
    for shape in affix.by_claim_to_be_underlying():
        stored.sort(key=lambda underlying: -affix.count[underlying])
        found = [origin for underlying in stored for origin in affix.derivations(shape, underlying)]
        if not found:
            stored.append(shape)
            found = [next(affix.derivations(shape, shape))]
        # A derivation is better if it needs no help from the next affix.
        origins[_outwards(shape, side)] = min(found, key=lambda origin: origin.outer != SAME)
    return origins


def _outwards(shape: Shape, side: Side) -> Shape:
    """A prefix is turned round, so that it can be treated as a suffix."""
    return shape if side == "right" else shape[::-1]


class _Affix:
    """The shapes of one affix, each running from the base outwards, and where each is heard."""

    def __init__(self, heard: dict[Shape, list[Allomorph]], side: Side, features: Features) -> None:
        self.heard = heard
        self.side = side
        self.features = features
        self.count: dict[Shape, int] = {}
        #: The segments that each shape has been added to, and its share of vowels after it.
        self.bases: dict[Shape, set[str]] = {}
        self.before_vowels: dict[Shape, float] = {}
        #: The shapes that hardly ever end a word.
        self.non_final: set[Shape] = set()
        for shape, allomorphs in heard.items():
            count = self.count[shape] = sum(a.count for a in allomorphs)
            self.bases[shape] = {segment for a in allomorphs for segment in a.neighbours}
            self.before_vowels[shape] = sum(a.before_vowel for a in allomorphs) / count
            if RARELY * sum(a.outermost for a in allomorphs) < count:
                self.non_final.add(shape)
        #: The shapes that begin by repeating their base's last segment. One alone may be chance.
        copies = {shape for shape in heard if shape and self.bases[shape] == {shape[0]}}
        self.copies = copies if len(copies) > 1 else set()

    def by_claim_to_be_underlying(self) -> list[Shape]:
        def weakness(shape: Shape) -> tuple[bool, float, int, Shape]:
            return (
                self._looks_derived(shape),
                -_variety(self.bases[shape]),
                -self.count[shape],
                shape,
            )

        return sorted(self.heard, key=weakness)

    def derivations(self, shape: Shape, underlying: Shape) -> Iterator[Origin]:
        """The ways in which a change at either edge could give the shape."""
        is_copy = shape in self.copies
        for inner, adjusted in _inner_changes(shape, underlying, is_copy, self.features):
            outer = _outer_change(shape, adjusted, self.features)
            if outer == SAME or (outer is not None and self._due_to_next(shape, underlying)):
                stored, between, final = (
                    from_outwards(form, self.side) for form in (underlying, adjusted, shape)
                )
                yield Origin(stored, inner, between, outer, final)

    def _due_to_next(self, shape: Shape, other: Shape) -> bool:
        """Whether it is the next affix that tells them apart, as with -diɰ-i beside -dik."""
        if shape not in self.non_final:
            return False
        by_vowel = self.before_vowels[shape] - self.before_vowels[other] > BEFORE_VOWELS
        return other not in self.non_final or by_vowel

    def _looks_derived(self, shape: Shape) -> bool:
        """Whether it is another shape as the next affix leaves it, or a simplified cluster."""
        for other in self.heard.keys() - {shape}:
            by_next = self._due_to_next(shape, other)
            if by_next and _outer_change(shape, other, self.features) is not None:
                return True
            if other[1:] == shape and self._is_simplified(other):
                return True
        return False

    def _is_simplified(self, cluster: Shape) -> bool:
        """Whether a cluster loses its glide after a consonant, as -jla does in kol-la.

        The other way round, a glide would be inserted where there is no hiatus to fill.
        """
        if len(cluster) < 2 or cluster[0] not in HIATUS_FILLERS:
            return False
        if any(map(self.features.is_vowel, cluster[:2])):
            return False
        long_after_vowels = sum(a.after_vowel for a in self.heard[cluster])
        short_after_vowels = sum(a.after_vowel for a in self.heard[cluster[1:]])
        only_after_vowels = long_after_vowels == self.count[cluster]
        return only_after_vowels and short_after_vowels < long_after_vowels / 2


def _variety(neighbours: set[str]) -> float:
    vowels = sum(map(is_vowel, neighbours))
    return len(neighbours) - vowels + vowels / VOWELS_A_CONSONANT


def _inner_changes(
    shape: Shape, underlying: Shape, copies: bool, features: Features
) -> Iterator[tuple[str, Shape]]:
    """What could have happened to the segment next to the base, and the form that it would give."""
    yield SAME, underlying
    if not underlying:
        return
    yield "", underlying[1:]
    if shape:
        first = COPY if copies else shape[0]
        yield first + SAME, shape[:1] + underlying
        # A whole syllable may come between a root and its cases, as re does in Tsez mec-re-x.
        if shape[2:] == underlying:
            yield "".join(shape[:2]) + SAME, shape
        if copies or _may_replace(shape, underlying[0], features):
            yield first, shape[:1] + underlying[1:]


def _may_replace(shape: Shape, old: str, features: Features) -> bool:
    """Whether the shape's first segment may be a changed `old`, and no sign of another form."""
    new = shape[0]
    if features.is_vowel(new) and features.is_vowel(old):
        are_concrete = new in features.rows and old in features.rows
        return are_concrete and len(shape) > 1
    return features.distance(new, old) <= NEAR * len(features.names)


def _outer_change(shape: Shape, adjusted: Shape, features: Features) -> str | None:
    """What must have happened to the last segment, if the two differ in no more than that."""
    if shape == adjusted:
        return SAME
    if len(adjusted) < 2:
        return None
    if shape == adjusted[:-1]:
        return ""
    same_kind = shape and features.is_vowel(shape[-1]) == features.is_vowel(adjusted[-1])
    return shape[-1] if same_kind and shape[:-1] == adjusted[:-1] else None
