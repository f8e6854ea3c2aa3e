"""Whether a rule is one of the `known_processes`.

A phonologist who hears [xlep] beside [xleba] does not invent final devoicing, but recognises it.
So a rule that is one of these is cheap (see `cost`), is tried first, and goes by its name.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import structs

from underform.grammar.known_processes import COMMON, COMMONEST
from underform.grammar.text.rules import read_rules
from underform.phonology.classes import NaturalClass
from underform.phonology.features import Features
from underform.phonology.ipa import is_vowel
from underform.phonology.rules import JUNCTURE, Case, Changed, Piece, Segment, Sound, Term
from underform.phonology.strings import BOUNDARY


class Process(NamedTuple):
    name: str
    case: Case
    #: Whether it is among the few that most languages have some of.
    commonest: bool


@cache
def processes() -> list[Process]:
    listed = [
        (name, rule, table is COMMONEST)
        for table in (COMMONEST, COMMON)
        for name, rules in (line.split(": ") for line in table.strip().splitlines())
        for rule in rules.split("; ")
    ]
    pairs = zip(listed, read_rules(rule for _, rule, _ in listed), strict=True)
    return [Process(name, rule.cases[0], commonest) for (name, _, commonest), rule in pairs]


class Recogniser:
    """Tells which processes a case is an instance of, given what a language's classes hold.

    >>> from underform import Model
    >>> grammar = Model.from_text("rules\\n  z → [−voi] / V _ #").grammar
    >>> [p.name for p in Recogniser(grammar.features).of(grammar.rules[0].cases[0])]
    ['final devoicing', 'coda devoicing']
    """

    def __init__(self, features: Features) -> None:
        self.features = features
        self.members = cache(self._members)

    def of(self, case: Case) -> Iterator[Process]:
        """An instance may ask for more than its process does, and change more, but never less."""
        around = case.environment
        for process in making(case.output, len(case.target)):
            general = process.case
            if (
                self.is_possible(process)
                and self._narrower(case.target, general.target)
                and self._narrower(around.right, general.environment.right)
                and self._narrower(around.left[::-1], general.environment.left[::-1])
            ):
                yield process

    def in_features(self, case: Case) -> Case:
        """One segment's change to another, as the values that differ: l → d is hardening."""
        match case.target, case.output:
            case [Sound(NaturalClass(only=[old], also=[]))], [Segment(new)]:
                if old in self.features.rows and new in self.features.rows:
                    names = self.features.differing([old, new])
                    values = tuple(self.features.value(new, name) + name for name in names)
                    return structs.replace(case, output=(Changed(values=values),))
        return case

    def is_possible(self, process: Process) -> bool:
        """Where no vowel is stressed, there is no reduction of the unstressed."""
        named = {value[1:] for sound in process.case.sounds for value in sound.among.values}
        return "hitone" not in named or bool(self.features.with_value("+hitone"))

    def _narrower(self, terms: Sequence[Term], general: Sequence[Term]) -> bool:
        if JUNCTURE not in general:
            terms = [term for term in terms if term != JUNCTURE]
        return len(terms) >= len(general) and all(map(self._within, terms, general))

    def _within(self, term: Term, general: Term) -> bool:
        if not (isinstance(term, Sound) and isinstance(general, Sound)):
            return term == general
        members = self.members(term.among)
        return (
            bool(members)
            and members <= self.members(general.among)
            and _varying(term) >= _varying(general)
            and bool(term.index) >= bool(general.index)
        )

    def _members(self, among: NaturalClass) -> frozenset[str]:
        symbols = {BOUNDARY, *self.features.rows, *self.features.archiphonemes}
        return frozenset(among.extension(self.features, symbols))


@lru_cache(maxsize=4096)
def making(output: tuple[Piece, ...], targets: int) -> list[Process]:
    """The processes that turn this many segments into such an output."""
    return [
        p
        for p in processes()
        if (len(p.case.target), len(p.case.output)) == (targets, len(output))
        and all(_does(*pieces, not targets) for pieces in zip(output, p.case.output, strict=True))
    ]


def _does(piece: Piece, general: Piece, inserted: bool) -> bool:
    if isinstance(piece, Changed) and isinstance(general, Changed):
        gives = {*piece.values} >= {*general.values} and _varying(piece) >= _varying(general)
        return gives and piece.index == general.index
    if inserted and general == Segment("ə"):
        return isinstance(piece, Segment) and is_vowel(piece.symbol)
    return piece == general


def _varying(sound: Sound | Changed) -> set[str]:
    return {variable.feature for variable in sound.variables}
