"""Where segments alternate: a slot is one position in like-shaped allomorphs of one affix."""

from collections import Counter

import numpy as np

from underform.grammar import cost
from underform.learning.extended.thresholds import NOISE
from underform.learning.extended.tokens import Tokens
from underform.phonology.arrays import Ints, cross_table, distinct_rows
from underform.phonology.ipa import is_vowel


class Correspondences:
    """A site is one segment of one affix token, numbered as in `Tokens.positions`."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self.heard = tokens.strings.codes[tokens.positions]
        self.counts: list[Counter[str]] = []
        numbers: dict[tuple[object, ...], int] = {}
        of_place = np.zeros(tokens.places, np.intp)
        for allomorph in tokens.allomorphs:
            for index, segment in enumerate(allomorph.segments):
                slot = (allomorph.tag, allomorph.side, index, _skeleton(allomorph.segments, index))
                if slot not in numbers:
                    numbers[slot] = len(self.counts)
                    self.counts.append(Counter())
                of_place[allomorph.place + index] = numbers[slot]
                self.counts[numbers[slot]][segment] += allomorph.count
        self.of_site = of_place[tokens.place]

    def alternations(self) -> list[Ints]:
        """The sites of each set of segments that share slots, the best attested set first."""
        slots: dict[tuple[str, ...], list[int]] = {}
        evidence: Counter[tuple[str, ...]] = Counter()
        for number, counts in enumerate(self.counts):
            if len(counts) > 1:
                members = tuple(sorted(s for s in counts if counts[s] > NOISE * counts.total()))
                slots.setdefault(members, []).append(number)
                evidence[members] += counts.total() - max(counts.values())
        attested = (members for members in slots if len(members) > 1 and evidence[members] > 1)
        ranked = sorted(attested, key=lambda members: (-evidence[members], members))
        return [self._sites_in(slots[members]) for members in ranked]

    def _sites_in(self, slots: list[int]) -> Ints:
        is_wanted = np.zeros(len(self.counts), bool)
        is_wanted[slots] = True
        return np.flatnonzero(is_wanted[self.of_site])

    def sample(self, sites: Ints, most: int) -> Ints:
        """A root counts once, or a common loanword would outvote the rule."""
        token = self.tokens.token[sites]
        root = self.tokens.words.root[self.tokens.rows[token]]
        sites = sites[np.sort(distinct_rows(root, self.tokens.inner[token], self.heard[sites])[0])]
        return sites[:: -(-len(sites) // most)]

    def bits_if_concrete(self, sites: Ints) -> float:
        return _listing_bits(self.heard[sites], self.of_site[sites])

    def bits_without_harmony(self, sites: Ints) -> float:
        """The cheapest of a form for each slot, for each neighbouring tag, or for C, V and #."""
        tokens, token = self.tokens, self.tokens.token[sites]
        kinds = np.array([0, *(1 + is_vowel(name) for name in tokens.strings.symbols.names[1:])])
        around = (kinds[tokens.strings.codes[tokens.positions[sites] + step]] for step in (-1, 1))
        splits = (self.of_site[sites], tokens.inner[token], tokens.outer[token], *around)
        return min(_listing_bits(self.heard[sites], split) for split in splits)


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
    most, usual = counts.max(axis=1), counts[:, counts.sum(axis=0).argmax()]
    errors, unusual = int(len(heard) - most.sum()), int((most > usual).sum())
    return cost.CASE * (unusual + bool(errors)) + cost.MARK * errors
