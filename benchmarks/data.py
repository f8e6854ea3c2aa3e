"""Download the public data behind the published figures, and behind the tests that skip without it.

    python benchmarks/data.py [NAME...] [--folder ../shared]

The names are those of benchmarks/data.yaml; with none, every set is fetched. A file that is there
already is left as it is. docs/data.md says which figure rests on which set.
"""

from pathlib import Path

import click
import pooch
import requests
import yaml

HERE = Path(__file__).resolve().parent


def addresses(entry):
    names = [
        file.format(language=language)
        for file in entry["files"]
        for language in entry.get("languages", [""])
    ]
    names = [name for name in names if name not in entry.get("lacks", [])]
    return {name.rpartition("/")[2]: entry["address"] + name for name in names}


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--folder", type=Path, default=HERE.parents[1] / "shared", help="Default: ../shared")
@click.option("--sets", type=click.File(encoding="utf-8"), default=HERE / "data.yaml", hidden=True)
def main(names, folder, sets):
    sets = yaml.safe_load(sets)
    if unknown := set(names) - sets.keys():
        raise click.UsageError(f"there is no set {min(unknown)}. Choose from {', '.join(sets)}.")
    pooch.get_logger().setLevel("WARNING")
    for name in names or sets:
        entry = sets[name]
        click.echo(f"{folder / entry['folder']}: {entry['terms']}.", err=True)
        for file, address in addresses(entry).items():
            try:
                pooch.retrieve(address, None, file, folder / entry["folder"])
            except requests.RequestException as error:
                raise click.ClickException(f"{address} was not fetched: {error}") from None


if __name__ == "__main__":
    main()
