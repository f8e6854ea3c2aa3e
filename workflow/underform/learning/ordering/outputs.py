"""The ways in which a rule can say that one segment becomes another."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from underform.grammar.cost import USUAL_FEATURES
from underform.learning.ordering import bounds
from underform.learning.ordering.changes import VARIABLES
from underform.learning.ordering.sounds import Sounds
from underform.phonology.classes import NaturalClass
from underform.phonology.features import IMPLIED, MOST_SIDE_EFFECTS, SYLLABIC, UNSPECIFIED, Features
from underform.phonology.rules import Changed, Variable

#: A rule says so where it changes one of these. Others may follow, as [+lab] from [+round].
MAJOR = {SYLLABIC, *USUAL_FEATURES}
#: What spreads from sound to sound with either value: one feature, or a node of the geometry.
SPREADING = ("voi", "sg", "nas", "hi", "back", "round", "tense", "hitone", "ant")
NODES = [("place",), ("back", "round"), ("voi", "sg")]


class Outputs:
    """b becomes p by losing its voice, and n becomes m by taking the place of a p beside it.

    >>> from underform.dataset.features import panphon
    >>> outputs = Outputs(Sounds(panphon().of("bpmn"), "bpmn"))
    >>> [output.values for output in outputs.setting("b", "p")]
    [('-voi',)]
    >>> [copy.variables[0].feature for copy in outputs.spreading("n", "m", neighbour="p")]
    ['place']
    """

    def __init__(self, sounds: Sounds) -> None:
        self.sounds, self.result = sounds, cache(self._result)
        self._has_long_vowels = bool(sounds.recogniser.members(NaturalClass(("+syl", "+long"))))

    @property
    def features(self) -> Features:
        """With any segments that rules have made."""
        return self.sounds.alphabet.features

    def setting(self, old: str, new: str) -> Iterator[Changed]:
        """Each set of values that turns one segment into the other, and hides nothing major."""
        values = self._values(new, self._differing(old, new))
        implied = {name for value in values for name in IMPLIED.get(value[1:], "").split()}
        minor = [value for value in values if value[1:] not in MAJOR - implied]
        for size in range(MOST_SIDE_EFFECTS + 1):
            for unsaid in combinations(minor, size):
                said = tuple(value for value in values if value not in unsaid)
                if said and self.result(old, said) == new:
                    yield Changed(values=said)

    def copying(self, new: str, neighbour: str) -> Iterator[Changed]:
        """A copy of the neighbour. It may keep its own length, which a short one does not show."""
        if neighbour == new:
            yield Changed(1)
        might_differ = neighbour == new and self.features.is_vowel(new) and self._has_long_vowels
        if might_differ or self._differing(neighbour, new) == ("long",):
            yield Changed(1, self._values(new, ("long",)))

    def spreading(self, old: str, new: str, neighbour: str) -> Iterator[Changed]:
        """Each feature or node whose values, taken from the neighbour, give the new segment."""
        table, differing = self.features, self._differing(old, new)
        nodes = (node for node in NODES if differing and all(map(table.group, node)))
        for node in [*((name,) for name in differing if name in SPREADING), *nodes]:
            values = self._values(neighbour, tuple(n for part in node for n in table.group(part)))
            alike = all(table.value(new, value[1:]) == value[0] for value in values)
            if alike and values and self.result(old, values) == new:
                yield Changed(variables=tuple(map(Variable, VARIABLES, node)))

    def _result(self, old: str, values: tuple[str, ...]) -> str | None:
        return self.features.changed(old, {value[1:]: value[0] for value in values})

    def _values(self, segment: str, names: tuple[str, ...]) -> tuple[str, ...]:
        values = (self.features.value(segment, name) + name for name in names)
        return tuple(value for value in values if value[0] != UNSPECIFIED)

    def _differing(self, old: str, new: str) -> tuple[str, ...]:
        known = old in self.features.rows and new in self.features.rows
        differing = self.features.differing([old, new]) if known else ()
        return differing if len(differing) <= bounds.DIFFERENCES else ()
