"""Whether the parts of a grammar fit together, as they may not once a file has been edited."""

from collections.abc import Iterable, Iterator

from underform.learning.grammar import Grammar
from underform.phonology.classes import NaturalClass
from underform.phonology.features import Features
from underform.phonology.harmony import Harmony
from underform.phonology.ipa import segments
from underform.phonology.junctures import AFFIX, REACH, SLOTS, Condition
from underform.phonology.rewrites import AFFIX_EDGE, COPY, SAME, WITHOUT


def inconsistencies(grammar: Grammar) -> Iterator[str]:
    features = grammar.features
    for symbol, row in features.rows.items():
        if len(row) != len(features.names) or len(segments(symbol)) != 1:
            yield f"the features of {symbol!r} do not match the header"
    for name, members in features.archiphonemes.items():
        if not members or not features.rows.keys() >= set(members):
            yield f"the members of {name} have no features"
    yield from _unknown((f for affix in grammar.affixes.values() for f in affix.forms), features)
    yield from _bad_conditions(
        (c for a in grammar.alternants for c in a.conditions), features, AFFIX
    )
    for rule in grammar.rewrites:
        if not -REACH <= rule.site <= AFFIX_EDGE:
            yield f"a rule has the site {rule.site}"
        yield from _unknown(
            (s for s in segments(rule.becomes) if s[0] not in SAME + COPY + WITHOUT), features
        )
        yield from _bad_conditions(rule.conditions, features)
    for harmony in grammar.harmonies:
        yield from _bad_harmony(harmony, features)
    for entries in grammar.listed.values():
        if any(tags.count("-") != morphs.count("-") for tags, morphs in entries.items()):
            yield "the morphs and tags of a listed word do not pair up"
    yield from _unknown(
        (m for e in grammar.listed.values() for word in e.values() for m in word.split("-")),
        features,
    )


def _unknown(forms: Iterable[str], features: Features) -> Iterator[str]:
    for symbol in sorted({symbol for form in set(forms) for symbol in segments(form)}):
        if symbol not in features:
            yield f"{symbol!r} has no features"


def _bad_class(natural: NaturalClass, features: Features) -> Iterator[str]:
    return (f"{v} is not a feature value" for v in natural.values if v[1:] not in features.names)


def _bad_conditions(
    conditions: Iterable[Condition], features: Features, barred: tuple[str, ...] = ()
) -> Iterator[str]:
    for condition in conditions:
        if condition.slot not in SLOTS or condition.slot in barred:
            yield f"a condition is on {condition.slot!r}"
        yield from _bad_class(condition.among, features)


def _bad_harmony(rule: Harmony, features: Features) -> Iterator[str]:
    yield from _bad_class(rule.tier, features)
    cases = [(t, s, beside) for t, own in rule.cases.items() for s, beside in own.items()]
    outcomes = [*rule.defaults.items(), *((target, outcome) for target, outcome, _ in cases)]
    if (
        not (rule.features or cases)
        or not features.archiphonemes.keys() >= {*rule.targets}
        or not {*features.names} >= {*rule.features}
        or not features.rows.keys() >= {*rule.exceptions.values()}
        or any(outcome not in features.members(target) for target, outcome in outcomes)
    ):
        yield "a harmony rule names a segment or feature that it cannot use"
