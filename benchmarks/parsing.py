"""How often parsing finds the analysis that a word was made from, and what that costs.

    python benchmarks/parsing.py TABLE... [--learn 2000] [--sample 1000]

A grammar is learned from a table's first words. Of the later ones, `known` are those that have a
known root and that the grammar predicts, and `unknown` those whose root it never heard.
`recall` and `first` are the shares of known words whose own analysis is found, and found first.
The costs are CPU seconds of the command, start-up included; `ratio` sets one word against
one query of `predict`.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import click
import polars as pl
from measure import measure

from underform import Model
from underform.dataset.study import load_table

COLUMNS = "table roots words recall first rows one_word ratio known_words unknown_words"


def later_words(model, table, learned):
    word = pl.col("segmentation").str.replace_all("-", "")
    words = load_table(table, None).select("root", "analysis", word=word)
    words = words.unique(maintain_order=True)[learned:]
    is_known = pl.col("root").is_in(list(model.grammar.roots))
    known = model.predict(words.filter(is_known)).filter(pl.col("prediction") == pl.col("word"))
    return known.select(words.columns), words.filter(~is_known)


def figures(table, learned, sample, folder):
    path, query = folder / "model.json", folder / "query.tsv"
    measure("underform", "learn", table, "--limit", learned, "-o", path)
    model = Model.load(path)
    known, unknown = (
        words.sample(min(sample, len(words)), seed=0, shuffle=True)
        for words in later_words(model, table, learned)
    )
    rows = model.parse(known["word"])
    found = [
        known.join(parses, on=known.columns) for parses in (rows, rows.unique("word", keep="first"))
    ]
    known.head(1).write_csv(query, separator="\t")
    one = measure("underform", "parse", path, known["word"][0], repeats=3).cpu_seconds
    ratio = one / measure("underform", "predict", path, query, repeats=3).cpu_seconds
    many = (measure("underform", "parse", path, "--", *words["word"]) for words in (known, unknown))
    yield from (table.stem, len(model.grammar.roots), len(known))
    yield from (f"{len(parses) / len(known):.4f}" for parses in found)
    yield f"{len(rows) / known['word'].n_unique():.1f}"
    yield from (f"{figure:.2f}" for figure in (one, ratio, *(cost.cpu_seconds for cost in many)))


@click.command(help=__doc__)
@click.argument("tables", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--learn", default=2000, help="How many words to learn from.")
@click.option("--sample", default=1000, help="How many words of each kind to parse.")
def main(tables, learn, sample):
    print(*COLUMNS.split(), sep="\t")
    for table in tables:
        with TemporaryDirectory() as folder:
            print(*figures(table, learn, sample, Path(folder)), sep="\t", flush=True)


if __name__ == "__main__":
    main()
