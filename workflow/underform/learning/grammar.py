"""A learned grammar: a lexicon, ordered rules and listed words. Predictions use nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from underform.learning.lexicon import Affix, Alternant
from underform.phonology.features import Features
from underform.phonology.harmony import Harmony
from underform.phonology.ipa import segments
from underform.phonology.junctures import Condition
from underform.phonology.rewrites import Rewrite


@dataclass(frozen=True)
class Size:
    rules: int
    forms: int
    exceptions: int


@dataclass(frozen=True)
class Grammar:
    features: Features
    affixes: dict[str, Affix]
    #: Applied as each affix is added, from the root outwards. At one site, the first to fit wins.
    rewrites: tuple[Rewrite, ...] = ()
    #: Applied to the whole word, after that.
    harmonies: tuple[Harmony, ...] = ()
    #: Words that the rest does not derive: root, then analysis, then segmentation.
    listed: dict[str, dict[str, str]] = field(default_factory=dict)

    @property
    def alternants(self) -> list[Alternant]:
        return [alternant for affix in self.affixes.values() for alternant in affix.alternants]

    @property
    def juncture_rules(self) -> list[Alternant | Rewrite]:
        return [*self.alternants, *self.rewrites]

    def archiphonemes_in(self, forms: Iterable[str]) -> list[str]:
        symbols = {symbol for form in forms for symbol in segments(form)}
        return sorted(symbols & self.features.archiphonemes.keys())

    def is_abstract(self, tag: str) -> bool:
        return bool(self.archiphonemes_in(self.affixes[tag].forms))

    def size(self) -> Size:
        """Each choice of form counts as a rule, and each root that a rule names as an exception."""
        named = [roots_named(rule.conditions) for rule in self.juncture_rules]
        marked = [*named, *(rule.exceptions for rule in self.harmonies), *self.listed.values()]
        return Size(
            rules=len(self.harmonies) + named.count(()),
            forms=sum(len(affix.forms) for affix in self.affixes.values()),
            exceptions=sum(map(len, marked)),
        )


def roots_named(conditions: Iterable[Condition]) -> tuple[str, ...]:
    """The roots that a rule is limited to; none for a productive rule."""
    return next((c.among.only or () for c in conditions if c.slot == "root"), ())
