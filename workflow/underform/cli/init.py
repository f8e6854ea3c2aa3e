import shlex
from pathlib import Path

import click

from underform.errors import UserError
from underform.files import RESOURCES, read_text, write_text


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from",
    "source",
    type=click.Path(exists=True, path_type=Path),
    help="Your own file, folder or zip, in place of the sample.",
)
@click.option("--language", metavar="CODE", help="With --from: its language, such as tr or ddo.")
def command(folder: Path, source: Path | None, language: str | None) -> None:
    """Start a new study in DIR: a commented config and a sample table, which run as they are.

    With --from, the config is for your own files. It says which format, language and orthography
    it found them to have.
    """
    if language and not source:
        raise click.UsageError("--language is for the files after --from.")
    samples = sorted((RESOURCES / "study").glob("config.yaml" if source else "[!.]*"))
    texts = {folder / file.name: read_text(file) for file in samples}
    for copy in texts:
        if copy.exists():
            raise UserError("this exists, and would be lost. Choose another folder.", copy)
    if source:
        from underform.runs.starting.proposal import propose
        from underform.runs.starting.writing import config_of

        proposals = propose(source, language)
        texts = {folder / "config.yaml": config_of(proposals, folder)}
        click.echo("\n\n".join("\n".join(proposal.choices) for proposal in proposals), err=True)
    for copy, text in texts.items():
        write_text(copy, text)
    click.echo(f"Wrote {', '.join(map(str, texts))}. Next:", err=True)
    click.echo(f"  cd {shlex.quote(str(folder))} && underform check && underform run", err=True)
