"""How well a model's scores agree with people's ratings."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from underform.phonology.arrays import Floats

RESAMPLES = 2000
#: Fewer items than this have no correlation worth printing.
FEWEST = 3
MEASURES = [f"{name}{part}" for name in ("pearson", "spearman") for part in ("", "_low", "_high")]


def correlations(items: pl.DataFrame, groups: Sequence[str] = ()) -> pl.DataFrame:
    """Of `score` with `rating`: over all items, and then for each value of each grouping column.

    The 95% intervals are percentiles over resamples of the items, drawn with a fixed seed.

    >>> items = pl.DataFrame({"score": [0.9, 0.1, 0.5], "rating": [5.5, 2.4, 5.4]})
    >>> correlations(items).select("pearson", "spearman").row(0)
    (0.8799, 1.0)
    """
    items = items.drop_nulls(["score", "rating"])
    parts = [("all", items)]
    for column in (group for group in groups if items[group].n_unique() > 1):
        parts += (
            (f"{column}={value}", part)
            for (value,), part in items.group_by(column, maintain_order=True)
        )
    rows = [
        (name, len(part), *_measures(part["score"].to_numpy(), part["rating"].to_numpy()))
        for name, part in parts
    ]
    schema = {"group": pl.String, "items": pl.Int64} | dict.fromkeys(MEASURES, pl.Float64)
    return pl.DataFrame(rows, schema, orient="row").with_columns(
        pl.col(MEASURES).fill_nan(None).round(4)
    )


def interval(estimate: float | None, low: float | None, high: float | None) -> str:
    """
    >>> interval(0.7, -0.05, 0.8)
    '0.70 [−0.05, 0.80]'
    """
    return "–" if estimate is None else f"{estimate:.2f} [{low:.2f}, {high:.2f}]".replace("-", "−")


def _measures(scores: Floats, ratings: Floats) -> list[float]:
    if len(scores) < FEWEST:
        return [np.nan] * len(MEASURES)
    draw, size = np.random.default_rng(0), len(scores)
    # A resample is how often each item is drawn. The first row is the sample itself.
    drawn = (draw.integers(size, size=size) for _ in range(RESAMPLES))
    samples = [np.bincount(at, minlength=size).astype(float) for at in [np.arange(size), *drawn]]
    score_of, rating_of = (np.unique(xs, return_inverse=True)[1] for xs in (scores, ratings))
    pearson = [_pearson(scores, ratings, counts) for counts in samples]
    spearman = [
        _pearson(_ranks(score_of, counts), _ranks(rating_of, counts), counts) for counts in samples
    ]
    return [*_with_interval(pearson), *_with_interval(spearman)]


def _pearson(one: Floats, other: Floats, counts: Floats) -> float:
    one, other = (series - counts @ series / len(counts) for series in (one, other))
    spread = np.sqrt((counts @ one**2) * (counts @ other**2))
    return float(counts @ (one * other) / spread) if spread > 1e-12 else np.nan


def _ranks(levels: np.ndarray, counts: Floats) -> Floats:
    """Items of one level share the mean of their ranks."""
    tied = np.bincount(levels, counts)
    ranks: Floats = (tied.cumsum() - tied / 2)[levels]
    return ranks


def _with_interval(values: list[float]) -> list[float]:
    estimate, *resampled = values
    if np.isnan(estimate):
        return [np.nan] * 3
    return [estimate, *np.nanpercentile(resampled, [2.5, 97.5])]
