"""The symbols that name morphs, and so tell rules of tags and marks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, product

from msgspec import structs

from underform.grammar.foma.syntax import symbol, union
from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import Affix, Exponent, Root
from underform.phonology.rules import ANY_TAG, SIDES, Condition, Side, Tags
from underform.stem import STEM

#: The marks of a root, and the rules that it resists.
Kind = tuple[frozenset[str], frozenset[str]]
PLAIN: Kind = (frozenset(), frozenset())
#: Each one doubles the entries of the prefix.
MOST_ASSUMPTIONS = 4


def kind_of(root: Root) -> Kind:
    return frozenset(root.marks), frozenset(root.resists)


@dataclass(frozen=True)
class Entry:
    """The forms of an affix on one side of the root, each under its name, the first to fit first.

    A prefix whose form depends on the suffixes has an entry for each thing that it may assume of
    them. Flags check that when the net is used, for otherwise it would hold the roots many times.
    """

    tag: str
    side: Side
    assumed: dict[Tags, bool]
    exponents: dict[str, Exponent]


class MorphNames:
    """Each form of an affix has a symbol, and so has each kind of root. No tag holds a hyphen."""

    def __init__(self, grammar: Grammar, roots: Iterable[Root]) -> None:
        kinds = dict.fromkeys([PLAIN, *map(kind_of, roots)])
        self.stems = dict(zip(kinds, _names(STEM), strict=False))
        self.entries = [e for tag, affix in grammar.affixes.items() for e in _entries(tag, affix)]

    def on(self, side: Side) -> list[Entry]:
        return [entry for entry in self.entries if entry.side == side]

    def tagged(self, tag: str) -> str:
        if tag in (STEM, ANY_TAG):
            return "Name" if tag == ANY_TAG else "Stem"
        return union(name for entry in self.entries if entry.tag == tag for name in entry.exponents)

    def marked(self, mark: str) -> str:
        return union(name for (marks, _), name in self.stems.items() if mark in marks)

    def resisting(self, rule: str) -> list[str]:
        return [name for (_, resisted), name in self.stems.items() if rule in resisted]


def _names(tag: str) -> Iterator[str]:
    return (symbol(f"[{tag}-{number}]" if number > 1 else f"[{tag}]") for number in count(1))


def _entries(tag: str, affix: Affix) -> Iterator[Entry]:
    names = _names(tag)
    for side in SIDES:
        conditions = (c for exponent in affix.on(side) for c in exponent.environment.conditions)
        facts = dict.fromkeys(filter(None, map(_of_suffixes, conditions)) if side == "left" else ())
        asked = list(facts)[:MOST_ASSUMPTIONS]
        for answers in product([True, False], repeat=len(asked)):
            assumed = dict(zip(asked, answers, strict=True))
            possible = filter(None, (_assuming(exponent, assumed) for exponent in affix.on(side)))
            if exponents := Affix(tuple(possible)).on(side):
                named = {name: exponent for exponent, name in zip(exponents, names, strict=False)}
                yield Entry(tag, side, assumed, named)


def _of_suffixes(condition: Condition) -> Tags | None:
    if isinstance(condition, Tags) and condition.relation == "root before":
        return structs.replace(condition, negated=False)
    return None


def _assuming(exponent: Exponent, assumed: dict[Tags, bool]) -> Exponent | None:
    """Without the conditions that are assumed to hold. None if one is assumed to fail."""
    left = []
    for condition in exponent.environment.conditions:
        if (fact := _of_suffixes(condition)) is None or fact not in assumed:
            left.append(condition)
        elif assumed[fact] != (fact == condition):
            return None
    environment = structs.replace(exponent.environment, conditions=tuple(left))
    return structs.replace(exponent, environment=environment)
