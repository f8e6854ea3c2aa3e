import json
from pathlib import Path
from typing import Any

import click


@click.command("evaluate")
@click.argument("words", type=Path)
@click.option("--settings", type=json.loads, required=True, help="The experiment's design.")
@click.option("--seed", type=int, required=True)
@click.option("--features", type=Path)
@click.option("--test", type=Path)
@click.option("--folder", type=Path, required=True, help="Where to write a folder a model.")
def command(words: Path, settings: dict[str, Any], seed: int, folder: Path, **files: Any) -> None:
    """Run one seed of the experiment, for every model and baseline."""
    from underform.api import Evaluation
    from underform.sheets import write_tsv

    models, baselines = settings.pop("models"), settings.pop("baselines")
    evaluation = Evaluation.of(words, **files, **settings)
    for model in models:
        for name, table in evaluation.details(model, seed).items():
            write_tsv(table, folder / model / f"{name}.tsv")
    for baseline in baselines:
        write_tsv(evaluation.curve(baseline, seed), folder / baseline / "curve.tsv")
