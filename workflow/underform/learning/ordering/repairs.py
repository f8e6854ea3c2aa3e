"""The changes that would mend a word's mistakes."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from rapidfuzz.distance import Levenshtein

from underform.grammar import cost
from underform.grammar.pricing.rules import (
    process_bits,
    spelled_out_bits,
    values_bits,
    values_given,
)
from underform.learning.ordering.cases import case_of
from underform.learning.ordering.changes import VARIABLES, Change
from underform.learning.ordering.differences import Difference, differences
from underform.learning.ordering.outputs import Outputs
from underform.learning.ordering.places import ECHOED, NEXT, SOURCES, Place
from underform.learning.ordering.sounds import Packed, PackedWord, Sounds, spoken
from underform.phonology.classes import CONSONANTS, VOWELS, NaturalClass
from underform.phonology.ipa import is_mark
from underform.phonology.rules import Changed, Segment, Variable

_TONE = Changed(variables=(Variable(VARIABLES[0], "hitone"),))
_SWAPPED = (Changed(2), Changed(1))


class Repairs:
    """A register of changes. Each gets a number when some word first calls for it.

    Russian /zub/ is heard as [zup], so b might become p, or might be devoiced:

    >>> from underform.dataset.features import panphon
    >>> sounds = Sounds(panphon().of("zubp"), "zubp")
    >>> repairs, zub = Repairs(sounds), sounds.pack("zub")
    >>> [repairs.changes[n].output[0] for n in repairs.of(zub, zub, sounds.pack("zup"))]
    [Segment(symbol='p'), Changed(index=0, values=('-voi',), variables=())]
    """

    def __init__(self, sounds: Sounds) -> None:
        self.sounds, self.outputs = sounds, Outputs(sounds)
        #: Every change thought of so far, and the least that a rule for it can cost.
        self.changes: list[Change] = []
        self.bits: list[float] = []
        #: For a change, the segments between which it was first thought of.
        self._first_heard: dict[int, tuple[str, str]] = {}
        self.of, self.joined, self._number = cache(self._of), cache(self._join), cache(self._enter)
        self._alone, self._after = cache(self._changes_alone), cache(self._changes_after)
        self._tiers = cache(self._tiers_of)

    def _of(self, underlying: PackedWord, derived: PackedWord, heard: Packed) -> list[int]:
        """The numbers of the changes that would help, once for each mistake that they mend.

        Where the rules have made a wrong segment, a change might also get there before them.
        """
        said, stored = spoken(derived), spoken(underlying)
        mistakes = differences(said, heard)
        found = [number for mistake in mistakes for number in self._mending(said, mistake)]
        wrong = {m.in_heard: m.old for m in mistakes if m.old and m.new}
        for mistake in differences(stored, heard) if wrong and stored != said else ():
            was_made_by_a_rule = wrong.get(mistake.in_heard, mistake.old) != mistake.old
            if mistake.old and mistake.new and was_made_by_a_rule:
                found += (fix for fix in self._mending(stored, mistake) if fix not in found)
        return [*found, *self._swaps(said, heard)]

    def _mending(self, said: Packed, mistake: Difference) -> Iterator[int]:
        old, new, at, _ = mistake
        yield from self._alone(old, new)
        if new:
            beside = {"left": said[:at][::-1], "right": said[at + len(old) :]}
            for source in SOURCES if old else [*SOURCES, *ECHOED]:
                on_tier = (s for s in beside[source.side] if source.tier in self._tiers(s))
                neighbour = next(islice(on_tier, source.rank - 1, None), "")
                yield from self._after(old, new, source, neighbour)

    def _changes_alone(self, old: Packed, new: Packed) -> list[int]:
        """The changes of `old` to `new` that owe nothing to a neighbour."""
        before, after = map(self.sounds.unpack, (old, new))
        if before in self.sounds.features.archiphonemes:
            return []
        outputs = [(Segment(after),) if new else (), *zip(self.outputs.setting(before, after))]
        numbers = [self._number(Change(self._kind(old), output)) for output in outputs]
        self._first_heard = dict.fromkeys(numbers, (before, after)) | self._first_heard
        return numbers

    def _changes_after(
        self, old: Packed, new: Packed, source: Place, at_source: Packed
    ) -> list[int]:
        """The changes of `old` to `new` that take after the neighbour `at_source`."""
        before, after, neighbour = map(self.sounds.unpack, (old, new, at_source))
        table, tiers = self.outputs.features, self._tiers(new)
        on_its_tier = source.tier in ("segment", *tiers) and (source.rank == 1 or "vowel" in tiers)
        if neighbour not in table.rows or before in table.archiphonemes or not on_its_tier:
            return []
        outputs = [*self.outputs.copying(after, neighbour)]
        # Tone passes from vowel to vowel: a consonant has none to give.
        spreading = self.outputs.spreading(before, after, neighbour)
        outputs += (output for output in spreading if source.tier == "vowel" or output != _TONE)
        return [self._number(Change(self._kind(old), (output,), source)) for output in outputs]

    def _swaps(self, said: Packed, heard: Packed) -> Iterator[int]:
        """Metathesis mends two mistakes at once."""
        mistakes = Levenshtein.distance(said, heard)
        for at in range(len(said) - 1) if mistakes >= 2 else ():
            if (pair := said[at + 1] + said[at]) in heard:
                swapped = said[:at] + pair + said[at + 2 :]
                if Levenshtein.distance(swapped, heard) == mistakes - 2:
                    yield from [self._number(Change(self._kind(said[at]), _SWAPPED, NEXT))] * 2

    def _join(self, one: int, other: int) -> int | None:
        """The change that does the work of both, if there is one."""
        if not (joint := self.changes[one].joined(self.changes[other])):
            return None
        values, heard = values_given(joint.output), map(self._first_heard.get, (one, other))
        works = all(pair and self.outputs.result(pair[0], values) == pair[1] for pair in heard)
        return self._number(joint) if works else None

    def _enter(self, change: Change) -> int:
        self.changes.append(change)
        self.bits.append(self._least_bits(change))
        return len(self.changes) - 1

    def _least_bits(self, change: Change) -> float:
        """As a known process, or else spelled out with the shortest environment."""
        values = values_bits(values_given(change.output))
        known = [
            process_bits(p) + values - values_bits(values_given(p.case.output))
            for p in change.processes(self.sounds)
        ]
        environment = 0 if change.source else cost.POSITION + cost.COMMON_TERM
        spelled_out = spelled_out_bits(case_of(change, (), self.sounds)) + environment
        return min([spelled_out, *known])

    def _tiers_of(self, segment: Packed) -> tuple[str, ...]:
        if is_mark(symbol := self.sounds.unpack(segment)):
            return ()
        return "segment", "vowel" if self.outputs.features.is_vowel(symbol) else "consonant"

    def _kind(self, segment: Packed) -> NaturalClass | None:
        if not segment:
            return None
        if not (tiers := self._tiers(segment)):
            return NaturalClass.of([self.sounds.unpack(segment)])
        return VOWELS if "vowel" in tiers else CONSONANTS
