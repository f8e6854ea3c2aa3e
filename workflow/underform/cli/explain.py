from pathlib import Path

import click

from underform.cli import options


@click.command("explain")
@options.model_file
@click.argument("root")
@click.argument("analysis")
@options.model_format
@click.option("--form", help="Show instead how `wug` scores this form.")
def command(
    model_file: Path, root: str, analysis: str, format: str | None, form: str | None
) -> None:
    """Derive one word, rule by rule.

    For example: underform explain model.json kitap Stem-p1s-loc

    For a model of UniMorph's triples, give a lemma and its features: kitap 'N;LOC;SG;PSS1S'
    """
    model = options.loaded(model_file)
    shown = model.rate(root, analysis, form) if form else model.explain(root, analysis, format)
    options.emit(f"{shown}\n")
