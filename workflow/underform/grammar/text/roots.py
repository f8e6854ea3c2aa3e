"""The section `roots`: each lexeme's name, its underlying form, and any marks."""

import re
from collections.abc import Iterator, Sequence

from msgspec import structs

from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import Root
from underform.grammar.text.lines import COMMENT, Line, token_pattern
from underform.grammar.text.quoting import labels, lexeme, padded, read_labels, unquote
from underform.grammar.text.section import Draft, Section
from underform.grammar.text.symbols import Place, Symbols

EXAMPLE = "bread  /xleb/   or   hour  /saat/  marked front"


def _read(lines: Sequence[Line], draft: Draft) -> None:
    """A large lexicon has few different properties, so only one line with each is parsed.

    >>> _read([Line(1, "dom"), Line(2, "hour /saat/ marked front")], draft := Draft())
    >>> [(name, root.underlying, root.marks) for name, root in draft.fields["roots"].items()]
    [('dom', 'dom', ()), ('hour', 'saat', ('front',))]
    """
    name, form = token_pattern("LEXEME"), token_pattern("ROOT_FORM")
    split = re.compile(rf"\s*({name})?\s*({form})?(.*)").match
    entries = [split(line.text).groups("") for line in lines]  # type: ignore[union-attr]

    def place_of_form(number: int) -> Place:
        name, form, rest = entries[number]
        before_the_rest = lines[number].text.removesuffix(rest)
        return lines[number], before_the_rest.rindex(form or name or "") + 1

    kinds: dict[str, Root] = {}
    for line, (name, _, rest) in zip(lines, entries, strict=True):
        if rest not in kinds or not name:
            kinds[rest] = _read_properties(line, draft)
    typed = [form[1:-1] or name for name, form, _ in entries]
    forms = draft.symbols.read_forms(typed, place_of_form)
    roots = draft.fields["roots"] = {}
    for number, ((name, form, rest), underlying) in enumerate(zip(entries, forms, strict=True)):
        if "-" in underlying or (not form and name.startswith("/")):
            line, column = place_of_form(number)
            raise line.mistake(f"give a name and one morph. Write it like: {EXAMPLE}", column)
        if (name := unquote(name)) in roots:
            raise lines[number].mistake(f"{name} already has an entry. Keep one, or rename this.")
        roots[name] = structs.replace(kinds[rest], underlying=underlying)


def _read_properties(line: Line, draft: Draft) -> Root:
    """A root with no form yet. The draft is told of the rules that it resists."""
    trees = [node for node in line.parse("root_line", EXAMPLE).children if hasattr(node, "data")]
    marks, resists = (
        tuple(name for tree in trees if tree.data == kind for name in read_labels(*tree.children))
        for kind in ("marks", "resists")
    )
    for rule in resists:
        draft.references.setdefault(("rule", rule), line)
    return Root("", marks, resists, guessed=any(tree.data == "guessed" for tree in trees))


def _write(grammar: Grammar, symbols: Symbols) -> Iterator[str]:
    """Those that say more than their name come first."""
    plain, special = list[list[str]](), list[list[str]]()
    for name, root in grammar.roots.items():
        row = [
            lexeme(name),
            f"/{symbols.write_form(root.underlying)}/",
            ", ".join(properties(root)),
        ]
        (plain if root == Root(name) else special).append(row)
    yield from padded(special, 16)
    if plain and special:
        yield f"{COMMENT} roots that are stored as their dictionary form"
    yield from padded(plain, 16)


def properties(root: Root) -> list[str]:
    named = {"marked": root.marks, "resists": root.resists}
    listed = [f"{word} {labels(names)}" for word, names in named.items() if names]
    return listed + ["guessed"] * root.guessed


ROOTS = Section("roots", _read, _write)
