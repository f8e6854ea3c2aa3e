"""Every analysis of every word, as rows to choose from."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import polars as pl

from underform.analysis.analyser import Failure
from underform.analysis.analysers import analyser
from underform.analysis.tags import conventional
from underform.sheets import read_table

# Analysers' time and output can grow exponentially with a word's length.
MAX_LETTERS = 60
COLUMNS = {
    "word": pl.String,
    "root": pl.String,
    "segmentation": pl.String,
    "analysis": pl.String,
    "penalty": pl.Float64,
    "reason": pl.String,
}
Row = tuple[str, str | None, str | None, str | None, float | None, str | None]


def candidates(settings: dict[str, Any], words: list[str]) -> pl.DataFrame:
    """One row for each distinct reading of a word, or for the reason that it has none."""
    rows = pl.DataFrame(list(_rows(settings, words)), schema=COLUMNS, orient="row")
    readings = [name for name in COLUMNS if name != "penalty"]
    return rows.group_by(readings).min().select(list(COLUMNS)).sort(readings)


def read_candidates(paths: Iterable[Path]) -> pl.DataFrame:
    rows = pl.concat(read_table(path, list(COLUMNS)) for path in paths)
    return rows.select(pl.col(name).replace("", None).cast(kind) for name, kind in COLUMNS.items())


def _rows(settings: dict[str, Any], words: list[str]) -> Iterator[Row]:
    obstacles = {word: _obstacle(word) for word in words}
    yield from ((word, None, None, None, None, why) for word, why in obstacles.items() if why)
    adapter = analyser(settings)
    read = _tag_reader(adapter.settings)
    for word, reply in adapter.analyse([word for word in words if not obstacles[word]]):
        if isinstance(reply, Failure):
            yield word, None, None, None, None, reply.reason
            continue
        names, penalty = read(reply.tags)
        heard = [(morph, name) for morph, name in zip(reply.morphs, names, strict=True) if morph]
        morphs, tags = zip(*heard, strict=True)
        yield word, reply.root, "-".join(morphs), "-".join(tags), penalty, None


def _obstacle(word: str) -> str | None:
    if len(word) > MAX_LETTERS:
        return f"longer than {MAX_LETTERS} letters"
    if not any(letter.isalpha() for letter in word):
        return "not a word"
    if "-" in word:
        return "has a hyphen"
    return None


def _tag_reader(settings: dict[str, Any]) -> Callable[[tuple[str, ...]], tuple[list[str], float]]:
    penalties = settings.get("penalties", {})

    @cache
    def read(tags: tuple[str, ...]) -> tuple[list[str], float]:
        names = conventional(tags, settings)
        return names, sum(penalties.get(name, 0) for name in names)

    return read
