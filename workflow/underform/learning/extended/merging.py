"""Stating as one case what was found segment by segment: p → b, t → d and k → ɡ are voicing."""

from dataclasses import replace

from msgspec import structs

from underform.grammar.grammar import Grammar
from underform.learning.extended.thresholds import MOST_TARGET_VALUES
from underform.learning.search.classes import cheapest_classes
from underform.phonology.classes import NaturalClass
from underform.phonology.features import Features
from underform.phonology.rules import Case, Changed, Respectively, Segment, Sound


def with_cases_merged(grammar: Grammar, inventory: list[str]) -> Grammar:
    """It derives just what it did, from the sounds that have been heard.

    >>> from underform import Model
    >>> from underform.grammar.text.notation import case_notation
    >>> text = "cyclic rules\\n  lenition:\\n    p → b / _ + V\\n    t → d / _ + V"
    >>> (rule,) = with_cases_merged(Model.from_text(text).grammar, [*"abdpt"]).cyclic
    >>> [case_notation(case) for case in rule.cases]
    ['[−voi] → [+voi] / _ + V']
    """
    cyclic = (
        structs.replace(rule, cases=_merged(rule.cases, grammar.features, inventory))
        for rule in grammar.cyclic
    )
    return replace(grammar, cyclic=tuple(cyclic))


def _merged(cases: tuple[Case, ...], features: Features, inventory: list[str]) -> tuple[Case, ...]:
    # The first case of each group, with what each segment becomes in the whole group.
    groups: list[tuple[Case, dict[str, str]]] = []
    for case in cases:
        change = substitution(case)
        at = _group_to_join(case, change, groups, features) if change else None
        if at is None:
            groups.append((case, change))
        else:
            first, changes = groups[at]
            groups[at] = first, changes | {old: change[old] for old in change if old not in changes}
    return tuple(
        _general(case, changes, features, inventory) if len(changes) > 1 else case
        for case, changes in groups
    )


def _group_to_join(
    case: Case,
    change: dict[str, str],
    groups: list[tuple[Case, dict[str, str]]],
    features: Features,
) -> int | None:
    """The latest with its environment. It cannot go ahead of one that competes for its segment."""
    for at in reversed(range(len(groups))):
        other, changes = groups[at]
        if changes and other.environment == case.environment:
            return at
        if not other.target or change.keys() & changes:
            return None
        if other.target[0].among.extension(features, change):
            return None
    return None


def substitution(case: Case) -> dict[str, str]:
    """The one segment that a case open to all roots turns into another, if that is what it does."""
    match case.target, case.output:
        case (Sound(among),), (Segment(new),) if (
            len(among.named) == 1 and not case.environment.marks
        ):
            return {among.named[0]: new}
        case _:
            return {}


def _general(case: Case, changes: dict[str, str], features: Features, inventory: list[str]) -> Case:
    """A change of one feature in a natural class if it is one, and otherwise two lists."""
    listed = NaturalClass.of(changes)
    first, *others = (
        {name: features.value(new, name) for name in features.differing([old, new])}
        for old, new in changes.items()
    )
    is_one_feature = len(first) == 1 and all(change == first for change in others)
    if not is_one_feature or not {*changes} <= {*inventory}:
        output = Respectively(tuple(changes[old] for old in listed.named))
        return Case((Sound(listed),), (output,), case.environment)
    natural = cheapest_classes(features, inventory, MOST_TARGET_VALUES)
    symbols = [*inventory, *features.archiphonemes]
    among = next(
        (kind for kind in natural if {*kind.extension(features, symbols)} == {*changes}), listed
    )
    values = tuple(value + name for name, value in first.items())
    return Case((Sound(among),), (Changed(values=values),), case.environment)
