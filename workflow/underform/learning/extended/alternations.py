"""Finding the archiphonemes of a language, and the harmony rules that fill them."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from underform.learning.extended.agreement import TARGET, Account, Tally, accounts
from underform.learning.extended.tier_search import Tiers, tier_cost
from underform.learning.extended.tokens import Allomorph, Tokens
from underform.learning.tolerance import Tolerance
from underform.phonology.classes import EVERYTHING, NaturalClass
from underform.phonology.features import Features
from underform.phonology.forms import Ints, Strings
from underform.phonology.harmony import CodedHarmony, Harmony, Side, neighbours
from underform.phonology.ipa import is_vowel

#: A segment rarer than this in its slot is taken for noise.
NOISE = 0.03
#: The search looks at no more tokens of one alternation than this.
SAMPLE = 500


@dataclass(frozen=True)
class Archiphoneme:
    name: str
    members: tuple[str, ...]
    rule: Harmony
    #: At each position of the learned words: the neighbour, and what the rule makes of it.
    beside: Ints
    expected: Ints


def find_archiphonemes(
    tokens: Tokens, features: Features, tolerance: Tolerance
) -> tuple[list[Archiphoneme], Features]:
    """Take the alternations in order of their evidence, and keep those that a rule explains."""
    search = _Search(tokens, features, tolerance)
    found: list[tuple[Archiphoneme, Ints]] = []
    for sites in search.alternations():
        if search.explained(sites, [known for known, _ in found]):
            continue
        if account := search.best_account(sites, [known.rule for known, _ in found]):
            if any(known.members == account.members for known, _ in found):
                continue
            name, features = features.name_of(account.members)
            new = _archiphoneme(name, account, tokens.strings, features)
            found = [(a, at) for a, at in found if search.errors(new, at) > search.errors(a, at)]
            found.append((new, sites))
    attested = [known for known, _ in found]
    return _with_analogues(attested, tokens, features)


def _with_analogues(
    attested: list[Archiphoneme], tokens: Tokens, features: Features
) -> tuple[list[Archiphoneme], Features]:
    """Where d and t alternate in [voice], so may any other two consonants that differ in it."""
    inventory, found = tokens.words.inventory, list(attested)
    for model in (a for a in attested if len(a.rule.features) == 1 and not a.rule.cases):
        local, vowel = model.rule.tier == EVERYTHING, is_vowel(model.members[0])
        edge = 0 if model.rule.side == "left" else -1
        heard = {
            s for a in tokens.allomorphs for s in (a.segments[edge:][:1] if local else a.segments)
        }
        for pair in combinations((s for s in inventory if is_vowel(s) == vowel), 2):
            if (
                heard.intersection(pair)
                and features.distance(*pair) == 1
                and features.differing(pair) == model.rule.features
                and not any({*pair} & {*known.members} for known in found if len(known.members) < 5)
            ):
                default = features.value(model.rule.defaults[model.name], *model.rule.features)
                usual = max(pair, key=lambda s: features.value(s, *model.rule.features) == default)
                account = Account(pair, replace(model.rule, defaults={TARGET: usual}), 0, 0)
                name, features = features.name_of(pair)
                found.append(_archiphoneme(name, account, tokens.strings, features))
    return found, features


def _archiphoneme(
    name: str, account: Account, strings: Strings, features: Features
) -> Archiphoneme:
    draft = account.rule
    rule = replace(
        draft,
        targets=(name,),
        cases={name: draft.cases[TARGET]} if draft.cases else {},
        defaults={name: draft.defaults[TARGET]},
    )
    coded = CodedHarmony(rule, features, strings.symbols)
    inside = np.arange(len(strings.codes) - 1)
    beside = neighbours(coded.tier[strings.codes], inside, rule.side)
    expected = coded.table[strings.symbols.add(name), strings.codes[beside]]
    return Archiphoneme(name, account.members, rule, beside, expected)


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
        sites = sites[:: -(-len(sites) // SAMPLE)]
        suffixal = 2 * self.tokens.is_suffix[self.tokens.token[sites]].sum() >= len(sites)
        sides: tuple[Side, Side] = ("left", "right") if suffixal else ("right", "left")
        cheapest, best = self._rival_cost(sites), None
        for side in sides:
            if cheapest > 1:
                for cost, account in self._accounts(sites, side, side == sides[0], known):
                    productive = self.tolerance.productive(len(sites), len(sites) - account.errors)
                    if productive and cost < cheapest:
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
            dict.fromkeys([*tiers.promising(windows, heard, vowel), *in_use])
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
        """The cheapest of: a form for each slot, or for each neighbouring tag, or for C, V and #."""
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


def merge_rules(archiphonemes: list[Archiphoneme], features: Features) -> list[Harmony]:
    """One rule for all the targets on one tier, where joining them changes no outcome."""
    merged: list[Harmony] = []
    for rule in (archiphoneme.rule for archiphoneme in archiphonemes):
        for index, other in enumerate(merged):
            joint = replace(
                other,
                targets=tuple(sorted(other.targets + rule.targets)),
                features=tuple(sorted({*other.features, *rule.features})),
                cases=other.cases | rule.cases,
                defaults=other.defaults | rule.defaults,
            )
            if (other.tier, other.side) == (rule.tier, rule.side) and all(
                joint.outcomes(target, features) == part.outcomes(target, features)
                for part in (other, rule)
                for target in part.targets
            ):
                merged[index] = joint
                break
        else:
            merged.append(rule)
    return merged
