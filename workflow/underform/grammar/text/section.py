"""What the sections of a text have in common."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from underform.grammar.grammar import Grammar
from underform.grammar.text.lines import Line
from underform.grammar.text.symbols import Symbols
from underform.grammar.text.terms import TermReader

INDENT = "  "


@dataclass
class Draft:
    """A grammar as far as it has been read. Whatever is given a draft writes in it."""

    #: The fields of `Grammar`, by name.
    fields: dict[str, Any] = field(default_factory=dict)
    symbols: Symbols = field(default_factory=Symbols)
    #: Each thing that must be defined somewhere, such as ("rule", "harmony"), and where it is used.
    references: dict[tuple[str, str], Line] = field(default_factory=dict)

    def reader(self, line: Line) -> TermReader:
        table = self.fields.get("features")
        return TermReader(line, self.symbols, table.names if table else ())


@dataclass(frozen=True)
class Section:
    """A heading, and a pair of functions that are each other's inverse."""

    heading: str
    #: It enters what the section's lines say in the draft.
    read: Callable[[Sequence[Line], Draft], None]
    write: Callable[[Grammar, Symbols], Iterable[str]]


def indented(lines: Iterable[str], depth: int = 1) -> list[str]:
    return [line and INDENT * depth + line for line in lines]
