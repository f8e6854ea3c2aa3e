import json
from pathlib import Path
from typing import Any

import click


@click.command("corpus")
@click.argument("files", nargs=-1, type=Path)
@click.option("--settings", type=json.loads, required=True, help="The corpus section, as JSON.")
@click.option("--words", type=Path, required=True, help="Where to write words and frequencies.")
@click.option("--dropped", type=Path, required=True, help="Where to write the words left out.")
def command(files: tuple[Path, ...], settings: dict[str, Any], words: Path, dropped: Path) -> None:
    """Count the words of a corpus."""
    from underform.corpus.formats import read_corpus
    from underform.sheets import write_tsv

    corpus = read_corpus(settings, list(files))
    write_tsv(corpus.words, words)
    write_tsv(corpus.dropped, dropped)
