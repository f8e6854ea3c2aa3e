"""A record of what happened in a derivation, for explanations and for counting evidence."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from underform.grammar.lexicon import Exponent
from underform.phonology.arrays import Ints
from underform.phonology.rules import Case, Rule


@dataclass(frozen=True)
class Application:
    statement: Exponent | Case
    #: The words that it applied to, and in each the column of the morph that it decided.
    rows: Ints
    columns: Ints
    #: For a case: the codes of each piece that it put there.
    output: Sequence[Ints] = ()


@dataclass(frozen=True)
class Step:
    """A word as a rule left it. With no rule: as the lexicon gave it, or once a form is chosen."""

    morphs: list[str]
    rule: Rule | None = None
    statements: tuple[Exponent | Case, ...] = ()


@dataclass
class Trace:
    #: Whether to keep the steps, which makes sense for a single word.
    stepwise: bool = False
    applications: list[Application] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    _reported: int = 0

    def step(self, morphs: list[str], rule: Rule | None = None) -> None:
        """Note the word as it is now, if it is new or anything has applied since the last step."""
        latest = self.applications[self._reported :]
        if latest or not self.steps:
            statements = {id(change.statement): change.statement for change in latest}
            self.steps.append(Step(morphs, rule, tuple(statements.values())))
        self._reported = len(self.applications)
