"""The minimal generalisation learner (Albright and Hayes 2003, §2).

Words that share a change are compared. A rule keeps the segments that they share next to the
change, then the features that the next segments share, and leaves the rest free:

    ∅ → d / ʃaɪn _ #  and  ∅ → d / kənsaɪn _ #   give   ∅ → d / X [+cont −voi …] aɪn _ #

A form scores the confidence of the best rule that gives it. Their paper's phonological rules and
its impugnment of broad rules are left out.
"""

from collections.abc import Iterator

from underform.learning.peers.changes import Cell, Change, Scores, Word, change_of
from underform.learning.peers.contexts import Side, Sites, as_bits, members_of
from underform.learning.reliability import confidence
from underform.phonology.features import Features
from underform.phonology.strings import BOUNDARY

#: Inside a word, where contexts on the two sides multiply, a rule needs this share of its change.
LEAST_SHARE = 0.1


def minimal_generalisation(cell: Cell, features: Features) -> Scores:
    """
    >>> from underform.dataset.features import panphon
    >>> lemmas, forms = ["sɪŋ", "rɪŋ", "sprɪŋ"], ["sæŋ", "ræŋ", "spræŋ"]
    >>> cell = Cell([*map(tuple, lemmas)], [*map(tuple, forms)], [tuple("frɪŋ"), tuple("frɪp")])
    >>> [list(scores) for scores in minimal_generalisation(cell, panphon().of("sɪŋrpæf"))]
    [['fræŋ'], []]
    """
    scores: Scores = [{} for _ in cell.asked]
    made = [change_of(*pair) for pair in zip(cell.lemmas, cell.forms, strict=True)]
    shown: dict[Change, set[tuple[int, int]]] = {}
    for number, (change, at) in enumerate(made):
        shown.setdefault(change, set()).add((number, at))
    # It takes two words to generalise. Changes of the same segments have the same sites.
    tables: dict[Word, _SiteTable] = {}
    for change in (change for change, sites in shown.items() if len(sites) > 1):
        if change.old not in tables:
            tables[change.old] = _SiteTable(change, cell, features)
        for number, at, worth in tables[change.old].best_rules(shown[change]):
            form = "".join(change.applied(cell.asked[number], at))
            scores[number][form] = max(worth, scores[number].get(form, 0))
    return scores


class _SiteTable:
    """Each place in a lemma where a change could apply, those of the words heard first."""

    def __init__(self, change: Change, cell: Cell, features: Features) -> None:
        lemmas, self.first_asked = [*cell.lemmas, *cell.asked], len(cell.lemmas)
        self.sites = [(n, at) for n, lemma in enumerate(lemmas) for at in change.places(lemma)]
        self.heard = (1 << sum(n < self.first_asked for n, _ in self.sites)) - 1
        self.left = Side([lemmas[n][:at][::-1] for n, at in self.sites], features)
        self.right = Side([lemmas[n][at + len(change.old) :] for n, at in self.sites], features)

    def best_rules(self, shown: set[tuple[int, int]]) -> Iterator[tuple[int, int, float]]:
        """Each site of an asked lemma that a rule reaches, with the best rule's confidence."""
        hits = as_bits([site in shown for site in self.sites])
        waiting = ((1 << len(self.sites)) - 1) & ~self.heard
        rated = [
            (confidence((rule & hits).bit_count(), (rule & self.heard).bit_count()), rule)
            for rule in self._rules(hits, waiting)
        ]
        for worth, reached in sorted(rated, reverse=True):
            for site in members_of(reached & waiting):
                yield self.sites[site][0] - self.first_asked, self.sites[site][1], worth
            waiting &= ~reached

    def _rules(self, hits: Sites, asked: Sites) -> Iterator[Sites]:
        """The sites of the narrowest rule for each set of words, where that could be asked for."""
        at_edge = any(
            side.having(0).get(BOUNDARY, 0) & hits == hits for side in (self.left, self.right)
        )
        fewest = 2 if at_edge else max(2, int(LEAST_SHARE * hits.bit_count()))
        sets = {
            left & right & hits
            for right in self.right.contexts(hits, asked, fewest)
            for left in self.left.contexts(hits & right, asked & right, fewest)
        }
        return (self.left.narrowest(words) & self.right.narrowest(words) for words in sets)
