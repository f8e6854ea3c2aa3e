"""Lines of weights. Several that differ only in their one condition share a line."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from underform.grammar.inflection.facts import KINDS
from underform.grammar.inflection.faults import weight_faults
from underform.grammar.inflection.parts import Weight
from underform.grammar.text.inflection import notation
from underform.grammar.text.lines import Line, Node
from underform.grammar.text.quoting import padded

IS_WEIGHT = re.compile(r"\s*[+−-]?\d[\d.]*\s+\w")
#: How many weights may share a line, and how wide the column of conditions may grow.
MOST_SHARING, WIDEST = 4, 56


def read_weights(line: Line) -> list[Weight]:
    tree = notation.parsed(line, "weight", "+2.5 if PL, ending=ung")
    number, conditions, hits, scope = tree.children
    figures = notation.read_number(number), int(hits or 0), int(scope or 0)
    facts = tuple(_read_fact(line, *fact.children) for fact in conditions.children)
    each = [(fact,) for fact in facts] if conditions.data == "each" else [facts]
    weights = [Weight(together, *figures) for together in each]
    for fault in weight_faults(weights[0]):
        raise line.mistake(f"{fault}.")
    return weights


def _read_fact(line: Line, first: Node, second: Node) -> str:
    if second is None:
        return f"feature={notation.read_atom(first)}"
    if first not in KINDS:
        remedy = f"Choose from {', '.join(KINDS)}; put a feature that has = in quotation marks"
        raise line.mistake(f"nothing is known as {first!s:.40}. {remedy}.", first)
    return f"{first}={notation.read_atom(second)}"


def weight_lines(weights: Iterable[Weight]) -> list[str]:
    """
    >>> weight_lines([Weight(("without=1",), -2), Weight(("without=PL",), -2)])
    ['−2.0  each if without=1 or without=PL']
    """
    return padded([_cells(alike) for alike in _sharing(weights)], WIDEST)


def _sharing(weights: Iterable[Weight]) -> Iterator[list[Weight]]:
    def figures(weight: Weight) -> tuple[float, int, int, int]:
        return weight.value, weight.hits, weight.scope, len(weight.conditions)

    for (*_, conditions), run in groupby(weights, figures):
        alike, most = list(run), MOST_SHARING if conditions == 1 else 1
        yield from (alike[at : at + most] for at in range(0, len(alike), most))


def _cells(alike: list[Weight]) -> list[str]:
    first = alike[0]
    said = notation.conditions(first)
    if alike[1:]:
        said = f"each if {' or '.join(notation.fact(weight.conditions[0]) for weight in alike)}"
    evidence = f"({first.hits}/{first.scope})" if first.hits or first.scope else ""
    return [notation.number(first.value), said, evidence]
