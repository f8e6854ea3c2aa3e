"""Time and peak memory of each command, Python call and pipeline stage, at several sizes.

    python benchmarks/speed.py [--only pipeline|commands]

`growth` compares a row with the same work on a tenth of the input.
"""

import csv
import itertools
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import polars as pl
from measure import Cost, measure

PYTHON = {
    "learn": "underform.learn('words.tsv')",
    "evaluate": "underform.evaluate('words.tsv', seeds=1)",
    "predict": "underform.Model.load('extended.json').predict('queries.tsv')",
}


class Report:
    def __init__(self):
        self.smaller = {}
        print("work\tsize\tseconds\tcpu_seconds\tmegabytes\ttime_growth\tmemory_growth")

    def add(self, work, size, cost):
        before = self.smaller.get((work, size // 10))
        self.smaller[work, size] = cost
        growth = (
            (cost.seconds / before.seconds, cost.megabytes / before.megabytes) if before else ()
        )
        figures = (cost.seconds, cost.cpu_seconds, cost.megabytes, *growth)
        print(work, size, *(f"{figure:.2f}" for figure in figures), sep="\t", flush=True)


def run_pipeline(folder, top):
    folder.mkdir()
    corpus = f"{{corpus: {{top: {top}}}}}"
    run = ["underform", "run", "--cores", "8", "--config"]
    run.append(f"datasets={{turkish: {corpus}, turkish-all: {corpus}}}")
    return run, measure(*run, folder=folder)


def time_pipeline(report, folder, top):
    run, cost = run_pipeline(folder, top)
    report.add("pipeline from nothing", top, cost)
    report.add("pipeline with nothing to do", top, measure(*run, folder=folder))
    report.add("archive", top, measure("underform", "archive", "-o", "run.zip", folder=folder))
    report.add("verify", top, measure("underform", "verify", "run.zip", folder=folder))
    summary = measure(*run[:2], "--detailed-summary", *run[2:], folder=folder).output.splitlines()
    rows = csv.DictReader(summary, delimiter="\t", quoting=csv.QUOTE_NONE)
    stages = defaultdict(list)
    for rule, command in dict.fromkeys((row["rule"], row["shellcmd"]) for row in rows):
        stages[rule].append(measure("bash", "-c", f"POLARS_MAX_THREADS=1 {command}", folder=folder))
    for rule, jobs in stages.items():
        totals = sum(job.seconds for job in jobs), sum(job.cpu_seconds for job in jobs)
        report.add(f"stage {rule}", top, Cost(*totals, max(job.megabytes for job in jobs), ""))


def resized(words, size):
    """The table cut, or repeated with new roots, to a number of rows."""
    syllables = ("".join(sounds) for sounds in itertools.product("ptkbdmnsl", "aeiu", "lmns"))
    copies = [
        words.with_columns(
            pl.format(f"{syllable}{{}}", name).alias(name) for name in ("root", "segmentation")
        )
        for syllable in itertools.islice(syllables, size // len(words))
    ]
    return pl.concat([words, *copies]).head(size)


def time_commands(report, folder, words, size):
    def run(work, *command, size=size):
        report.add(work, size, measure(*command, folder=folder))

    folder.mkdir()
    resized(words, size).write_csv(folder / "words.tsv", separator="\t")
    queries = resized(words, 4 * size).select("root", "analysis")
    queries.write_csv(folder / "queries.tsv", separator="\t")
    queries.tail(1).write_csv(folder / "one.tsv", separator="\t")
    for model in ("paper", "extended"):
        table = ["words.tsv", "--model", model]
        run(f"learn {model}", "underform", "learn", *table, "-o", f"{model}.json")
        run(f"evaluate {model}", "underform", "evaluate", *table)
    run("show", "underform", "show", "extended.json")
    run("explain", "underform", "explain", "extended.json", "kitap", "Stem-p1s-loc")
    run("predict one word", "underform", "predict", "extended.json", "one.tsv")
    run("predict", "underform", "predict", "extended.json", "queries.tsv", size=4 * size)
    for name, call in PYTHON.items():
        rows = 4 * size if name == "predict" else size
        run(f"Python {name}", sys.executable, "-c", f"import underform; {call}", size=rows)


@click.command(help=__doc__)
@click.option("--only", type=click.Choice(["pipeline", "commands"]))
def main(only):
    report = Report()
    with TemporaryDirectory() as scratch:
        usual = Path(scratch, "usual")
        if only == "commands":
            run_pipeline(usual, 30_000)
        else:
            time_pipeline(report, Path(scratch, "small"), 3_000)
            time_pipeline(report, usual, 30_000)
        if only == "pipeline":
            return
        table = usual / "results/turkish-all/words.tsv"
        words = pl.read_csv(table, separator="\t", infer_schema=False)
        report.add("--help", 1, measure("underform", "--help", repeats=3))
        for size in (2_500, 25_000, 250_000):
            time_commands(report, Path(scratch, str(size)), words, size)
        for seeds in (2, 20):
            report.add(
                "evaluate, seeds", seeds, measure("underform", "evaluate", table, "--seeds", seeds)
            )


if __name__ == "__main__":
    main()
