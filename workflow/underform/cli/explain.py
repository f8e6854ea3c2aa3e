from pathlib import Path

import click

from underform.cli import options


@click.command("explain")
@options.model_file
@click.argument("root")
@click.argument("analysis")
def command(model_file: Path, root: str, analysis: str) -> None:
    """Derive one word, rule by rule.

    For example: underform explain model.json kitap Stem-p1s-loc
    """
    from underform.model.model import Model

    options.emit(f"{Model.load(model_file).explain(root, analysis)}\n")
