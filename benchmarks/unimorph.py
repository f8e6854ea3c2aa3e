"""Accuracy, calibration and speed of learning from triples. See docs/unimorph.md.

python benchmarks/unimorph.py accuracy|ipa|large [../shared] [LANGUAGE...]
"""

import resource
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import polars as pl

import underform
from underform.sheets import read_table

SIZES = ("low", "medium")
CODES = {"turkish": "tur", "hungarian": "hun", "finnish": "fin", "swahili": "swa"}
BINS = 10


class Result(NamedTuple):
    language: str
    #: For each word of the development set: the answer's probability, and whether it is right.
    answers: list[tuple[float, bool]]
    weights: int
    learning: float
    predicting: float

    @property
    def accuracy(self) -> float:
        return 100 * fmean(right for _, right in self.answers)


def trial(folder: Path, language: str, size: str) -> Result:
    """The answers are compared with the file as it stands, byte for byte."""
    dev, start = folder / f"{language}-dev", time.process_time()
    model = underform.learn(folder / f"{language}-train-{size}", format="unimorph")
    learned = time.process_time()
    said = model.predict(dev)
    seconds = 1000 * (time.process_time() - learned) / len(said)
    forms = [line.split("\t")[1] for line in dev.read_text("utf-8").splitlines()]
    rows = zip(said["probability"].fill_null(0), said["prediction"], forms, strict=True)
    answers = [(probability, word == form) for probability, word, form in rows]
    return Result(language, answers, model.grammar.size().rules, learned - start, seconds)


def calibration_error(answers: Sequence[tuple[float, bool]]) -> float:
    """The expected calibration error, over ten bins of equal width."""
    gaps = [0.0] * BINS
    for probability, right in answers:
        gaps[min(int(probability * BINS), BINS - 1)] += probability - right
    return sum(map(abs, gaps)) / len(answers)


def accuracy(shared: Path, chosen: list[str]) -> Iterator[Sequence[object]]:
    """Every language beside the test figures of 2018, the worst gap to its winner first."""
    folder = shared / "unimorph"
    known = {file.name.removesuffix("-dev"): [{}] for file in sorted(folder.glob("*-dev"))}
    if (file := folder / "results-2018.tsv").exists():
        known |= read_table(file, ["language"]).rows_by_key("language", named=True)
    for size in SIZES:
        names = [name for name in chosen or known if (folder / f"{name}-train-{size}").exists()]
        results = [trial(folder, name, size) for name in names]
        rows = []
        for result in results:
            then = known[result.language][0]
            peers = [float(then.get(f"{size}_{n}", "nan")) for n in ("baseline", "winner")]
            figures = [
                result.accuracy,
                *peers,
                result.accuracy - peers[1],
                calibration_error(result.answers),
            ]
            rows.append(
                [result.language, *figures, result.weights, result.learning, result.predicting]
            )
        yield size, "accuracy", "baseline", "winner", "gap", "calibration", "weights", "s", "s/1000"
        yield from sorted(rows, key=lambda row: row[4])
        yield "mean", *map(fmean, list(zip(*rows, strict=True))[1:])
        yield (
            "pooled calibration",
            calibration_error([a for result in results for a in result.answers]),
        )


def ipa(shared: Path, chosen: list[str]) -> Iterator[Sequence[object]]:
    yield "language", *SIZES
    for language in chosen or CODES:
        files = (shared / "unimorph" / f"{language}-train-{size}" for size in SIZES)
        spelling, dev = f"{CODES[language]}-Latn", shared / "unimorph" / f"{language}-dev"
        models = (underform.learn(path, format="unimorph", orthography=spelling) for path in files)
        yield language, *(100 * underform.score(model, dev)["accuracy"][0] for model in models)


def large(shared: Path, _: list[str]) -> Iterator[Sequence[object]]:
    """The Turkish word table as triples, and again with a syllable before each root."""
    words = read_table(shared / "tables" / "turkish.tsv", ["root", "segmentation", "analysis"])
    triples = words.select(
        lemma="root",
        form=pl.col("segmentation").str.replace_all("-", ""),
        features=pl.col("analysis").str.replace_all("-", ";"),
    )
    more = triples.with_columns(
        ("ta" + pl.col(column)).alias(column) for column in ("lemma", "form")
    )
    with tempfile.TemporaryDirectory() as folder:
        path, start = Path(folder) / "triples", time.process_time()
        pl.concat([triples, more]).head(100_000).write_csv(path, separator="\t")
        underform.learn(path, format="unimorph", induced=Path(folder) / "model")
    yield "triples", "CPU seconds", "peak MB"
    yield 100_000, time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF)[2] // 1024


if __name__ == "__main__":
    name, folder, *languages = sys.argv[1:] if sys.argv[2:] else [*sys.argv[1:], "../shared"]
    for row in {"accuracy": accuracy, "ipa": ipa, "large": large}[name](Path(folder), languages):
        print(
            *(f"{cell:.3f}" if isinstance(cell, float) else cell for cell in row),
            sep="\t",
            flush=True,
        )
