import shlex
from pathlib import Path

import click

from underform.errors import UserError
from underform.files import RESOURCES, read_text, write_text


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Start a new study in DIR: a commented config and a sample table, which run as they are."""
    copies = {folder / file.name: file for file in sorted((RESOURCES / "study").glob("[!.]*"))}
    for copy in copies:
        if copy.exists():
            raise UserError("this exists, and would be lost. Choose another folder.", copy)
    for copy, file in copies.items():
        write_text(copy, read_text(file))
    click.echo(f"Wrote {', '.join(map(str, copies))}. Next:", err=True)
    click.echo(f"  cd {shlex.quote(str(folder))} && underform check && underform run", err=True)
