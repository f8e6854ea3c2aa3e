"""The sections on the finished word: `constraints`, and those that they go by."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from underform.grammar.grammar import Grammar
from underform.grammar.inflection.constraints import MEANINGS
from underform.grammar.inflection.faults import condition_faults, constraint_faults, sequence_faults
from underform.grammar.inflection.parts import Weight
from underform.grammar.text.inflection import notation
from underform.grammar.text.inflection.weights import read_weights, weight_lines
from underform.grammar.text.lines import Line
from underform.grammar.text.quoting import batches, padded
from underform.grammar.text.section import Draft, Section
from underform.grammar.text.symbols import Symbols

_PREFACES = {
    "junctures": [
        "Added to the finished word. (0/12) says that none was heard where chance would give 12.",
    ],
    "syncretism": [
        "Added up for a word that has the affixes of another cell, in place of `homophony`.",
        "(5/7) says that 5 of 7 such pairs of cells have the same affixes.",
    ],
}


def _read_constraints(lines: Sequence[Line], draft: Draft) -> None:
    for line in lines:
        value, name = notation.parsed(line, "constraint", "−0.7 unheard-pair").children
        for fault in constraint_faults(str(name), notation.read_number(value)):
            raise line.mistake(f"{fault}.")
        notation.so_far(draft).constraints[str(name)] = notation.read_number(value)


def _write_constraints(grammar: Grammar, symbols: Symbols) -> Iterator[str]:
    if weights := grammar.inflection and grammar.inflection.constraints:
        yield "% On the finished word. Each violation adds its weight to those of the choices."
        yield from padded([[notation.number(weights[n]), n, f"% {MEANINGS[n]}"] for n in weights])


def _read_sequences(lines: Sequence[Line], draft: Draft) -> None:
    found = list[str]()
    for line in lines:
        sequences = notation.read_atoms(notation.parsed(line, "atoms", "ern, rn#"))
        for fault in sequence_faults(sequences):
            raise line.mistake(f"{fault}.")
        found += sequences
    draft.fields["inflection"] = replace(notation.so_far(draft), sequences=tuple(found))


def _write_sequences(grammar: Grammar, symbols: Symbols) -> Iterator[str]:
    if heard := grammar.inflection and grammar.inflection.sequences:
        yield "% Three letters in a row, beside those that the lemmas have. # is a word's edge."
        yield from batches(map(notation.atom, heard))


def _read_weighted(heading: str, lines: Sequence[Line], draft: Draft) -> None:
    weights = list[Weight]()
    for line in lines:
        weights += (new := read_weights(line))
        for fault in condition_faults(heading, new):
            raise line.mistake(f"{fault}.")
    draft.fields["inflection"] = replace(notation.so_far(draft), **{heading: tuple(weights)})


def _write_weighted(heading: str, grammar: Grammar, symbols: Symbols) -> Iterator[str]:
    if weights := getattr(grammar.inflection, heading, ()):
        yield from (f"% {line}" for line in _PREFACES[heading])
        yield from weight_lines(weights)


WEIGHTED = [
    Section(heading, partial(_read_weighted, heading), partial(_write_weighted, heading))
    for heading in _PREFACES
]
CONSTRAINTS = Section("constraints", _read_constraints, _write_constraints)
SEQUENCES = Section("sequences heard", _read_sequences, _write_sequences)
