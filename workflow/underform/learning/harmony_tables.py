"""What a proposed harmony expects beside each neighbour, for scoring it against the words."""

import numpy as np

from underform.grammar.shorthand.harmony import Harmony, sole
from underform.phonology.arrays import Ints, Mask
from underform.phonology.features import Features
from underform.phonology.rules import Side
from underform.phonology.strings import BOUNDARY
from underform.phonology.vocabulary import Vocabulary

#: In a table of outcomes: the neighbour settles nothing, at least not yet.
UNSETTLED = -1


class CodedHarmony:
    """A rule as look-up tables over the codes of `symbols`. Any that are missing are added."""

    def __init__(self, rule: Harmony, features: Features, symbols: Vocabulary) -> None:
        symbols.include([*features.rows, *features.archiphonemes])
        self.rule = rule
        self.targets = symbols.mask(rule.targets)
        on_tier = {BOUNDARY, *rule.tier.extension(features, features.rows)}
        abstract = {name: its for name, its in features.archiphonemes.items() if on_tier & {*its}}
        self.tier = symbols.mask([*on_tier, *abstract])
        #: A row for each target, and a column for each neighbour.
        self.table = np.full((len(symbols), len(symbols)), UNSETTLED)
        for target in rule.targets:
            outcomes, default = rule.outcomes(target, features), rule.defaults.get(target)
            settled = {neighbour: outcomes.get(neighbour, default) for neighbour in on_tier}
            for name, members in abstract.items():
                settled[name] = sole({*map(settled.get, members)})
            code = symbols.numbers
            row = {code[neighbour]: code[result] for neighbour, result in settled.items() if result}
            self.table[code[target], list(row)] = list(row.values())

    def expected(self, codes: Ints, sites: Ints, side: Side) -> Ints:
        """The codes, where each site is what it would be beside its neighbour as expected."""
        beside = neighbours(self.tier[codes], sites, side)
        codes = codes.copy()
        while True:
            outcomes = self.table[codes[sites], codes[beside]]
            if not (settled := outcomes != UNSETTLED).any():
                return codes
            codes[sites.compress(settled)] = outcomes.compress(settled)
            sites, beside = sites.compress(~settled), beside.compress(~settled)


def neighbours(on_tier: Mask, sites: Ints, side: Side) -> Ints:
    """The position of each site's neighbour on a tier that includes the word boundaries.

    >>> on_tier = np.array([letter in "ae#" for letter in "dallar#"])
    >>> neighbours(on_tier, np.array([4]), "left"), neighbours(on_tier, np.array([4]), "right")
    (array([1]), array([6]))
    """
    positions = np.flatnonzero(on_tier)
    next_after = on_tier.cumsum()[sites]
    last_before = next_after - 1 - on_tier[sites]
    found: Ints = positions[last_before if side == "left" else next_after]
    return found
