"""The classes of an inflection side by side, and the cells that they do not tell apart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from underform.grammar.inflection.parts import InflectionClass, Pattern
from underform.grammar.inflection.patterns import affixes_in
from underform.grammar.text.quoting import padded

#: The most that are shown: classes of a part of speech, cells, patterns in a row, syncretisms.
CLASSES, CELLS, PATTERNS, SYNCRETISMS = 4, 80, 6, 12


def paradigm_lines(classes: Sequence[InflectionClass]) -> Iterator[str]:
    """The `classes` are those of one part of speech, the largest first."""
    shown, rest = classes[:CLASSES], classes[CLASSES:]
    cells, room = sorted({cell for c in shown for cell in c.paradigm}), PATTERNS // len(shown)
    header = ["Classes (~ is the root)", *(f"{c.name} ({c.lexemes:,})" for c in shown)]
    rows = [
        [f"  {cell}", *(_commonest(c.paradigm.get(cell, ()), room) for c in shown)]
        for cell in cells[:CELLS]
    ]
    yield from padded([header, *rows], most=40)
    if cells[CELLS:]:
        yield f"  and {len(cells) - CELLS:,} more cells"
    if rest:
        yield f"  Smaller classes: {', '.join(f'{c.name} ({c.lexemes:,})' for c in rest)}"


def _commonest(patterns: Sequence[Pattern], room: int) -> str:
    """
    >>> _commonest([Pattern("~-en", 9), Pattern("~-s", 2), Pattern("~-er", 1)], 6)
    '~-en 9, ~-s 2 of 12'
    """
    shown = [*patterns[:1], *(pattern for pattern in patterns[1:room] if pattern.hits > 1)]
    counted = ", ".join(f"{pattern.exponents} {pattern.hits}" for pattern in shown)
    return counted + f" of {sum(p.hits for p in patterns)}" * (len(shown) < len(patterns))


def syncretism_lines(class_: InflectionClass) -> Iterator[str]:
    """Cells whose commonest affixes are the same, where two words or more show them."""
    cells = defaultdict[str, list[str]](list)
    for cell, patterns in class_.paradigm.items():
        if patterns[0].hits > 1:
            cells[affixes_in(patterns[0].exponents)].append(cell)
    alike = sorted((row for row in cells.items() if row[1][1:]), key=lambda row: -len(row[1]))
    if alike:
        yield f"Syncretic cells of {class_.name}"
        yield from padded([[f"  {form}", _equated(same)] for form, same in alike[:SYNCRETISMS]])
    if alike[SYNCRETISMS:]:
        yield f"  and {len(alike) - SYNCRETISMS:,} more sets"


def _equated(cells: list[str]) -> str:
    """
    >>> _equated(["N;NOM;PL", "ACC;N;PL"])
    'N;PL: NOM = ACC'
    """
    bundles = [cell.split(";") for cell in cells]
    shared = [feature for feature in bundles[0] if all(feature in bundle for bundle in bundles)]
    rests = [";".join(f for f in bundle if f not in shared) or "alone" for bundle in bundles]
    more = f" and {len(rests) - PATTERNS:,} more" * (len(rests) > PATTERNS)
    return f"{';'.join(shared)}: {' = '.join(rests[:PATTERNS])}{more}"
