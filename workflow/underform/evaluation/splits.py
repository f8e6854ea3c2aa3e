"""The rule learner alone, on splits of a list of pairs."""

import polars as pl

from underform.errors import UserError
from underform.evaluation.design import sample_by_frequency
from underform.learning.tolerance import Tolerance
from underform.model.pairs import PairList


def split_accuracies(
    pairs: PairList, share: float, seeds: int, tolerance: Tolerance
) -> pl.DataFrame:
    """Learn from a share drawn by frequency, and test on the rest."""
    size = int(share * len(pairs.words))
    if not 0 < size < len(pairs.words):
        raise UserError(f"a share of {share} leaves no pairs to learn from, or none to test.")
    rows = []
    for seed in range(seeds):
        order = sample_by_frequency(pairs.words.frequency, seed)
        accuracy = pairs.accuracy(pairs.learn(order[:size], tolerance), order[size:])
        rows.append({"seed": seed, "size": size, "accuracy": round(accuracy, 4)})
    return pl.DataFrame(rows)
