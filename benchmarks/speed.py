"""Time and peak memory of each command, format, Python call and stage, at three sizes.

    python benchmarks/speed.py [PART...] [--words TABLE] [--sizes 2]

The parts are overhead, pipeline, commands, formats, python and studies; with none, all are run.
The sizes are a small one, a usual one and one ten times that, and `growth` compares
a row with the same work on a tenth of the input. The inputs are made from TABLE or, without it,
from the default run's turkish-all.
"""

import csv
import json
import statistics
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import inputs
import polars as pl
from measure import Cost, measure

#: The smallest size of each format: its words, tokens, pairs or rows.
SMALL = {"unimorph": 1000, "conllu": 1000, "igt": 1000, "pairs": 250, "paradigms": 3}
SMALL_TABLE = 2500
ROUNDS = 5
MODEL = "underform.Model.load('extended.json')"
PYTHON = {
    "learn": "underform.learn('words.tsv')",
    "evaluate": "underform.evaluate('words.tsv', seeds=1)",
    "Evaluation.details": "underform.Evaluation.of('words.tsv', seeds=1).details()",
    "score": "underform.score('extended.json', 'words.tsv')",
    "segment": "underform.segment('triples.tsv')",
    "Model.predict": f"{MODEL}.predict('queries.tsv')",
    "Model.explain": f"{MODEL}.explain('kitap', 'Stem-p1s-loc')",
    "Model.parse": f"{MODEL}.parse('evler')",
    "Model.wug": f"{MODEL}.wug('wugs.tsv')",
    "Model.rate": f"{MODEL}.rate('kitap', 'Stem-dat', 'kitaba')",
    "Model.from_text": f"underform.Model.from_text({MODEL}.text())",
}
COMMANDS = {
    "learn --model paper": "learn words.tsv --model paper -o paper.json",
    "learn": "learn words.tsv -o extended.json",
    "evaluate --model paper": "evaluate words.tsv --model paper",
    "evaluate": "evaluate words.tsv",
    "show": "show extended.json",
    "show --roots": "show extended.json --roots",
    "export .txt": "export extended.json -o grammar.txt",
    "export .foma": "export extended.json -o grammar.foma",
    "explain": "explain extended.json kitap Stem-p1s-loc",
    "explain, from text": "explain grammar.txt kitap Stem-p1s-loc",
    "parse one word": "parse extended.json evler",
    "predict one word": "predict extended.json one.tsv",
    "predict, four queries a word": "predict extended.json queries.tsv",
    "score": "score paper.json extended.json words.tsv",
    "wug, an item in ten words": "wug extended.json wugs.tsv",
}


class Bench:
    def __init__(self, scratch, words, sizes):
        self.scratch, self.table, self.scales = scratch, words, [1, 10, 100][:sizes]
        self.smaller = {}
        print("work\tsize\tseconds\tcpu_seconds\tmegabytes\tcpu_growth\tmemory_growth")

    @property
    def words(self):
        if not self.table:
            self.table = self.scratch / "results/turkish-all/words.tsv"
            measure("underform", "run", "results/turkish-all/words.tsv", folder=self.scratch)
        return pl.read_csv(self.table, separator="\t", infer_schema=False)

    def folder(self, name, **files):
        (folder := self.scratch / name).mkdir(exist_ok=True)
        for file, text in files.items():
            (folder / f"{file}.tsv").write_text(text, encoding="utf-8")
        return folder

    def time(self, work, size, folder, *arguments, program="underform"):
        self.add(work, size, measure(program, *arguments, folder=folder))

    def add(self, work, size, cost):
        self.smaller[work, size] = cost
        figures = [cost.seconds, cost.cpu_seconds, cost.megabytes]
        if before := self.smaller.get((work, size // 10)):
            figures += [cost.cpu_seconds / before.cpu_seconds, cost.megabytes / before.megabytes]
        print(work, size, *(f"{figure:.2f}" for figure in figures), sep="\t", flush=True)

    def tables(self):
        """Each size, and a folder with a word table of that size and what else is asked of it."""
        for size in (SMALL_TABLE * scale for scale in self.scales):
            words = self.words
            files = {"words": inputs.table(words, size), "one": inputs.queries(words.tail(1), 1)}
            files |= {"queries": inputs.queries(words, 4 * size)}
            files |= {"wugs": inputs.wugs(words, size // 10)}
            yield size, self.folder(str(size), **files, triples=inputs.unimorph(words, size // 25))


def commands(bench):
    bench.time("--help", 1, None, "--help")
    for size, folder in bench.tables():
        for work, command in COMMANDS.items():
            bench.time(work, size, folder, *command.split())


def python(bench):
    """underform.run, archive and verify do just what their commands do."""
    for size, folder in bench.tables():
        if not (folder / "extended.json").exists():
            measure("underform", *COMMANDS["learn"].split(), folder=folder)
        for name, call in PYTHON.items():
            code = f"import underform; {call}"
            bench.time(f"Python {name}", size, folder, "-c", code, program=sys.executable)


def formats(bench):
    for name, small in SMALL.items():
        for size in (small * scale for scale in bench.scales):
            folder = bench.folder(f"{name}-{size}", data=getattr(inputs, name)(bench.words, size))
            data = ["data.tsv", "--format", name]
            bench.time(f"learn {name}", size, folder, "learn", *data, "-o", "m.json")
            bench.time(
                f"evaluate {name}", size, folder, "evaluate", *data, "--seeds=1", "--step=1500"
            )
            bench.time(f"score {name}", size, folder, "score", "m.json", "data.tsv")
            if name == "pairs":
                bench.time("rules", size, folder, "rules", "data.tsv")
            elif name != "igt":  # A model of glossed text is asked as one of a word table is.
                bench.time(f"predict {name}", size, folder, "predict", "m.json", "data.tsv")
            if name == "unimorph":
                against_like_words(bench, size, folder)


def against_like_words(bench, size, folder):
    """A larger input also has longer lemmas. Every tenth of its rows has lemmas like its own."""
    rows = (folder / "data.tsv").read_text(encoding="utf-8").splitlines(keepends=True)
    (folder / "tenth.tsv").write_text("".join(rows[::10]), encoding="utf-8")
    measure("underform", "learn", "tenth.tsv", "--format=unimorph", "-o", "t.json", folder=folder)
    for grammars, of_the_tenth in {"one grammar": "m.json", "their own grammars": "t.json"}.items():
        work = f"predict unimorph, {size} rows and a tenth of them, with {grammars}"
        bench.time(work, size // 10, folder, "predict", of_the_tenth, "tenth.tsv")
        bench.time(work, size, folder, "predict", "m.json", "data.tsv")


def overhead(bench):
    """The default run against its analyser. They take turns, since a machine's speed drifts."""
    ratios = []
    for number in range(ROUNDS):
        folder = bench.folder(f"overhead-{number}")
        whole = measure("underform", "run", folder=folder)
        analyser = alone(jobs_by_rule(folder)["analyse"], folder)
        bench.add("the default run", 1, whole)
        bench.add("its analyser", 1, analyser)
        ratios.append(whole.cpu_seconds / analyser.cpu_seconds)
    spread = f"from {min(ratios):.2f} to {max(ratios):.2f}"
    print(f"Times the analyser's CPU: {statistics.median(ratios):.2f}, {spread}", file=sys.stderr)


def pipeline(bench):
    """wordfreq's Turkish list is too short for a third size."""
    for top in [3_000, 30_000][: len(bench.scales)]:
        corpus = {"corpus": {"top": top}}
        config = {"datasets": {"turkish": corpus, "turkish-all": corpus}}
        (folder := bench.folder(f"default-{top}")).joinpath("config.yaml").write_text(
            json.dumps(config)
        )
        whole_run(bench, "default", top, folder)


def studies(bench):
    """From a user's own files, through `init`. Then the same sample, as more and more datasets."""
    for name, small in {"table": SMALL_TABLE, "conllu": SMALL["conllu"]}.items():
        for size in (small * scale for scale in bench.scales):
            source = bench.folder(
                f"source-{name}-{size}", data=getattr(inputs, name)(bench.words, size)
            )
            bench.time(f"{name}: init", size, source, "init", "study", "--from", "data.tsv")
            whole_run(bench, name, size, source / "study")
    for count in bench.scales[:2]:
        folder = bench.folder(f"datasets-{count}", words=inputs.table(bench.words, 1000))
        dataset = {"corpus": {"format": "table", "files": ["words.tsv"]}}
        config = {"datasets": {f"d{n}": dataset for n in range(count)}, "experiment": {"seeds": 1}}
        (folder / "config.yaml").write_text(json.dumps(config))
        bench.time("run, by datasets", count, folder, "run")


def whole_run(bench, name, size, folder):
    steps = {"check": "check", "run": "run", "run with nothing to do": "run"}
    steps |= {"archive": "archive -o run.zip", "verify": "verify run.zip"}
    for work, command in steps.items():
        bench.time(f"{name}: {work}", size, folder, *command.split())
    for rule, jobs in jobs_by_rule(folder).items():
        bench.add(f"{name}: stage {rule}", size, alone(jobs, folder))


def jobs_by_rule(folder):
    """The shell commands of a finished run."""
    summary = measure("underform", "run", "--detailed-summary", folder=folder).output.splitlines()
    rows = csv.DictReader(summary, delimiter="\t", quoting=csv.QUOTE_NONE)
    jobs = defaultdict(list)
    for rule, command in dict.fromkeys((row["rule"], row["shellcmd"]) for row in rows):
        jobs[rule].append(command)
    return jobs


def alone(jobs, folder):
    """What they cost together, if each has the machine to itself."""
    costs = [measure("bash", "-c", f"POLARS_MAX_THREADS=1 {job}", folder=folder) for job in jobs]
    totals = sum(cost.seconds for cost in costs), sum(cost.cpu_seconds for cost in costs)
    return Cost(*totals, max(cost.megabytes for cost in costs), "")


PARTS = {part.__name__: part for part in (overhead, pipeline, commands, formats, python, studies)}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--words", type=click.Path(exists=True, resolve_path=True), help="Turkish, in IPA.")
@click.option("--sizes", type=click.IntRange(1, 3), default=3, help="Only the smallest so many.")
def main(parts, words, sizes):
    with TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), words, sizes)
        for name in parts or PARTS:
            PARTS[name](bench)


if __name__ == "__main__":
    main()
