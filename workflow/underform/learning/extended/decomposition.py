"""The learned words as underlying forms and edits, and each juncture as a rule would meet it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from underform.grammar.cycle import cycles
from underform.learning.extended.affix_forms import Source, find_sources
from underform.learning.extended.archiphonemes import Archiphoneme
from underform.learning.extended.junctures import Junctures, junctures_of
from underform.learning.extended.rewrites import unchanged
from underform.learning.extended.roots import UnderlyingRoots
from underform.learning.extended.shapes import Shape, Shapes
from underform.learning.extended.stems import BASE_SITES, Stems
from underform.learning.extended.tokens import Allomorph, Tokens
from underform.phonology.arrays import Ints
from underform.phonology.classes import EVERYTHING
from underform.phonology.features import Features
from underform.phonology.rules import Side
from underform.phonology.vocabulary import Vocabulary


@dataclass(frozen=True)
class HeardJunctures:
    """The junctures on one side of the stems, and what happened at each."""

    side: Side
    junctures: Junctures
    #: The root of the word that each comes from.
    word_root: Ints
    #: The affix's underlying form, and its form once its inner edge is adjusted.
    underlying: Ints
    adjusted: Ints
    outcomes: Vocabulary
    #: The outcome at the affix's inner edge, and a column for that at each of the base's sites.
    inner: Ints
    base: Ints


class Decomposition:
    """Each table has a cell for each morph of each word.

    For the -ja of kapɯ-ja, `underlying` has A, `inner` has the insertion of j, and `adjusted`
    has jA. For the -duɰ of ol-duɰ-u, `outer` has the change to ɰ, and `shapes` has DHɰ.
    """

    def __init__(
        self,
        tokens: Tokens,
        roots: UnderlyingRoots,
        archiphonemes: list[Archiphoneme],
        features: Features,
    ) -> None:
        self.tokens, self.words, self.roots, self.features = tokens, tokens.words, roots, features
        self.outcomes = Vocabulary(map(unchanged, BASE_SITES))
        shapes, forms = Shapes(tokens, archiphonemes, features), self.words.forms
        source_of = dict(self._sources(shapes))
        sources = [source_of[allomorph] for allomorph in tokens.allomorphs]
        self.underlying = self._cells(forms.encode(source.underlying for source in sources))
        self.adjusted = self._cells(forms.encode(source.adjusted for source in sources))
        self.inner = self._cells(self.outcomes.encode(source.inner for source in sources))
        self.outer = self._cells(self.outcomes.encode(source.outer for source in sources))
        #: The morphs as they reach the harmony rules.
        self.shapes = self._cells(forms.encode(source.shape for source in sources))
        harmonic = [
            a for a in archiphonemes if a.name in shapes.productive and a.rule.tier != EVERYTHING
        ]
        self.stems = Stems(tokens, roots, harmonic, features, self.outcomes)
        prefixed = self.words.tagged[:, : self.words.stem].any(axis=1)
        stems = np.where(prefixed, self.stems.forms["left"], self.stems.forms["right"])
        fits = forms.lengths[stems] == forms.lengths[self.shapes[:, self.words.stem]]
        self.shapes[fits, self.words.stem] = stems[fits]

    def _sources(self, shapes: Shapes) -> Iterator[tuple[Allomorph, Source]]:
        for allomorphs in self.tokens.by_affix():
            heard: dict[Shape, list[Allomorph]] = {}
            for allomorph in allomorphs:
                heard.setdefault(shapes.of[allomorph], []).append(allomorph)
            sources = find_sources(heard, self.features)
            yield from ((allomorph, sources[shapes.of[allomorph]]) for allomorph in allomorphs)

    def _cells(self, of_allomorph: Ints) -> Ints:
        cells = self.words.morphs.copy()
        cells[self.tokens.rows, self.tokens.columns] = of_allomorph[self.tokens.allomorph]
        return cells

    def replays(self) -> list[HeardJunctures]:
        """Go through each derivation, taking what is heard in place of what a rule would give."""
        words, stem, stems = self.words, self.words.stem, self.stems
        morphs = self.underlying.copy()
        morphs[:, stem] = self.roots.underlying
        untouched = self.outcomes.encode(map(unchanged, BASE_SITES))
        parts: dict[Side, list[HeardJunctures]] = {}
        for cycle in cycles(words):
            rows, side, cell = cycle.rows, cycle.side, (cycle.rows, cycle.column)
            junctures = junctures_of(cycle, words, morphs, self.features)
            morphs[cell] = self.adjusted[cell]
            if cycle.inner == stem:
                morphs[rows, stem], base = stems.forms[side][rows], stems.edits[side][rows]
            else:
                morphs[rows, cycle.inner] = self.shapes[rows, cycle.inner]
                base = np.tile(untouched, (len(rows), 1))
                base[:, 1] = self.outer[rows, cycle.inner]
            forms, inner = (self.underlying[cell], self.adjusted[cell]), self.inner[cell]
            replay = HeardJunctures(
                side, junctures, words.root[rows], *forms, self.outcomes, inner, base
            )
            parts.setdefault(side, []).append(replay)
        return list(map(_joined, parts.values()))


def _joined(parts: list[HeardJunctures]) -> HeardJunctures:
    columns = {
        slot: np.concatenate([part.junctures.columns[slot] for part in parts])
        for slot in parts[0].junctures.columns
    }
    arrays: dict[str, Any] = {
        name: np.concatenate([getattr(part, name) for part in parts])
        for name in ("word_root", "underlying", "adjusted", "inner", "base")
    }
    return replace(parts[0], junctures=replace(parts[0].junctures, columns=columns), **arrays)
