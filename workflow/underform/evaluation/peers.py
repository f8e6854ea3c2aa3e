"""The learning curve of a peer, on the same words as the models."""

from collections.abc import Iterable

import polars as pl

from underform.evaluation.curves import Stage
from underform.evaluation.tables import ACCURACIES
from underform.learning.peers import peer_scores
from underform.stem import STEM


def peer_curve(peer: str, stages: Iterable[Stage], seed: int) -> pl.DataFrame:
    """A peer has no morphs and no grammar, so it has no lenient accuracy and no size."""
    rows = []
    for stage in stages:
        asked = stage.tested.select("root", "analysis").rows()
        scores = peer_scores(peer, stage.heard.rows(), asked, stage.features)
        # Where it has no form to offer, it leaves the lemma as it is.
        said = [
            max(forms, key=forms.__getitem__, default=root)
            for forms, (root, _) in zip(scores, asked, strict=True)
        ]
        right = stage.tested["form"] == pl.Series(said, dtype=pl.String)
        affixed = right.filter(stage.tested["analysis"] != STEM)
        rows.append((seed, len(stage.heard), right.mean(), affixed.mean(), None, None, None, None))
    schema = dict.fromkeys(["seed", "size", *ACCURACIES, "rules", "forms", "exceptions"], pl.Int64)
    curve = pl.DataFrame(rows, schema | dict.fromkeys(ACCURACIES, pl.Float64), orient="row")
    none = pl.lit(None, pl.Int64)
    return curve.with_columns(
        pl.col(ACCURACIES).round(4), abstract_affixes=none, abstract_roots=none
    )
