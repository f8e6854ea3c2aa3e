"""Generalisations that only one kind of condition can state."""

from itertools import product

from underform.grammar.inflection.search import Inflector
from underform.learning.inflection.costs import USUAL_PRICES
from underform.learning.inflection.fitting import fit
from underform.learning.inflection.framing import Triple

ROOTS = ["".join(letters) for letters in product("bdg", "aiu", "mr", "aiu", "ln")]


def says(triples, *queries):
    return [best.form for best in Inflector(fit(triples, USUAL_PRICES)).best(queries)]


def test_a_suffix_may_need_all_of_a_cells_features_but_one():
    cells = [tuple(sorted(cell)) for cell in product("12", ["SG", "PL"], ["PRS", "PST"], "ABC")]
    triples = [
        Triple(root, root + ("ox" if {"1", "PL", "PST"} <= set(cell) else "ez"), cell)
        for root, cell in zip(ROOTS, cells * 4, strict=False)
    ]
    weights = fit(triples, USUAL_PRICES).weights()
    assert ("feature=1", "feature=PL", "feature=PST") in [weight.conditions for weight in weights]


def test_the_words_of_a_phrase_say_which_inflects_and_that_says_where_an_auxiliary_goes():
    triples = [Triple(f"{root} se", f"ho {root}o se", ("V",)) for root in ROOTS[:8]]
    triples += [Triple(f"fer {root}", f"ho fer {root}o", ("V",)) for root in ROOTS[8:16]]
    asked = ("kopas se", ("V",)), ("fer kopas", ("V",))
    assert says(triples, *asked) == ["ho kopaso se", "ho fer kopaso"]


def test_a_consonant_with_too_many_exceptions_for_a_rule_still_goes_by_the_letter_before_it():
    stems = [root[:-1] + final for root in ROOTS[::4] for final in "lnrpks"]
    triples = [
        Triple(stem, stem + "dt"[(stem[-1] in "pks") != (number % 9 == 0)] + end, (case,))
        for number, stem in enumerate(stems)
        for case, end in [[("LOC", "o"), ("ABL", "ez")][number // 6 % 2]]
    ]
    grammar = fit(triples, USUAL_PRICES)
    assert (grammar.archiphonemes, grammar.rules) == ({"D": "dt"}, ())
    assert says(triples, ("fek", ("LOC",)), ("fel", ("LOC",))) == ["fekto", "feldo"]
