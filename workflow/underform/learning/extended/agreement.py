"""Stating, as briefly as possible, how a neighbour decides among alternating segments."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from underform.phonology.classes import NaturalClass
from underform.phonology.features import Features
from underform.phonology.forms import BOUNDARY
from underform.phonology.harmony import Harmony, Side
from underform.phonology.ipa import is_vowel

#: The target's name until the rule is accepted.
TARGET = "?"
#: What it costs, in wrong predictions, to say what one neighbour does.
CASE_COST = 0.75
#: The same for each feature that alternates but does not spread. Many suggest a coincidence.
IDLE_FEATURE_COST = 0.2
MOST_CONSONANT_FEATURES = 3

#: For each neighbour, how often each outcome is heard beside it.
Tally = dict[str, dict[str, int]]


@dataclass(frozen=True)
class Account:
    members: tuple[str, ...]
    rule: Harmony
    errors: int
    cost: float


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
    bare = Harmony((TARGET,), tier, side)
    for agree in (True, False):
        spreading = _spreading(tally, members, features, agree)
        # A total copy of a consonant is left to the rewrite rules.
        if spreading and (is_vowel(members[0]) or len(spreading) <= MOST_CONSONANT_FEATURES):
            rule = replace(bare, features=spreading, agree=agree)
            whole = _closure(members, spreading, features)
            account = _complete(rule, whole, tally, features, listable)
            overridden = account.rule.cases.get(TARGET, {})
            odd = [
                b
                for s, own in overridden.items()
                if s != account.rule.defaults[TARGET]
                for b in own
            ]
            if 4 * sum(sum(tally.get(beside, {}).values()) for beside in odd) < total:
                yield account
    if listable:
        yield _complete(bare, members, tally, features, listable)


def _spreading(
    tally: Tally, members: tuple[str, ...], features: Features, agree: bool
) -> tuple[str, ...]:
    """Enough features to tell the members apart, the most faithfully (mis)copied first."""
    names = features.differing(members)
    columns = [features.names.index(name) for name in names]
    pairs = [(b, s, n) for b, heard in tally.items() if b != BOUNDARY for s, n in heard.items()]
    wanted = {"++", "--"} if agree else {"+-", "-+"}
    copied = [
        sum(n for b, s, n in pairs if features.rows[b][i] + features.rows[s][i] in wanted)
        for i in columns
    ]
    if 2 * max(copied, default=0) <= sum(n for _, _, n in pairs):
        return ()
    kept, told = [], dict.fromkeys(members, "")
    for index in np.argsort(np.negative(copied), kind="stable"):
        finer = {
            member: own + features.rows[member][columns[index]] for member, own in told.items()
        }
        if len({*finer.values()}) > len({*told.values()}):
            kept.append(names[index])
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
    given = rule.outcomes(TARGET, replace(features, archiphonemes={TARGET: members}))

    def gain(beside: str, outcome: str, otherwise: str = "") -> int:
        return tally[beside].get(outcome, 0) - tally[beside].get(given.get(beside, otherwise), 0)

    def as_default(outcome: str) -> tuple[int, ...]:
        alone = tally.get(BOUNDARY, {}).get(outcome, 0)
        gains = sum(max(0, gain(beside, outcome)) for beside in tally)
        return alone, gains, sum(heard.get(outcome, 0) for heard in tally.values())

    default = max(members, key=as_default)
    cases = {}
    for beside in tally.keys() - {BOUNDARY}:
        # A bare list on no tier would say nothing that a rewrite rule cannot say better.
        best = max(members if listable else [default], key=lambda s: gain(beside, s, default))
        borne_out = given.get(beside) in tally[beside]
        if gain(beside, best, default) > borne_out or not rule.features:
            cases[beside] = best
    decided = given | cases
    errors = sum(sum(h.values()) - h.get(decided.get(b, default), 0) for b, h in tally.items())
    unexplained = len(features.differing(members)) - len(rule.features) if rule.features else 0
    cost = (
        errors
        + CASE_COST * len({beside[0] for beside in cases})
        + IDLE_FEATURE_COST * unexplained
        + 0.25 * (not rule.agree)
    )
    stated = _generalise(cases, tally, rule.tier, features)
    rule = replace(rule, cases={TARGET: stated} if stated else {}, defaults={TARGET: default})
    return Account(members, rule, errors, cost)


def _generalise(
    cases: dict[str, str], tally: Tally, tier: NaturalClass, features: Features
) -> dict[str, tuple[str, ...]]:
    """A neighbour not yet met does as the most similar one met."""
    met = sorted(tally.keys() - {BOUNDARY})
    stated: dict[str, tuple[str, ...]] = {}
    for segment in tier.extension(features, features.rows) if cases else ():
        like = min(
            met, key=lambda s: (s != segment, s[0] != segment[0], features.distance(s, segment))
        )
        if like in cases:
            stated[cases[like]] = (*stated.get(cases[like], ()), segment)
    return dict(sorted(stated.items()))
