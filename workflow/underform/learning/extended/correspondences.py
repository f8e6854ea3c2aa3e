"""Where segments alternate. In -lar and -ler, l corresponds to l, a to e, and r to r."""

import math
from collections import Counter

import numpy as np

from underform.grammar import cost
from underform.learning.extended.thresholds import NOISE
from underform.learning.extended.tokens import Tokens
from underform.phonology.arrays import Ints, cross_table, distinct_rows
from underform.phonology.ipa import is_vowel


class Correspondences:
    """A correspondence is one position in the like-shaped allomorphs of one affix.

    >>> from underform.grammar.words import tagged_words
    >>> found = Correspondences(Tokens(tagged_words(pl="dal-lar kol-lar ev-ler ip-ler")))
    >>> [dict(counts) for counts in found.counts]
    [{'l': 4}, {'a': 2, 'e': 2}, {'r': 4}]
    """

    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        #: For each correspondence, how often each segment is heard in it.
        self.counts: list[Counter[str]] = []
        numbers: dict[tuple[object, ...], int] = {}
        of_place = np.zeros(tokens.places, np.intp)
        for allomorph in tokens.allomorphs:
            for index, segment in enumerate(allomorph.segments):
                key = (allomorph.tag, allomorph.side, index, _skeleton(allomorph.segments, index))
                if key not in numbers:
                    numbers[key] = len(self.counts)
                    self.counts.append(Counter())
                of_place[allomorph.place + index] = numbers[key]
                self.counts[numbers[key]][segment] += allomorph.count
        #: For each site of `tokens`, the number of its correspondence.
        self.of_site = of_place[tokens.place]

    def alternations(self) -> list[Ints]:
        """The sites of each set of segments that correspond, the best attested set first."""
        shown_by: dict[tuple[str, ...], list[int]] = {}
        # The evidence for an alternation is the tokens that lack its commonest segment.
        evidence: Counter[tuple[str, ...]] = Counter()
        for number, counts in enumerate(self.counts):
            if len(counts) > 1:
                members = tuple(sorted(s for s in counts if counts[s] > NOISE * counts.total()))
                shown_by.setdefault(members, []).append(number)
                evidence[members] += counts.total() - max(counts.values())
        attested = (members for members in shown_by if len(members) > 1 and evidence[members] > 1)
        ranked = sorted(attested, key=lambda members: (-evidence[members], members))
        return [self._sites_in(shown_by[members]) for members in ranked]

    def _sites_in(self, correspondences: list[int]) -> Ints:
        is_wanted = np.zeros(len(self.counts), bool)
        is_wanted[correspondences] = True
        return np.flatnonzero(is_wanted[self.of_site])

    def sample(self, sites: Ints, most: int) -> Ints:
        """A root counts once, or a common loanword would outvote the rule."""
        tokens = self.tokens
        token = tokens.token[sites]
        root = tokens.words.root[tokens.rows[token]]
        firsts, _ = distinct_rows(root, tokens.inner[token], tokens.heard[sites])
        sites = sites[np.sort(firsts)]
        every_nth = math.ceil(len(sites) / most)
        return sites[::every_nth]

    def bits_if_concrete(self, sites: Ints) -> float:
        """If each affix always had its commonest segment there."""
        return _listing_bits(self.tokens.heard[sites], self.of_site[sites])

    def bits_without_harmony(self, sites: Ints) -> float:
        """The cheapest of a form for each affix, for each neighbouring tag, or for C, V and #."""
        tokens, codes = self.tokens, self.tokens.strings.codes
        token, positions = tokens.token[sites], tokens.positions[sites]
        # 0 for the boundary, 1 for a consonant and 2 for a vowel.
        kind = np.array([0, *(2 if is_vowel(s) else 1 for s in tokens.strings.symbols.names[1:])])
        explanations = (
            self.of_site[sites],
            tokens.inner[token],
            tokens.outer[token],
            kind[codes[positions - 1]],
            kind[codes[positions + 1]],
        )
        return min(_listing_bits(tokens.heard[sites], part) for part in explanations)


def _skeleton(segments: tuple[str, ...], index: int) -> tuple[object, ...]:
    """What allomorphs must share for the segments at one index to count as alternating.

    Forms that differ in two separate consonants are different forms, not one that alternates.
    """
    focus = segments[index]
    return tuple(
        (is_vowel(s), "ː" in s) if is_vowel(s) or is_vowel(focus) or s == focus else s
        for s in segments
    )


def _listing_bits(heard: Ints, part: Ints) -> float:
    """A case for each part whose commonest segment is unusual, and marks for what is left."""
    counts = cross_table(part, heard)
    best_in_part = counts.max(axis=1)
    usual_in_part = counts[:, counts.sum(axis=0).argmax()]
    errors = int(len(heard) - best_in_part.sum())
    cases = int((best_in_part > usual_in_part).sum())
    if errors:
        cases += 1  # For the marked roots.
    return cost.CASE * cases + cost.MARK * errors
