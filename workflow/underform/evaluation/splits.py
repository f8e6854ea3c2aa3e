"""Learning from some of a list of pairs or of a grid's words, and testing on the rest."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass

import numpy as np
import polars as pl

from underform.dataset.pairs import PairList
from underform.errors import UserError
from underform.evaluation.design import Design, Material, checkpoints
from underform.evaluation.development import development_tables
from underform.evaluation.tables import ACCURACIES
from underform.grammar.derivation import derive
from underform.grammar.grammar import Grammar
from underform.learning.listing import with_exceptions_listed
from underform.learning.pairs import contrasts_of, learn_from_pairs
from underform.learning.tolerance import Tolerance


@dataclass(frozen=True)
class Split:
    #: How many words the grammar learned from.
    size: int
    grammar: Grammar
    #: One row for each word tested, with `expected` and `prediction`.
    tested: pl.DataFrame


@dataclass(frozen=True)
class SplitCurves:
    """No word comes cut into morphs, so the three accuracies are one."""

    #: From a model's name and a seed.
    splits: Callable[[str, int], Iterator[Split]]

    def curve(self, model: str, seed: int) -> pl.DataFrame:
        return self.details(model, seed)["curve"]

    def details(self, model: str, seed: int) -> dict[str, pl.DataFrame]:
        rows = []
        for last in self.splits(model, seed):
            key = {"seed": seed, "size": last.size}
            said = last.tested.with_columns(right=pl.col("expected") == pl.col("prediction"))
            accuracies = dict.fromkeys(ACCURACIES, round(said["right"].sum() / len(said), 4))
            rows.append(key | accuracies | asdict(last.grammar.size()))
        said = said.select(*(pl.lit(key[name], pl.Int64).alias(name) for name in key), pl.all())
        errors = said.filter(~pl.col("right")).drop("right")
        tables = {"curve": pl.DataFrame(rows), "predictions": said, "errors": errors}
        return tables | development_tables({}, seed)


def pair_curves(pairs: PairList, design: Design, tolerance: Tolerance) -> SplitCurves:
    words, features = pairs.words, contrasts_of(pairs.words, pairs.features)
    if len(words) < 2 or (design.share and not 0 < int(design.share * len(words)) < len(words)):
        raise UserError("that leaves no pairs to learn from, or none to test.")

    def splits(model: str, seed: int) -> Iterator[Split]:
        for point in checkpoints(Material(words, np.arange(len(words))), design, seed):
            heard, unseen = words.take(point.learned), words.take(point.tested)
            grammar = learn_from_pairs(model, heard, features, tolerance)
            tested = {
                "underlying": words.forms.decode(unseen.root),
                "expected": words.forms.decode(unseen.morphs[:, 0]),
                "prediction": derive(grammar, unseen).strings.words(),
            }
            yield Split(len(heard), with_exceptions_listed(grammar, heard), pl.DataFrame(tested))

    return SplitCurves(splits)
