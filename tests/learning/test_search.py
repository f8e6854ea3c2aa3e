"""The one search for conditions, on tables of sites that are made by hand."""

import numpy as np
import pytest

from underform.dataset.features import panphon
from underform.learning.search.classes import SoundClasses
from underform.learning.search.conditions import RuleSearch
from underform.learning.search.sites import SiteTable
from underform.phonology.vocabulary import Vocabulary

INVENTORY = [*"abdeikmnopstuzɡ"]
FEATURES = panphon().of(INVENTORY)


def found(changes, noise=0, seed=0):
    """The sounds that the best conditions admit, where `changes` says which sites gain."""
    symbols, draw = Vocabulary(["#", *INVENTORY]), np.random.default_rng(seed)
    columns = {slot: draw.integers(1, len(symbols), 2000) for slot in ("left", "right", "far")}
    sites = zip(*(symbols.decode(columns[slot]) for slot in ("left", "right")), strict=True)
    gains = np.array([changes(*site) for site in sites]) ^ (draw.random(2000) < noise)
    table = SiteTable(SoundClasses(FEATURES, INVENTORY, symbols, 2), columns, {})
    search = RuleSearch(table, 16.0 * np.array([gains, ~gains]), np.ones(2000, bool), np.any)
    best = search.best(breadth=3)[0]
    admitted = {
        option.slot: "".join(option.among.extension(FEATURES, INVENTORY)) for option in best
    }
    return admitted if search.merit(best) > 0 else None


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("noise", [0, 0.05])
def test_two_natural_classes_are_found_and_an_idle_slot_is_not_named(noise, seed):
    conditions = found(lambda left, right: left in "mn" and right in "bdɡz", noise, seed)
    assert conditions == {"left": "mn", "right": "bdzɡ"}


def test_chance_alone_gives_no_rule():
    assert found(lambda left, right: False, noise=0.1) is None
