"""Which shapes of an affix are underlying, and which come from those by a change at an edge."""

from collections.abc import Iterator
from dataclasses import dataclass

from underform.grammar.cost import HIATUS_FILLERS
from underform.grammar.shorthand.statements import COPY, SAME
from underform.learning.extended.rewrites import from_outwards
from underform.learning.extended.shapes import Shape
from underform.learning.extended.thresholds import NEAR, RARELY
from underform.learning.extended.tokens import Allomorph
from underform.phonology.features import Features
from underform.phonology.ipa import is_vowel


@dataclass(frozen=True)
class Source:
    """How a shape is derived."""

    underlying: str
    #: What becomes of the segment next to the base, and the form after that.
    inner: str
    adjusted: str
    #: What the next affix makes of the segment at the other end, and the form after that.
    outer: str
    shape: str


def find_sources(shapes: dict[Shape, list[Allomorph]], features: Features) -> dict[Shape, Source]:
    """The underlying form is the one that the most different bases take: the elsewhere case.

    >>> from underform.dataset.features import panphon
    >>> from underform.grammar.words import tagged_words
    >>> from underform.learning.extended.tokens import Tokens
    >>> words = tagged_words(dat="dal-a kuʃ-a top-a oda-ja kapɯ-ja")
    >>> shapes = {morph.segments: [morph] for morph in Tokens(words).allomorphs}
    >>> source = find_sources(shapes, panphon().of(words.inventory))["j", "a"]
    >>> source.underlying, source.inner  # = stands for the segment that was there.
    ('a', 'j=')
    """
    side = next(iter(shapes.values()))[0].side
    step = 1 if side == "right" else -1
    heard = {shape[::step]: allomorphs for shape, allomorphs in shapes.items()}
    count = {shape: sum(a.count for a in morphs) for shape, morphs in heard.items()}
    bases = {shape: {s for a in morphs for s in a.neighbours} for shape, morphs in heard.items()}
    bound = {
        s for s, morphs in heard.items() if RARELY * sum(a.outermost for a in morphs) < count[s]
    }
    copies = {shape for shape in heard if shape and bases[shape] == {shape[0]}}
    copies = copies if len(copies) > 1 else set()

    vocalic = {s: sum(a.before_vowel for a in morphs) / count[s] for s, morphs in heard.items()}

    def due_to_next(shape: Shape, other: Shape) -> bool:
        return shape in bound and (other not in bound or vocalic[shape] - vocalic[other] > 0.8)

    def derivations(shape: Shape, underlying: Shape) -> Iterator[Source]:
        for inner, adjusted in _inner_changes(shape, underlying, shape in copies, features):
            outer = _outer_change(shape, adjusted, features)
            if outer == SAME or (outer is not None and due_to_next(shape, underlying)):
                forms = [from_outwards(form, side) for form in (underlying, adjusted, shape)]
                yield Source(forms[0], inner, forms[1], outer, forms[2])

    altered = {
        s
        for s in bound
        for o in heard
        if s != o and due_to_next(s, o) and _outer_change(s, o, features) is not None
    }
    clusters = [form for form in heard if form[1:] and not any(map(features.is_vowel, form[:2]))]
    altered |= {form[1:] for form in clusters if _is_simplified(form, heard)}
    sources: dict[Shape, Source] = {}
    stored: list[Shape] = []
    for shape in sorted(heard, key=lambda s: (s in altered, -_variety(bases[s]), -count[s], s)):
        stored.sort(key=lambda underlying: -count[underlying])
        found = [source for underlying in stored for source in derivations(shape, underlying)]
        if not found:
            stored.append(shape)
            found = [next(derivations(shape, shape))]
        sources[shape[::step]] = min(found, key=lambda source: source.outer != SAME)
    return sources


def _is_simplified(cluster: Shape, heard: dict[Shape, list[Allomorph]]) -> bool:
    """Whether a cluster loses its glide after a consonant, as -jla does in kol-la.

    The other way round, a glide would be inserted where there is no hiatus to fill.
    """
    if cluster[1:] not in heard or cluster[0] not in HIATUS_FILLERS:
        return False
    short, long = (
        sum(morph.after_vowel for morph in heard[form]) for form in (cluster[1:], cluster)
    )
    return short < long / 2 and long == sum(morph.count for morph in heard[cluster])


def _variety(neighbours: set[str]) -> float:
    """Consonants count for more: an affix meets most vowels as variants of a few inner affixes."""
    vowels = sum(map(is_vowel, neighbours))
    return len(neighbours) - vowels + vowels / 3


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
        vowels = features.is_vowel(shape[0]) and features.is_vowel(underlying[0])
        near = features.distance(shape[0], underlying[0]) <= NEAR * len(features.names)
        concrete = {shape[0], underlying[0]} <= features.rows.keys()
        if copies or (concrete and len(shape) > 1 if vowels else near):
            yield first, shape[:1] + underlying[1:]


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
