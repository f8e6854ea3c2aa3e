from pathlib import Path
from typing import Any

import click

from underform.cli.stage import options


@click.command("evaluate")
@click.argument("words", type=Path)
@options.settings
@click.option("--seed", type=int, required=True)
@options.features
@click.option("--test", type=Path)
@click.option("--wugs", type=Path)
@click.option("--folder", type=Path, required=True, help="Where to write a folder a model.")
def command(
    words: Path, settings: dict[str, Any], seed: int, folder: Path, wugs: Path | None, **files: Any
) -> None:
    """Run one seed of the experiment, for every model and baseline."""
    from underform.experiment import Evaluation
    from underform.sheets import write_tsv

    models, baselines = settings.pop("models"), settings.pop("baselines")
    columns = {key: settings.pop(key) for key in ("rating", "by") if key in settings}
    is_grid = settings.get("format") == "paradigms"
    if is_grid:
        from underform.dataset.grid_corpus import grid_of
        from underform.dataset.ledger import read_stage
        from underform.formats.grid_stages import as_for_words
    table = grid_of(read_stage(words)) if is_grid else words
    evaluation = Evaluation.of(table, **files, **settings)
    for name in [*models, *baselines]:
        tables = (
            evaluation.details(name, seed)
            if name in models
            else {"curve": evaluation.curve(name, seed)}
        )
        tables = as_for_words(tables) if is_grid else tables
        for file, table in (
            tables | (evaluation.ratings(name, wugs, seed, **columns) if wugs else {})
        ).items():
            write_tsv(table, folder / name / f"{file}.tsv")
