"""The lines of a grammar's text, and mistakes in them."""

import re
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from msgspec import Struct

if TYPE_CHECKING:
    from lark import Lark

#: A tree or a token of syntax.lark.
Node = Any

#: A package with a syntax.lark, and the rules at which its lines start.
Syntax = tuple[str, tuple[str, ...]]
_STARTS = "rule root affix guess listed order archiphoneme feature spelling source bundle note"
_OWN: Syntax = __package__, tuple(f"{name}_line" for name in _STARTS.split())

COMMENT = "%"
LONGEST_LINE, DEEPEST = 5000, 50
_BRACKET = re.compile("[(){}]")


class TextError(Exception):
    """What is wrong and what to do about it, at a line and a column of the text."""

    def __init__(self, message: str, line: int, column: int) -> None:
        super().__init__(message)
        self.line, self.column = line, column


class Line(Struct, frozen=True):
    number: int
    text: str

    @property
    def indent(self) -> int:
        return len(self.text.expandtabs(4)) - len(self.text.expandtabs(4).lstrip())

    @property
    def is_note(self) -> bool:
        """Whether it is evidence for the line above."""
        return self.text.lstrip().startswith("(")

    def mistake(self, message: str, at: Node = None) -> TextError:
        """Placed at a column, a token or the first of a tree, or else where the line begins."""
        tokens = at.scan_values(bool) if hasattr(at, "scan_values") else [at]
        column = at if isinstance(at, int) else next((t.column for t in tokens if t), None)
        return TextError(
            message, self.number, column or len(self.text) - len(self.text.lstrip()) + 1
        )

    def parse(self, start: str, example: str, syntax: Syntax | None = None) -> Node:
        """`start` is a rule of syntax.lark or `syntax`. A mistake is met with the `example`."""
        from lark import UnexpectedInput, UnexpectedToken

        steps = (1 if bracket in "({" else -1 for bracket in _BRACKET.findall(self.text))
        if max(accumulate(steps, initial=0)) > DEEPEST:
            raise self.mistake(f"brackets are nested over the limit of {DEEPEST}. Use more cases.")
        try:
            return _parser(*syntax or _OWN).parse(self.text, start)
        except UnexpectedInput as error:
            if isinstance(error, UnexpectedToken) and error.token.type == "$END":
                column, fault = len(self.text.rstrip()) + 1, "this line stops short"
            else:
                column = error.column
                fault = f"{self.text[column - 1 :].split()[0]!r:.40} cannot stand here"
            if self.text.lstrip().startswith("#"):
                fault += f" (a comment begins with {COMMENT})"
            raise TextError(f"{fault}. Write it like: {example}", self.number, column) from None


def lines_of(text: str) -> list[Line]:
    """Those that say something.

    >>> lines_of("% Russian\\nroots\\n\\n  xleb")
    [Line(number=2, text='roots'), Line(number=4, text='  xleb')]
    """
    numbered = enumerate(text.split("\n"), 1)
    lines = [Line(number, line) for number, line in numbered if line.lstrip()[:1] not in COMMENT]
    for line in lines:
        if len(line.text) > LONGEST_LINE:
            raise line.mistake(f"this line is over the limit of {LONGEST_LINE} characters.")
    return lines


@cache
def token_pattern(name: str) -> str:
    """The regular expression for a token of syntax.lark."""
    return str(_parser(*_OWN).get_terminal(name).pattern.to_regexp())


@cache
def _parser(package: str, starts: tuple[str, ...]) -> "Lark":
    # Imported late, since a model that is stored as JSON has no use for it.
    from lark import Lark

    return Lark.open_from_package(package, "syntax.lark", parser="lalr", start=list(starts))
