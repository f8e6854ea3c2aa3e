"""How the pieces of an inflection are written, in its text and in explanations, and read back."""

import re
import unicodedata
from collections.abc import Iterable

from underform.grammar.inflection import parts, slots
from underform.grammar.inflection.changes import ARROW, is_substitution
from underform.grammar.inflection.facts import hyphenated
from underform.grammar.inflection.parts import Inflection, Weight
from underform.grammar.text.lines import Line, Node
from underform.grammar.text.quoting import bare_if, quote, unquote
from underform.grammar.text.section import Draft

#: An accent or a vowel sign that stands first is written on this.
CARRIER = "◌"
#: The option that leaves a slot empty.
EMPTY = "none"
_ATOM = re.compile(r'[^\s,"%=()]+')
_STARTS = (
    "setting",
    "class",
    "cell",
    "option",
    "weight",
    "constraint",
    "lexemes",
    "listed",
    "atoms",
)


def atom(text: str) -> str:
    """
    >>> atom("ue"), atom("no "), atom("ा")
    ('ue', '"no "', '◌ा')
    """
    if text.startswith(CARRIER):
        return quote(text)
    carried = CARRIER * (unicodedata.category(text[:1] or " ")[0] == "M") + text
    return carried if bare_if(_ATOM, carried) == carried else quote(text)


def atoms(texts: Iterable[str]) -> str:
    return ", ".join(map(atom, texts))


def read_atom(token: str) -> str:
    return unquote(token) if token.startswith('"') else str(token).removeprefix(CARRIER)


def read_atoms(tree: Node) -> tuple[str, ...]:
    return tuple(map(read_atom, tree.children)) if tree else ()


def parsed(line: Line, start: str, example: str) -> Node:
    return line.parse(start, example, (__package__, _STARTS))


def so_far(draft: Draft) -> Inflection:
    """The draft's inflection, which sections add to. It gives the draft one if it has none."""
    draft.symbols.are_letters = True
    found: Inflection = draft.fields.setdefault("inflection", Inflection())
    return found


def fact(name: str) -> str:
    kind, _, value = name.partition("=")
    return atom(value) if kind == "feature" else f"{atom(kind)}={atom(value)}"


def conditions(weight: Weight) -> str:
    return f"if {', '.join(map(fact, weight.conditions))}" if weight.conditions else "always"


def number(value: float) -> str:
    """With its sign, and in full."""
    return f"{value:+.9f}".rstrip("0").replace("-", "−") + "0" * (value % 1 == 0)


def read_number(token: str) -> float:
    return float(token.replace("−", "-"))


def option(choice: str, name: str) -> str:
    """
    >>> option("suffix 2", "mos"), option("change", "o→ue"), option("ending", "2")
    ('-mos', 'o → ue', 'loses 2')
    """
    if side := slots.side_of(choice):
        return atom(hyphenated(side, name)) if name else EMPTY
    if choice in (parts.ENDING, parts.BEGINNING):
        return f"loses {name}"
    if choice != parts.CHANGE:
        return f"{atom(choice)} {ARROW} {atom(name)}"
    if is_substitution(name):
        return f"{atom(name[0])} {ARROW} {atom(name[2:])}"
    verb, _, what = name.partition(" ")
    return f"{verb} {atom(what)}" if what else verb


def read_option(choice: str, words: list[str]) -> tuple[str, str] | None:
    """The choice and the option. Without a `choice`, the line names it. None if ill formed."""
    match slots.side_of(choice) or choice, words:
        case slots.SUFFIX | slots.PREFIX, [word] if word == EMPTY:
            return choice, ""
        case slots.SUFFIX, [word] if word[:1] == "-" and word[1:]:
            return choice, word[1:]
        case slots.PREFIX, [word] if word[-1:] == "-" and word[:-1]:
            return choice, word[:-1]
        case parts.ENDING | parts.BEGINNING, ["loses", what]:
            return choice, what
        case parts.CHANGE, [old, "→" | "->", new]:
            return choice, old + ARROW + new
        case parts.CHANGE, [_] | [_, _]:
            return choice, " ".join(words)
        case "", [name, "→" | "->", outcome] if not slots.side_of(name):
            return name, outcome
    return None
