"""The paper's notation, for telling whether a learned form or rule is the one that it prints."""

from dataclasses import dataclass

from underform.learning.grammar import Grammar
from underform.phonology.classes import EVERYTHING
from underform.phonology.features import Features
from underform.phonology.harmony import Harmony
from underform.phonology.ipa import segments


@dataclass(frozen=True)
class Notation:
    archiphonemes: dict[str, list[str]]
    #: Each of these maps other names to the paper's.
    symbols: dict[str, str]
    features: dict[str, str]
    tags: dict[str, str]

    def tag(self, name: str) -> str:
        return self.tags.get(name.lower(), name.lower())

    def forms(self, tag: str, grammar: Grammar) -> list[str]:
        """What is stored for a tag, in the paper's symbols. An analyser may split a tag in two."""
        own = [affix for name, affix in grammar.affixes.items() if self.tag(name) == tag]
        return [
            "".join(self._symbol(symbol, grammar.features) for symbol in segments(affix.underlying))
            for affix in sorted(own, key=lambda affix: -affix.words)
        ]

    def is_rule(
        self, rule: Harmony, table: Features, targets: list[str], features: list[str], tier: str
    ) -> bool:
        """Whether the targets take just these features from their left neighbour on the tier."""
        on_tier = rule.tier.extension(table, table.rows)
        vowels = "vowels" if all(map(table.is_vowel, on_tier)) else None
        return (
            (rule.agree and rule.side == "left")
            and {self._symbol(target, table) for target in rule.targets} >= set(targets)
            and {self.features.get(name, name) for name in rule.features} == set(features)
            and tier == ("all segments" if rule.tier == EVERYTHING else vowels)
        )

    def _symbol(self, symbol: str, features: Features) -> str:
        members = sorted({self.symbols.get(member, member) for member in features.members(symbol)})
        capitals = (name for name, own in self.archiphonemes.items() if sorted(own) == members)
        return members[0] if len(members) == 1 else next(capitals, "{" + ",".join(members) + "}")
