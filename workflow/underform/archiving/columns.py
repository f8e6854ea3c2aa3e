"""Of a table, only the columns that learning reads travel, and those that its owner asks for."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import polars as pl

from underform.archiving import layouts
from underform.archiving.container import digest
from underform.corpus.tagged import NAME
from underform.evaluation.material import AGE
from underform.sheets import read_table, tsv

#: The results that may have more columns in the run than in its archive.
TRIMMED = {"words.tsv", "wugs.tsv", "dropped.tsv"}


@dataclass
class Columns:
    """One dataset's tables, cut down."""

    settings: dict[str, Any]
    asked: list[str]
    #: The columns met so far that learning does not read.
    kept: set[str] = field(default_factory=set)
    left_out: set[str] = field(default_factory=set)

    def of_result(self, file: Path) -> bytes:
        if file.name == "words.tsv":
            words = _read(file)
            return tsv(words.drop(self._unwanted(layouts.unread_in_words(words)))).encode()
        if file.name == "wugs.tsv":
            unread = self._layout(Path(self.settings["experiment"]["wugs"]), "wugs").unread
            answered = _read(file).drop(self._unwanted(unread), strict=False)
            # A row with only a note in it is now blank, and is no item.
            return tsv(answered.filter(pl.any_horizontal(pl.exclude("reason") != ""))).encode()
        return _without_names(file)

    def of_input(self, file: Path, role: str) -> bytes:
        rows, unread, has_header = self._layout(file, role)
        if not has_header:
            return "".join("\t".join(row) + "\n" for row in rows.rows()).encode()
        return tsv(rows.drop(self._unwanted(unread))).encode()

    def of_source(self, file: Path, role: str) -> bytes | None:
        """A corpus or its corrections, or None if the columns that stay out cannot be cut."""
        corpus_format = self.settings["corpus"]["format"]
        if not (unwanted := self._unwanted(layouts.unread_in_source(file, role, corpus_format))):
            return file.read_bytes()
        text = layouts.source_without(unwanted, file, role, corpus_format)
        return text.encode() if text else None

    def _layout(self, file: Path, role: str) -> layouts.Layout:
        return layouts.as_read(file, role, self.settings)

    def _unwanted(self, unread: list[str]) -> list[str]:
        asked = [name.lower() for name in self.asked]
        if self.settings["experiment"].get("order") == "age":
            asked.append(AGE)
        self.kept.update(name for name in unread if name.lower() in asked)
        unwanted = [name for name in unread if name.lower() not in asked]
        self.left_out.update(unwanted)
        return unwanted


def withheld_checksum(file: Path) -> str:
    return digest(_without_names(file))


def _without_names(result: Path) -> bytes:
    """dropped.tsv spells the names in a text, and each row's file, which may name a person."""
    if result.name != "dropped.tsv":
        return result.read_bytes()
    dropped = _read(result)
    if "file" not in dropped and NAME not in dropped["reason"]:
        return result.read_bytes()
    dropped = dropped.with_columns(word=pl.when(pl.col("reason") != NAME).then("word"))
    return tsv(dropped.drop("file", strict=False).rename({"line_": "line"}, strict=False)).encode()


def _read(result: Path) -> pl.DataFrame:
    return read_table(result, []).drop("line")
