"""Roots that harmony gets wrong, such as a loanword with back vowels that takes front suffixes."""

from dataclasses import replace
from functools import partial

import numpy as np

from underform.grammar.shorthand.harmony import Harmony
from underform.grammar.words import Words
from underform.learning.extended.minor_rules import trusted
from underform.learning.harmony_tables import CodedHarmony, neighbours
from underform.phonology.arrays import Ints, distinct
from underform.phonology.features import Features


def mark_roots(rule: Harmony, words: Words, shapes: Ints, features: Features) -> Harmony:
    """Give each such root a segment to act as: of those that work, the most like its own."""
    coded = CodedHarmony(rule, features, words.forms.symbols)
    root, target, beside, heard = _governed_sites(coded, words, shapes)
    wrong = coded.table[target, beside] != heard
    sites, odd = np.bincount(root)[root[wrong]], np.bincount(root, wrong)[root[wrong]]
    needed = 1 if trusted(((odd - 1)[sites > 1] / (sites - 1)[sites > 1]).tolist()) else 2
    candidates, symbols = rule.tier.extension(features, words.inventory), words.forms.symbols
    marked = {}
    for number in distinct(root[wrong]):
        its_sites = np.flatnonzero(root == number)
        right = (
            coded.table[target[its_sites]][:, symbols.encode(candidates)] == heard[its_sites, None]
        )
        gain = right.sum(axis=0) - np.count_nonzero(~wrong[its_sites])
        if gain.max(initial=0) >= needed:
            best = [candidates[i] for i in np.flatnonzero(gain == gain.max())]
            if (trigger := symbols.names[beside[its_sites[0]]]) in features:
                best.sort(key=partial(_unlikeness, trigger, rule, features))
            marked[words.forms.names[number]] = best[0]
    return replace(rule, exceptions=dict(sorted(marked.items())))


def _unlikeness(trigger: str, rule: Harmony, features: Features, other: str) -> tuple[int, int]:
    """The features that spread count first: rol takes front vowels, but still round ones."""
    spreading = {*features.differing([trigger, other])} & {*rule.features}
    return len(spreading), features.distance(trigger, other)


def _governed_sites(coded: CodedHarmony, words: Words, shapes: Ints) -> tuple[Ints, ...]:
    """For each site that looks into the root: the root, the target, its neighbour, the outcome."""
    heard, abstract = words.spelled, words.forms.spell(shapes)
    sites = np.flatnonzero(coded.targets[abstract.codes])
    row = heard.starts[:, -1].searchsorted(sites)
    beside = neighbours(coded.tier[heard.codes], sites, coded.rule.side)
    edge = heard.starts[row, words.stem + (coded.rule.side == "left")]
    found = words.root[row], abstract.codes[sites], heard.codes[beside], heard.codes[sites]
    # Index -1 is the boundary before the first word.
    beside = np.where((coded.rule.side == "left") & (beside > sites), -1, beside)
    return tuple(column[(sites >= edge) != (beside >= edge)] for column in found)
