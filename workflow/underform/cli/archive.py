from pathlib import Path

import click

from underform.cli import options


@click.command("archive")
@click.option("-o", "--output", type=options.OUTPUT, required=True, metavar="FILE.zip")
@click.option(
    "--keep-column",
    "keep_columns",
    metavar="NAME",
    multiple=True,
    help="A column of your own to include, though learning does not read it. Repeatable.",
)
def command(output: Path, keep_columns: tuple[str, ...]) -> None:
    """Pack the finished run in this folder, for publication.

    The zip is an RO-Crate with the code, settings, word tables, models, results and report.
    It lists every word that was learned from. Your own further columns, paths, credentials,
    transcripts and the files of corpora that may not be passed on stay out.
    """
    from underform.archiving.pack import archive

    notice = archive(output, keep_columns=keep_columns)
    click.echo(f"{notice}\nWrote {output} ({output.stat().st_size / 10**6:.1f} MB).", err=True)
