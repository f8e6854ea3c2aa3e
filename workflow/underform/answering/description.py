"""A grammar laid out for reading, with its rules in order and the fragments apart."""

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from underform.grammar.consistency import symbols_in_forms_and_rules
from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import Exponent
from underform.grammar.shorthand.cyclic import PLACE_NAMES
from underform.grammar.text.affixes import where_chosen
from underform.grammar.text.guesses import GUESSES
from underform.grammar.text.notation import case_notation, process
from underform.grammar.text.quoting import NOTHING, WIDTH, listing, padded
from underform.grammar.text.rules import manner
from underform.grammar.text.symbols import Symbols
from underform.phonology.rules import Case, Evidence, Rule

#: `show` names no more exceptions to a rule than this. The grammar's text has them all.
MOST_SHOWN = 12


@dataclass(frozen=True)
class Statement:
    """A rule in writing: each of its cases with its evidence."""

    name: str
    cases: list[tuple[str, Evidence | None]]
    #: The roots that it is limited to, if it asks for a mark.
    roots: tuple[str, ...] | None = None
    #: Whether it is a step of its own in the derivation, and not one case among rivals.
    is_step: bool = False

    @property
    def is_productive(self) -> bool:
        """A rule that was written by hand, and has no evidence, is taken to be."""
        return self.roots is None and any(not tally or tally.productive for _, tally in self.cases)

    @property
    def is_fragment(self) -> bool:
        """A minor rule that is a step of its own may feed or bleed others, so it is no fragment."""
        return not (self.is_productive or self.is_step)


def _is_one_process(rule: Rule, grammar: Grammar) -> bool:
    """A cyclic rule with no name but its place's has unrelated cases that compete for it."""
    return rule not in grammar.cyclic or rule.name not in ("", *PLACE_NAMES.values())


def worded(statement: Case | Exponent, rule: Rule | None, grammar: Grammar) -> tuple[str, str]:
    """A name for a statement, and the statement in a line."""
    if isinstance(statement, Exponent):
        tag = next(
            t for t, a in grammar.affixes.items() if any(e is statement for e in a.exponents)
        )
        return (
            "choice of form",
            f"{tag} is /{statement.form or NOTHING}/ {where_chosen(statement)}".strip(),
        )
    assert rule
    alone = len(rule.cases) == 1 or _is_one_process(rule, grammar)
    line = ", ".join([case_notation(statement), *(manner(rule) if alone else [])])
    return (alone and rule.name) or process(statement), line


def statements(grammar: Grammar) -> Iterator[Statement]:
    """In the order in which they apply. One process's cases for any root stay together.

    >>> from underform import Model
    >>> text = "roots\\n  xleb\\naffixes\\n  GEN -a\\nrules\\n  devoicing: b → p / _ #"
    >>> [(rule.name, rule.cases[0][0]) for rule in statements(Model.from_text(text).grammar)]
    [('devoicing', 'b → p / _ #')]
    """
    choices = [e for affix in grammar.affixes.values() for e in affix.exponents if e.is_conditional]
    groups: list[tuple[Rule | None, list[Case] | list[Exponent]]] = [(None, [e]) for e in choices]
    for rule in (*grammar.cyclic, *grammar.rules):
        whole = _is_one_process(rule, grammar)
        groups += [(rule, [case]) for case in rule.cases if case.environment.marks or not whole]
        groups += [(rule, [case for case in rule.cases if whole and not case.environment.marks])]
    marked = {name: {*root.marks} for name, root in grammar.roots.items() if root.marks}
    for owner, cases in (group for group in groups if group[1]):
        names, lines = zip(*(worded(statement, owner, grammar) for statement in cases), strict=True)
        if owner and len(cases) > 1:  # How the rule applies is said once.
            lines = (
                lines[0],
                *(f"otherwise {case_notation(c)}" for c in cases[1:] if isinstance(c, Case)),
            )
        marks = {*cases[0].environment.marks}
        roots = tuple(name for name in marked if marks <= marked[name]) if marks else None
        is_step = bool(
            owner and _is_one_process(owner, grammar) and (not marks or _is_minor(owner))
        )
        evidence = (statement.evidence for statement in cases)
        yield Statement(names[0], list(zip(lines, evidence, strict=True)), roots, is_step)


def _is_minor(rule: Rule) -> bool:
    return all(case.environment.marks for case in rule.cases)


def with_silent_morphs(segmentation: str) -> str:
    """
    >>> with_silent_morphs("-sulat"), with_silent_morphs("xlep-")
    ('∅-sulat', 'xlep-∅')
    """
    return "-".join(morph or NOTHING for morph in segmentation.split("-"))


def legend(names: Iterable[str], grammar: Grammar) -> list[str]:
    return [f"{name} = {listing(grammar.features.members(name))}" for name in names]


def archiphoneme_legend(grammar: Grammar) -> list[str]:
    return legend(
        sorted(symbols_in_forms_and_rules(grammar) & {*grammar.features.archiphonemes}), grammar
    )


def describe_affixes(grammar: Grammar) -> list[str]:
    rows = [["affix", "underlying", "words", "exceptions", "heard as"]]
    for tag, affix in sorted(grammar.affixes.items(), key=lambda item: -item[1].words):
        heard = sorted(affix.allomorphs, key=lambda form: -affix.allomorphs[form])
        forms = " ".join(f"/{form or NOTHING}/" for form in affix.forms)
        shown = textwrap.shorten(" ".join(f or NOTHING for f in heard), 48, placeholder=" …")
        rows.append([tag, forms, f"{affix.words:5}", f"{affix.exceptions:10}", shown])
    return padded(rows, 30) if grammar.affixes else []


def describe_roots(grammar: Grammar) -> list[str]:
    hidden = [
        f"{name} /{r.underlying}/" for name, r in grammar.roots.items() if r.underlying != name
    ]
    lines = ["Roots that are not stored as their name:", *_wrapped(hidden, "", 2)] if hidden else []
    if guesses := list(GUESSES.write(grammar, Symbols())):
        lines += ["Guesses for new roots:", *(f"  {line}" for line in guesses)]
    return lines


def describe_rules(grammar: Grammar) -> str:
    every = list(statements(grammar))
    lines = [*archiphoneme_legend(grammar), ""]
    for number, rule in enumerate((rule for rule in every if not rule.is_fragment), 1):
        lines += _described(f"{number:3}. {rule.name + ':':21}", rule)
    if fragments := [rule for rule in every if rule.is_fragment]:
        lines += ["", "Not productive (for marked roots, or for very few words):"]
        lines += (line for rule in fragments for line in _described(f"  {rule.name}:", rule))
    return ("\n".join(lines).strip("\n") or "No rules.") + "\n"


def _described(lead: str, rule: Statement) -> Iterator[str]:
    indent = 6 if rule.is_fragment else len(lead) + 5
    for number, (line, evidence) in enumerate(rule.cases):
        yield f"{' ' * len(lead) if number else lead} {line}"
        if evidence and evidence.scope:
            further = map(with_silent_morphs, evidence.examples[1:])
            yield from _wrapped([counts(evidence), *further], "", indent)
            exceptions = tuple(map(with_silent_morphs, evidence.exceptions))
            yield from _wrapped(some(exceptions), "except ", indent)
    if not (rule.is_productive or rule.is_fragment):
        yield " " * indent + "not productive"
    yield from _wrapped(rule.roots or (), "roots: ", indent)


def counts(evidence: Evidence) -> str:
    example = "".join(f"; as in {with_silent_morphs(word)}" for word in evidence.examples[:1])
    return f"hits {evidence.hits}, scope {evidence.scope}, threshold {evidence.threshold}{example}"


def some(words: tuple[str, ...], most: int = MOST_SHOWN) -> tuple[str, ...]:
    more = len(words) - most
    return (*words[:most], f"and {more} more") if more > 1 else words


def _wrapped(names: Iterable[str], lead: str, indent: int) -> list[str]:
    margin = " " * indent
    return textwrap.wrap(
        ", ".join(names),
        WIDTH,
        initial_indent=margin + lead,
        subsequent_indent=margin,
        break_on_hyphens=False,
    )
