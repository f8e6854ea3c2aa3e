"""A grammar laid out for reading."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass

from underform.learning.derivation import Rule
from underform.learning.grammar import Grammar, roots_named
from underform.learning.lexicon import Alternant
from underform.phonology import notation
from underform.phonology.harmony import Harmony
from underform.phonology.junctures import BASE
from underform.phonology.rewrites import Rewrite, focus_slot

WIDTH = 100


@dataclass(frozen=True)
class Statement:
    """A rule in writing. `roots` are those it is limited to, or that it treats specially."""

    name: str
    lines: list[str]
    roots: tuple[str, ...] = ()


def state(rule: Rule, grammar: Grammar) -> Statement:
    if isinstance(rule, Harmony):
        marked = tuple(f"{root} (as {segment})" for root, segment in rule.exceptions.items())
        name = notation.harmony_name(rule, grammar.features)
        return Statement(name, notation.harmony_notation(rule), marked)
    if isinstance(rule, Rewrite):
        name, line = notation.rewrite_name(rule), notation.rewrite_notation([rule])
        return Statement(name, [line], roots_named(rule.conditions))
    line = f"{rule.tag} is /{rule.form or notation.NOTHING}/ {where_chosen(rule)}".strip()
    return Statement("choice of form", [line], roots_named(rule.conditions))


def where_chosen(alternant: Alternant) -> str:
    conditions = [condition for condition in alternant.conditions if condition.slot != "tag"]
    if any(condition.slot in BASE for condition in conditions):
        return "/ " + notation.environment(conditions, alternant.side)
    return ", ".join(notation.remarks(conditions, alternant.side))


def productive_rules(grammar: Grammar) -> list[Statement]:
    """In the order in which they apply."""
    choices = [state(a, grammar) for a in grammar.alternants if not roots_named(a.conditions)]
    rewrites = [
        Statement(notation.rewrite_name(group[0]), [notation.rewrite_notation(group)])
        for group in _alike(r for r in grammar.rewrites if not roots_named(r.conditions))
    ]
    return [*choices, *rewrites, *(state(rule, grammar) for rule in grammar.harmonies)]


def minor_rules(grammar: Grammar) -> list[Statement]:
    """The rules that hold only for the roots that they list."""
    return [state(rule, grammar) for rule in grammar.juncture_rules if roots_named(rule.conditions)]


def _alike(rules: Iterable[Rewrite]) -> list[list[Rewrite]]:
    """Group neighbouring changes that have the same environment."""
    groups: list[list[Rewrite]] = []
    last = None
    for rule in rules:
        context = {c for c in rule.conditions if c.slot != focus_slot(rule.site)}
        key = (rule.side, rule.site, context) if notation.rewrite_name(rule) == "change" else None
        if key and key == last:
            groups[-1].append(rule)
        else:
            groups.append([rule])
        last = key
    return groups


def archiphoneme_legend(grammar: Grammar) -> list[str]:
    forms = [form for affix in grammar.affixes.values() for form in affix.forms]
    forms += [rule.becomes for rule in grammar.rewrites]
    used = grammar.archiphonemes_in([*forms, *(t for r in grammar.harmonies for t in r.targets)])
    return notation.legend(used, grammar.features)


def describe_affixes(grammar: Grammar) -> list[str]:
    rows = [("affix", "underlying", "words", "exceptions", "heard as")]
    for tag, affix in sorted(grammar.affixes.items(), key=lambda item: -item[1].words):
        heard = sorted(affix.allomorphs, key=lambda form: -affix.allomorphs[form])
        forms = " ".join(f"/{form or notation.NOTHING}/" for form in affix.forms)
        shown = textwrap.shorten(
            " ".join(f or notation.NOTHING for f in heard), 48, placeholder=" …"
        )
        rows.append((tag, forms, str(affix.words), str(affix.exceptions), shown))
    tags, forms_width = (min(max(len(row[i]) for row in rows), 30) for i in (0, 1))
    return [f"{t:{tags}}  {f:{forms_width}}  {n:>6}  {e:>10}  {h}" for t, f, n, e, h in rows]


def describe_rules(grammar: Grammar) -> str:
    lines = [*archiphoneme_legend(grammar), ""]
    for number, rule in enumerate(productive_rules(grammar), 1):
        lines += [f"{number:3}. {rule.name + ':':21} {rule.lines[0]}"]
        lines += [f"{'':27}{line}" for line in rule.lines[1:]] + _wrapped(rule.roots, "except ", 27)
    if minor := minor_rules(grammar):
        lines += ["", "Rules for listed roots only, which come first:"]
        for rule in minor:
            lines += [f"  {rule.lines[0]}", *_wrapped(rule.roots, "", 6)]
    return ("\n".join(lines).strip("\n") or "No rules.") + "\n"


def _wrapped(names: tuple[str, ...], lead: str, indent: int) -> list[str]:
    margin = " " * indent
    return textwrap.wrap(
        ", ".join(names), WIDTH, initial_indent=margin + lead, subsequent_indent=margin
    )
