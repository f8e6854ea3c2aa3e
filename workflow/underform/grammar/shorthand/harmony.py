"""How a neighbour on a tier fills in an archiphoneme.

Local assimilation is the case where the tier holds every segment.
"""

from dataclasses import dataclass, field

from underform.phonology.classes import NaturalClass
from underform.phonology.features import UNSPECIFIED, Features
from underform.phonology.memory import remembered
from underform.phonology.rules import Side

_OPPOSITE = {"+": "-", "-": "+"}
_OFF_THE_TIER = ""


@dataclass(frozen=True)
class Harmony:
    targets: tuple[str, ...]
    tier: NaturalClass
    #: Where the neighbour is.
    side: Side
    features: tuple[str, ...] = ()
    agree: bool = True
    #: For each target, outcomes and their neighbours where the features do not say it.
    cases: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)
    #: For each target, the outcome where no neighbour decides.
    defaults: dict[str, str] = field(default_factory=dict)
    #: Roots that act as if they had another segment at their edge.
    exceptions: dict[str, str] = field(default_factory=dict)

    def outcomes(self, target: str, features: Features) -> dict[str, str]:
        """What the target becomes beside each segment that decides it.

        >>> rows = {"a": "+", "u": "+", "e": "-", "i": "-"}
        >>> table = Features(("back",), rows, archiphonemes={"A": ("a", "e")})
        >>> Harmony(("A",), NaturalClass(), "left", ("back",)).outcomes("A", table)
        {'a': 'a', 'u': 'a', 'e': 'e', 'i': 'e'}
        """
        outcomes = self.by_features(features.members(target), features)
        for outcome, neighbours in self.cases.get(target, {}).items():
            outcomes |= dict.fromkeys(neighbours, outcome)
        return outcomes

    def outcome(self, target: str, neighbour: str, features: Features) -> str | None:
        return self.outcomes(target, features).get(neighbour, self.defaults.get(target))

    def beside(self, target: str, archiphoneme: str, features: Features) -> set[str | None]:
        """What the target may become beside an archiphoneme. Nothing, if that is off the tier."""
        members = features.members(archiphoneme)
        if not (on_tier := self.tier.extension(features, members)):
            return set()
        outcomes, default = self.outcomes(target, features), self.defaults.get(target)
        return {outcomes.get(m, default) if m in on_tier else _OFF_THE_TIER for m in members}

    def needs_saying(
        self, target: str, archiphoneme: str, features: Features, by_default: bool
    ) -> str | None:
        """The outcome beside an archiphoneme, unless its features or the default give that.

        Where it depends on how the archiphoneme is filled, the target stays as it is.
        """
        if not (possible := self.beside(target, archiphoneme, features)):
            return None
        outcome = sole(possible) or target
        given = self.by_features(features.members(target), features)
        shared = sole({given.get(member) for member in features.members(archiphoneme)})
        otherwise = self.defaults.get(target, target) if by_default else target
        return None if outcome == (shared or otherwise) else outcome

    def by_features(self, members: tuple[str, ...], features: Features) -> dict[str, str]:
        """The member that agrees, or disagrees, with each segment, where just one does."""
        return dict(_by_features(features, members, self.features, self.agree))


def sole(outcomes: set[str | None]) -> str | None:
    """The outcome, if there is just one."""
    return next(iter(outcomes)) if len(outcomes) == 1 else None


@remembered
def _by_features(
    features: Features, members: tuple[str, ...], harmonic: tuple[str, ...], agree: bool
) -> dict[str, str]:
    varying = features.differing(members)
    spreading = [name for name in harmonic if name in varying]
    by_values: dict[str, list[str]] = {}
    for member in members:
        values = "".join(features.value(member, name) for name in spreading)
        key = values if agree else "".join(_OPPOSITE.get(v, v) for v in values)
        by_values.setdefault(key, []).append(member)
    outcomes: dict[str, str] = {}
    for signs, (member, *rivals) in by_values.items():
        alike = NaturalClass(tuple(map(str.__add__, signs, spreading)))
        if not rivals and UNSPECIFIED not in signs:
            outcomes |= dict.fromkeys(alike.extension(features, features.rows), member)
    return outcomes
