"""Experiments on triples: at each checkpoint, the words heard so far are all that is known."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import NamedTuple

import numpy as np
import polars as pl

from underform.answering.inflection import tables as described
from underform.answering.tables import AFFIX_COLUMNS, affix_rows
from underform.dataset.features import features_for
from underform.evaluation import development, tables
from underform.evaluation.causes import Cause
from underform.evaluation.curves import Stage
from underform.evaluation.design import Material, checkpoints
from underform.formats.settings import Settings
from underform.formats.unimorph import standing
from underform.formats.unimorph.marking import predictions
from underform.formats.unimorph.training import KEY, Training
from underform.grammar.grammar import Grammar
from underform.grammar.inflection.letters import Shapes
from underform.grammar.words import STEM
from underform.learning.attestation import Attestation
from underform.learning.inflection.stems import find_stem
from underform.phonology.features import with_blanks
from underform.phonology.forms import Mask
from underform.phonology.ipa import segments

_AS_WORDS = {"root": "lemma_ipa", "analysis": "cell", "form": "form_ipa"}


class Trial(NamedTuple):
    """One model at one checkpoint."""

    key: dict[str, int]
    grammar: Grammar
    heard: Training
    tested: pl.DataFrame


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
        symbols = set(segments("\n".join([*self.types["lemma_ipa"], *self.types["form_ipa"]]))) - {
            "\n"
        }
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
        return pl.concat(_scores(trial, _marked(trial)) for trial in self.trials(model, seed))

    def details(self, model: str, seed: int) -> dict[str, pl.DataFrame]:
        curves, affixes, snapshots = [], [], {}
        for last in self.trials(model, seed):
            curves.append(_scores(last, marked := _marked(last)))
            snapshots[len(last.heard.types)] = self._snapshot(last)
            inflection = last.grammar.inflection
            rows = described.affix_rows(inflection) if inflection else affix_rows(last.grammar)
            affixes += [last.key | row for row in rows]
        said = _with_causes(last, marked)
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


def _marked(trial: Trial) -> pl.DataFrame:
    """A word is leniently right if all but its stem is."""
    said, shapes = predictions(trial.grammar, trial.tested), Shapes("")

    def affixes(lemma: str, form: str) -> tuple[str, str]:
        stem = find_stem(lemma, form, shapes)
        return form[: stem.offset], form[stem.limit :]

    lenient = [
        form == guess or (bool(guess) and affixes(lemma, form) == affixes(lemma, guess))
        for lemma, form, guess in said.select("root", "expected", "prediction").rows()
    ]
    return said.with_columns(
        right=pl.col("expected") == pl.col("prediction"), lenient=pl.Series(lenient)
    )


def _scores(trial: Trial, marked: pl.DataFrame) -> pl.DataFrame:
    """A form that is its lemma counts as bare."""
    affixed = marked.filter(pl.col("expected") != pl.col("root"))
    marks = [marked["right"], affixed["right"], marked["lenient"]]
    shares = [round(float(np.mean(mark.to_numpy())), 4) if len(mark) else None for mark in marks]
    row = (
        trial.key | dict(zip(tables.ACCURACIES, shares, strict=True)) | asdict(trial.grammar.size())
    )
    if inflection := trial.grammar.inflection:
        row["abstract_affixes"] = sum(
            affix["abstract"] for affix in described.affix_rows(inflection)
        )
        row["abstract_roots"] = sum(
            any(m[0] != "-" for m in ms) for ms in inflection.lexemes.values()
        )
    return pl.DataFrame([row], schema_overrides=dict.fromkeys(tables.ACCURACIES, pl.Float64))


def _with_causes(trial: Trial, marked: pl.DataFrame) -> pl.DataFrame:
    """Each feature stands for an affix."""
    features = trial.tested["cell"].str.replace_all("-", "_").str.split(";")
    heard = trial.heard.types["cell"].str.replace_all("-", "_").str.split(";").explode().unique()
    unheard = features.list.filter(~pl.element().is_in(heard.to_list())).list.first()
    faults = [
        (pl.col("right"), "", pl.lit("")),
        (pl.lit(unheard).is_not_null(), Cause.UNSEEN, pl.lit(unheard)),
        (pl.col("lenient"), Cause.STEM, pl.lit(STEM)),
        (pl.lit(True), Cause.OTHER_FORM, pl.lit(trial.tested["cell"])),
    ]
    return marked.select(
        *(pl.lit(value, pl.Int64).alias(name) for name, value in trial.key.items()),
        trial.tested["word"],
        "root",
        (f"{STEM}-" + features.list.join("-")).alias("analysis"),
        "expected",
        "prediction",
        "right",
        cause=pl.coalesce(pl.when(where).then(pl.lit(str(cause))) for where, cause, _ in faults),
        tag=pl.coalesce(pl.when(where).then(tag) for where, _, tag in faults),
    )
