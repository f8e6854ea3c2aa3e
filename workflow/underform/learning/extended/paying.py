"""The last word on each case, productive or minor: it stays if listing its words costs more."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from underform.grammar import cost
from underform.grammar.pricing.forms import mistake_bits
from underform.grammar.pricing.junctures import lists_in, statement_bits
from underform.learning.extended.observations import Clause, Context, Observations, first_met
from underform.phonology.arrays import Ints
from underform.phonology.classes import NaturalClass

#: A clause with its outcome spelled out.
Worded = tuple[str, Context]


def paying(sites: Sequence[tuple[Observations, list[Clause]]]) -> list[list[Worded]]:
    """Each site's clauses, without those that cost more bits than they save.

    A rule that gives the j of oda-ja is worth its bits. One for a j before every affix is not:

    >>> from underform.grammar.shorthand.statements import SlotCondition
    >>> from underform.examples import observed
    >>> from underform.phonology.classes import VOWELS
    >>> data = observed(1, dat="oda-ja dal-a at-a")
    >>> everywhere = Clause(data.outcomes.numbers["j="], ())
    >>> after_vowel = everywhere._replace(context=(SlotCondition("base1", VOWELS),))
    >>> [len(kept) for kept in paying([(data, [after_vowel]), (data, [everywhere])])]
    [1, 0]
    """
    contexts = (clause.context for _, clauses in sites for clause in clauses)
    uses = Counter(tags for context in contexts for tags in lists_in(context))
    shared = {tags for tags, count in uses.items() if count > 1}
    return [_paying(data, clauses, shared) for data, clauses in sites]


def _paying(data: Observations, clauses: list[Clause], shared: set[NaturalClass]) -> list[Worded]:
    """From the last clause up, so that each is weighed against what would happen without it."""
    deciding = first_met(clauses, data.junctures)
    without = np.full(len(data), data.default)
    kept: list[Worded] = []
    for number, clause in reversed([*enumerate(clauses)]):
        result, rows = data.result(clause.outcome), data.junctures.meeting(clause.context)
        decided = rows[(deciding[rows] == number) & (result[rows] != without[rows])]
        saved = _listing_bits(data, without, decided) - _listing_bits(data, result, decided)
        marks = sum(len(c.among.named) for c in clause.context if c.slot == "root")
        if saved >= statement_bits(data.statement(clause), shared) + cost.MARK * marks:
            without[rows] = result[rows]
            kept.insert(0, (data.outcomes.names[clause.outcome], clause.context))
    return kept


def _listing_bits(data: Observations, given: Ints, rows: Ints) -> float:
    """For those of the rows in which what is given is not what is heard."""
    names = data.outcomes.names
    wrong = rows[given[rows] != data.heard[rows]]
    pairs = Counter(zip(given[wrong].tolist(), data.heard[wrong].tolist(), strict=True))
    # Of two forms of an affix, one segment may come right through another rule.
    slack = cost.MISTAKE if data.site is None else 0
    return sum(
        count * max(mistake_bits([names[said]], [names[heard]]) - slack, cost.MISTAKE)
        for (said, heard), count in pairs.items()
    )
