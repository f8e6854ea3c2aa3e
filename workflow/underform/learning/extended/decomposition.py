"""The learned words as underlying forms and edits, and each juncture as a rule would meet it."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from underform.grammar.cycle import Cycle, cycles
from underform.learning.extended.affix_forms import Origin, find_origins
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

    The -ja of oda-ja is underlyingly /a/. Its inner edge gains a j, and = is what was there:

    >>> from underform.examples import decomposed
    >>> parts = decomposed(dat="oda-ja dal-a kuʃ-a")
    >>> parts.words.forms.decode(parts.underlying[0]), parts.outcomes.names[parts.inner[0, 1]]
    (['oda', 'a'], 'j=')
    """

    def __init__(
        self,
        tokens: Tokens,
        roots: UnderlyingRoots,
        archiphonemes: list[Archiphoneme],
        features: Features,
    ) -> None:
        self.tokens = tokens
        self.words = tokens.words
        self.roots = roots
        self.features = features
        #: The edits that have been heard, such as j= for the insertion of j.
        self.outcomes = Vocabulary(map(unchanged, BASE_SITES))
        forms = self.words.forms
        shapes = Shapes(tokens, archiphonemes, features)
        origins = self._origins(shapes)
        #: An affix's underlying form, and its form once its inner edge is adjusted.
        self.underlying = self._cells(forms.encode(origin.underlying for origin in origins))
        self.adjusted = self._cells(forms.encode(origin.adjusted for origin in origins))
        #: The edits at its two edges. The -duɰ of ol-duɰ-u has a change to ɰ at its outer one.
        self.inner = self._cells(self.outcomes.encode(origin.inner for origin in origins))
        self.outer = self._cells(self.outcomes.encode(origin.outer for origin in origins))
        #: The morphs as they reach the harmony rules.
        self.shapes = self._cells(forms.encode(origin.shape for origin in origins))
        harmonic = [
            a for a in archiphonemes if a.name in shapes.productive and a.rule.tier != EVERYTHING
        ]
        self.stems = Stems(tokens, roots, harmonic, features, self.outcomes)
        self.shapes[:, self.words.stem] = self._stem_shapes()

    def _origins(self, shapes: Shapes) -> list[Origin]:
        """How each allomorph is derived."""
        origin_of: dict[Allomorph, Origin] = {}
        for allomorphs in self.tokens.by_affix():
            heard: dict[Shape, list[Allomorph]] = {}
            for allomorph in allomorphs:
                heard.setdefault(shapes.of[allomorph], []).append(allomorph)
            origins = find_origins(heard, self.features)
            origin_of |= {allomorph: origins[shapes.of[allomorph]] for allomorph in allomorphs}
        return [origin_of[allomorph] for allomorph in self.tokens.allomorphs]

    def _cells(self, of_allomorph: Ints) -> Ints:
        cells = self.words.morphs.copy()
        cells[self.tokens.rows, self.tokens.columns] = of_allomorph[self.tokens.allomorph]
        return cells

    def _stem_shapes(self) -> Ints:
        """Each stem after its last edit, or as heard if the two would not line up."""
        words, lengths = self.words, self.words.forms.lengths
        is_prefixed = words.has_affix("left")
        edited = np.where(is_prefixed, self.stems.forms["left"], self.stems.forms["right"])
        heard = words.morphs[:, words.stem]
        return np.where(lengths[edited] == lengths[heard], edited, heard)

    def junctures(self) -> list[HeardJunctures]:
        """Those of the suffixes, then those of the prefixes.

        Each word is built up again, with what is heard in place of what a rule would give.
        """
        words = self.words
        morphs = self.underlying.copy()
        morphs[:, words.stem] = self.roots.underlying
        by_side: dict[Side, list[HeardJunctures]] = {}
        for cycle in cycles(words):
            affixes = cycle.rows, cycle.column
            inner_morphs, base_edits = self._change_in_base(cycle)
            heard = HeardJunctures(
                side=cycle.side,
                junctures=junctures_of(cycle, words, morphs, self.features),
                word_root=words.root[cycle.rows],
                underlying=self.underlying[affixes],
                adjusted=self.adjusted[affixes],
                outcomes=self.outcomes,
                inner=self.inner[affixes],
                base=base_edits,
            )
            by_side.setdefault(cycle.side, []).append(heard)
            # The next affix meets the base as this one leaves it.
            morphs[affixes] = heard.adjusted
            morphs[cycle.rows, cycle.inner] = inner_morphs
        return [_joined(parts) for parts in by_side.values()]

    def _change_in_base(self, cycle: Cycle) -> tuple[Ints, Ints]:
        """What becomes of the morph that each affix is added to, and by what edit at each site."""
        rows = cycle.rows
        if cycle.inner == self.words.stem:
            return self.stems.forms[cycle.side][rows], self.stems.edits[cycle.side][rows]
        # Of an inner affix, only the last segment can change.
        edits = np.tile(self.outcomes.encode(map(unchanged, BASE_SITES)), (len(rows), 1))
        edits[:, BASE_SITES.index(-1)] = self.outer[rows, cycle.inner]
        return self.shapes[rows, cycle.inner], edits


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
