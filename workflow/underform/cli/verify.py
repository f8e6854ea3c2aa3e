from pathlib import Path
from typing import Any

import click

from underform.cli import options


@click.command("verify")
@click.argument("archive", metavar="FILE.zip", type=options.INPUT)
@click.option("--raw", is_flag=True, help="Start from the corpora, not from the word tables.")
@click.option(
    "--inputs",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    help="A file or folder with raw inputs that the archive left out. Implies --raw; repeatable.",
)
@click.option("--cores", type=options.COUNT, help="Default: all.")
def command(archive: Path, **settings: Any) -> None:
    """Check that an archive is whole, and that its results reproduce.

    It learns and evaluates again in a temporary folder, offline, with the installed code and
    never the archive's.

    The exit status is 0 if nothing differs. It is 3 if the archive is whole and its models predict
    as they did, but other code made it and learns differently. Otherwise it is 1.
    """
    from underform.archiving.verify import verify

    click.echo("Checking the files, then running the experiment again…", err=True)
    verdict = verify(archive, **settings)
    options.emit(f"{verdict}\n")
    raise SystemExit(verdict.status)
