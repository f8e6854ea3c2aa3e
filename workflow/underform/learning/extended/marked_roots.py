"""Roots that harmony gets wrong, such as a loanword with back vowels that takes front suffixes."""

from dataclasses import replace

import numpy as np

from underform.learning.words import Words
from underform.phonology.features import Features
from underform.phonology.forms import Ints
from underform.phonology.harmony import CodedHarmony, Harmony, neighbours


def mark_roots(rule: Harmony, words: Words, shapes: Ints, features: Features) -> Harmony:
    """Give each such root the segment that it acts as: of those that work, the most like its own."""
    heard, abstract = words.forms.spell(words.morphs), words.forms.spell(shapes)
    coded, symbols = CodedHarmony(rule, features, heard.symbols), heard.symbols
    sites = np.flatnonzero(coded.targets[abstract.codes])
    row = heard.starts[:, -1].searchsorted(sites)
    beside = neighbours(coded.tier[heard.codes], sites, rule.side)
    edge = heard.starts[row, words.stem + (rule.side == "left")]
    governed = (sites >= edge) != (beside >= edge)
    sites, beside, root = sites[governed], heard.codes[beside[governed]], words.root[row[governed]]
    wrong = coded.table[abstract.codes[sites], beside] != heard.codes[sites]
    needed = 1 if _runs_in_roots(root, wrong) else 2
    candidates = rule.tier.extension(features, words.inventory)
    suspect = np.flatnonzero(np.isin(root, root[wrong]))
    roots, first, number = np.unique(root[suspect], return_index=True, return_inverse=True)
    works = coded.table[abstract.codes[sites[suspect]]][:, symbols.encode(candidates)]
    gains = np.zeros((len(roots), len(candidates)), np.intp)
    np.add.at(
        gains,
        number,
        (works == heard.codes[sites[suspect], None]) + wrong[suspect, None].astype(int) - 1,
    )
    marked = {}
    owns = symbols.decode(beside[suspect[first]])
    for form, own, gain in zip(words.forms.decode(roots), owns, gains, strict=True):
        if gain.max(initial=0) >= needed:
            best = [candidates[i] for i in np.flatnonzero(gain == gain.max())]
            marked[form] = min(
                best, key=lambda s: features.distance(s, own) if own in features else 0
            )
    return replace(rule, exceptions=dict(sorted(marked.items())))


def _runs_in_roots(root: Ints, wrong: np.ndarray) -> bool:
    """Whether one odd word foretells that its root's others are odd. Slips and noise do not."""
    words, odd = np.bincount(root)[root[wrong]], np.bincount(root, wrong)[root[wrong]]
    several = words > 1
    return bool(((odd - 1)[several] / (words - 1)[several] - 0.4).sum() >= -0.5)
