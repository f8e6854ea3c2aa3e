"""The words that a model gave, by which a later release shows that it still reads the model."""

from pathlib import Path

import polars as pl

from underform.dataset.unimorph import is_induced
from underform.model import Model
from underform.sheets import read_table
from underform.stem import STEM

QUERY = ["root", "analysis"]
MOST_UNHEARD = 5000


def file_name(dataset: str, model: str) -> str:
    return f"answers/{dataset}/{model}.tsv"


def queries_from(words: Path) -> pl.DataFrame:
    """Each word learned, and words never heard: each root with the tags of another word.

    A table of triples gives each lemma and its features too, as a root and an analysis.
    """
    table = read_table(words, QUERY)
    kinds = [QUERY, ["lemma_ipa", "features"]] if is_induced(table) else [QUERY]
    heard = [table.select(root=a, analysis=b).unique(maintain_order=True) for a, b in kinds]
    crossed = [t.with_columns(pl.col("analysis").reverse()).head(MOST_UNHEARD) for t in heard]
    return pl.concat([*heard, *crossed]).unique(maintain_order=True)


def answers(model_file: Path, queries: pl.DataFrame) -> pl.DataFrame:
    """To the queries of the model's own kind."""
    model, has_tags = Model.load(model_file).in_ipa(), pl.col("analysis").str.contains(STEM)
    if model.grammar.inflection:
        asked = queries.select(QUERY).filter(~has_tags)
        return asked.with_columns(model.predict(asked.rows(), format="unimorph")["prediction"])
    asked = queries.select(QUERY).filter(has_tags)
    return asked.with_columns(model.predict(asked, format="table")["prediction"])


def recorded(file: Path) -> pl.DataFrame:
    return read_table(file, [*QUERY, "prediction"]).drop("line")


def implied(words: Path) -> pl.DataFrame:
    """The first release recorded no answers, but its models gave every word that they learned.

    Where a root and its tags have several words, they gave the commonest.
    """
    heard = read_table(words, [*QUERY, "segmentation", "frequency"])
    counts = heard.group_by(*QUERY, "segmentation", maintain_order=True).agg(
        pl.col("frequency").cast(pl.Float64, strict=False).sum()
    )
    commonest = counts.filter(pl.col("frequency") == pl.max("frequency").over(QUERY))
    word = pl.col("segmentation").str.replace_all("-", "", literal=True)
    return commonest.select(*QUERY, prediction=word)


def departure(model_file: Path, then: pl.DataFrame) -> str | None:
    """How the model's words differ from those given `then`, which may list ties for a query."""
    now = answers(model_file, then.select(QUERY).unique(maintain_order=True))
    odd = now.join(then, [*QUERY, "prediction"], "anti", maintain_order="left")
    for root, analysis, said in odd.head(1).rows():
        before = then.filter(root=root, analysis=analysis)["prediction"][0]
        return (
            f"{len(odd):,} of {len(now):,}; {root!r:.60} with {analysis!r:.60} "
            f"was {before!r:.60} and is {said!r:.60} now"
        )
    return None
