"""How long foma takes to compile a learned grammar, and how often the net agrees with `predict`.

    python benchmarks/foma.py TABLE... [--limit 2000]

It asks for every word of the table whose root the grammar knows, heard or not, and for known roots
with random tags in a random order. The net agrees if it gives the prediction and nothing else, or
nothing where there is no prediction. Seconds are foma's CPU time.
"""

import random
import resource
import subprocess
import tempfile
from pathlib import Path

import click
import polars as pl

import underform
from underform.grammar.foma.script import write_foma

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
QUIETLY = {"check": True, "capture_output": True, "encoding": "utf-8"}


def compile_net(model, folder):
    script, net = folder / "grammar.foma", folder / "grammar.bin"
    script.write_text(write_foma(model.grammar), encoding="utf-8")
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(["foma", "-q", "-l", script, "-e", f"save stack {net}", "-s"], **QUIETLY)
    return net, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def agreement(model, net, queries):
    typed = [
        "+".join(root if tag == "Stem" else tag for tag in analysis.split("-"))
        for root, analysis in queries
    ]
    printed = subprocess.run(["flookup", "-i", "-x", net], input="\n".join(typed) + "\n", **QUIETLY)
    found = printed.stdout.split("\n\n")[:-1]
    predicted = model.predict(queries)["prediction"]
    return sum(
        by_foma == (word or "+?") for by_foma, word in zip(found, predicted, strict=True)
    ) / len(typed)


def table_queries(grammar, table):
    rows = pl.read_csv(table, separator="\t", quote_char=None).select("root", "analysis")
    return [row for row in rows.unique(maintain_order=True).rows() if row[0] in grammar.roots]


def random_queries(grammar, count):
    rng, roots = random.Random(0), list(grammar.roots)

    def tags(side):
        possible = [tag for tag, affix in grammar.affixes.items() if affix.on(side)]
        return rng.choices(possible, k=rng.randint(0, 5)) if possible else []

    return [
        (rng.choice(roots), "-".join([*tags("left"), "Stem", *tags("right")])) for _ in range(count)
    ]


@click.command(help=__doc__)
@click.argument("tables", nargs=-1, required=True, type=FILE)
@click.option("--limit", default=2000, show_default=True, help="How many words to learn from.")
@click.option("--model", "learners", multiple=True, default=["extended", "paper"])
@click.option("--random", "count", default=20_000, show_default=True, help="Random queries.")
def main(tables, limit, learners, count):
    print("table\tmodel\tseconds\twords\tagreement\trandom_agreement")
    for table in tables:
        for learner in learners:
            model = underform.learn(table, model=learner, limit=limit)
            asked = [table_queries(model.grammar, table), random_queries(model.grammar, count)]
            with tempfile.TemporaryDirectory() as folder:
                net, seconds = compile_net(model, Path(folder))
                shares = [f"{agreement(model, net, queries):.5f}" for queries in asked]
            cells = [table.name, learner, f"{seconds:.1f}", len(asked[0]), *shares]
            print(*cells, sep="\t", flush=True)


if __name__ == "__main__":
    main()
