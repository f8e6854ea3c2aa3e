"""Ordered rules for pairs of forms, however many there are."""

from collections.abc import Sequence

from underform.learning.ordering import bounds
from underform.learning.ordering.descent import Descent
from underform.learning.ordering.proposals import Proposer
from underform.learning.ordering.sample import Sample, cheapest
from underform.learning.ordering.wording import reworded
from underform.learning.tolerance import Tolerance
from underform.phonology.features import Features
from underform.phonology.rules import Rule


def ordered_rules(
    pairs: Sequence[tuple[str, str]], features: Features, tolerance: Tolerance, rounds: int = 4
) -> tuple[Rule, ...]:
    """Polish raises o before a voiced final consonant, and only then devoices it.

    >>> from underform.dataset.features import panphon
    >>> from underform.grammar.text.notation import case_notation
    >>> underlying = "bob lod rog voz kot nos sok bobɨ lodɨ".replace("g", "ɡ").split()
    >>> surface = "bup lut ruk vus kot nos sok bobɨ lodɨ".split()
    >>> features = panphon().of({*"".join(underlying + surface)})
    >>> for rule in ordered_rules([*zip(underlying, surface)], features, Tolerance()):
    ...     print(f"{rule.name}: {case_notation(rule.cases[0])}")
    raising: V → [+hi] / _ [+voi] #
    final devoicing: [−son] → [−voi] / _ #
    """
    everything = Sample.of_pairs(pairs, features)
    proposer = Proposer(everything.derivations, tolerance)
    cautious, bold = Descent(proposer, cautious=True), Descent(proposer, cautious=False)
    budget, rows = everything.derivations.budget, spread(range(len(pairs)), bounds.FIRST_PAIRS)

    budget.left = bounds.PAIR_STEPS
    no_rules = everything.of_lexemes(rows).hypothesis(())
    order = bold.best(cheapest([cautious.descend(no_rules), bold.descend(no_rules)])).order
    # The rules are not learned again for the pairs outside the sample, but only mended.
    for _ in range(rounds - 1):
        if not (counterexamples := {*everything.hypothesis(order).fit.wrong} - {*rows}):
            break
        rows += spread(sorted(counterexamples), bounds.FURTHER_PAIRS)
        budget.left = bounds.MENDING_STEPS
        order = bold.descend(everything.of_lexemes(rows).hypothesis(order)).order
    return reworded(everything.hypothesis(order))


def spread(rows: Sequence[int], most: int) -> list[int]:
    """Rows at even steps, since a file may be sorted.

    >>> spread(range(10), 4)
    [0, 2, 5, 7]
    """
    count = min(most, len(rows))
    return [rows[number * len(rows) // count] for number in range(count)]
