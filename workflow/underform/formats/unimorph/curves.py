"""Experiments on triples: at each checkpoint, the words heard so far are all that is known."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
import polars as pl

from underform.answering.inflection import tables as described
from underform.answering.tables import AFFIX_COLUMNS, affix_rows
from underform.dataset.features import features_for
from underform.evaluation import development, tables
from underform.evaluation.curves import Stage
from underform.evaluation.design import Material, checkpoints
from underform.formats.settings import Settings
from underform.formats.unimorph import standing
from underform.formats.unimorph.training import KEY, Training
from underform.formats.unimorph.trials import Trial, marked_words, scores, with_causes
from underform.grammar.grammar import Grammar
from underform.learning.attestation import Attestation
from underform.phonology.arrays import Mask
from underform.phonology.features import with_blanks
from underform.phonology.ipa import segments

_AS_WORDS = {"root": "lemma_ipa", "analysis": "cell", "form": "form_ipa"}


@dataclass(frozen=True)
class TripleCurves:
    types: pl.DataFrame
    material: Material
    settings: Settings
    #: Those of the last seed, since every model meets the same checkpoints.
    _splits: dict[int | None, list[tuple[Training, Mask]]] = field(default_factory=dict)

    def splits(self, seed: int | None) -> list[tuple[Training, Mask]]:
        """The words heard and those tested at each checkpoint. With no seed, all are heard."""
        if seed not in self._splits:
            rows = [(self.material.learnable, np.zeros(len(self.types), bool))]
            if seed is not None:
                points = checkpoints(self.material, self.settings.design, seed)
                rows = [(point.learned, point.tested) for point in points]
            self._splits.clear()
            self._splits[seed] = [(Training(self.types[seen], False), mask) for seen, mask in rows]
        return self._splits[seed]

    def trials(self, model: str, seed: int) -> Iterator[Trial]:
        for heard, tested in self.splits(seed):
            key = {"seed": seed, "size": len(heard.types)}
            yield Trial(key, self._grammar(heard, model), heard, self.types.filter(tested))

    def stages(self, seed: int | None) -> Iterator[Stage]:
        words = "\n".join([*self.types["lemma_ipa"], *self.types["form_ipa"]])
        symbols = set(segments(words)) - {"\n"}
        features = with_blanks(features_for(symbols, self.settings.features), symbols)
        for heard, tested in self.splits(seed):
            known, new = (
                types.select(**_AS_WORDS) for types in (heard.types, self.types.filter(tested))
            )
            yield Stage(known, new, features, partial(self._grammar, heard))

    def _grammar(self, heard: Training, model: str) -> Grammar:
        return heard.grammar(replace(self.settings, model=model, orthography=None))

    def _snapshot(self, trial: Trial) -> development.Snapshot:
        grammar, heard, tolerance = trial.grammar, trial.heard, self.settings.tolerance
        if grammar.inflection:
            return standing.snapshot(grammar.inflection, heard.types.select(KEY).rows(), tolerance)
        return development.snapshot(
            Attestation(grammar, heard.study(self.settings).words, tolerance)
        )

    def curve(self, model: str, seed: int) -> pl.DataFrame:
        return pl.concat(scores(trial, marked_words(trial)) for trial in self.trials(model, seed))

    def details(self, model: str, seed: int) -> dict[str, pl.DataFrame]:
        curves, affixes, snapshots = [], [], {}
        for last in self.trials(model, seed):
            curves.append(scores(last, marked := marked_words(last)))
            snapshots[len(last.heard.types)] = self._snapshot(last)
            inflection = last.grammar.inflection
            rows = described.affix_rows(inflection) if inflection else affix_rows(last.grammar)
            affixes += [last.key | row for row in rows]
        said = with_causes(last, marked)
        heard = last.heard.study(self.settings).words
        return {
            "curve": pl.concat(curves),
            "affixes": pl.DataFrame(affixes, [*last.key, *AFFIX_COLUMNS]),
            "predictions": said.drop("cause", "tag"),
            "errors": said.filter(~pl.col("right")).drop("right"),
            "accuracy_by_affix": tables.accuracy_by_affix(said),
            "tolerance": tables.tolerance_history(heard, self.settings.tolerance, seed),
            **development.development_tables(snapshots, seed),
        }
