"""The affixes of the learned words, token by token and segment by segment."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from underform.grammar.words import Words
from underform.phonology.arrays import Ints, distinct_rows, spans
from underform.phonology.ipa import is_vowel, segments
from underform.phonology.rules import Side


@dataclass(frozen=True, eq=False)
class Allomorph:
    """One surface form of one affix."""

    tag: str
    side: Side
    segments: tuple[str, ...]
    count: int
    #: The segments of the base that it has stood next to.
    neighbours: frozenset[str]
    #: How often no further affix came after it.
    outermost: int
    #: How often a vowel came after it.
    before_vowel: int
    #: How often the base had a vowel next to it.
    after_vowel: int
    #: The number of its first place. A place is one segment of one allomorph.
    place: int


class Tokens:
    """A *token* is one affix of one word, and a *site* is one segment of a token.

    >>> from underform.grammar.words import tagged_words
    >>> tokens = Tokens(tagged_words(dat="dal-a kuʃ-a oda-ja"))
    >>> [("".join(a.segments), a.count, sorted(a.neighbours)) for a in tokens.allomorphs]
    [('a', 2, ['l', 'ʃ']), ('ja', 1, ['a'])]
    >>> tokens.strings.symbols.decode(tokens.heard), tokens.token.tolist(), tokens.place.tolist()
    (['a', 'a', 'j', 'a'], [0, 1, 2, 2], [0, 0, 1, 2])
    """

    def __init__(self, words: Words) -> None:
        self.words = words
        self.strings = words.spelled

        #: For each token: its word and its column, and the tags on its inner and its outer side.
        self.rows, self.columns = np.nonzero(words.is_affix)
        self.is_suffix = self.columns > words.stem
        outwards = np.where(self.is_suffix, 1, -1)
        tagged = np.pad(words.tagged, [(0, 0), (0, 1)])  # An empty column, for either edge.
        self.inner = tagged[self.rows, self.columns - outwards]
        self.outer = tagged[self.rows, self.columns + outwards]

        cells = self.rows, self.columns
        side = self.is_suffix.astype(np.intp)
        #: For each token, the number of its allomorph.
        examples, self.allomorph = distinct_rows(words.tagged[cells], words.morphs[cells], side)

        starts, lengths = self.strings.layout.morphs(*cells)
        first_places = lengths[examples].cumsum() - lengths[examples]
        self.places = int(lengths[examples].sum())
        #: For each site: where it is in `strings`, its segment, its token, and its place.
        self.positions = spans(starts, lengths)
        self.heard = self.strings.codes[self.positions]
        self.token = np.arange(len(lengths)).repeat(lengths)
        self.place = spans(first_places[self.allomorph], lengths)

        before, after = self.strings.codes[starts - 1], self.strings.codes[starts + lengths]
        self.allomorphs = list(self._allomorphs(examples, first_places, before, after))

    def _allomorphs(
        self, examples: Ints, first_places: Ints, before: Ints, after: Ints
    ) -> Iterator[Allomorph]:
        """`examples` has a token of each. `before` and `after` are the segments around each."""
        words, symbols = self.words, self.strings.symbols
        inner_sound = np.where(self.is_suffix, before, after)
        outer_sound = np.where(self.is_suffix, after, before)
        vowels = symbols.mask(filter(is_vowel, symbols.names))
        has_met = np.zeros((len(examples), len(symbols)), bool)
        has_met[self.allomorph, inner_sound] = True
        counts = np.bincount(self.allomorph)
        outermost = np.bincount(self.allomorph, self.outer == 0)
        before_vowel = np.bincount(self.allomorph, vowels[outer_sound])
        after_vowel = np.bincount(self.allomorph, vowels[inner_sound])
        for number, token in enumerate(examples.tolist()):
            cell = self.rows[token], self.columns[token]
            yield Allomorph(
                tag=words.tags.names[words.tagged[cell]],
                side="right" if self.is_suffix[token] else "left",
                segments=tuple(segments(words.forms.names[words.morphs[cell]])),
                count=int(counts[number]),
                neighbours=frozenset(symbols.decode(has_met[number].nonzero()[0])),
                outermost=int(outermost[number]),
                before_vowel=int(before_vowel[number]),
                after_vowel=int(after_vowel[number]),
                place=int(first_places[number]),
            )

    def by_affix(self) -> list[list[Allomorph]]:
        """The allomorphs of each affix, the commonest first."""
        groups: dict[tuple[str, Side], list[Allomorph]] = {}
        for allomorph in sorted(self.allomorphs, key=lambda a: (-a.count, a.segments)):
            groups.setdefault((allomorph.tag, allomorph.side), []).append(allomorph)
        return [groups[key] for key in sorted(groups)]
