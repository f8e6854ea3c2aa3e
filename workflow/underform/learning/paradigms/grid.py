"""A grid, and the sample of words that it makes under any one choice of affixes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain
from statistics import fmean
from typing import NamedTuple, Self

from underform.grammar.lexicon import ROOT_COPY
from underform.grammar.pricing.forms import abstractness_bits, affix_bits
from underform.learning.ordering import bounds
from underform.learning.ordering.budget import Budget
from underform.learning.ordering.derivations import Derivations
from underform.learning.ordering.sample import Candidate, Hypothesis, Lexeme, Sample
from underform.learning.ordering.sounds import Packed, Sounds
from underform.learning.paradigms.accents import with_accents
from underform.learning.paradigms.affixes import Affixes, Cell, Cut, Paradigm, changes_needed
from underform.learning.paradigms.candidates import UnderlyingForms
from underform.learning.paradigms.stem_changes import StemChanges
from underform.learning.paradigms.stems import COPY, overlapping
from underform.phonology.features import Features, with_blanks
from underform.phonology.ipa import segments


class Solution(NamedTuple):
    affixes: Affixes
    hypothesis: Hypothesis

    @property
    def bits(self) -> float:
        return self.hypothesis.bits


class PackedGrid:
    """If the Russian genitive is -a, then 'bread' has two candidates for its root.

    >>> from underform.dataset.features import panphon
    >>> features = panphon().of("abelpx")
    >>> grid = PackedGrid.of([{0: "xlep", 1: "xleba"}], features, given={})
    >>> sample = grid.sample((Cell(), Cell(suffix=grid.sounds.pack("a"))))
    >>> [*map(grid.unpack, sample.roots)]
    ['xlep', 'xleb']
    """

    def __init__(
        self, derivations: Derivations, paradigms: Sequence[Paradigm], given: Mapping[int, Cell]
    ) -> None:
        """`given` has the affixes of any columns for which they are not to be sought."""
        self.derivations, self.paradigms, self.given = derivations, paradigms, given
        self.sounds, self.budget = derivations.sounds, derivations.budget
        self.forms, self.stem_changes = UnderlyingForms(self.sounds), StemChanges(derivations)
        self.accents = self.forms.accents
        self.sample = lru_cache(maxsize=64)(self._sample)
        self._lexeme = cache(self._lexeme_of)

    @classmethod
    def of(
        cls,
        rows: Sequence[Mapping[int, str]],
        features: Features,
        given: Mapping[int, tuple[str, str]],
    ) -> Self:
        """Each row has its words, and `given` any prefix and suffix, by the column's number."""
        forms = [*chain(*(row.values() for row in rows), *given.values())]
        inventory = with_accents({segment for form in forms for segment in segments(form)})
        sounds = Sounds(with_blanks(features.including(inventory), inventory), inventory)
        paradigms = [tuple((at, sounds.pack(word)) for at, word in row.items()) for row in rows]
        cells = {at: Cell(*affixes).edited(sounds.pack) for at, affixes in given.items()}
        length = fmean(len(word) for paradigm in paradigms for _, word in paradigm)
        steps = bounds.GRID_STEPS * bounds.USUAL_LENGTH / max(bounds.USUAL_LENGTH, length)
        return cls(Derivations(sounds, Budget(steps)), paradigms, cells)

    def cuts(self, affixes: Affixes) -> Iterator[Cut]:
        return (tuple((affixes[at], word) for at, word in row) for row in self.paradigms)

    def unpack(self, affix: Packed) -> str:
        return ROOT_COPY.join(map(self.sounds.unpack, affix.split(COPY)))

    def as_given(self, affixes: Iterable[Cell]) -> Affixes:
        return tuple(self.given.get(at, cell) for at, cell in enumerate(affixes))

    def unaccented(self, affixes: Affixes) -> Affixes:
        return self.as_given(cell.edited(self.accents.unaccented) for cell in affixes)

    def with_other_accents(self) -> Iterator["PackedGrid"]:
        """Stress and tone hide where the morphs are. So take them off, or put them back a vowel."""
        for edit in (self.accents.unaccented, self.accents.retracted):
            rows = [tuple((at, edit(word)) for at, word in row) for row in self.paradigms]
            if rows != self.paradigms:
                yield PackedGrid(self.derivations, rows, self.given)

    def bits(self, affixes: Affixes) -> float:
        forms = [form for cell in affixes for form in cell.forms.values()]
        stem_changes = sum(cell.stem_change.bits for cell in affixes if cell.stem_change)
        return affix_bits(map(self.unpack, forms)) + stem_changes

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
        stored = "".join(cell.prefix + cell.suffix for cell in affixes).replace(COPY, "")
        return Sample(self.derivations, lexemes, stored, self.bits(affixes))

    def _lexeme_of(self, cut: Cut) -> Lexeme:
        """Its candidates, the most concrete first."""
        cuts = [cell.stems(word) for cell, word in cut]
        likeliest = tuple(dict.fromkeys(options[0] for options in cuts))
        forms = dict.fromkeys([*self.forms.composites(likeliest), *(s for c in cuts for s in c)])
        longest = max(map(len, likeliest)) + (len(cut) == 1)
        fused = (stem for cell, word in cut for stem in overlapping(word, *cell.edges))
        forms |= dict.fromkeys(stem for stem in fused if len(stem) <= longest)
        self.budget.spend(4 * len(forms) * len(cut), times=0.5)
        return self._choosing(sorted(forms, key=lambda form: changes_needed(form, cut)), cut)

    def _choosing(self, forms: Sequence[Packed], cut: Cut) -> Lexeme:
        heard, candidates = [word for _, word in cut], []
        for form in forms:
            said = (cell.spoken(form) for cell, _ in cut)
            bits = self.forms.bits(form) + sum(map(abstractness_bits, said, heard))
            candidates.append(Candidate(form, bits, [cell.word(form) for cell, _ in cut]))
        return Lexeme(heard, candidates)
