from pathlib import Path

import click

from underform.cli import options


@click.command("predict")
@options.model_file
@click.argument("queries", type=options.INPUT)
@options.model_format
@click.option("--top", type=options.COUNT, default=1, help="Give runners-up too, a row each.")
def command(model_file: Path, queries: Path, format: str | None, top: int) -> None:
    """Predict the surface form of each query.

    QUERIES is a table with the columns root and analysis. It is printed with three more:
    prediction, a reason where there is none, and its probability. For a model of UniMorph's
    triples, each row is a lemma and its features, or a whole triple.
    """
    from underform.sheets import tsv

    options.emit(tsv(options.loaded(model_file).predict(queries, format, top)))
