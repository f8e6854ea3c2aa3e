"""How often the chosen analysis has the boundaries of Morpho Challenge's gold segmentations.

    python benchmarks/analyses.py FOLDER [--trmorph FOLDER] [--published FOLDER --results FOLDER]

FOLDER holds top50k.wordlist.tur and goldstd_combined.segmentation.tur. The penalties in
resources/analysers were set on the `tuning` half of the words; only `held out` measures them.
With the author's tables and a run of config/paper.yaml, it also compares those two.
"""

import zlib
from pathlib import Path

import click
import polars as pl

from underform.analysis.candidates import candidates
from underform.analysis.choice import COST, MORPHS, cheapest
from underform.corpus.formats import read_corpus
from underform.corpus.morphochallenge import respell
from underform.sheets import read_table, tsv

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
HALF = pl.col("word").map_elements(
    lambda word: "held out" if zlib.crc32(word.encode()) % 2 else "tuning", pl.String
)


def read_gold(path):
    """Each line is a word, then its analyses: `kitab:kitap I:+ACC, kitab:kitap I:+POS3`."""
    rows = set()
    for line in path.read_text(encoding="ascii").splitlines():
        word, analyses = line.split("\t")
        for analysis in analyses.split(", "):
            morphs = (morph.partition(":")[0] for morph in analysis.split())
            rows.add((respell(word, "tr"), respell("-".join(m for m in morphs if m != "~"), "tr")))
    return pl.DataFrame(sorted(rows), ["word", "segmentation"], orient="row")


def against_gold(settings, vocabulary, gold):
    """The gold words are analysed among the corpus's, since the choice counts shared roots."""
    rows = candidates(settings, sorted({*vocabulary, *gold["word"]}))
    choices = {
        "fewest morphs": cheapest(rows, MORPHS),
        "chosen": cheapest(rows, COST),
        "best possible": rows,
    }
    words = gold.select(pl.col("word").unique())
    is_analysed = pl.col("word").is_in(choices["chosen"]["word"].implode())
    is_right = {
        name: pl.col("word").is_in(chosen.join(gold, ["word", "segmentation"])["word"].implode())
        for name, chosen in choices.items()
    }
    return words.group_by(half=HALF).agg(
        analyser=pl.lit(settings["name"]),
        words=pl.len(),
        analysed=is_analysed.mean(),
        **{name: right.filter(is_analysed).mean() for name, right in is_right.items()},
    )


def against_author(published, rebuilt):
    ours = read_table(rebuilt, ["word", "analysis"]).select("word", ours=MORPHS)
    words = read_table(published, ["word", "analysis"]).join(ours, "word", "left")
    halves = pl.concat([words.with_columns(half=HALF), words.with_columns(half=pl.lit("all"))])
    return halves.group_by("half").agg(
        table=pl.lit(published.name),
        words=pl.len(),
        rebuilt=pl.col("ours").is_not_null().mean(),
        same_morph_count=(pl.col("ours") == MORPHS).mean(),
    )


def show(tables):
    print(
        tsv(pl.concat(table.sort("half") for table in tables).with_columns(pl.col(float).round(3)))
    )


@click.command(help=__doc__)
@click.argument("folder", type=FOLDER)
@click.option("--trmorph", type=FOLDER, help="TRmorph's compiled transducers.")
@click.option("--published", type=FOLDER, help="The author's morpho.txt and childes.txt.")
@click.option("--results", type=FOLDER, help="The results of config/paper.yaml.")
def main(folder, trmorph, published, results):
    if published and results:
        names = {"morpho.txt": "morphochallenge", "childes.txt": "childes"}
        show(against_author(published / a, results / b / "words.tsv") for a, b in names.items())
    corpus = read_corpus({"format": "morphochallenge"}, [folder / "top50k.wordlist.tur"]).words
    gold = read_gold(folder / "goldstd_combined.segmentation.tur")
    analysers = [{"name": "zemberek"}, *[{"name": "trmorph", "folder": trmorph}] * bool(trmorph)]
    show(against_gold(settings, corpus["word"], gold) for settings in analysers)


if __name__ == "__main__":
    main()
