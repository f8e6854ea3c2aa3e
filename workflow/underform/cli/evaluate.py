from pathlib import Path
from typing import Any

import click

from underform.cli import options


@click.command("evaluate", context_settings={"show_default": True})
@options.learning
@options.model("minimal-generalisation", "analogy")
@click.option("--seeds", type=options.COUNT, default=5, help="How many orders to draw.")
@click.option("--step", type=options.COUNT, default=250, help="Words between checkpoints.")
@click.option("--limit", type=options.COUNT, default=3000, help="The most words to learn.")
@click.option("--share", type=options.SHARE, help="One checkpoint instead, at this share.")
@click.option("--order", type=options.ORDER, default="frequency", help="The order of learning.")
@click.option(
    "--split",
    type=click.Choice(["words", "roots"]),
    default="words",
    help="With roots, a test word shares its root with no learned word.",
)
@click.option("--test", type=options.INPUT, help="A word table to test on, in place of the rest.")
@click.option(
    "--details",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder for every prediction, the errors by cause, and the development of the rules.",
)
@click.option(
    "--wugs", type=options.INPUT, help="Rated forms: print their correlations at each size instead."
)
@options.ratings
def command(
    model: str,
    details: Path | None,
    wugs: Path | None,
    rating: str | None,
    by: tuple[str, ...],
    **settings: Any,
) -> None:
    """Print a learning curve: accuracy on unseen words as more are learned.

    accuracy is the exact word. accuracy_affixed leaves out bare roots. accuracy_lenient
    forgives insertions, deletions and changes to the stem.
    """
    with options.starting():
        from underform.evaluation.tables import CURVE
        from underform.experiment import Evaluation
        from underform.sheets import tsv, write_tsv

        evaluation = Evaluation.of(**settings)
    tables = (
        evaluation.details(model) if details else {} if wugs else {"curve": evaluation.curve(model)}
    )
    if wugs:
        tables |= evaluation.ratings(model, wugs, rating=rating, by=by)
        if tables["correlations"].is_empty():
            raise click.UsageError(f"{wugs} has no rated forms. Name their column with --rating.")
    if details:
        for name in tables:
            options.protect(details / f"{name}.tsv", settings | {"wugs": wugs})
        for name, table in tables.items():
            write_tsv(table, details / f"{name}.tsv")
    options.emit(tsv(tables["correlations"] if wugs else tables["curve"].select(CURVE)))
