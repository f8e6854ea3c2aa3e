"""Which other affixes are worth a search for rules."""

import numpy as np

from underform.grammar import cost
from underform.learning.ordering import bounds
from underform.learning.ordering.proposals import Proposer
from underform.learning.ordering.revision import without_idle_rules
from underform.learning.ordering.sample import Trial
from underform.learning.paradigms.affixes import neighbours
from underform.learning.paradigms.analyses import Affixes, Analyses, Solution

#: What most often changes a neighbour and is then lost.
_OFTEN_LOST = "iuajn"


def rivals(
    best: Solution, analyses: Analyses, proposer: Proposer, tried: set[Affixes]
) -> list[Solution]:
    """Each with the rules in hand. First comes the shortest, once one more rule is allowed for."""
    heard = neighbours(best.affixes, analyses, best.trial.outcome.roots)
    heard.sort(key=lambda affixes: analyses.rough_bits(affixes, min(cost.UNEXPLAINED)))
    trials = {
        affixes: without_idle_rules(analyses.sample(affixes).trial(best.trial.order))
        for kind in (heard, _unheard(best, analyses))
        for affixes in [other for other in kind if other not in tried][: 2 * bounds.RIVALS]
    }
    ranked = sorted(trials, key=lambda key: trials[key].bits - proposer.promised(trials[key]))
    return [Solution(affixes, trials[affixes]) for affixes in ranked[: bounds.RIVALS]]


def _unheard(best: Solution, analyses: Analyses) -> list[Affixes]:
    """With an affix that no word shows: its tone has moved, or a sound is lost next to the root.

    Where roots take an umlaut in one column and no rule explains it, the suffix may be a lost -i.
    """
    affixes, sounds, reaccented = best.affixes, analyses.sounds, analyses.candidates.reaccented
    lost = [sounds.pack(sound) for sound in _OFTEN_LOST if sound in sounds.inventory]
    prefixing = any(cell.prefix for cell in affixes)
    suffixing = any(cell.suffix for cell in affixes) or not prefixing
    found, troubled = [], _troubled(best.trial, analyses)
    for at, cell in enumerate(affixes):
        prefixes, suffixes = [*reaccented(cell.prefix)], [*reaccented(cell.suffix)]
        if at in troubled:
            prefixes += [cell.prefix + sound for sound in lost] * prefixing
            suffixes += [sound + cell.suffix for sound in lost] * suffixing
        cells = [cell._replace(prefix=prefix) for prefix in prefixes]
        cells += [cell._replace(suffix=suffix) for suffix in suffixes]
        found += [(*affixes[:at], other, *affixes[at + 1 :]) for other in cells]
    return [near for near in map(analyses.as_given, found) if near != affixes]


def _troubled(trial: Trial, analyses: Analyses) -> list[int]:
    """The columns in which a good share of the words come out wrong."""
    columns = [at for paradigm in analyses.paradigms for at, _ in paradigm]
    is_wrong = trial.outcome.mistakes[trial.sample.words_of(trial.outcome.chosen)] > 0
    share = np.bincount(columns, is_wrong) / np.bincount(columns).clip(1)
    return [*np.flatnonzero(share >= bounds.SHARED).tolist()]
