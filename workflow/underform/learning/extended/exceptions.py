"""The bits that it takes to mend, without a rule, the junctures that the rules get wrong."""

from dataclasses import dataclass

import numpy as np

from underform.grammar import cost
from underform.phonology.arrays import Floats, Ints, Mask, distinct_rows


@dataclass(frozen=True)
class Exceptions:
    """Each word can be listed. Or a change gets a case, and each root that has it a mark.

    Three words of burun and one of alɯn lose a vowel. That is one case and two marks:

    >>> lost, root, case_bits = np.zeros(4, int), np.array([1, 1, 1, 2]), np.array([cost.CASE])
    >>> exceptions = Exceptions.of(lost, root, case_bits)
    >>> exceptions.bits(exceptions.words(np.ones(4, bool))) == cost.CASE + 2 * cost.MARK
    True
    """

    #: For each juncture, the mark that would mend it: a root with a change.
    mark: Ints
    #: For each mark, its change and its bits. After an inner affix, no mark is to be had.
    change: Ints
    mark_bits: Floats
    #: For each change, the bits of its case.
    case_bits: Floats

    @classmethod
    def of(cls, change: Ints, root: Ints, case_bits: Floats) -> "Exceptions":
        """`root` is 0 where the affix is not next to it."""
        first, mark = distinct_rows(change, root)
        return cls(mark, change[first], np.where(root[first], cost.MARK, np.inf), case_bits)

    def words(self, wrong: Mask) -> Floats:
        """For each mark, the wrong words that it would mend."""
        return np.bincount(self.mark, wrong).astype(float)

    def bits(self, words: Floats) -> float:
        """For each change, the cheaper way to mend so many words under each of its marks."""
        listing = cost.MISTAKE * words
        all_listed = np.bincount(self.change, listing)
        with_case = np.bincount(self.change, np.minimum(listing, self.mark_bits)) + self.case_bits
        return float(np.minimum(all_listed, with_case).sum())
