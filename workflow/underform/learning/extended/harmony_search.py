"""The briefest harmony for one alternation: on which tier, and from which side."""

from collections.abc import Iterator

import numpy as np

from underform.grammar import cost
from underform.grammar.pricing.harmony import tier_bits
from underform.grammar.shorthand.harmony import Harmony
from underform.learning.extended.agreement import Account, Tally, accounts
from underform.learning.extended.archiphonemes import Archiphoneme
from underform.learning.extended.correspondences import Correspondences
from underform.learning.extended.thresholds import (
    ADVANTAGE,
    FEW_PLACES,
    FEW_TOKENS,
    GOOD_ENOUGH,
    LONE_ADVANTAGE,
    SAMPLE,
)
from underform.learning.extended.tiers import tiers_of
from underform.learning.extended.tokens import Tokens
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import Ints, cross_table, distinct
from underform.phonology.classes import EVERYTHING, NaturalClass
from underform.phonology.features import Features, only_for
from underform.phonology.ipa import is_vowel
from underform.phonology.rules import Side

#: What the plainest harmony costs: two segments that differ in one feature, and a case.
_LEAST_BITS = 2 * cost.SEGMENT + cost.UNSPECIFIED + cost.CASE


class HarmonySearch:
    """The methods take the sites of one alternation, as `Tokens` numbers them."""

    def __init__(self, tokens: Tokens, features: Features, tolerance: Tolerance) -> None:
        self.tokens = tokens
        self.tolerance = tolerance
        self.correspondences = Correspondences(tokens)
        self.features = only_for(features, *tokens.words.inventory)
        self.tiers = tiers_of(self.features)

    def errors(self, sites: Ints, *known: Archiphoneme) -> int:
        """The sites that none of the archiphonemes gets right."""
        for archiphoneme in known:
            expected = archiphoneme.expected[self.tokens.positions[sites]]
            sites = sites[expected != self.tokens.heard[sites]]
        return len(sites)

    def explained(self, sites: Ints, known: list[Archiphoneme]) -> bool:
        """Whether a known archiphoneme covers the sites or, for a few, several do between them."""
        if len(sites) < FEW_TOKENS:
            errors = self.errors(sites, *known)
        else:
            errors = min((self.errors(sites, one) for one in known), default=len(sites))
        are_few = ADVANTAGE * cost.MARK * errors <= self.correspondences.bits_if_concrete(sites)
        return are_few and self.tolerance.bears(len(sites), errors)

    def best_account(self, sites: Ints, known: list[Harmony]) -> Account | None:
        """A rule must be productive, and briefer than any account that needs no rule.

        Latin -alis has r after a stem with l, however far back. The liquids disagree:

        >>> from underform.dataset.features import panphon
        >>> from underform.grammar.words import tagged_words
        >>> plain = "fat-alis mort-alis flor-alis plur-alis rur-alis anim-alis litor-alis"
        >>> words = tagged_words(adj=f"{plain} sol-aris lun-aris milit-aris lupan-aris line-aris")
        >>> search = HarmonySearch(Tokens(words), panphon().of(words.inventory), Tolerance())
        >>> account = search.best_account(search.correspondences.alternations()[0], known=[])
        >>> account.members, account.rule.agree
        (('l', 'r'), False)
        """
        sites = self.correspondences.sample(sites, SAMPLE)
        fewest_bits = self.correspondences.bits_without_harmony(sites)
        is_widespread = len(distinct(self.correspondences.of_site[sites])) > FEW_PLACES
        most_errors = fewest_bits / cost.MARK / (ADVANTAGE if is_widespread else LONE_ADVANTAGE)
        roots_side, other_side = self._sides(sites)
        best = None
        for side in (roots_side, other_side):
            # Harmony mostly comes from the root, so the other side is a last resort.
            if fewest_bits <= _LEAST_BITS or (best and best.errors / len(sites) < GOOD_ENOUGH):
                break
            in_use = [rule.tier for rule in known if rule.side == side]
            for tier, tally in self._tallies(sites, side, in_use, most_errors):
                listable = side == roots_side and self._may_list(sites, tier)
                for account in accounts(tally, tier, side, self.features, listable):
                    errors = account.errors
                    could_win = cost.MARK * errors + _LEAST_BITS < fewest_bits
                    is_productive = self.tolerance.productive(len(sites), len(sites) - errors)
                    if errors > most_errors or not could_win or not is_productive:
                        continue
                    if (bits := account.bits(self.features, in_use)) < fewest_bits:
                        best, fewest_bits = account, bits
        return best

    def _sides(self, sites: Ints) -> tuple[Side, Side]:
        """The side on which most of the sites have their root, and the other."""
        in_suffixes = self.tokens.is_suffix[self.tokens.token[sites]].sum()
        return ("left", "right") if 2 * in_suffixes >= len(sites) else ("right", "left")

    def _may_list(self, sites: Ints, tier: NaturalClass) -> bool:
        """A bare list of adjacent sounds is better left to the rules at the juncture.

        So is one of the nearest consonants, for a consonant.
        """
        segment = self.tokens.strings.symbols.names[self.tokens.heard[sites[0]]]
        return tier != EVERYTHING and (is_vowel(segment) or tier_bits(tier) > cost.TIER)

    def _tallies(
        self, sites: Ints, side: Side, in_use: list[NaturalClass], most_errors: float
    ) -> Iterator[tuple[NaturalClass, Tally]]:
        """What is heard beside each neighbour, on each tier where that could make a rule."""
        strings, tiers = self.tokens.strings, self.tiers
        codes, heard = np.unique(self.tokens.heard[sites], return_inverse=True)
        outcomes = strings.symbols.decode(codes)
        windows = tiers.windows(strings, self.tokens.positions[sites], side)
        candidates = list(dict.fromkeys([*tiers.telling(windows, heard, outcomes), *in_use]))
        for tier, neighbours in zip(candidates, tiers.neighbours(candidates, windows), strict=True):
            counts = cross_table(neighbours, heard)
            fewest_errors = len(sites) - counts.max(axis=1).sum()
            if fewest_errors <= most_errors:
                tally: Tally = {}
                for beside, outcome in np.argwhere(counts).tolist():
                    heard_beside = tally.setdefault(tiers.segments.names[beside], {})
                    heard_beside[outcomes[outcome]] = int(counts[beside, outcome])
                yield tier, tally
