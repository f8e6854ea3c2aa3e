"""One side of an environment as a regular expression, to be read with `Skip` ignored."""

from collections.abc import Sequence
from dataclasses import dataclass

from underform.grammar.foma.instances import Values, matching
from underform.grammar.foma.inventory import Inventory, Symbols
from underform.grammar.foma.syntax import EMPTY, UnexportableError, row, union
from underform.phonology.rules import Boundary, OneOf, Repeat, Sound, Syllable, Term
from underform.phonology.strings import BOUNDARY

_BOUNDARIES = {"+": "Plus", ".": "Dot", "Stem+": "RootEnd", "+Stem": "Stem"}

#: What must come before the next segment: boundaries, in any order, and perhaps the word's edge.
Due = frozenset[str]
#: The ways of reading the terms so far, by what is then due.
Readings = dict[Due, list[str]]


def has_syllables(terms: Sequence[Term]) -> bool:
    def has(term: Term) -> bool:
        match term:
            case Repeat(inner):
                return has_syllables(inner)
            case OneOf(alternatives):
                return any(map(has_syllables, alternatives))
        return term in (Syllable(), Boundary("."))

    return any(map(has, terms))


@dataclass(frozen=True)
class ContextWriter:
    inventory: Inventory
    values: Values
    hidden: Symbols
    #: Whether syllable boundaries are marked. They are never skipped, for σ must have none inside.
    syllabified: bool
    leftwards: bool
    #: The sound to be pointed out as the `Source`, by identity.
    source: Sound | None = None

    def regex(self, terms: Sequence[Term]) -> str:
        """Yokuts inserts a vowel before C {C, #}, and that side is written like this:

        >>> from underform import Model
        >>> grammar = Model.from_text("roots\\n  ʔilk\\nrules\\n  ∅ → i / C _ C {C, #}").grammar
        >>> inventory = Inventory(grammar.features, "ʔilk")
        >>> writer = ContextWriter(inventory, {}, Symbols(), syllabified=False, leftwards=False)
        >>> print(writer.regex(grammar.rules[0].cases[0].environment.right))
        [[k | l | ʔ] [k | l | ʔ] | [k | l | ʔ] Edge]
        """
        readings = self._terms(terms, {Due(): [EMPTY]})
        ends = [self._then(self._either(ways), self._last(due)) for due, ways in readings.items()]
        return self._either(ends)

    def _terms(self, terms: Sequence[Term], readings: Readings) -> Readings:
        for term in terms[::-1] if self.leftwards else terms:
            match term:
                case Sound():
                    readings = self._sound(term, readings)
                case Boundary(kind):
                    readings = _with_due(readings, _BOUNDARIES[kind])
                case Syllable():
                    whole = self._read(f"[{self._regex(self._all)}+]", _with_due(readings, "Dot"))
                    readings = _with_due(whole, "Dot")
                case OneOf(alternatives):
                    readings = self._choice(alternatives, readings)
                case Repeat(inner):
                    readings = self._repeated(inner, readings)
        return readings

    @property
    def _all(self) -> Symbols:
        return Symbols(self.inventory.segments) - self.hidden

    def _regex(self, members: Symbols, sound: Sound | None = None) -> str:
        return self.inventory.regex(members, sound)

    def _sound(self, sound: Sound, readings: Readings) -> Readings:
        """Nothing lies beyond the word's edge but the edge again, so it is only ever due."""
        members = matching(sound, self.values, self.inventory) - self.hidden
        regex = self._regex(members - {BOUNDARY}, sound)
        if sound is self.source:
            regex = f"Source {regex}"
        inside = self._read(regex, readings) if members - {BOUNDARY} else {}
        return _joined(inside, _with_due(readings, "Edge")) if BOUNDARY in members else inside

    def _read(self, regex: str, readings: Readings) -> Readings:
        inside = {due: ways for due, ways in readings.items() if "Edge" not in due}
        gaps = [self._then(self._either(ways), self._gap(due)) for due, ways in inside.items()]
        return {Due(): [self._then(self._either(gaps), regex)]} if gaps else {}

    def _choice(self, alternatives: Sequence[Sequence[Term]], readings: Readings) -> Readings:
        """What was read before is written once, not once for each alternative."""
        found: list[Readings] = []
        for due, before in readings.items():
            after = _joined(*(self._terms(terms, {due: [EMPTY]}) for terms in alternatives))
            found.append(self._after(before, after))
        return _joined(*found)

    def _repeated(self, terms: Sequence[Term], readings: Readings) -> Readings:
        """Once, and then any number of times from where that leaves off."""
        once = self._choice([terms], readings)
        at_edge = {due: ways for due, ways in once.items() if "Edge" in due}
        if not (inside := once.keys() - at_edge.keys()):
            return _joined(readings, once)
        due = inside.pop()
        again = self._terms(terms, {due: [EMPTY]})
        if inside or any(other != due and "Edge" not in other for other in again):
            raise UnexportableError("what it repeats may end at a boundary or not")
        star = f"[{self._either(again.pop(due))}]*" if due in again else EMPTY
        if readings.keys() == {due} and not at_edge:
            return self._after(readings[due], {due: [star]})
        more = [self._then(self._either(once[due]), star)]
        return _joined(readings, at_edge, {due: more}, self._after(more, again))

    def _after(self, before: list[str], readings: Readings) -> Readings:
        start = self._either(before)
        return {due: [self._then(start, self._either(ways))] for due, ways in readings.items()}

    def _gap(self, due: Due) -> str:
        """`<>` is foma's shuffle: the boundaries in any order."""
        dots = ["Dot+" if "Dot" in due else "Dot*"] if self.syllabified else []
        parts = [*sorted(due - {"Edge", "Dot"}), *dots]
        return f"[{' <> '.join(parts)}]" if len(parts) > 1 else row(*parts)

    def _last(self, due: Due) -> str:
        return self._then(self._gap(due), "Edge" * ("Edge" in due))

    def _then(self, near: str, far: str) -> str:
        return row(far, near) if self.leftwards else row(near, far)

    @staticmethod
    def _either(parts: list[str]) -> str:
        return parts[0] if len({*parts}) == 1 else union(parts)


def _with_due(readings: Readings, name: str) -> Readings:
    return _joined(*({due | {name}: ways} for due, ways in readings.items()))


def _joined(*parts: Readings) -> Readings:
    found: Readings = {}
    for part in parts:
        for due, ways in part.items():
            found.setdefault(due, []).extend(ways)
    return found
