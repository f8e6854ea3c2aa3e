"""Exact accuracy on unseen words with an affix, and the size of the grammar.

    python benchmarks/accuracy.py TABLE... [--features FILE]

The costs in the extended model were set on seeds from 100 up, so seeds from 0 are held out.
"""

from pathlib import Path

import click
import polars as pl

import underform

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("tables", nargs=-1, required=True, type=FILE)
@click.option("--features", type=FILE)
@click.option("--seeds", default=20, show_default=True)
def main(tables, features, seeds):
    print("table\tmodel\tsize\taccuracy_affixed\tstandard_error\trules\tforms\texceptions")
    accuracy = pl.col("accuracy_affixed")
    for table in tables:
        evaluation = underform.Evaluation.of(table, features=features, seeds=seeds, step=1000)
        for model in ("paper", "extended"):
            curve = evaluation.curve(model).filter(pl.col("size") != 2000)
            means = curve.group_by("size", maintain_order=True).agg(
                accuracy.mean().round(3),
                (accuracy.std() / seeds**0.5).round(3).alias("standard_error"),
                pl.col("rules", "forms", "exceptions").mean().round().cast(int),
            )
            for row in means.rows():
                print(table.name, model, *row, sep="\t", flush=True)


if __name__ == "__main__":
    main()
