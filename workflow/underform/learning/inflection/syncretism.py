"""Which features the affixes tell apart, and which they often ignore."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from msgspec.structs import replace

from underform.grammar.inflection.parts import Bundle, InflectionClass, Option, Weight
from underform.grammar.inflection.syncretism import cells_by_affixes, differences
from underform.learning.inflection import costs
from underform.learning.inflection.condition_kinds import SYNCRETISM_CONDITIONS
from underform.learning.inflection.decisions import Decision
from underform.learning.inflection.weighing import weigh

_SAME, _DISTINCT = "same", "distinct"


def syncretism_weights(classes: Sequence[InflectionClass]) -> tuple[Weight, ...]:
    """Whether two cells share their affixes is fitted like a choice, to what parts them.

    Each weight counts the pairs of cells that do share them, and all the pairs.

    >>> from underform.grammar.inflection.parts import Pattern
    >>> ends = {"NOM;SG": "um", "ACC;SG": "um", "VOC;SG": "um", "NOM;PL": "a", "ACC;PL": "a"}
    >>> bellum = InflectionClass("N", "um", 1, {c: (Pattern(f"~-{ends[c]}", 1),) for c in ends})
    >>> [(w.conditions, w.hits, w.scope) for w in syncretism_weights([bellum]) if w.value < 0]
    [(('differs=PL',), 0, 6), (('differs=SG',), 0, 6)]
    """
    pairs = _pairs(classes)
    if len({pair.taken for pair in pairs}) < 2:
        return ()
    options = Option(_SAME), Option(_DISTINCT)
    same, distinct = weigh(pairs, options, SYNCRETISM_CONDITIONS, costs.USUAL_PRICES)
    # What speaks for distinct affixes speaks against the same. The unconditional weights are first.
    against = [replace(w, value=-w.value, hits=w.scope - w.hits) for w in distinct.weights]
    always = replace(same.weights[0], value=same.weights[0].value + against[0].value)
    weights = [always, *sorted([*same.weights[1:], *against[1:]], key=lambda w: -w.value)]
    scaled = (replace(w, value=round(costs.SYNCRETISM * w.value, 1) + 0.0) for w in weights)
    return tuple(weight for weight in scaled if weight.value)


def _pairs(classes: Sequence[InflectionClass]) -> list[Decision]:
    """Of cells of one part of speech. Of very many, those with the fewest differences."""
    affixes = defaultdict[str, dict[Bundle, set[str]]](dict)
    for (part, heard), cells in cells_by_affixes(classes).items():
        for cell in cells:
            affixes[part].setdefault(cell, set()).add(heard)
    pairs = [
        (one, other, cells[one].isdisjoint(cells[other]))
        for cells in affixes.values()
        for one, other in combinations(sorted(cells)[: costs.MOST_CELLS], 2)
    ]
    pairs.sort(key=lambda pair: len(set(pair[0]).symmetric_difference(pair[1])))
    return [
        Decision(differences(one, other), (), (_SAME, _DISTINCT), _DISTINCT if differ else _SAME)
        for one, other, differ in pairs[: costs.CELL_PAIRS]
    ]
