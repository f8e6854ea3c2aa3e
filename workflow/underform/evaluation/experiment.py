"""Learning curves: learn from more and more words, and test on the rest (Belth 2023, §3.4)."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np

from underform.evaluation.design import Checkpoint, Design, Material, checkpoints
from underform.evaluation.revision import affected
from underform.evaluation.scoring import Grades, Scorer
from underform.grammar.grammar import Grammar
from underform.grammar.words import Words
from underform.learning.attestation import Attestation
from underform.learning.listing import to_be_listed, with_exceptions_listed
from underform.learning.models import learn_regularities
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import Ints, Mask
from underform.phonology.features import Features

#: How many grammars are kept for use again: those of a few dozen checkpoints.
KEPT = 40


@dataclass(frozen=True)
class Trial:
    """One model at one checkpoint."""

    checkpoint: Checkpoint
    #: All the words, cut as they were for this trial, and those that it learned from.
    words: Words
    heard: Words
    #: The grammar without its listed words.
    regular: Grammar
    tolerance: Tolerance
    grades: Grades
    #: The row of the learning curve.
    scores: dict[str, float | None]

    @cached_property
    def attestation(self) -> Attestation:
        return Attestation(self.regular, self.heard, self.tolerance)

    @cached_property
    def grammar(self) -> Grammar:
        return with_exceptions_listed(self.regular, self.heard, self.attestation.surface)

    @property
    def key(self) -> dict[str, int]:
        return {"seed": self.checkpoint.seed, "size": len(self.checkpoint.learned)}


def abstractness(grammar: Grammar) -> dict[str, int]:
    """The affixes with an archiphoneme, and the roots that are not as their dictionary form is."""
    return {
        "abstract_affixes": sum(map(grammar.is_abstract, grammar.affixes)),
        "abstract_roots": sum(root.underlying != name for name, root in grammar.roots.items()),
    }


class Experiment:
    def __init__(
        self, material: Material, features: Features, design: Design, tolerance: Tolerance
    ) -> None:
        self.material = material
        self.features = features
        self.design = design
        self.tolerance = tolerance
        self.scorer = Scorer(material.words)
        self._heard: dict[bytes, Words] = {}
        self._grammars: dict[tuple[str, bytes], Grammar] = {}
        self._graded: dict[object, tuple[Grammar, Grades]] = {}

    def checkpoints(self, seed: int) -> list[Checkpoint]:
        return list(checkpoints(self.material, self.design, seed))

    def learned(self, model: str, rows: Ints) -> tuple[Grammar, Words]:
        """The grammar of some words, with none of them listed, and those words as it heard them."""
        if (chosen := rows.tobytes()) not in self._heard:
            _keep(self._heard, chosen, self.material.words.take(rows))
        heard = self._heard[chosen]
        # A seed's curve and its ratings rest on the same grammars.
        if (key := (model, chosen)) not in self._grammars:
            grammar = learn_regularities(model, heard, self.features, self.tolerance)
            _keep(self._grammars, key, grammar)
        return self._grammars[key], heard

    def run(self, model: str, points: Iterable[Checkpoint]) -> Iterator[Trial]:
        """One derivation of the words tells both which to list, and which unseen ones are right.

        >>> from underform.dataset.features import panphon
        >>> from underform.grammar.words import tagged_words
        >>> words = tagged_words(pl="dal-lar ev-ler kol-lar ip-ler at-lar el-ler ok-lar jyz-ler")
        >>> material, design = Material(words, np.arange(8)), Design(step=3, order="file")
        >>> experiment = Experiment(material, panphon().of(words.inventory), design, Tolerance())
        >>> [t.scores["accuracy"] for t in experiment.run("extended", experiment.checkpoints(0))]
        [0.4, 1.0]
        """
        words, scorer = self.material.words, self.scorer
        for point in points:
            regular, heard = self.learned(model, point.learned)
            grades = self._grades(regular)
            listed = self._to_be_listed(point.learned, ~grades.exact)
            grades = scorer.with_listed(grades, listed)
            size = asdict(regular.size())
            size["exceptions"] += len(listed)
            scores = scorer.accuracies(grades, point.tested) | size | abstractness(regular)
            yield Trial(point, words, heard, regular, self.tolerance, grades, scores)

    def _to_be_listed(self, learned: Ints, wrong: Mask) -> Ints:
        """Only the roots that have a wrong word need be looked at."""
        words = self.material.words
        roots = words.root[learned]
        has_a_wrong_word = np.zeros(len(words.forms), bool)
        has_a_wrong_word[roots[wrong[learned]]] = True
        rows = learned[has_a_wrong_word[roots]]
        listed: Ints = rows[to_be_listed(words.take(rows), wrong[rows])]
        return listed

    def _grades(self, grammar: Grammar) -> Grades:
        """Where an earlier grammar had the same rules, most of its grades stand."""
        rules = grammar.cyclic, grammar.rules
        earlier = self._graded.pop(rules, None)
        grades = self._regraded(*earlier, grammar) if earlier else self.scorer.test(grammar)
        _keep(self._graded, rules, (grammar, grades))
        return grades

    def _regraded(self, earlier: Grammar, grades: Grades, grammar: Grammar) -> Grades:
        again = affected(earlier, grammar, self.material.words)
        if again.all():
            return self.scorer.test(grammar)
        rows = np.flatnonzero(again)
        return grades.revised(rows, self.scorer.of(rows).test(grammar)) if len(rows) else grades


def _keep(memory: dict[Any, Any], key: object, value: object) -> None:
    """Add to `memory`, and drop its oldest entry if it is full."""
    if len(memory) >= KEPT:
        del memory[next(iter(memory))]
    memory[key] = value
