"""The affixes of the learned words, token by token and segment by segment."""

from dataclasses import dataclass

import numpy as np

from underform.grammar.words import Words
from underform.phonology.arrays import distinct_rows, spans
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
    def __init__(self, words: Words) -> None:
        self.words = words
        self.strings = strings = words.spelled
        self.rows, self.columns = rows, columns = np.nonzero(words.is_affix)
        self.is_suffix = columns > words.stem
        step = np.where(self.is_suffix, 1, -1)
        tagged = np.pad(words.tagged, [(0, 0), (0, 1)])
        self.inner, self.outer = tagged[rows, columns - step], tagged[rows, columns + step]
        tags, forms = words.tagged[rows, columns], words.morphs[rows, columns]
        first, self.allomorph = distinct_rows(tags, forms, self.is_suffix.astype(np.intp))

        starts, lengths = strings.starts[rows, columns], strings.lengths[rows, columns]
        places = lengths[first].cumsum() - lengths[first]
        #: For each segment of each token: where it is in `strings`, its token, and its place.
        self.positions = spans(starts, lengths)
        self.token = np.arange(len(rows)).repeat(lengths)
        self.place = spans(places[self.allomorph], lengths)
        self.places = int(lengths[first].sum())

        beside = strings.codes[np.where(self.is_suffix, starts - 1, starts + lengths)]
        beyond = strings.codes[np.where(self.is_suffix, starts + lengths, starts - 1)]
        vowels = strings.symbols.mask(filter(is_vowel, strings.symbols.names))
        before_vowel = np.bincount(self.allomorph, vowels[beyond])
        after_vowel = np.bincount(self.allomorph, vowels[beside])
        met = np.zeros((len(first), len(strings.symbols)), bool)
        met[self.allomorph, beside] = True
        self.allomorphs = [
            Allomorph(
                words.tags.names[tags[token]],
                "right" if self.is_suffix[token] else "left",
                tuple(segments(words.forms.names[forms[token]])),
                count,
                frozenset(strings.symbols.decode(np.flatnonzero(met[number]))),
                int(outermost),
                int(before_vowel[number]),
                int(after_vowel[number]),
                place,
            )
            for number, (token, count, outermost, place) in enumerate(
                zip(
                    first.tolist(),
                    np.bincount(self.allomorph).tolist(),
                    np.bincount(self.allomorph, self.outer == 0).tolist(),
                    places.tolist(),
                    strict=True,
                )
            )
        ]

    def by_affix(self) -> list[list[Allomorph]]:
        """The allomorphs of each affix, the commonest first."""
        groups: dict[tuple[str, Side], list[Allomorph]] = {}
        for allomorph in sorted(self.allomorphs, key=lambda a: (-a.count, a.segments)):
            groups.setdefault((allomorph.tag, allomorph.side), []).append(allomorph)
        return [groups[key] for key in sorted(groups)]
