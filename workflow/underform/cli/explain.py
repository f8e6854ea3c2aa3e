from pathlib import Path
from typing import TYPE_CHECKING

import click

from underform.cli import options

if TYPE_CHECKING:
    from underform.model.model import Format


@click.command("explain")
@options.model_file
@click.argument("root")
@click.argument("analysis")
@options.format
def command(model_file: Path, root: str, analysis: str, format: "Format") -> None:
    """Derive one word, rule by rule.

    For example: underform explain model.json kitap Stem-p1s-loc

    With --format unimorph, give a lemma and its features: kitap 'N;LOC;SG;PSS1S'
    """
    from underform.model.model import Model

    options.emit(f"{Model.load(model_file).explain(root, analysis, format)}\n")
