"""What a change would make of a word, if it were made at one site alone."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from underform.learning.ordering.cases import case_of
from underform.learning.ordering.changes import Change
from underform.learning.ordering.derivations import Derivations
from underform.learning.ordering.memory import Memory
from underform.learning.ordering.sounds import PackedWord, PackedWords, words_of
from underform.phonology.application import find_matches
from underform.phonology.arrays import Ints
from underform.phonology.candidates import SiteFinder
from underform.phonology.domain import Domain
from underform.phonology.editing import Match, edit
from underform.phonology.rules import Rule
from underform.phonology.sites import Sites


class SiteEffects(NamedTuple):
    """For each site: its word's number, how far into the word it is, and the word once changed."""

    word: Ints
    offset: Ints
    changed: PackedWords


class Effects:
    """Devoicing has two sites in Russian /zub/, and each is tried alone.

    >>> from underform.dataset.features import panphon
    >>> from underform.learning.ordering.sample import Sample
    >>> from underform.learning.ordering.sounds import spoken
    >>> from underform.phonology.classes import CONSONANTS
    >>> from underform.phonology.rules import Changed
    >>> features = panphon().of("bpsuz")
    >>> sample = Sample.of_pairs([("zub", "zup")], features)
    >>> devoicing = Change(CONSONANTS, (Changed(values=("-voi",)),))
    >>> sites = Effects(devoicing, sample.derivations).on(sample.underlying)
    >>> sites.offset.tolist(), [sample.derivations.sounds.unpack(spoken(w)) for w in sites.changed]
    ([0, 2], ['sub', 'zup'])
    """

    def __init__(self, change: Change, derivations: Derivations) -> None:
        self.case, self.derivations = case_of(change, (), derivations.sounds), derivations
        self._of = Memory(self._work_out)
        # One change is tried on the same words at several places in the order.
        self.on = lru_cache(maxsize=4)(self._on)

    def _on(self, words: PackedWords) -> SiteEffects:
        offsets, changed = zip(*self._of(words), strict=True)
        word = np.arange(len(words)).repeat([*map(len, offsets)])
        return SiteEffects(word, np.fromiter(chain(*offsets), np.intp), tuple(chain(*changed)))

    def _work_out(self, words: PackedWords) -> Iterator[tuple[tuple[int, ...], PackedWords]]:
        self.derivations.budget.spend(len(words), times=4)
        domain = self.derivations.domain(words)
        if not (match := self._everywhere(domain)):
            return (((), ()) for _ in words)
        word_of_site, positions = match.cells[0], match.sites.positions[match.chosen]
        offsets = tuple((positions - domain.strings.starts[word_of_site, 0]).tolist())
        changed = self.derivations.copies.of(self._one_by_one(match, words))
        first_sites = word_of_site.searchsorted(np.arange(len(words) + 1)).tolist()
        return ((offsets[begin:end], changed[begin:end]) for begin, end in pairwise(first_sites))

    def _everywhere(self, domain: Domain) -> Match | None:
        """Each site at which the bare change would make a difference, even where two overlap."""
        case = self.case
        for match in find_matches(Rule((case,), direction="left to right"), SiteFinder(domain)):
            if case.target and case.output:
                old, new = domain.codes[match.places[0]], match.output[0]
                match = match.take((new != old).nonzero()[0])
            return match if len(match.chosen) else None
        return None

    def _one_by_one(self, match: Match, words: PackedWords) -> list[PackedWord]:
        """Each site is changed in a copy of its word."""
        rows, columns = match.cells
        copies = self.derivations.sounds.domain([words[row] for row in rows.tolist()])
        # How much farther along each site is among the copies than among the words.
        shift = copies.strings.starts[:, 0] - match.sites.domain.strings.starts[rows, 0]
        each = np.arange(len(rows))
        sites = Sites(copies, match.sites.positions[match.chosen] + shift, (each, columns))
        alone = Match(match.case, sites, each, [at + shift for at in match.places], match.output)
        return words_of(copies.with_strings(edit([alone], copies, False).strings))
