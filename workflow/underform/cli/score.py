from pathlib import Path
from typing import Any

import click

from underform.cli import options


@click.command("score")
@click.argument("models", metavar="MODEL...", nargs=-1, required=True, type=options.INPUT)
@click.argument("table", type=options.INPUT)
@options.model_format
@click.option(
    "--orthography",
    metavar="CODE|FILE",
    help="How TABLE is spelled. Default: in IPA, or as the first grammar's queries are.",
)
@click.option("--wrong", "words", flag_value="wrong", help="List the words that any gets wrong.")
@click.option("--differing", "words", flag_value="differing", help="List the words they differ on.")
def command(models: tuple[Path, ...], table: Path, **settings: Any) -> None:
    """Set grammars side by side on a table: accuracy, size and description length.

    bits is the length of the grammar, with the roots of TABLE that it lacks and the words that it
    gets wrong. Of two analyses, the one with fewer bits says the same more briefly.
    """
    from underform.api import score
    from underform.sheets import tsv

    options.emit(tsv(score(models, table, **settings)))
