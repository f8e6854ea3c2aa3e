"""Stating, as briefly as possible, how a neighbour decides among alternating segments."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from underform.grammar import cost
from underform.grammar.pricing.harmony import archiphoneme_bits, harmony_bits
from underform.grammar.shorthand.harmony import Harmony
from underform.grammar.shorthand.marks import Marks
from underform.grammar.shorthand.word_level import WordLevel
from underform.learning.extended.thresholds import MOST_CONSONANT_COPIES, MOST_CONSONANT_FEATURES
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
        """A neighbour not yet met does as the most similar one met."""
        stated: dict[str, tuple[str, ...]] = {}
        listing = any(self.cases.values())
        for segment in self.rule.tier.extension(features, features.rows) if listing else ():
            unlike = {
                s: (s != segment, s[0] != segment[0], features.distance(s, segment))
                for s in self.cases
            }
            if outcome := self.cases[min(unlike, key=unlike.__getitem__)]:
                stated[outcome] = (*stated.get(outcome, ()), segment)
        cases = {target: dict(sorted(stated.items()))} if stated else {}
        return replace(self.rule, targets=(target,), cases=cases, defaults={target: self.default})

    def bits(self, features: Features, stated: Collection[NaturalClass]) -> float:
        """The archiphoneme, its rule and a mark for each error. `stated` are the tiers in use."""
        name, features = features.name_of(self.members)
        rules = WordLevel(features, Marks(), None).in_order([self.named(name, features)])
        rule_bits = harmony_bits((case for rule in rules for case in rule.cases), stated)
        return archiphoneme_bits(self.members, features) + rule_bits + cost.MARK * self.errors


def accounts(
    tally: Tally, tier: NaturalClass, side: Side, features: Features, listable: bool
) -> Iterator[Account]:
    """By agreement or disagreement in features and, if `listable`, by a plain list of cases."""
    usual = {beside: max(sorted(heard), key=heard.__getitem__) for beside, heard in tally.items()}
    total = sum(sum(heard.values()) for heard in tally.values())
    wins = {s: sum(tally[b][s] for b in usual if usual[b] == s) for s in sorted({*usual.values()})}
    members = tuple(s for s, count in wins.items() if count > 1 or total < 20)
    if len(members) < 2:
        return
    copies = sum(usual[beside] == beside for beside in usual)
    listable &= is_vowel(members[0]) or copies <= MOST_CONSONANT_COPIES
    for agree in (True, False):
        spreading = _spreading(tally, members, features, agree)
        if spreading and (is_vowel(members[0]) or len(spreading) <= MOST_CONSONANT_FEATURES):
            rule, whole = (
                Harmony((), tier, side, spreading, agree),
                _closure(members, spreading, features),
            )
            account = _complete(rule, whole, tally, features, listable)
            odd = (
                b for b, outcome in account.cases.items() if outcome not in (None, account.default)
            )
            # Features that a list overrules this often are not what is at work.
            if 4 * sum(sum(tally[beside].values()) for beside in odd) < total:
                yield account
    if listable:
        yield _complete(Harmony((), tier, side), members, tally, features, listable)


def _spreading(
    tally: Tally, members: tuple[str, ...], features: Features, agree: bool
) -> tuple[str, ...]:
    """Enough features to tell the members apart, the most faithfully (mis)copied first."""
    rows, wanted = features.rows, {"++", "--"} if agree else {"+-", "-+"}
    pairs = [(rows[b], rows[s], n) for b in tally.keys() - {BOUNDARY} for s, n in tally[b].items()]
    columns = map(features.names.index, features.differing(members))
    copied = {i: sum(n for b, s, n in pairs if b[i] + s[i] in wanted) for i in columns}
    if 2 * max(copied.values(), default=0) <= sum(n for _, _, n in pairs):
        return ()
    kept, told = [], dict.fromkeys(members, "")
    for column in sorted(copied, key=lambda i: -copied[i]):
        finer = {member: signs + rows[member][column] for member, signs in told.items()}
        if len({*finer.values()}) > len({*told.values()}):
            kept.append(features.names[column])
            told = finer
    return tuple(sorted(kept)) if len({*told.values()}) == len(members) else ()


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
    given = rule.by_features(members, features)

    def gain(beside: str, outcome: str, otherwise: str = "") -> int:
        return tally[beside].get(outcome, 0) - tally[beside].get(given.get(beside, otherwise), 0)

    def as_default(outcome: str) -> tuple[int, ...]:
        alone = tally.get(BOUNDARY, {}).get(outcome, 0)
        gains = sum(max(0, gain(beside, outcome)) for beside in tally)
        return alone, gains, sum(heard.get(outcome, 0) for heard in tally.values())

    default, listed = max(members, key=as_default), {}
    met = sorted(tally.keys() - {BOUNDARY})
    for beside in met:
        # Where a list is barred, a neighbour can still block the rule.
        best = max(members if listable else [default], key=lambda s: gain(beside, s, default))
        if gain(beside, best, default) > (given.get(beside) in tally[beside]) or not rule.features:
            listed[beside] = best
    decided = given | listed
    errors = sum(sum(h.values()) - h.get(decided.get(b, default), 0) for b, h in tally.items())
    cases = {beside: listed.get(beside) for beside in met}
    return Account(members, rule, default, cases, errors)
