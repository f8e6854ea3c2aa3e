from pathlib import Path
from typing import Any

import click

from underform.cli import options


@click.command("wug")
@options.model_file
@click.argument("items", type=options.INPUT)
@options.model_format
@options.ratings
@click.option("--correlations", is_flag=True, help="Print only the correlations with the ratings.")
def command(
    model_file: Path, items: Path, format: str | None, correlations: bool, **columns: Any
) -> None:
    """Test a grammar on invented words.

    ITEMS has a form column beside root and analysis, or lemma and features. Each form gets a
    score, higher for better. If there is a column of ratings or of production counts, the scores'
    correlations with it are reported too.

    With a choices column (blaplaɾ|blapleɾ) instead, the grammar picks one.
    """
    from underform.sheets import tsv

    result = options.loaded(model_file).wug(items, format, **columns)
    if not correlations:
        options.emit(tsv(result.items))
        if result.correlations is not None:
            click.echo(result.summary(), err=True)
    elif result.correlations is None:
        raise click.UsageError(f"{items} has no ratings. Name their column with --rating.")
    else:
        options.emit(tsv(result.correlations))
