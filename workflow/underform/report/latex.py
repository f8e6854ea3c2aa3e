"""Tables and the methods as LaTeX. IPA stays Unicode, so they need XeLaTeX or LuaLaTeX."""

import re

from underform.report.methods import CITATION
from underform.report.table import Table
from underform.report.templating import render

_SPECIAL = {character: f"\\{character}" for character in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    # At the start of a row, these would be read as part of the \\ before them.
    "[": "{[}",
    "*": "{*}",
    "(": "{(}",
}
_ESCAPES = str.maketrans(_SPECIAL | dict.fromkeys(map(chr, [*range(32), 127]), " "))
#: For laying out columns: lengths in characters, and the width of one.
LONGEST_WORD, LONGEST_LINE, EM = 14, 50, 0.65
#: TeX cannot break a row between pages.
LONGEST_CELL = 600


def escape(text: str) -> str:
    return text.translate(_ESCAPES)


def table(shown: Table) -> str:
    rows = [shown.headings, *([_cut(cell) for cell in row] for row in shown.cells)]
    widths = _widths(list(zip(*rows, strict=True)))
    columns = zip(shown.numeric, widths, strict=True)
    head, *body = (" & ".join(map(escape, row)) for row in rows)
    return render("table.tex", caption=escape(shown.caption), columns=columns, head=head, body=body)


def paragraph(text: str) -> str:
    parts = CITATION.split(text)
    parts[::2] = map(escape, parts[::2])
    parts[1::2] = (
        f"~\\cite{{{re.sub('[@ ]', '', keys).replace(';', ',')}}}" for keys in parts[1::2]
    )
    return "".join(parts)


def _widths(columns: list[tuple[str, ...]]) -> list[str]:
    """Each column fits its longest word. The rest of the line goes to those with more to say."""
    words = [min(LONGEST_WORD, max(map(len, " ".join(cells).split()))) for cells in columns]
    lines = [min(LONGEST_LINE, max(map(len, cells))) for cells in columns]
    wants = [1 + line - word for line, word in zip(lines, words, strict=True)]
    spare = rf"(\linewidth-{2 * len(columns)}\tabcolsep-{EM * sum(words):.1f}em)"
    return [
        rf"\dimexpr {EM * word:.1f}em+{spare}*{want}/{sum(wants)}-1pt\relax"
        for word, want in zip(words, wants, strict=True)
    ]


def _cut(cell: str) -> str:
    return cell if len(cell) <= LONGEST_CELL else f"{cell[:LONGEST_CELL]}…"
