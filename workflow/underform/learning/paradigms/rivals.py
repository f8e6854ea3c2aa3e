"""Which other affixes are worth a search for rules."""

from collections.abc import Collection

import numpy as np

from underform.learning.ordering import bounds
from underform.learning.ordering.proposals import Proposer
from underform.learning.ordering.revision import without_idle_rules
from underform.learning.ordering.sample import Hypothesis
from underform.learning.paradigms.affixes import Affixes
from underform.learning.paradigms.first_cut import WithoutRules
from underform.learning.paradigms.grid import PackedGrid, Solution
from underform.learning.paradigms.neighbours import neighbours

#: What most often changes a neighbour and is then lost.
_OFTEN_LOST = "iuajn"


def rivals(
    best: Solution, rough: WithoutRules, proposer: Proposer, tried: Collection[Affixes]
) -> list[Solution]:
    """Each with the rules in hand. First comes the shortest, once one more rule is allowed for."""
    grid = rough.grid
    heard = sorted(neighbours(best.affixes, grid, best.hypothesis.fit.roots), key=rough.bits)
    hypotheses = {
        affixes: without_idle_rules(grid.sample(affixes).hypothesis(best.hypothesis.order))
        for kind in (heard, _unheard(best, grid))
        for affixes in [other for other in kind if other not in tried][: 2 * bounds.RIVALS]
    }
    ranked = sorted(
        hypotheses, key=lambda key: hypotheses[key].bits - proposer.most_to_gain(hypotheses[key])
    )
    return [Solution(affixes, hypotheses[affixes]) for affixes in ranked[: bounds.RIVALS]]


def _unheard(best: Solution, grid: PackedGrid) -> list[Affixes]:
    """With an affix that no word shows: its tone has moved, or a sound is lost next to the root.

    Where roots take an umlaut in one column and no rule explains it, the suffix may be a lost -i.
    """
    affixes, sounds, reaccented = best.affixes, grid.sounds, grid.accents.reaccented
    lost = [sounds.pack(sound) for sound in _OFTEN_LOST if sound in sounds.inventory]
    prefixing = any(cell.prefix for cell in affixes)
    suffixing = any(cell.suffix for cell in affixes) or not prefixing
    found, often_wrong = [], _often_wrong(best.hypothesis, grid)
    for at, cell in enumerate(affixes):
        prefixes, suffixes = [*reaccented(cell.prefix)], [*reaccented(cell.suffix)]
        if at in often_wrong:
            prefixes += [cell.prefix + sound for sound in lost] * prefixing
            suffixes += [sound + cell.suffix for sound in lost] * suffixing
        cells = [cell._replace(prefix=prefix) for prefix in prefixes]
        cells += [cell._replace(suffix=suffix) for suffix in suffixes]
        found += [(*affixes[:at], other, *affixes[at + 1 :]) for other in cells]
    return [near for near in map(grid.as_given, found) if near != affixes]


def _often_wrong(hypothesis: Hypothesis, grid: PackedGrid) -> list[int]:
    """The columns in which a good share of the words come out wrong."""
    columns = [at for paradigm in grid.paradigms for at, _ in paradigm]
    is_wrong = hypothesis.fit.mistakes[hypothesis.sample.words_of(hypothesis.fit.chosen)] > 0
    wrong, words = np.bincount(columns, is_wrong), np.bincount(columns)
    return [*np.flatnonzero(wrong / words.clip(min=1) >= bounds.OFTEN_WRONG).tolist()]
