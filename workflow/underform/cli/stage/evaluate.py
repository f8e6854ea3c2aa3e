from collections import defaultdict
from pathlib import Path
from typing import Any

import click

from underform.cli.stage import options


@click.command("evaluate")
@click.argument("words", type=Path)
@options.settings
@click.option("--seed", "seeds", type=int, multiple=True, required=True)
@options.features
@click.option("--test", type=Path)
@click.option("--wugs", type=Path)
@click.option("--folder", type=Path, required=True, help="Where to write a folder a model.")
def command(
    words: Path,
    settings: dict[str, Any],
    seeds: tuple[int, ...],
    folder: Path,
    wugs: Path | None,
    **files: Any,
) -> None:
    """Run some seeds of the experiment, for every model and baseline."""
    import polars as pl

    from underform.experiment import Evaluation
    from underform.sheets import write_tsv

    models, baselines = settings.pop("models"), settings.pop("baselines")
    columns = {key: settings.pop(key) for key in ("rating", "by") if key in settings}
    if is_grid := settings.get("format") == "paradigms":
        from underform.dataset.grid_corpus import grid_of
        from underform.dataset.ledger import read_stage
        from underform.formats.grid_stages import as_for_words
    table = grid_of(read_stage(words)) if is_grid else words
    evaluation = Evaluation.of(table, **files, **settings)

    def tables_of(name: str, seed: int) -> dict[str, pl.DataFrame]:
        is_model = name in models
        found = (
            evaluation.details(name, seed) if is_model else {"curve": evaluation.curve(name, seed)}
        )
        ratings = evaluation.ratings(name, wugs, seed, **columns) if wugs else {}
        return (as_for_words(found) if is_grid else found) | ratings

    parts = defaultdict[Path, list[pl.DataFrame]](list)
    for seed in seeds:
        for name in [*models, *baselines]:
            for file, part in tables_of(name, seed).items():
                parts[folder / name / f"{file}.tsv"].append(part)
    for path, of_each_seed in parts.items():
        write_tsv(pl.concat(of_each_seed, how="vertical_relaxed"), path)
