"""Stating, as briefly as possible, how a neighbour decides among alternating segments."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from underform.grammar import cost
from underform.grammar.pricing.harmony import archiphoneme_bits, harmony_bits
from underform.grammar.shorthand.harmony import Harmony
from underform.grammar.shorthand.marks import Marks
from underform.grammar.shorthand.word_level import WordLevel
from underform.learning.extended.thresholds import (
    FEW_FOR_A_MEMBER,
    MOST_CONSONANT_COPIES,
    MOST_CONSONANT_FEATURES,
    MOST_OVERRULED,
)
from underform.phonology.classes import NaturalClass
from underform.phonology.features import Features
from underform.phonology.ipa import is_vowel
from underform.phonology.rules import Side
from underform.phonology.strings import BOUNDARY

#: For each neighbour, how often each outcome is heard beside it.
Tally = dict[str, dict[str, int]]


@dataclass(frozen=True)
class Account:
    """A harmony rule whose target has no name yet."""

    members: tuple[str, ...]
    rule: Harmony
    default: str
    #: Each neighbour met, and its outcome if the features do not give it.
    cases: dict[str, str | None]
    errors: int = 0

    def named(self, target: str, features: Features) -> Harmony:
        """The rule, with `target` for its archiphoneme."""
        listed: dict[str, tuple[str, ...]] = {}
        if any(self.cases.values()):
            for segment in self.rule.tier.extension(features, features.rows):
                if outcome := self.cases[self._most_like(segment, features)]:
                    listed[outcome] = (*listed.get(outcome, ()), segment)
        cases = {target: dict(sorted(listed.items()))} if listed else {}
        return replace(self.rule, targets=(target,), cases=cases, defaults={target: self.default})

    def _most_like(self, segment: str, features: Features) -> str:
        """A neighbour not yet met does as the most similar one met."""

        def unlikeness(met: str) -> tuple[bool, bool, int]:
            return met != segment, met[0] != segment[0], features.distance(met, segment)

        return min(self.cases, key=unlikeness)

    def bits(self, features: Features, stated: Collection[NaturalClass]) -> float:
        """The archiphoneme, its rule and a mark for each error. `stated` are the tiers in use."""
        name, features = features.name_of(self.members)
        rules = WordLevel(features, Marks(), None).in_order([self.named(name, features)])
        rule_bits = harmony_bits((case for rule in rules for case in rule.cases), stated)
        return archiphoneme_bits(self.members, features) + rule_bits + cost.MARK * self.errors


def accounts(
    tally: Tally, tier: NaturalClass, side: Side, features: Features, listable: bool
) -> Iterator[Account]:
    """By agreement or disagreement in features and, if `listable`, by a plain list of cases.

    The Turkish plural has a after a and u, and e after e and i. One feature says it all:

    >>> from underform.dataset.features import panphon
    >>> from underform.phonology.classes import VOWELS
    >>> tally = {"a": {"a": 5}, "u": {"a": 3}, "e": {"e": 4}, "i": {"e": 2}}
    >>> account = next(accounts(tally, VOWELS, "left", panphon().of("aeiu"), listable=True))
    >>> account.members, account.rule.features, account.errors
    (('a', 'e'), ('back',), 0)
    """
    usual = {beside: max(sorted(heard), key=heard.__getitem__) for beside, heard in tally.items()}
    members = _members(tally, usual)
    if len(members) < 2:
        return
    is_consonant = not is_vowel(members[0])
    copies = sum(outcome == beside for beside, outcome in usual.items())
    if is_consonant and copies > MOST_CONSONANT_COPIES:
        listable = False
    for agree in (True, False):
        spreading = _spreading(tally, members, features, agree)
        if not spreading or (is_consonant and len(spreading) > MOST_CONSONANT_FEATURES):
            continue
        rule = Harmony((), tier, side, spreading, agree)
        account = _complete(rule, _closure(members, spreading, features), tally, features, listable)
        if _overruled(account, tally) < MOST_OVERRULED * _tokens(tally, tally):
            yield account
    if listable:
        yield _complete(Harmony((), tier, side), members, tally, features, listable)


def _tokens(tally: Tally, neighbours: Iterable[str]) -> int:
    return sum(sum(tally[beside].values()) for beside in neighbours)


def _members(tally: Tally, usual: dict[str, str]) -> tuple[str, ...]:
    """The segments that are usual beside some neighbour, less any that may be a slip."""
    support: Counter[str] = Counter()
    for beside, outcome in usual.items():
        support[outcome] += tally[beside][outcome]
    are_few = _tokens(tally, tally) < FEW_FOR_A_MEMBER
    return tuple(sorted(member for member, count in support.items() if count > 1 or are_few))


def _overruled(account: Account, tally: Tally) -> int:
    """The tokens whose outcome is given by a list, and by neither the features nor the default."""
    cases = account.cases
    return _tokens(tally, (b for b in cases if cases[b] not in (None, account.default)))


def _spreading(
    tally: Tally, members: tuple[str, ...], features: Features, agree: bool
) -> tuple[str, ...]:
    """Enough features to tell the members apart, the most faithfully (mis)copied first.

    There are none unless one of them is copied in most of the tokens.
    """
    copied = _times_copied(tally, features.differing(members), features, agree)
    if 2 * max(copied.values(), default=0) <= _tokens(tally, tally.keys() - {BOUNDARY}):
        return ()

    def kinds_of_member(names: list[str]) -> int:
        return len({tuple(features.value(member, name) for name in names) for member in members})

    kept: list[str] = []
    kinds = 1
    for name in sorted(copied, key=lambda name: -copied[name]):
        if (more := kinds_of_member([*kept, name])) > kinds:
            kept.append(name)
            kinds = more
        if kinds == len(members):
            return tuple(sorted(kept))
    return ()


def _times_copied(
    tally: Tally, names: Iterable[str], features: Features, agree: bool
) -> dict[str, int]:
    """For each feature, the tokens that have their neighbour's value, or else its opposite."""
    wanted = {"++", "--"} if agree else {"+-", "-+"}
    pairs = [
        (features.rows[beside], features.rows[outcome], count)
        for beside in tally.keys() - {BOUNDARY}
        for outcome, count in tally[beside].items()
    ]
    copied = {}
    for name in names:
        at = features.names.index(name)
        copied[name] = sum(n for trigger, target, n in pairs if trigger[at] + target[at] in wanted)
    return copied


def _closure(
    members: tuple[str, ...], spreading: tuple[str, ...], features: Features
) -> tuple[str, ...]:
    """Add the segments that the features predict but that no word has shown yet."""
    by_values: dict[tuple[str, ...], str] = {}
    for segment in (*members, *features.matching(features.shared(members))):
        by_values.setdefault(tuple(features.value(segment, name) for name in spreading), segment)
    return tuple(sorted(by_values.values()))


def _complete(
    rule: Harmony, members: tuple[str, ...], tally: Tally, features: Features, listable: bool
) -> Account:
    """Add a default, and a case for each neighbour that the features get wrong."""
    by_features = rule.by_features(members, features)
    default = _default(members, tally, by_features)
    # Where a list is barred, a neighbour can still block the rule.
    options = members if listable else (default,)
    cases: dict[str, str | None] = {}
    for beside in sorted(tally.keys() - {BOUNDARY}):
        heard = tally[beside]
        best = max(options, key=lambda member: heard.get(member, 0))
        gain = heard.get(best, 0) - heard.get(by_features.get(beside, default), 0)
        # Where the features are sometimes right, one more token is too little to overrule them.
        margin = 1 if by_features.get(beside) in heard else 0
        cases[beside] = best if gain > margin or not rule.features else None
    right = sum(
        heard.get(cases.get(beside) or by_features.get(beside, default), 0)
        for beside, heard in tally.items()
    )
    return Account(members, rule, default, cases, errors=_tokens(tally, tally) - right)


def _default(members: tuple[str, ...], tally: Tally, by_features: dict[str, str]) -> str:
    """The member heard with no neighbour, or else where the features fail, or else most often."""

    def claim(member: str) -> tuple[int, int, int]:
        beyond_features = everywhere = 0
        for beside, heard in tally.items():
            count = heard.get(member, 0)
            beyond_features += max(0, count - heard.get(by_features.get(beside, ""), 0))
            everywhere += count
        return tally.get(BOUNDARY, {}).get(member, 0), beyond_features, everywhere

    return max(members, key=claim)
