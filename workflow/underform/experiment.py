"""An experiment as users hold it: learning curves, the tables behind them, and wug ratings."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl

from underform.dataset.orthography import Orthography, orthography_named
from underform.dataset.wugs import offers_forms, read_wugs
from underform.errors import UserError, user_errors
from underform.evaluation.curves import Curves, Stage, Staged
from underform.evaluation.design import Design
from underform.evaluation.peers import peer_curve
from underform.formats import format_named
from underform.formats.ratings import NO_RATINGS, ratings_at
from underform.formats.settings import Settings
from underform.learning.models import DEFAULT_MODEL
from underform.learning.peers import PEERS
from underform.learning.tolerance import YANG, Tolerance
from underform.model import StrPath
from underform.sheets import Source

Tables = dict[str, pl.DataFrame]


@dataclass(frozen=True)
class Evaluation:
    """An experiment on one table, ready to run with any model."""

    curves: Curves
    design: Design
    #: How test words and wugs are spelled.
    spelling: Orthography | None = None

    @classmethod
    @user_errors
    def of(
        cls,
        table: Source,
        *,
        format: str = "table",
        features: Source | None = None,
        orthography: StrPath | None = None,
        threshold: str = YANG,
        test: Source | None = None,
        test_orthography: StrPath | None = None,
        **design: Any,
    ) -> "Evaluation":
        """`design` takes seeds, step, limit, order, split and share."""
        settings = Settings(
            features=features,
            orthography=orthography_named(orthography),
            tolerance=Tolerance.parse(threshold),
            design=Design(**design),
            test=test,
            test_orthography=orthography_named(test_orthography),
        )
        return cls(
            format_named(format).experiment(table, settings),
            settings.design,
            settings.test_orthography or settings.orthography,
        )

    @user_errors
    def curve(self, model: str = DEFAULT_MODEL, seed: int | None = None) -> pl.DataFrame:
        """Accuracy and the size of the grammar at each checkpoint of one seed or all."""
        return pl.concat(self._curve(model, number) for number in self._seeds(seed, model))

    def _curve(self, model: str, seed: int) -> pl.DataFrame:
        if model in PEERS:
            return peer_curve(model, self._stages(seed), seed)
        return self.curves.curve(model, seed)

    @user_errors
    def details(self, model: str = DEFAULT_MODEL, seed: int | None = None) -> Tables:
        """The curve, each prediction, error and affix behind it, and how the rules develop."""
        if model in PEERS:
            return {"curve": self.curve(model, seed)}
        return _joined([self.curves.details(model, number) for number in self._seeds(seed, model)])

    @user_errors
    def ratings(
        self,
        model: str,
        wugs: Source,
        seed: int | None = None,
        *,
        rating: str | None = None,
        by: Sequence[str] = (),
    ) -> Tables:
        """A wug test at each checkpoint, and under the first seed also after all the words."""
        if not offers_forms(wugs):
            return NO_RATINGS
        test, parts = read_wugs(wugs, rating, by), list[Tables]()
        for number in self._seeds(seed, model):
            stages = {len(stage.heard): stage for stage in self._stages(number)}
            stages |= {len(stage.heard): stage for stage in self._stages(None) if number == 0}
            parts += (
                ratings_at(model, stage, test, self.spelling, number) for stage in stages.values()
            )
        return _joined(parts)

    def _stages(self, seed: int | None) -> Iterable[Stage]:
        if not isinstance(self.curves, Staged):
            raise UserError("peers and ratings by size need words with tags, or triples.")
        return self.curves.stages(seed)

    def _seeds(self, seed: int | None, label: str) -> Iterable[int]:
        seeds = self.design.seed_numbers if seed is None else [seed]
        if not (sys.stderr and sys.stderr.isatty()):
            return seeds
        from tqdm import tqdm  # Slow to import.

        return tqdm(seeds, label, unit="seed", leave=False, delay=0.5)


def _joined(parts: list[Tables]) -> Tables:
    return {
        name: pl.concat([part[name] for part in parts], how="vertical_relaxed") for name in parts[0]
    }
