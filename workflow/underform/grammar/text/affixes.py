"""The sections `affixes` and `order`."""

from collections.abc import Iterator, Sequence
from typing import Any

from underform.grammar.consistency import exponent_faults
from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import ROOT_COPY, Affix, Exponent
from underform.grammar.text.cases import read_environment
from underform.grammar.text.evidence import read_notes, with_notes, write_allomorphs, write_evidence
from underform.grammar.text.lines import Line, Node
from underform.grammar.text.notation import context, remarks
from underform.grammar.text.quoting import batches, label, lexeme, padded, unquote
from underform.grammar.text.rules import note_references
from underform.grammar.text.section import Draft, Section, indented
from underform.grammar.text.symbols import Symbols
from underform.phonology.rules import Side
from underform.phonology.strings import BOUNDARY
from underform.stem import STEM

EXAMPLE = "PL  -lar   or   NEG  ma-   or   DAT  -ja  / V _"


def _read_affixes(lines: Sequence[Line], draft: Draft) -> None:
    exponents: dict[str, list[Exponent]] = {}
    heard: dict[str, dict[str, Any]] = {}
    for line, notes in with_notes(lines):
        nodes = line.parse("affix_line", EXAMPLE).children
        tag, (form, side) = unquote(nodes[0]), read_affix_form(nodes[1], line, draft)
        if tag in (STEM, BOUNDARY) or "-" in tag:
            raise line.mistake(f"a tag cannot be {STEM} or #, or hold a hyphen. Rename it.")
        environment, of_rule = read_environment(nodes[2:], draft.reader(line))
        evidence, of_affix = read_notes(notes)
        exponent, earlier = (
            Exponent(form, side, environment, evidence),
            exponents.setdefault(tag, []),
        )
        if of_rule:
            raise line.mistake("a direction or a side belongs to a rule. Leave it out.", nodes[-1])
        if fault := next(exponent_faults(exponent, earlier), None):
            raise line.mistake(f"{fault}.", nodes[1])
        earlier.append(exponent)
        heard.setdefault(tag, {}).update(of_affix)
        note_references(environment, line, draft)
    draft.fields["affixes"] = {t: Affix(tuple(forms), **heard[t]) for t, forms in exponents.items()}


def read_affix_form(token: Node, line: Line, draft: Draft) -> tuple[str, Side | None]:
    """A hyphen shows the side on which it meets the root."""
    written = token.removeprefix("/").removesuffix("/").replace("<root>", ROOT_COPY)
    suffix, prefix = written.startswith("-"), written.endswith("-")
    form = draft.symbols.read_form(written[suffix : len(written) - prefix], line, token)
    if (suffix and prefix) or "-" in form:
        raise line.mistake("give a prefix and a suffix a line each. An infix is a rule.", token)
    return form, "right" if suffix else "left" if prefix else None


def write_affix_form(form: str, side: Side | None, symbols: Symbols) -> str:
    written = symbols.write_form(form)
    either = written if written.startswith('"') else f"/{written}/"
    return {"right": f"-{written}", "left": f"{written}-", None: either}[side]


def where_chosen(exponent: Exponent) -> str:
    return ", ".join(filter(None, [context(exponent.environment), *remarks(exponent.environment)]))


def _write_affixes(grammar: Grammar, symbols: Symbols) -> Iterator[str]:
    rows, notes = [], []
    for tag, affix in grammar.affixes.items():
        for exponent in affix.exponents:
            form = write_affix_form(exponent.form, exponent.side, symbols)
            rows.append([lexeme(tag), form, where_chosen(exponent)])
            notes.append(list(write_evidence(exponent.evidence)))
        notes[-1] += write_allomorphs(affix.allomorphs, affix.exceptions)
    for line, below in zip(padded(rows, 12), notes, strict=True):
        yield line
        yield from indented(below, 2)


def _read_order(lines: Sequence[Line], draft: Draft) -> None:
    order = draft.fields["order"] = {}
    for line in lines:
        tokens = line.parse("order_line", "Stem then PL, ACC, #").children
        first, *following = map(unquote, tokens)
        order[first] = (*order.get(first, ()), *following)


def _write_order(grammar: Grammar, symbols: Symbols) -> Iterator[str]:
    for tag, following in grammar.order.items():
        yield from (f"{label(tag)} then {line}" for line in batches(map(label, following)))


AFFIXES = Section("affixes", _read_affixes, _write_affixes)
ORDER = Section("order", _read_order, _write_order)
