"""What affixes express, and the weights that follow from that before any is fitted.

No word shows that an affix is wrong without its features, and weights are only fitted to what
words show.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from underform.grammar.inflection.parts import Bundle, Option, Weight
from underform.learning.inflection import costs


def affix_options(uses: Sequence[tuple[str, Bundle]]) -> tuple[Option, ...]:
    """The options of one slot, from what each word has in it. The commonest affix comes first.

    >>> cells = [("", ("N", "SG")), ("s", ("N", "PL")), ("s", ("GEN", "N", "PL"))]
    >>> [(affix.name, affix.expresses) for affix in affix_options(cells)]
    [('', ()), ('s', ('PL',))]
    """
    heard, cells = bundles_by_morph(uses), {bundle for _, bundle in uses}
    having = Counter(feature for bundle in cells for feature in bundle)
    shares = {f: count / (len(cells) + 1) for f, count in having.items() if count < len(cells)}
    names = sorted(heard, key=lambda name: (bool(name), -len(heard[name]), name))
    return tuple(_affix(name, heard[name], shares) if name else Option("") for name in names)


def bundles_by_morph(uses: Sequence[tuple[str, Bundle]]) -> dict[str, list[Bundle]]:
    heard = defaultdict[str, list[Bundle]](list)
    for morph, bundle in uses:
        heard[morph].append(bundle)
    return dict(heard)


def usual_features(bundles: Sequence[Bundle], share: float) -> set[str]:
    """Those that at least this share of the words have.

    >>> usual_features([("1", "PL", "PRS"), ("1", "PL", "PST"), ("1", "SG", "FUT")], 0.9)
    {'1'}
    """
    counts = Counter(feature for bundle in bundles for feature in bundle)
    return {feature for feature in counts if counts[feature] >= share * len(bundles)}


def _affix(name: str, heard: list[Bundle], shares: dict[str, float]) -> Option:
    """`shares` says how many of the cells have each feature, unless all do."""
    meaning = sorted(usual_features(heard, costs.MEANING_SHARE) & shares.keys())
    weights = (Weight((f"without={f}",), -_need(shares[f], len(set(heard)))) for f in meaning)
    return Option(name, tuple(sorted(weights, key=lambda weight: weight.value)), tuple(meaning))


def _need(share: float, cells: int) -> float:
    """A feature of few cells is needed more surely than one that most have anyway."""
    surprise = -math.log(share) * cells
    odds = costs.NEEDED * math.exp(min(surprise, 2 * costs.MOST_LACKING))
    return round(min(math.log(1 + odds), costs.MOST_LACKING), 1)
