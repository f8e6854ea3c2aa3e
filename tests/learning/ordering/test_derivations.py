"""What the search believes about a list of rules is what a grammar with those rules does."""

import random

import pytest

from underform import Model
from underform.dataset.features import panphon
from underform.learning.ordering.budget import Budget
from underform.learning.ordering.changes import Change
from underform.learning.ordering.derivations import Derivations
from underform.learning.ordering.sounds import AFFIX, NO_AFFIX, Sounds, spoken
from underform.learning.paradigms.cells import inflect

INVENTORY = "ptkbdnaiu"
RULES = [
    "V -> 0 / _ + V",
    "0 -> i / C + _ C",
    "[-son] -> [-voi] / _ #",
    "a -> i / i C* _, left to right",
    "n -> 0 / C _, not in Stem",
]


@pytest.mark.parametrize("seed", range(5))
def test_remembered_words_are_derived_as_new_ones_are(seed):
    draw, sounds = random.Random(seed), Sounds(panphon().of(INVENTORY), INVENTORY)
    derivations = Derivations(sounds, Budget(0))
    for _ in range(4):
        text = "affixes\n  A -nab\nrules\n  " + "\n  ".join(draw.sample(RULES, 4))
        grammar = Model.from_text(text).grammar
        roots = ["".join(draw.choices(INVENTORY, k=2)) for _ in range(40)]
        words = tuple(NO_AFFIX + sounds.pack(root) + AFFIX + sounds.pack("nab") for root in roots)
        order = tuple(derivations.priced(rule, Change(None, ())) for rule in grammar.rules)
        said = [sounds.unpack(spoken(word)) for word in derivations.through(order, words)]
        assert said == inflect(grammar, [(root, "A") for root in roots]).strings.words()
