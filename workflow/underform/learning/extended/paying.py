"""The last word on each case, productive or minor: it stays if listing its words costs more."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from underform.grammar import cost
from underform.grammar.pricing.forms import mistake_bits
from underform.grammar.pricing.junctures import lists_in, statement_bits
from underform.learning.extended.observations import Clause, Context, Observations
from underform.phonology.arrays import Ints
from underform.phonology.classes import NaturalClass

#: A clause with its outcome spelled out.
Worded = tuple[str, Context]


def paying(sites: Sequence[tuple[Observations, list[Clause]]]) -> list[list[Worded]]:
    """Each site's clauses, without those that cost more bits than they save."""
    contexts = (clause.context for _, clauses in sites for clause in clauses)
    uses = Counter(tags for context in contexts for tags in lists_in(context))
    shared = {tags for tags, count in uses.items() if count > 1}
    return [_paying(data, clauses, shared) for data, clauses in sites]


def _paying(data: Observations, clauses: list[Clause], shared: set[NaturalClass]) -> list[Worded]:
    """From the last clause up, so that each is weighed against what would happen without it."""
    met = [data.junctures.meeting(clause.context) for clause in clauses]
    first_met = np.full(len(data), len(clauses))
    for number in reversed(range(len(clauses))):
        first_met[met[number]] = number
    kept, without = list[Worded](), np.full(len(data), data.default)
    for number, clause in reversed([*enumerate(clauses)]):
        result, rows = data.result(clause.outcome), met[number]
        decided = rows[(first_met[rows] == number) & (result[rows] != without[rows])]
        saved = _listing_bits(data, without, decided) - _listing_bits(data, result, decided)
        marks = sum(len(c.among.named) for c in clause.context if c.slot == "root")
        if saved >= statement_bits(data.statement(clause), shared) + cost.MARK * marks:
            without[rows] = result[rows]
            kept.insert(0, (data.outcomes.names[clause.outcome], clause.context))
    return kept


def _listing_bits(data: Observations, given: Ints, rows: Ints) -> float:
    wrong, names = rows[given[rows] != data.heard[rows]], data.outcomes.names
    pairs = Counter(zip(given[wrong].tolist(), data.heard[wrong].tolist(), strict=True))
    # Of two forms of an affix, one segment may come right through another rule.
    slack = cost.MISTAKE * (data.site is None)
    return sum(
        count * max(mistake_bits([names[said]], [names[heard]]) - slack, cost.MISTAKE)
        for (said, heard), count in pairs.items()
    )
