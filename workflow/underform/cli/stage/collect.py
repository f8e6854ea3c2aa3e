from pathlib import Path
from shutil import copyfileobj

import click


@click.command("collect")
@click.argument("seeds", nargs=-1, type=Path)
@click.option("--folder", type=Path, required=True, help="The dataset's results.")
def command(seeds: tuple[Path, ...], folder: Path) -> None:
    """Join the tables of the seeds, model by model."""
    from underform.corpus.folders import files_in
    from underform.files import replacing

    for name in (path.relative_to(seeds[0]) for path in files_in(seeds[0])):
        with replacing(folder / name) as draft, draft.open("wb") as joined:
            for seed in seeds:
                with (seed / name).open("rb") as table:
                    header = table.readline()
                    joined.write(header if seed == seeds[0] else b"")
                    copyfileobj(table, joined)
