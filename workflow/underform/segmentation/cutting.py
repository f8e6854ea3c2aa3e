"""Cutting words whose roots and tags are known, on one side of the root."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from underform.learning.words import STEM
from underform.phonology.forms import Vocabulary
from underform.phonology.harmony import Side
from underform.segmentation.anchors import Anchor
from underform.segmentation.edges import Edge, Edges, Span, edges_of
from underform.segmentation.sample import Exponent
from underform.segmentation.sounds import Alphabet, Codes, Packed, Sounds

#: Edges cut at once; this bounds the memory.
BATCH = 5000


@dataclass(frozen=True)
class Affixes:
    side: Side
    sounds: Sounds
    #: By tag, from the root outwards.
    exponents: Mapping[str, Exponent]

    def cut(
        self, anchors: Sequence[Anchor], analyses: Sequence[str], alphabet: Alphabet
    ) -> list[list[Packed]]:
        """The rest of each word's stem, and its affixes, read outwards."""
        known = Vocabulary()
        edges = edges_of(anchors, known.encode(analyses), self.side, alphabet)
        distinct = sorted(dict.fromkeys(edges), key=lambda edge: len(edge.heard))
        forms, morphs = list(map(self._forms, known.names)), dict[Edge, list[Packed]]()
        for start in range(0, len(distinct), BATCH):
            morphs |= self._cut_batch(Edges(distinct[start : start + BATCH], self.sounds), forms)
        return [morphs[edge] for edge in edges]

    def _forms(self, analysis: str) -> list[Codes]:
        tags = analysis.split("-")[:: 1 if self.side == "right" else -1]
        return [self.exponents[tag].form for tag in tags[tags.index(STEM) + 1 :]]

    def _cut_batch(self, edges: Edges, forms: list[list[Codes]]) -> dict[Edge, list[Packed]]:
        used = {number: forms[number] for number in np.unique(edges.bundle).tolist()}
        places = sorted({place for own in used.values() for place in enumerate(own)})
        numbers = {place: number for number, place in enumerate(places)}
        having = np.zeros((len(places), len(forms)), bool)
        for analysis, own in used.items():
            having[[numbers[place] for place in enumerate(own)], analysis] = True
        spans = edges.spans([form for _, form in places], having[:, edges.bundle], edges.rows)
        return {
            edge: _morphs(edge, spans[row], forms[edge.bundle])
            for row, edge in enumerate(edges.all)
        }


def _morphs(edge: Edge, spans: list[Span], forms: list[Codes]) -> list[Packed]:
    """Stray segments go with the next morph out, unless they go on from a change in the root."""
    ends = [*(span.end for span in spans[:-1]), len(edge.heard)]
    if forms and forms[0] and edge.root and ends[0]:
        ends[0] = spans[1].start
    heard = "".join(map(chr, edge.heard))
    return [heard[start:end] for start, end in pairwise([0, *ends])]
