from pathlib import Path
from typing import TYPE_CHECKING

import click

from underform.cli import options

if TYPE_CHECKING:
    from underform.model.model import Format


@click.command("predict")
@options.model_file
@click.argument("queries", type=options.INPUT)
@options.format
def command(model_file: Path, queries: Path, format: "Format") -> None:
    """Predict the surface form of each query.

    QUERIES is a table with the columns root and analysis. It is printed with two more:
    prediction, in IPA, and a reason where there is none. With --format unimorph, each
    row is a lemma and its features, or a whole triple.
    """
    from underform.model.model import Model
    from underform.sheets import tsv

    options.emit(tsv(Model.load(model_file).predict(queries, format)))
