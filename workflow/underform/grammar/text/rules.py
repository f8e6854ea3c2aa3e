"""The sections `cyclic rules` and `rules`."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from typing import Any

from msgspec import structs

from underform.grammar.consistency import rule_faults
from underform.grammar.grammar import Grammar
from underform.grammar.letter_rules import letter_rule_faults
from underform.grammar.text.cases import Options, read_case, read_options
from underform.grammar.text.evidence import read_notes, with_notes, write_evidence
from underform.grammar.text.lines import COMMENT, Line
from underform.grammar.text.notation import case_notation, remarks
from underform.grammar.text.quoting import bare_if, unquote
from underform.grammar.text.section import Draft, Section, indented
from underform.grammar.text.symbols import Symbols
from underform.phonology.rules import Case, Environment, Rule, Tags

EXAMPLE = "devoicing: [−son] → [−voi] / _ #"
#: A name that begins like an option is quoted.
_NAME = re.compile(
    r"(?!otherwise|nothing|left to|right to|at once|with |in the|on the|base of|word of)"
    r"(?!repeatedly|nearest|second)\w\w[\w ()]*(?<! )"
)


@dataclass
class _Opened:
    """A rule whose cases are being read."""

    line: Line
    name: str
    options: Options
    #: Whether it has a line to itself, with its cases indented below.
    is_header: bool
    cases: list[Case] = field(default_factory=list)

    def add(self, case: Case, of_rule: dict[str, Any], line: Line) -> None:
        """What the header says holds for every case."""
        stated, shared = case.environment, self.options
        if any(shared.of_rule.setdefault(key, value) != value for key, value in of_rule.items()):
            raise line.mistake(
                "the cases of one rule apply in one way. Make this a rule of its own."
            )
        conditions = (*stated.conditions, *shared.conditions)
        environment = Environment(stated.left, stated.right, conditions, stated.tier or shared.tier)
        self.cases.append(structs.replace(case, environment=environment))

    def closed(self, cyclic: bool, archiphonemes: Collection[str]) -> Rule:
        if not self.cases:
            raise self.line.mistake(f"this rule has no case. Write it like: {EXAMPLE}")
        if not cyclic and self.options.of_rule.keys() - {"direction"}:
            raise self.line.mistake("only the cycle has sides. Move this under `cyclic rules`.")
        rule = Rule(tuple(self.cases), self.name, **self.options.of_rule)
        if fault := next(rule_faults(rule, archiphonemes), None):
            raise self.line.mistake(f"{fault}.")
        return rule


def _read(cyclic: bool, lines: Sequence[Line], draft: Draft) -> None:
    opened: list[_Opened] = []
    for line, notes in with_notes(lines):
        nodes = line.parse("rule_line", EXAMPLE).children
        opening, reader = getattr(nodes[0], "type", None), draft.reader(line)
        trees = nodes[bool(opening) :]
        name = unquote(nodes[0][:-1].strip()) if opening == "NAME" else ""
        if not trees or trees[0].data != "case":
            opened.append(_Opened(line, name, read_options(trees, reader), is_header=True))
            continue
        under = bool(opened) and opened[-1].is_header and line.indent > opened[-1].line.indent
        if not opened or not (opening == "OTHERWISE" or (under and not opening)):
            opened.append(_Opened(line, name, Options(), is_header=False))
        case, of_rule = read_case(trees[0], reader, cyclic)
        opened[-1].add(structs.replace(case, evidence=read_notes(notes)[0]), of_rule, line)
        note_references(case.environment, line, draft)
    if not cyclic and (inflection := draft.fields.get("inflection")):
        rules = tuple(_on_letters(rule, inflection.archiphonemes) for rule in opened)
        draft.fields["inflection"] = structs.replace(inflection, rules=rules)
        return
    abstract = draft.fields["features"].archiphonemes if "features" in draft.fields else ()
    closed = tuple(rule.closed(cyclic, abstract) for rule in opened)
    draft.fields["cyclic" if cyclic else "rules"] = closed


def read_rules(lines: Iterable[str]) -> tuple[Rule, ...]:
    """Word-level rules, with no grammar round them.

    >>> [devoicing] = read_rules(["devoicing: [-son] -> [-voi] / _ #"])
    >>> print(*write_rule(devoicing))
    devoicing: [−son] → [−voi] / _ #
    """
    _read(False, [Line(0, line) for line in lines], draft := Draft())
    return tuple(draft.fields["rules"])


def _on_letters(opened: _Opened, archiphonemes: Collection[str]) -> Rule:
    rule = opened.closed(False, archiphonemes)
    for fault in letter_rule_faults(rule):
        raise opened.line.mistake(f"{fault}.")
    return rule


def note_references(environment: Environment, line: Line, draft: Draft) -> None:
    for condition in environment.conditions:
        for pattern in condition.patterns if isinstance(condition, Tags) else ():
            for tag in pattern:
                draft.references.setdefault(("tag", tag), line)


def _write(cyclic: bool, grammar: Grammar, symbols: Symbols) -> Iterator[str]:
    for rule in grammar.cyclic if cyclic else (grammar.inflection or grammar).rules:
        yield from write_rule(rule)


def write_rule(rule: Rule) -> Iterator[str]:
    name = f"{bare_if(_NAME, rule.name) if rule.name else ''}:"
    if len(rule.cases) == 1:
        line = ", ".join([case_notation(rule.cases[0]), *manner(rule)])
        yield f"{name} {line}" if rule.name else line
        yield from indented(write_evidence(rule.cases[0].evidence), 2)
        return
    # A tier that all the cases have is said once.
    tiers = {case.environment.tier for case in rule.cases}
    shared = Environment(tier=tiers.pop() if len(tiers) == 1 else None)
    yield f"{name} {', '.join([*manner(rule), *remarks(shared)])}".strip()
    mixed = len({bool(case.environment.marks) for case in rule.cases}) > 1
    for marked, cases in groupby(rule.cases, lambda case: bool(case.environment.marks)):
        if mixed:
            yield from indented([f"{COMMENT} for {'marked roots only' if marked else 'any root'}"])
        for case in cases:
            rest = structs.replace(case.environment, tier=None) if shared.tier else case.environment
            yield from indented([case_notation(structs.replace(case, environment=rest))])
            yield from indented(write_evidence(case.evidence), 3)


def manner(rule: Rule) -> list[str]:
    """How a rule applies, where that is not the default."""
    side = {"left": "with prefixes", "right": "with suffixes", None: ""}[rule.side]
    direction = "" if rule.direction == "at once" else rule.direction
    return list(filter(None, [side, "in the adjacent morph" * rule.adjacent, direction]))


CYCLIC_RULES = Section("cyclic rules", partial(_read, True), partial(_write, True))
RULES = Section("rules", partial(_read, False), partial(_write, False))
