"""A few common words that between them show many of the rules."""

from dataclasses import dataclass

import polars as pl

from underform.answering.explanation import Derivation
from underform.errors import UserError
from underform.model import Model
from underform.report.results import Dataset

CANDIDATES, SHOWN = 16, 4


@dataclass(frozen=True)
class Sample:
    word: str
    root: str
    analysis: str
    heard: str
    derivations: dict[str, Derivation]

    @property
    def rules(self) -> set[str]:
        return {why for derived in self.derivations.values() for _, why in derived.steps[1:]}


def samples(dataset: Dataset) -> list[Sample]:
    # The word table is IPA already.
    models = {name: model.in_ipa() for name, model in dataset.grammars.items()}
    format, words = _askable(dataset)
    waiting = [found for row in _candidates(words) if (found := _of(row, models, format))]
    chosen: list[Sample] = []
    while waiting and len(chosen) < SHOWN:
        seen = {rule for sample in chosen for rule in sample.rules}
        chosen.append(max(waiting, key=lambda s: (len(s.rules - seen), len(s.rules))))
        waiting.remove(chosen[-1])
    return chosen


def _askable(dataset: Dataset) -> tuple[str, pl.DataFrame]:
    """The format in which the grammars are asked, and the words that may have something to show."""
    asked = {"lemma_ipa": "root", "features": "analysis", "form_ipa": "segmentation"}
    if set(asked) <= set(dataset.text("words").columns):
        return "unimorph", dataset.table("words", "word", "frequency", *asked).rename(asked)
    return "table", dataset.words.filter(pl.col("analysis").str.contains("-", literal=True))


def _candidates(words: pl.DataFrame) -> list[tuple[str, ...]]:
    """For each of the commonest analyses, its commonest word whose root is not yet taken."""
    ranked = words.with_columns(types=pl.len().over("analysis")).sort(
        "types", "frequency", descending=True, maintain_order=True
    )
    roots, chosen = set[str](), dict[str, tuple[str, ...]]()
    columns = ranked["word", "root", "analysis", "segmentation"]
    for word, root, analysis, morphs in columns.iter_rows():
        if len(chosen) == CANDIDATES:
            break
        if analysis not in chosen and root not in roots:
            chosen[analysis] = word, root, analysis, morphs
            roots.add(root)
    return list(chosen.values())


def _of(row: tuple[str, ...], models: dict[str, Model], format: str) -> Sample | None:
    word, root, analysis, morphs = row
    try:
        derivations = {
            name: model.explain(root, analysis, format) for name, model in models.items()
        }
    except UserError:
        return None
    return Sample(word, root, analysis, morphs.replace("-", ""), derivations)
