"""Classes of affixes that act alike on the base, like the cases that take a weak grade."""

import numpy as np

from underform.phonology.classes import NaturalClass
from underform.phonology.forms import Mask, distinct_rows
from underform.phonology.junctures import BASE, Condition, Junctures


def trigger_class(junctures: Junctures, changed: Mask, site: int) -> Condition | None:
    """The affixes before which a site tends to change, pooled over all its changes.

    An affix is split by the one after it where that matters.
    """
    around = BASE[max(-site - 1, 0) :][:2]
    _, context = distinct_rows(*(junctures.columns[slot] for slot in around))
    expected = (np.bincount(context, changed) / np.bincount(context))[context]
    tag, (pair, pairs) = junctures.columns["tag"], junctures.column("tags")
    # The share of the expected changes that happen, drawn towards the wider group's.
    by_tag = (np.bincount(tag, changed) + 0.5) / (np.bincount(tag, expected) + 1)
    tag_of = np.zeros(len(pairs), np.intp)
    tag_of[pair] = tag
    by_pair = (np.bincount(pair, changed) + by_tag[tag_of]) / (np.bincount(pair, expected) + 1)
    active, names = by_pair > 0.5, set()
    for number in np.unique(tag_of[active]):
        own = np.flatnonzero(tag_of == number)
        whole = active[own].all()
        names |= {junctures.tags.names[number]} if whole else {*pairs.decode(own[active[own]])}
    return Condition("tags", NaturalClass.of(names)) if names and not active.all() else None
