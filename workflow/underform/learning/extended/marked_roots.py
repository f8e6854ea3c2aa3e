"""Roots that harmony gets wrong, such as a loanword with back vowels that takes front suffixes."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from underform.grammar.shorthand.harmony import Harmony
from underform.grammar.words import Words
from underform.learning.extended.minor_rules import trusted
from underform.learning.harmony_tables import CodedHarmony, neighbours
from underform.phonology.arrays import Ints, Mask, distinct
from underform.phonology.features import Features


class _RootSites(NamedTuple):
    """The archiphonemes whose trigger lies in the root. Each array has an item for each."""

    root: Ints
    target: Ints
    trigger: Ints
    heard: Ints


def mark_roots(rule: Harmony, words: Words, shapes: Ints, features: Features) -> Harmony:
    """Give each such root a segment to act as: of those that work, the most like its own.

    >>> from underform.dataset.features import panphon
    >>> from underform.grammar.words import tagged_words
    >>> from underform.phonology.classes import VOWELS
    >>> words = tagged_words(pl="dal-lar ev-ler saat-ler")
    >>> shapes = words.morphs.copy()
    >>> shapes[:, 1] = words.forms.add("lAr")
    >>> features = panphon().of(words.inventory).with_archiphonemes({"A": ("a", "e")})
    >>> harmony = Harmony(("A",), VOWELS, "left", ("back",))
    >>> mark_roots(harmony, words, shapes, features).exceptions
    {'saat': 'e'}
    """
    symbols = words.forms.symbols
    coded = CodedHarmony(rule, features, symbols)
    sites = _root_sites(coded, words, shapes)
    wrong = coded.table[sites.target, sites.trigger] != sites.heard
    needed = 1 if trusted(_confirmations(sites.root, wrong)) else 2
    candidates = rule.tier.extension(features, words.inventory)
    outcomes = coded.table[:, symbols.encode(candidates)]  # By target, then by candidate.
    marked = {}
    for root in distinct(sites.root[wrong]):
        its_sites = np.flatnonzero(sites.root == root)
        would_be_right = outcomes[sites.target[its_sites]] == sites.heard[its_sites, None]
        gain = would_be_right.sum(axis=0) - np.count_nonzero(~wrong[its_sites])
        if gain.max(initial=0) < needed:
            continue
        best = [candidates[at] for at in np.flatnonzero(gain == gain.max())]
        own_trigger = symbols.names[sites.trigger[its_sites[0]]]
        if own_trigger in features:
            best.sort(key=partial(_unlikeness, own_trigger, rule, features))
        marked[words.forms.names[root]] = best[0]
    return replace(rule, exceptions=dict(sorted(marked.items())))


def _confirmations(root: Ints, wrong: Mask) -> list[float]:
    """For each wrong site whose root has others, the share of those that are wrong too."""
    others = np.bincount(root)[root[wrong]] - 1
    others_wrong = np.bincount(root, wrong)[root[wrong]] - 1
    shares: list[float] = (others_wrong[others > 0] / others[others > 0]).tolist()
    return shares


def _unlikeness(trigger: str, rule: Harmony, features: Features, other: str) -> tuple[int, int]:
    """The features that spread count first: rol takes front vowels, but still round ones."""
    spreading = {*features.differing([trigger, other])} & {*rule.features}
    return len(spreading), features.distance(trigger, other)


def _root_sites(coded: CodedHarmony, words: Words, shapes: Ints) -> _RootSites:
    """Those that have the root's edge between them and their trigger."""
    heard, abstract = words.spelled, words.forms.spell(shapes)
    sites = np.flatnonzero(coded.targets[abstract.codes])
    rows = heard.layout.rows(sites)
    triggers = neighbours(coded.tier[heard.codes], sites, coded.rule.side)
    if coded.rule.side == "left":
        edge = heard.starts[rows, words.stem + 1]
        # The boundary before the first word is kept at the very end, as index -1.
        triggers = np.where(triggers > sites, -1, triggers)
    else:
        edge = heard.starts[rows, words.stem]
    crossing = np.flatnonzero((sites >= edge) != (triggers >= edge))
    rows, sites, triggers = rows[crossing], sites[crossing], triggers[crossing]
    return _RootSites(
        words.root[rows], abstract.codes[sites], heard.codes[triggers], heard.codes[sites]
    )
