from pathlib import Path

import click

from underform.cli import options


@click.command("predict")
@options.model_file
@click.argument("queries", type=options.INPUT)
def command(model_file: Path, queries: Path) -> None:
    """Predict the surface form of each query.

    QUERIES is a table with the columns root and analysis. It is printed with two more:
    prediction, in IPA, and a reason where there is none.
    """
    from underform.model.model import Model
    from underform.sheets import tsv

    options.emit(tsv(Model.load(model_file).predict(queries)))
