"""What the commands do, for Python."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import polars as pl

from underform.dataset.orthography import orthography_named
from underform.errors import UserError, user_errors
from underform.evaluation.design import Design, Order
from underform.experiment import Evaluation as Evaluation
from underform.formats import format_named
from underform.formats.settings import Settings
from underform.learning.models import DEFAULT_MODEL
from underform.learning.tolerance import YANG, Tolerance
from underform.model import Model, StrPath
from underform.sheets import Source


@user_errors
def learn(
    table: Source,
    model: str = DEFAULT_MODEL,
    *,
    format: str = "table",
    features: Source | None = None,
    orthography: StrPath | None = None,
    threshold: str = YANG,
    order: Order = "file",
    share: float = 1,
    limit: int | None = None,
    seed: int = 0,
    induced: StrPath | None = None,
) -> Model:
    """Learn from a table: all of it, or the first `share` or `limit` words in an `order`.

    UniMorph's triples are segmented first. With `induced`, their word table and the words left
    out of it are written to INDUCED.words.tsv and INDUCED.unsegmented.tsv.

    >>> words = ["dal-lar", "ev-ler", "kol-lar", "el-ler", "at-lar", "ip-ler"]
    >>> model = learn(pl.DataFrame({"segmentation": words, "analysis": "Stem-PL"}))
    >>> model.predict([("sap", "Stem-PL"), ("bel", "Stem-PL")])["prediction"].to_list()
    ['saplar', 'beller']
    """
    design = Design(order=order, share=share, limit=1 if limit is None else limit)
    tolerance, beside = Tolerance.parse(threshold), Path(induced) if induced else None
    settings = Settings(
        model, features, orthography_named(orthography), tolerance, design, seed, limit, beside
    )
    return Model(format_named(format).learn(table, settings))


@user_errors
def segment(
    triples: Source, *, features: StrPath | None = None, orthography: StrPath | None = None
) -> pl.DataFrame:
    """UniMorph's triples as a word table. A word that cannot be cut has a `reason`.

    Letters are classed from the words, so `features` makes no difference.
    """
    from underform.dataset.triples import load_triples
    from underform.formats import unimorph

    table = unimorph.segment(load_triples(triples, orthography_named(orthography)))
    return table.drop("line").rename({"fault": "reason"})


@user_errors
def score(
    models: Sequence[Model | StrPath] | Model | StrPath,
    table: Source,
    *,
    format: str | None = None,
    orthography: StrPath | None = None,
    words: Literal["wrong", "differing"] | None = None,
) -> pl.DataFrame:
    """One row a grammar or, with `words`, one row a word that is wrong or on which they differ.

    The table may be in IPA, or spelled as the first grammar's queries are, or in an `orthography`.
    """
    from underform.answering.comparison import scores, side_by_side  # Slow to import.

    loaded = _by_name([models] if isinstance(models, Model | str | Path) else models)
    if not loaded or words not in (None, "wrong", "differing"):
        raise UserError("give at least one grammar, and for `words`, wrong or differing.")
    first = next(iter(loaded.values()))
    settings = Settings(orthography=orthography_named(orthography))
    marks = first.format(format).mark([m.grammar for m in loaded.values()], table, settings)
    marked = dict(zip(loaded, marks, strict=True))
    if words:
        return side_by_side(marked, only_differing=words == "differing")
    return pl.DataFrame([scores(name, loaded[name].grammar, marked[name]) for name in loaded])


def _by_name(models: Sequence[Model | StrPath]) -> dict[str, Model]:
    named: dict[str, Model] = {}
    for number, model in enumerate(models, 1):
        name = model.name if isinstance(model, Model) else str(model)
        loaded = model if isinstance(model, Model) else Model.load(model)
        named[f"{name} ({number})" if name in named else name] = loaded
    return named


def evaluate(table: Source, model: str = DEFAULT_MODEL, **settings: Any) -> pl.DataFrame:
    """The learning curve. The settings are those of `Evaluation.of`."""
    return Evaluation.of(table, **settings).curve(model)
