"""A grid as it is cut by one choice of affixes, and the choices that are near it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from rapidfuzz.distance.Levenshtein import distance, editops

from underform.grammar import cost, pricing
from underform.grammar.lexicon import ROOT_COPY
from underform.learning.ordering.derivations import Derivations
from underform.learning.ordering.sample import Candidate, Lexeme, Sample, Trial
from underform.learning.ordering.sounds import AFFIX, NO_AFFIX, Packed, Word
from underform.learning.paradigms.candidates import Candidates
from underform.learning.paradigms.reshaping import Reshaping, Reshapings
from underform.learning.paradigms.stems import COPY, overlapping, stems


class Cell(NamedTuple):
    """The affixes of one column."""

    prefix: Packed = ""
    suffix: Packed = ""
    reshaping: Reshaping | None = None

    @property
    def edges(self) -> tuple[Packed, Packed]:
        return self.prefix, self.suffix

    def edited(self, edit: Callable[[Packed], Packed]) -> "Cell":
        return Cell(edit(self.prefix), edit(self.suffix), self.reshaping)

    def stems(self, word: Packed) -> tuple[Packed, ...]:
        """What may be the root of this word, the likeliest first."""
        cut = stems(word, self.prefix, self.suffix)
        return tuple(chain(*map(self.reshaping.undone, cut))) if self.reshaping else cut

    def reshaped(self, root: Packed) -> Packed:
        return self.reshaping.on([root])[0] if self.reshaping else root

    def spoken(self, root: Packed) -> Packed:
        return (self.prefix + self.reshaped(root) + self.suffix).replace(COPY, root)

    def word(self, root: Packed) -> Word:
        left, right = (AFFIX if affixed else NO_AFFIX for affixed in self.tagged[::2])
        return (self.prefix + left + self.reshaped(root) + right + self.suffix).replace(COPY, root)

    @property
    def tagged(self) -> tuple[bool, bool, bool]:
        """Which morphs its words have. A column with no affix has a silent suffix."""
        side = self.reshaping and self.reshaping.side
        prefixed = bool(self.prefix) or side == "left"
        return prefixed, True, bool(self.suffix) or side == "right" or not prefixed


Affixes = tuple[Cell, ...]
#: The words of one lexeme, each after the number of its column.
Paradigm = tuple[tuple[int, Packed], ...]
#: A paradigm's words, each after its affixes.
Cut = tuple[tuple[Cell, Packed], ...]


class Solution(NamedTuple):
    affixes: Affixes
    trial: Trial

    @property
    def bits(self) -> float:
        return self.trial.bits


class Rough(NamedTuple):
    """A lexeme's cheapest stem if there are no rules, and what must change to give its words."""

    root: Packed
    bits: float
    changes: frozenset[tuple[Packed, Packed]]


class Analyses:
    def __init__(
        self, derivations: Derivations, paradigms: Sequence[Paradigm], given: Mapping[int, Cell]
    ) -> None:
        """`given` has the affixes of any columns for which they are not to be sought."""
        self.derivations, self.paradigms, self.given = derivations, paradigms, given
        self.sounds, self.effort = derivations.sounds, derivations.effort
        self.candidates, self.reshapings = Candidates(self.sounds), Reshapings(derivations)
        self.sample = lru_cache(maxsize=64)(self._sample)
        self._lexeme, self.roughly = cache(self._lexeme_of), cache(self._roughly)

    def cuts(self, affixes: Affixes) -> Iterator[Cut]:
        return (tuple((affixes[at], word) for at, word in row) for row in self.paradigms)

    def unpack(self, affix: Packed) -> str:
        return ROOT_COPY.join(map(self.sounds.unpack, affix.split(COPY)))

    def as_given(self, affixes: Iterable[Cell]) -> Affixes:
        return tuple(self.given.get(at, cell) for at, cell in enumerate(affixes))

    def unaccented(self, affixes: Affixes) -> Affixes:
        return self.as_given(cell.edited(self.candidates.unaccented) for cell in affixes)

    def with_other_accents(self) -> Iterator["Analyses"]:
        """Stress and tone hide where the morphs are. So take them off, or put them back a vowel."""
        for edit in (self.candidates.unaccented, self.candidates.retracted):
            rows = [tuple((at, edit(word)) for at, word in row) for row in self.paradigms]
            if rows != self.paradigms:
                yield Analyses(self.derivations, rows, self.given)

    def bits(self, affixes: Affixes) -> float:
        sides = ((cell.prefix, cell.suffix, cell.tagged) for cell in affixes)
        forms = [f for p, s, there in sides for f in [p] * there[0] + [s] * there[2]]
        reshapings = sum(cell.reshaping.bits for cell in affixes if cell.reshaping)
        return pricing.affix_bits(map(self.unpack, forms)) + reshapings

    def rough_bits(self, affixes: Affixes, price: float) -> float:
        """With no rules. Each change has a `price`, and each kind of change will need a rule."""
        lexemes = [self.roughly(cut, price) for cut in self.cuts(affixes)]
        kinds = {kind for lexeme in lexemes for kind in lexeme.changes}
        return self.bits(affixes) + sum(lex.bits for lex in lexemes) + cost.ALTERNATION * len(kinds)

    def _sample(self, affixes: Affixes) -> Sample:
        return self._sample_of(affixes, list(map(self._lexeme, self.cuts(affixes))))

    def with_roots(self, affixes: Affixes, roots: Sequence[Packed]) -> Sample:
        """A sample in which the roots have no choice."""
        pairs = zip(self.cuts(affixes), roots, strict=True)
        return self._sample_of(affixes, [self._choosing([root], cut) for cut, root in pairs])

    def stems(self, affixes: Affixes) -> list[tuple[Packed, ...]]:
        """For each lexeme, its different stems."""
        cuts = self.cuts(affixes)
        return [tuple(dict.fromkeys(cell.stems(word)[0] for cell, word in cut)) for cut in cuts]

    def _sample_of(self, affixes: Affixes, lexemes: Sequence[Lexeme]) -> Sample:
        segments = "".join(cell.prefix + cell.suffix for cell in affixes).replace(COPY, "")
        return Sample(self.derivations, lexemes, segments, self.bits(affixes))

    def _lexeme_of(self, cut: Cut) -> Lexeme:
        """Its candidates, the most concrete first."""
        cuts = [cell.stems(word) for cell, word in cut]
        likeliest = tuple(dict.fromkeys(options[0] for options in cuts))
        forms = dict.fromkeys([*self.candidates.blends(likeliest), *(s for c in cuts for s in c)])
        longest = max(map(len, likeliest)) + (len(cut) == 1)
        fused = (stem for cell, word in cut for stem in overlapping(word, *cell.edges))
        forms |= dict.fromkeys(stem for stem in fused if len(stem) <= longest)
        self.effort.spend(4 * len(forms) * len(cut), times=0.5)
        return self._choosing(sorted(forms, key=lambda form: _changes(form, cut)), cut)

    def _choosing(self, forms: Sequence[Packed], cut: Cut) -> Lexeme:
        heard, candidates = [word for _, word in cut], []
        for form in forms:
            said = (cell.spoken(form) for cell, _ in cut)
            bits = self.candidates.bits(form) + sum(map(pricing.abstractness_bits, said, heard))
            candidates.append(Candidate(form, bits, [cell.word(form) for cell, _ in cut]))
        return Lexeme(heard, candidates)

    def _roughly(self, cut: Cut, price: float) -> Rough:
        forms = dict.fromkeys(stem for cell, word in cut for stem in cell.stems(word))
        bits = {form: self.candidates.bits(form) + price * _changes(form, cut) for form in forms}
        root = min(bits, key=bits.__getitem__)
        changes = {pair for cell, word in cut for pair in _differences(cell.spoken(root), word)}
        return Rough(root, bits[root], frozenset(changes))


def _differences(said: Packed, heard: Packed) -> Iterator[tuple[Packed, Packed]]:
    """
    >>> [*_differences("lapids", "labis")]
    [('p', 'b'), ('d', '')]
    """
    for edit in editops(said, heard):
        old = "" if edit.tag == "insert" else said[edit.src_pos]
        yield old, "" if edit.tag == "delete" else heard[edit.dest_pos]


def _changes(root: Packed, cut: Cut) -> int:
    return sum(distance(cell.spoken(root), word) for cell, word in cut)
