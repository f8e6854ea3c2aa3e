"""Conditions on tags, marks and the base, each as the set of sites that meet it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from underform.grammar.foma.inventory import Inventory
from underform.grammar.foma.morphs import MorphNames
from underform.grammar.foma.syntax import NO_STRING, row, union, wrapped
from underform.phonology import rules
from underform.phonology.rules import ANY_TAG, Side, Tags
from underform.phonology.strings import BOUNDARY

#: The tags that fit where there is no morph.
_OR_NONE = {BOUNDARY, ANY_TAG}


@dataclass(frozen=True)
class Level:
    """Where a statement applies, with all that is needed to write it."""

    inventory: Inventory
    morphs: MorphNames
    #: In a cycle: the side of the new affix.
    side: Side | None = None

    def condition(self, condition: rules.Condition) -> str:
        match condition:
            case Tags(negated=negated):
                return "~" * negated + self._tags(condition)
            case rules.Marked(mark, negated):
                seen = {None: "", "right": "BySuffix", "left": "ByPrefix"}[self.side]
                return "~" * negated + f"Marked{seen}({self.morphs.marked(mark)})"
            case rules.Syllables(least, most):
                too_long = "" if most is None else f" - {_syllables(most + 1)}"
                return self._base(_syllables(least) + too_long)
            case rules.NearVowel(rank, among):
                members = self.inventory.members(among)
                vowel = f"[{self.inventory.regex(members - {BOUNDARY})} & Vowel]"
                nearer = row(*["Vowel [\\Vowel]*"] * (rank - 1))
                found = [row("[\\Vowel]*", nearer, vowel, "?*")]
                found += [f"~[[$Vowel]^{rank}]"] * (BOUNDARY in members)
                return self._base(union(found) + ".r" * (self.side != "left"))

    def _base(self, regex: str) -> str:
        begin = "Plus" if self.side == "left" else "Edge"
        return f"$[{begin} [{regex}] {'Plus' if self.side == 'right' else 'Edge'}]"

    def _tags(self, condition: Tags) -> str:
        name = condition.relation.title().replace(" ", "")
        if name == "In":
            return f"In({self._named(tag for (tag,) in condition.patterns)})"
        leftwards = name.endswith("After")
        single = [p[0] for p in condition.patterns if len(p) == 1 and p[0] not in _OR_NONE]
        others = (p for p in condition.patterns if len(p) > 1 or p[0] in _OR_NONE)
        ways = [self._beyond(self._named(single), "?*", leftwards)] if single else []
        ways += (self._next(tags[::-1] if leftwards else tags, leftwards) for tags in others)
        return f"{name}({wrapped(ways, '|', 12)})"

    def _named(self, tags: Iterable[str]) -> str:
        return union(map(self.morphs.tagged, tags))

    def _next(self, tags: Sequence[str], leftwards: bool) -> str:
        """All of a word that lies beyond a morph, if it has these tags, the nearest first."""
        rest = self._next(tags[1:], leftwards) if tags[1:] else "?*"
        found = [self._beyond(self._named(tags[:1]), rest, leftwards)] * (tags[0] != BOUNDARY)
        found += ["Within" if leftwards else "0"] * ({*tags} <= _OR_NONE)
        return " | ".join(found) or NO_STRING

    @staticmethod
    def _beyond(names: str, rest: str, leftwards: bool) -> str:
        function = "Previous" if leftwards else "Next"
        return f"{function}({names})" if rest == "?*" else f"{function}({names}, {rest})"


def _syllables(least: int) -> str:
    return f"[Nucleus^{least - 1} $Vowel]" if least > 1 else "$Vowel" if least else "?*"
