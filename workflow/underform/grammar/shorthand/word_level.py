"""Harmonies, which wait on each other, as rules that apply once each and in order.

A harmony comes after those that fill its neighbours. Where two need each other they are cases of
one rule, which applies repeatedly if they run opposite ways.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from underform.grammar.shorthand.harmony import Harmony
from underform.grammar.shorthand.marks import Marks, unused
from underform.phonology import rules
from underform.phonology.classes import ANY_SEGMENT, EVERYTHING, VOWELS, NaturalClass
from underform.phonology.features import Features
from underform.phonology.rules import Boundary, Case, Environment, Rule, Side, Sound, Variable

VARIABLES = "αβγδεζηθικλμνξπρστυφχψω"


class WordLevel:
    def __init__(self, features: Features, marks: Marks, every_symbol: NaturalClass | None) -> None:
        """`every_symbol` is the tier of a harmony that names none."""
        self.features = features
        self.marks = marks
        self.every_symbol = every_symbol

    def in_order(self, harmonies: Sequence[Harmony]) -> list[Rule]:
        """
        >>> from underform.dataset.features import panphon
        >>> from underform.grammar.text.notation import case_notation
        >>> table = panphon().of("aeiu").with_archiphonemes({"A": ("a", "e")})
        >>> harmony = Harmony(("A",), VOWELS, "left", ("back",), defaults={"A": "e"})
        >>> (rule,) = WordLevel(table, Marks(), None).in_order([harmony])
        >>> rule.direction, [case_notation(case) for case in rule.cases]
        ('left to right', ['A → [αback] / [αback] _, on the tier V', 'A → e'])
        """
        found: list[Rule] = []
        unfilled = [target for harmony in harmonies for target in harmony.targets]
        for group in self._groups(harmonies):
            later = [target for target in unfilled if all(target not in h.targets for h in group)]
            names = {_name(harmony, self.features) for harmony in group}
            name = unused(names.pop() if len(names) == 1 else "harmony", [r.name for r in found])
            found.append(self._rule(group, name, unfilled, later))
            unfilled = later
        return [rule for rule in found if rule.cases]

    def _rule(self, group: list[Harmony], name: str, unfilled: list[str], later: list[str]) -> Rule:
        """`unfilled` are the archiphonemes before the rule applies, and `later` those after."""
        cases: list[Case] = []
        if len({harmony.side for harmony in group}) == 1:
            # One pass will do, since each target finds its trigger filled in already.
            for harmony in group:
                cases += self._cases(harmony, later, by_default=True)
                cases += _defaults(harmony, Environment())
            from_left = group[0].side == "left"
            return Rule(tuple(cases), name, "left to right" if from_left else "right to left")
        filled = Sound(NaturalClass(without=tuple(unfilled)))
        for harmony in group:
            cases += self._cases(harmony, unfilled, by_default=False)
            cases += _defaults(harmony, self._beside(harmony, filled))
        last_resorts = (case for harmony in group for case in _defaults(harmony, Environment()))
        return Rule((*cases, *last_resorts), name, "repeatedly")

    def _groups(self, harmonies: Sequence[Harmony]) -> list[list[Harmony]]:
        """Those that need each other, after all that they need."""
        numbers = range(len(harmonies))
        needs = [{number} for number in numbers]
        for one, other in product(numbers, numbers):
            if self._needs(harmonies[one], harmonies[other]):
                needs[one].add(other)
        # What a harmony needs, those that need it need too (Warshall's algorithm).
        for through, one in product(numbers, numbers):
            if through in needs[one]:
                needs[one] |= needs[through]
        # So two that need each other need just the same, and more than any that must come first.
        groups: dict[frozenset[int], list[Harmony]] = {}
        for number in sorted(numbers, key=lambda number: len(needs[number])):
            groups.setdefault(frozenset(needs[number]), []).append(harmonies[number])
        return list(groups.values())

    def _needs(self, harmony: Harmony, other: Harmony) -> bool:
        """Whether its outcome may depend on how the other fills a neighbour."""
        return other is not harmony and any(
            len(harmony.beside(target, neighbour, self.features)) > 1
            for target in harmony.targets
            for neighbour in other.targets
        )

    def _cases(self, harmony: Harmony, unfilled: list[str], by_default: bool) -> Iterator[Case]:
        """`by_default`: whether a neighbour that no case names gives the default at once."""
        yield from self._for_marked_roots(harmony)
        for target in harmony.targets:
            listed = dict(harmony.cases.get(target, {}))
            for neighbour in unfilled:
                if outcome := harmony.needs_saying(target, neighbour, self.features, by_default):
                    listed[outcome] = (*listed.get(outcome, ()), neighbour)
            for outcome, neighbours in listed.items():
                among = self._class_of(neighbours, harmony, target, outcome)
                yield _fill({target: outcome}, self._beside(harmony, Sound(among)))
        yield from self._agreement(harmony)

    def _class_of(
        self, neighbours: tuple[str, ...], harmony: Harmony, target: str, outcome: str
    ) -> NaturalClass:
        """Some vowels are named as V, if the others give the same outcome anyway."""
        table = self.features
        vowels = VOWELS.extension(table, table.rows)
        if harmony.tier == EVERYTHING and {*neighbours} <= {*vowels}:
            outcomes, default = harmony.outcomes(target, table), harmony.defaults.get(target)
            if all(outcomes.get(vowel, default) == outcome for vowel in vowels):
                return VOWELS
        return NaturalClass(only=neighbours)

    def _for_marked_roots(self, harmony: Harmony) -> Iterator[Case]:
        for segment in sorted(set(harmony.exceptions.values())):
            roots = (root for root, fill in harmony.exceptions.items() if fill == segment)
            mark = self.marks.give(f"like_{segment}", roots)
            given = {t: harmony.outcome(t, segment, self.features) for t in harmony.targets}
            edge = Boundary("Stem+" if harmony.side == "left" else "+Stem")
            yield _fill({t: s or t for t, s in given.items()}, self._beside(harmony, edge, mark))

    def _agreement(self, harmony: Harmony) -> Iterator[Case]:
        table = self.features
        targets = [t for t in harmony.targets if harmony.by_features(table.members(t), table)]
        if targets:
            named = list(zip(VARIABLES, harmony.features, strict=False))
            heard = Sound(ANY_SEGMENT, tuple(Variable(*pair) for pair in named))
            taken = rules.Changed(variables=tuple(Variable(*v, not harmony.agree) for v in named))
            target = Sound(NaturalClass(only=tuple(targets)))
            yield Case((target,), (taken,), self._beside(harmony, heard))

    def _beside(self, harmony: Harmony, term: rules.Term, *marks: rules.Marked) -> Environment:
        sides: dict[Side, tuple[rules.Term, ...]] = {"left": (), "right": (), harmony.side: (term,)}
        tier = self.every_symbol if harmony.tier == EVERYTHING else harmony.tier
        return Environment(sides["left"], sides["right"], marks, tier)


def _fill(outcomes: dict[str, str], environment: Environment) -> Case:
    targets, filled = tuple(outcomes), tuple(outcomes.values())
    piece = rules.Respectively(filled) if len(filled) > 1 else rules.Segment(filled[0])
    output = rules.UNCHANGED if targets == filled else piece
    return Case((Sound(NaturalClass(only=targets)),), (output,), environment)


def _defaults(harmony: Harmony, environment: Environment) -> list[Case]:
    return [_fill(dict(sorted(harmony.defaults.items())), environment)] if harmony.defaults else []


def _name(harmony: Harmony, features: Features) -> str:
    if harmony.tier == EVERYTHING:
        return "assimilation" if harmony.agree else "dissimilation"
    kind = "vowel" if all(map(features.is_vowel, harmony.targets)) else "consonant"
    return f"{kind} {'harmony' if harmony.agree else 'disharmony'}"
