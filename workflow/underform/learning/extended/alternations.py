"""Finding which segments alternate under harmony, on which tier, and from which side."""

from collections.abc import Iterator

import numpy as np

from underform.grammar import cost
from underform.grammar.pricing.harmony import tier_bits
from underform.grammar.shorthand.harmony import Harmony
from underform.learning.extended.agreement import Account, Tally, accounts
from underform.learning.extended.archiphonemes import Archiphoneme, analogues, posit
from underform.learning.extended.correspondences import Correspondences
from underform.learning.extended.thresholds import ADVANTAGE, FEW_TOKENS, LONE_ADVANTAGE, SAMPLE
from underform.learning.extended.tiers import tiers_of
from underform.learning.extended.tokens import Tokens
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import Ints, cross_table, distinct
from underform.phonology.classes import EVERYTHING, NaturalClass
from underform.phonology.features import Features, only_for
from underform.phonology.ipa import is_vowel
from underform.phonology.rules import SIDES, Side

#: What the plainest harmony costs: two segments that differ in one feature, and a case.
_LEAST_BITS = 2 * cost.SEGMENT + cost.UNSPECIFIED + cost.CASE


def find_archiphonemes(
    tokens: Tokens, features: Features, tolerance: Tolerance
) -> tuple[list[Archiphoneme], Features]:
    """Take the alternations in order of their evidence, and keep those that a rule explains.

    >>> from underform.dataset.features import panphon
    >>> from underform.grammar.words import tagged_words
    >>> words = tagged_words(pl="dal-lar kol-lar kɯz-lar buz-lar ev-ler ip-ler jyz-ler ɡøl-ler")
    >>> (found,), _ = find_archiphonemes(Tokens(words), panphon().of(words.inventory), Tolerance())
    >>> found.name, found.members, found.rule.features, found.rule.side
    ('A', ('a', 'e'), ('back',), 'left')
    """
    search = _Search(tokens, features, tolerance)
    evidence: list[tuple[Archiphoneme, Ints]] = []
    found: list[Archiphoneme] = []
    for sites in search.slots.alternations():
        if search.explained(sites, found):
            continue
        account = search.best_account(sites, [known.rule for known in found])
        if account and _is_new(account, found):
            new, features = posit(account, tokens, features)
            # One that explains an earlier one's sites as well takes its place.
            evidence = [
                (a, at) for a, at in evidence if search.errors(at, new) > search.errors(at, a)
            ]
            evidence.append((new, sites))
            found = [known for known, _ in evidence]
    for model, _ in evidence:
        for account in analogues(model, tokens, features):
            taken = {s for a in found if a.rule.tier == model.rule.tier for s in a.members}
            if taken.isdisjoint(account.members) and _is_new(account, found):
                new, features = posit(account, tokens, features)
                found.append(new)
    return found, features


def _is_new(account: Account, found: list[Archiphoneme]) -> bool:
    return all(known.members != account.members for known in found)


class _Search:
    def __init__(self, tokens: Tokens, features: Features, tolerance: Tolerance) -> None:
        self.tokens, self.slots, self.tolerance = tokens, Correspondences(tokens), tolerance
        self.features = only_for(features, *tokens.words.inventory)
        self.tiers = tiers_of(self.features)

    def errors(self, sites: Ints, *known: Archiphoneme) -> int:
        """The sites that none of the archiphonemes gets right."""
        for archiphoneme in known:
            expected = archiphoneme.expected[self.tokens.positions[sites]]
            sites = sites[expected != self.slots.heard[sites]]
        return len(sites)

    def explained(self, sites: Ints, known: list[Archiphoneme]) -> bool:
        """Whether a known archiphoneme covers the sites or, for a few, several do between them."""
        groups = [known] if len(sites) < FEW_TOKENS else [[], *([one] for one in known)]
        errors = min(self.errors(sites, *group) for group in groups)
        few = ADVANTAGE * cost.MARK * errors <= self.slots.bits_if_concrete(sites)
        return few and self.tolerance.bears(len(sites), errors)

    def best_account(self, sites: Ints, known: list[Harmony]) -> Account | None:
        """A rule must be productive, and briefer than any account that needs no rule."""
        sites = self.slots.sample(sites, SAMPLE)
        cheapest, n = self.slots.bits_without_harmony(sites), len(sites)
        widespread = len(distinct(self.slots.of_site[sites])) > 2
        most_errors = cheapest / cost.MARK / (ADVANTAGE if widespread else LONE_ADVANTAGE)
        suffixal = 2 * self.tokens.is_suffix[self.tokens.token[sites]].sum() >= n
        vowel = is_vowel(self.tokens.strings.symbols.names[self.slots.heard[sites[0]]])
        best = None
        for side, inwards in zip(SIDES if suffixal else SIDES[::-1], (True, False), strict=True):
            # Harmony mostly comes from the root, so the other side is a last resort.
            if cheapest <= _LEAST_BITS or (best and 10 * best.errors < n):
                break
            in_use = [rule.tier for rule in known if rule.side == side]
            for tier, tally in self._tallies(sites, side, in_use, most_errors):
                # A bare list of adjacent sounds is better left to the rules at the juncture.
                listable = inwards and tier != EVERYTHING and (vowel or tier_bits(tier) > cost.TIER)
                for account in accounts(tally, tier, side, self.features, listable):
                    errors = account.errors
                    possible = errors <= most_errors and cost.MARK * errors + _LEAST_BITS < cheapest
                    if not possible or not self.tolerance.productive(n, n - errors):
                        continue
                    if (bits := account.bits(self.features, in_use)) < cheapest:
                        cheapest, best = bits, account
        return best

    def _tallies(
        self, sites: Ints, side: Side, in_use: list[NaturalClass], most_errors: float
    ) -> Iterator[tuple[NaturalClass, Tally]]:
        """What is heard beside each neighbour, on each tier where that could make a rule."""
        strings, tiers = self.tokens.strings, self.tiers
        codes, heard = np.unique(self.slots.heard[sites], return_inverse=True)
        outcomes = strings.symbols.decode(codes)
        windows = tiers.windows(strings, self.tokens.positions[sites], side)
        candidates = list(dict.fromkeys([*tiers.telling(windows, heard, outcomes), *in_use]))
        for tier, neighbours in zip(candidates, tiers.neighbours(candidates, windows), strict=True):
            counts = cross_table(neighbours, heard)
            if len(sites) - counts.max(axis=1).sum() <= most_errors:
                tally: Tally = {}
                for beside, outcome in np.argwhere(counts).tolist():
                    heard_beside = tally.setdefault(tiers.segments.names[beside], {})
                    heard_beside[outcomes[outcome]] = int(counts[beside, outcome])
                yield tier, tally
