"""Download the public data behind the published figures, and behind the tests that skip without it.

    python benchmarks/data.py [NAME...] [--folder ../shared]

The names are those of benchmarks/data.yaml; with none, every set is fetched. A file that is there
already is left as it is. docs/data.md says which figure rests on which set.
"""

import csv
import hashlib
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import pooch
import requests
import yaml

from underform.files import write_text

HERE = Path(__file__).resolve().parent
#: The columns of the files that have no header. In a file of real words, the last is a spelling.
MINGEN = ["wordform1", "wordform2", "features", "human_rating"]


def files_of(entry):
    """By the name that each is saved under: its `source`, and how to convert it."""
    copied = [
        file.format(language=language)
        for file in entry.get("files", [])
        for language in entry.get("languages", [""])
    ]
    copied = [name for name in copied if name not in entry.get("lacks", [])]
    return {name.rpartition("/")[2]: {"source": name} for name in copied} | entry.get("mingen", {})


def from_mingen(text, features, rated=False, regular_first=False):
    """Wilson's tables, which space their segments, as triples or as rated forms."""
    lines = text.splitlines()
    columns = None if "wordform1" in lines[0] else MINGEN
    rows, seen = [["lemma", "form", "features", "rating", "kind"]] * rated, set()
    for row in csv.DictReader(lines, columns, delimiter="\t"):
        lemma, form = (row[name].replace(" ", "") for name in MINGEN[:2])
        kind = "all" if not regular_first else "irregulars" if lemma in seen else "regulars"
        rating = [row["human_rating"].removesuffix(".0"), kind] if rated else []
        rows.append([lemma, form, features, *rating])
        seen.add(lemma)
    return "".join("\t".join(row) + "\n" for row in rows)


def fetch(address, target, source, **conversion):
    if not conversion:
        pooch.retrieve(address + source, None, target.name, target.parent)
        return
    with TemporaryDirectory() as scratch:
        original = Path(pooch.retrieve(address + source, None, target.name, scratch))
        write_text(target, from_mingen(original.read_text(encoding="utf-8"), **conversion))


def checksum(files):
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()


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
        files = {folder / entry["folder"] / file: how for file, how in files_of(entry).items()}
        for file in (file for file in files if not file.exists()):
            try:
                fetch(entry["address"], file, **files[file])
            except requests.RequestException as error:
                raise click.ClickException(f"{file.name} was not fetched: {error}") from None
        if "sha256" in entry and checksum(files) != entry["sha256"]:
            click.echo(f"Warning: {name} is not the copy behind the published figures.", err=True)


if __name__ == "__main__":
    main()
