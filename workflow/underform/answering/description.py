"""A grammar laid out for reading, with its productive rules apart from the rest."""

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from underform.grammar.consistency import symbols_in_forms_and_rules
from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import Exponent
from underform.grammar.text.affixes import where_chosen
from underform.grammar.text.notation import case_notation, process
from underform.grammar.text.quoting import NOTHING, WIDTH, listing, padded
from underform.grammar.text.roots import GUESSES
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

    @property
    def is_productive(self) -> bool:
        """A rule that was written by hand, and has no evidence, is taken to be."""
        return self.roots is None and any(not tally or tally.productive for _, tally in self.cases)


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
    # The cases of a cyclic rule are unrelated processes that compete for one place.
    alone = len(rule.cases) == 1 or rule not in grammar.cyclic
    line = ", ".join([case_notation(statement), *(manner(rule) if alone else [])])
    return (alone and rule.name) or process(statement), line


def statements(grammar: Grammar) -> Iterator[Statement]:
    """In the order in which they apply. A word-level rule's cases for any root stay together.

    >>> from underform import Model
    >>> text = "roots\\n  xleb\\naffixes\\n  GEN -a\\nrules\\n  devoicing: b → p / _ #"
    >>> [(rule.name, rule.cases[0][0]) for rule in statements(Model.from_text(text).grammar)]
    [('devoicing', 'b → p / _ #')]
    """
    choices = [e for affix in grammar.affixes.values() for e in affix.exponents if e.is_conditional]
    groups: list[tuple[Rule | None, list[Case] | list[Exponent]]] = [(None, [e]) for e in choices]
    groups += [(rule, [case]) for rule in grammar.cyclic for case in rule.cases]
    for rule in grammar.rules:
        groups += [(rule, [case]) for case in rule.cases if case.environment.marks]
        groups += [(rule, [case for case in rule.cases if not case.environment.marks])]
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
        yield Statement(names[0], list(zip(lines, (s.evidence for s in cases), strict=True)), roots)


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
    for number, rule in enumerate((rule for rule in every if rule.is_productive), 1):
        lines += _described(f"{number:3}. {rule.name + ':':21}", rule)
    if fragments := [rule for rule in every if not rule.is_productive]:
        lines += ["", "Not productive (for marked roots, or for very few words):"]
        lines += (line for rule in fragments for line in _described(" ", rule))
    return ("\n".join(lines).strip("\n") or "No rules.") + "\n"


def _described(lead: str, rule: Statement) -> Iterator[str]:
    indent = len(lead) + 5
    for number, (line, evidence) in enumerate(rule.cases):
        yield f"{' ' * len(lead) if number else lead} {line}"
        if evidence and evidence.scope:
            yield from _wrapped([counts(evidence), *evidence.examples[1:]], "", indent)
            yield from _wrapped(some(evidence.exceptions), "except ", indent)
    yield from _wrapped(rule.roots or (), "roots: ", indent)


def counts(evidence: Evidence) -> str:
    example = "".join(f"; as in {word}" for word in evidence.examples[:1])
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
