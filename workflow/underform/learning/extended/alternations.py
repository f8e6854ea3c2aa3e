"""Finding which segments alternate under harmony, on which tier, and from which side."""

from collections import Counter
from dataclasses import replace

import numpy as np

from underform.learning.extended.agreement import Account, Tally, accounts
from underform.learning.extended.archiphonemes import Archiphoneme, analogues, posit
from underform.learning.extended.tier_search import Tiers, tier_cost
from underform.learning.extended.tokens import Allomorph, Tokens
from underform.learning.tolerance import Tolerance
from underform.phonology.classes import EVERYTHING, NaturalClass
from underform.phonology.features import Features
from underform.phonology.forms import Ints, distinct_rows
from underform.phonology.harmony import Harmony, Side
from underform.phonology.ipa import is_vowel

#: A segment rarer than this in its slot is taken for noise.
NOISE = 0.03
#: The search looks at no more tokens of one alternation than this.
SAMPLE = 500
#: A rule must make this many times fewer errors than any account without one. The bar is
#: higher where only an affix or two alternate, since chance could do it.
ADVANTAGE, LONE_ADVANTAGE = 3, 5


def find_archiphonemes(
    tokens: Tokens, features: Features, tolerance: Tolerance
) -> tuple[list[Archiphoneme], Features]:
    """Take the alternations in order of their evidence, and keep those that a rule explains."""
    search = _Search(tokens, features, tolerance)
    evidence: list[tuple[Archiphoneme, Ints]] = []
    found: list[Archiphoneme] = []
    for sites in search.alternations():
        if search.explained(sites, found):
            continue
        account = search.best_account(sites, [known.rule for known in found])
        if account and all(known.members != account.members for known in found):
            new, features = posit(account.members, account.rule, tokens, features)
            # One that explains an earlier one's sites as well takes its place.
            evidence = [
                (a, at) for a, at in evidence if search.errors(new, at) > search.errors(a, at)
            ]
            evidence.append((new, sites))
            found = [known for known, _ in evidence]
    for model, _ in evidence:
        for pair, rule in analogues(model, tokens, features):
            if not any({*pair} & {*a.members} for a in found if a.rule.features == rule.features):
                new, features = posit(pair, rule, tokens, features)
                found.append(new)
    return found, features


class _Search:
    """A slot is one position in the allomorphs of one affix that have the same skeleton."""

    def __init__(self, tokens: Tokens, features: Features, tolerance: Tolerance) -> None:
        self.tokens, self.tolerance = tokens, tolerance
        inventory = tokens.words.inventory
        self.features = replace(features, rows={s: features.rows[s] for s in inventory})
        self.tiers = Tiers(self.features, inventory)
        self.heard = tokens.strings.codes[tokens.positions]
        self.slots: dict[tuple[object, ...], list[tuple[Allomorph, int]]] = {}
        for allomorph in tokens.allomorphs:
            skeleton = tuple((is_vowel(s), "ː" in s) for s in allomorph.segments)
            affix = (allomorph.tag, allomorph.side, skeleton)
            for index in range(len(allomorph.segments)):
                self.slots.setdefault((*affix, index), []).append((allomorph, index))
        of_place = np.zeros(tokens.places, np.intp)
        for number, places in enumerate(self.slots.values()):
            of_place[[allomorph.place + index for allomorph, index in places]] = number
        self.slot = of_place[tokens.place]

    def alternations(self) -> list[Ints]:
        """The sites of each set of segments that share slots, the best attested set first."""
        slots: dict[tuple[str, ...], list[int]] = {}
        evidence: Counter[tuple[str, ...]] = Counter()
        for number, places in enumerate(self.slots.values()):
            counts: Counter[str] = Counter()
            for allomorph, index in places:
                counts[allomorph.segments[index]] += allomorph.count
            members = tuple(sorted(s for s in counts if counts[s] > NOISE * counts.total()))
            if len(members) > 1:
                slots.setdefault(members, []).append(number)
                evidence[members] += counts.total() - max(counts.values())
        ranked = sorted((m for m in slots if evidence[m] > 1), key=lambda m: (-evidence[m], m))
        return [np.flatnonzero(np.isin(self.slot, slots[members])) for members in ranked]

    def errors(self, archiphoneme: Archiphoneme, sites: Ints) -> int:
        return int((archiphoneme.expected[self.tokens.positions[sites]] != self.heard[sites]).sum())

    def explained(self, sites: Ints, known: list[Archiphoneme]) -> bool:
        """Whether known archiphonemes cover the sites, as /Ar/ and /Hr/ do ar, er, ir and ur."""
        at, heard = self.tokens.positions[sites], self.heard[sites]
        errors = np.array([heard == heard, *(a.expected[at] != heard for a in known)]).all(0).sum()
        few = 3 * errors <= _listing_cost(heard, self.slot[sites])
        return bool(few and self.tolerance.bears(len(sites), errors))

    def best_account(self, sites: Ints, known: list[Harmony]) -> Account | None:
        """A rule must be productive, and briefer than any account that needs no rule."""
        # A root counts once, or a common loanword would outvote the rule.
        token = self.tokens.token[sites]
        root = self.tokens.words.root[self.tokens.rows[token]]
        sites = sites[np.sort(distinct_rows(root, self.tokens.inner[token], self.heard[sites])[0])]
        sites = sites[:: -(-len(sites) // SAMPLE)]
        suffixal = 2 * self.tokens.is_suffix[self.tokens.token[sites]].sum() >= len(sites)
        sides: tuple[Side, Side] = ("left", "right") if suffixal else ("right", "left")
        rival = self._rival_cost(sites)
        edge = ADVANTAGE if len(np.unique(self.slot[sites])) > 2 else LONE_ADVANTAGE
        cheapest, best = rival - 0.5, None
        for side in sides:
            if cheapest > 0.5:
                for cost, account in self._accounts(sites, side, side == sides[0], known):
                    productive = self.tolerance.productive(len(sites), len(sites) - account.errors)
                    if productive and cost < cheapest and edge * account.errors <= rival:
                        cheapest, best = cost, account
            if best and 10 * best.errors < len(sites):
                break
        return best

    def _accounts(
        self, sites: Ints, side: Side, inwards: bool, known: list[Harmony]
    ) -> list[tuple[float, Account]]:
        strings, tiers = self.tokens.strings, self.tiers
        codes, heard = np.unique(self.heard[sites], return_inverse=True)
        outcomes = strings.symbols.decode(codes)
        vowel = is_vowel(outcomes[0])
        windows = tiers.windows(strings, self.tokens.positions[sites], side)
        in_use = [rule.tier for rule in known if rule.side == side]
        candidates: list[NaturalClass] = list(
            dict.fromkeys([*tiers.promising(windows, heard, outcomes), *in_use])
        )
        found = []
        tallies = tiers.tally([tiers.mask(tier) for tier in candidates], windows, heard)
        for tier, counts in zip(candidates, tallies, strict=True):
            tally: Tally = {}
            for beside, outcome in np.argwhere(counts).tolist():
                heard_beside = tally.setdefault(tiers.segments.names[beside], {})
                heard_beside[outcomes[outcome]] = int(counts[beside, outcome])
            listable = inwards and tier != EVERYTHING and (vowel or tier_cost(tier) > 0)
            price = (0 if tier in in_use else 0.25 + tier_cost(tier)) + (0 if inwards else 1)
            for account in accounts(tally, tier, side, self.features, listable):
                found.append((price + account.cost, account))
        return found

    def _rival_cost(self, sites: Ints) -> float:
        """The cheapest of a form for each slot, for each neighbouring tag, or for C, V and #."""
        tokens, token = self.tokens, self.tokens.token[sites]
        names = tokens.strings.symbols.names
        kinds = np.array([0, *(1 + is_vowel(name) for name in names[1:])])
        around = (kinds[tokens.strings.codes[tokens.positions[sites] + step]] for step in (-1, 1))
        splits = (tokens.inner[token], tokens.outer[token], *around)
        return min(_listing_cost(self.heard[sites], by) for by in (self.slot[sites], *splits))


def _listing_cost(heard: Ints, part: Ints) -> int:
    """The errors of the commonest segment in each part, and 1 for each part that is unusual."""
    counts = np.zeros((part.max() + 1, heard.max() + 1), np.intp)
    np.add.at(counts, (part, heard), 1)
    most, usual = counts.max(axis=1), counts[:, counts.sum(axis=0).argmax()]
    return int(len(heard) - most.sum() + (most > usual).sum())
