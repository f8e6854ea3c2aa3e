"""An experiment as users get it: tables, for any model and any seed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Protocol, runtime_checkable

import numpy as np
import polars as pl

from underform.evaluation import tables
from underform.evaluation.experiment import Experiment
from underform.grammar.grammar import Grammar
from underform.learning.attestation import with_evidence
from underform.learning.listing import with_exceptions_listed
from underform.phonology.arrays import Ints
from underform.phonology.features import Features


@dataclass(frozen=True)
class Stage:
    """One size of the vocabulary under one seed."""

    #: The words learned and those to test on: `root`, `analysis` and `form`, as a peer takes them.
    heard: pl.DataFrame
    tested: pl.DataFrame
    features: Features
    #: From the name of a model to its grammar, with evidence.
    grammar: Callable[[str], Grammar]


class Curves(Protocol):
    def curve(self, model: str, seed: int) -> pl.DataFrame:
        """One row a checkpoint: the columns of `tables.CURVE`, then the size of the grammar."""

    def details(self, model: str, seed: int) -> dict[str, pl.DataFrame]:
        """The curve and the tables behind it, by the name of their file."""


@runtime_checkable
class Staged(Protocol):
    """An experiment in which words are heard one by one, as the cells of a grid are not."""

    def stages(self, seed: int | None) -> Iterator[Stage]:
        """One for each checkpoint. With no seed, just one, in which every word is heard."""


@dataclass(frozen=True)
class WordCurves:
    experiment: Experiment
    #: Of each word type.
    spellings: pl.Series

    def curve(self, model: str, seed: int) -> pl.DataFrame:
        return tables.curve(self.experiment.run(model, self.experiment.checkpoints(seed)))

    def details(self, model: str, seed: int) -> dict[str, pl.DataFrame]:
        trials = self.experiment.run(model, self.experiment.checkpoints(seed))
        shown = self._frame.select("root", "analysis", expected="form", word=self.spellings)
        return tables.details(trials, shown)

    def stages(self, seed: int | None) -> Iterator[Stage]:
        material, frame = self.experiment.material, self._frame
        splits = [(material.learnable, np.zeros(len(frame), bool))]
        if seed is not None:
            splits = [(point.learned, point.tested) for point in self.experiment.checkpoints(seed)]
        for rows, tested in splits:
            grammar = partial(self._grammar, rows)
            yield Stage(frame[rows], frame.filter(tested), self.experiment.features, grammar)

    @cached_property
    def _frame(self) -> pl.DataFrame:
        words = self.experiment.material.words
        return pl.DataFrame(
            {
                "root": words.forms.decode(words.root),
                "analysis": words.analyses.decode(words.analysis),
                "form": self.experiment.scorer.heard.words(),
            }
        )

    def _grammar(self, rows: Ints, model: str) -> Grammar:
        regular, heard = self.experiment.learned(model, rows)
        grammar = with_exceptions_listed(regular, heard)
        return with_evidence(grammar, heard, self.experiment.tolerance)
