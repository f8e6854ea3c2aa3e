"""Infixes and partial copies. Each is a cyclic rule that adds to the roots of one column."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import structs
from rapidfuzz.distance.Levenshtein import distance

from underform.grammar.text.rules import read_rules
from underform.learning.extended.infixes import readings
from underform.learning.ordering.changes import Change
from underform.learning.ordering.derivations import Derivations
from underform.learning.ordering.sounds import AFFIX, NO_AFFIX, Packed, spoken
from underform.learning.paradigms.stems import without_a_span
from underform.phonology.rules import SIDES, Rule, Side, Tags

#: What languages copy at each edge of the root. ə stands for any one vowel.
COPIES: dict[Side, list[str]] = {
    "left": [
        "∅ → C1 V2 / + _ C1 V2",
        "∅ → C1 V2 / + _ C1 C* V2",
        "∅ → C1 V2 / + _ C1 C* V2; otherwise ∅ → V1 / + _ V1",
        "∅ → C1 V2 C3 / + _ C1 V2 C3",
        "∅ → C1 V2 C3 V4 / + _ C1 V2 C3 V4",
        "∅ → C1 ə / + _ C1",
    ],
    "right": [
        "∅ → C1 V2 / C1 V2 _ +",
        "∅ → V1 C2 / V1 C2 _ +",
        "∅ → C1 V2 C3 / C1 V2 C3 _ +",
        "∅ → C1 V2 / _ C1 V2 C* V C* +",
    ],
}
#: The tag of every affix, to the search.
_ANY_COLUMN = "affix"


class StemChange:
    """Tagalog sulat, sumulat and bili, bumili show an infix, which then works on other roots.

    >>> from underform.dataset.features import panphon
    >>> from underform.learning.ordering.budget import Budget
    >>> from underform.learning.ordering.sounds import Sounds
    >>> sounds = Sounds(panphon().of("sulatmbi"), "sulatmbi")
    >>> pairs = [(*map(sounds.pack, p.split()),) for p in ("sulat sumulat", "bili bumili")]
    >>> infix = next(StemChanges(Derivations(sounds, Budget(0))).seen_in(pairs))
    >>> sounds.unpack(infix.on([sounds.pack("basa")])[0])
    'bumasa'
    >>> [*map(sounds.unpack, infix.undone(sounds.pack("tumali")))]
    ['tali']
    """

    def __init__(self, rule: Rule, derivations: Derivations) -> None:
        self._rule, self._derivations, self.side = rule, derivations, rule.side
        anywhere = structs.replace(self.rule(_ANY_COLUMN), side=None)
        self._step = derivations.priced(anywhere, Change(None, ()))
        self.bits, self.undone = self._step.bits, cache(self._undone)

    def rule(self, tag: str) -> Rule:
        """As the grammar has it, for one column."""
        only = (Tags("after" if self.side == "left" else "before", ((tag,),)),)
        cases = tuple(
            structs.replace(case, environment=structs.replace(case.environment, conditions=only))
            for case in self._rule.cases
        )
        return structs.replace(self._rule, cases=cases)

    def on(self, roots: Sequence[Packed]) -> list[Packed]:
        left, right = (AFFIX if side == self.side else NO_AFFIX for side in SIDES)
        words = tuple(left + root + right for root in roots)
        return [*map(spoken, self._derivations.through((self._step,), words))]

    def _undone(self, stem: Packed) -> tuple[Packed, ...]:
        """The roots that come nearest to giving this stem."""
        roots = without_a_span(stem, {len(case.output) for case in self._rule.cases}) or [stem]
        distances = [distance(said, stem) for said in self.on(roots)]
        return tuple(r for r, d in zip(roots, distances, strict=True) if d == min(distances))


class StemChanges:
    def __init__(self, derivations: Derivations) -> None:
        self.sounds = sounds = derivations.sounds
        self._of = cache(lambda rule: StemChange(rule, derivations))
        vowels = [sound for sound in sounds.inventory if sounds.features.is_vowel(sound)]
        self._copies = [
            self._of(structs.replace(_copy(text), side=side))
            for side, copies in COPIES.items()
            for text in dict.fromkeys(c.replace("ə", f'"{v}"') for c in copies for v in vowels)
        ]

    def seen_in(self, pairs: Sequence[tuple[Packed, Packed]]) -> Iterator[StemChange]:
        """The infix and the copy that most of these pairs of a root and a stem show, if two do."""
        roots, stems = [root for root, _ in pairs], [stem for _, stem in pairs]
        infixes = Counter(
            self._of(infix.rule(_ANY_COLUMN, side))
            for root, stem in pairs
            for side in SIDES
            for infix in readings(self.sounds.unpack(root), self.sounds.unpack(stem), side)
        )
        copies = Counter(
            copy
            for copy in self._copies
            for root, said, stem in zip(roots, copy.on(roots), stems, strict=True)
            if said != root and said in stem
        )
        for counts in (infixes, copies):
            yield from (stem_change for stem_change, count in counts.most_common(1) if count > 1)


@cache
def _copy(text: str) -> Rule:
    return structs.replace(read_rules(text.split("; "))[0], name="reduplication")
