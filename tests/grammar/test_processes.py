"""Which rules are known processes, and what that saves."""

import pytest

from underform import Model
from underform.dataset.features import panphon
from underform.grammar.pricing.rules import case_bits
from underform.grammar.processes import Recogniser

RECOGNISER = Recogniser(panphon().of("ptkbdɡszmnlraeiou"))


def case(rule):
    return Model.from_text(f"rules\n  {rule}").grammar.rules[0].cases[0]


@pytest.mark.parametrize(
    ("rule", "names"),
    [
        ("[-son -cont] -> [-voi] / V _ #", {"final devoicing", "coda devoicing"}),
        ("n -> [αplace] / _ + [-son αplace]", {"place assimilation"}),
        ("0 -> a / C C _ C", {"epenthesis"}),
        ("C -> [-voi] / _ #", set()),
        ("[-son] -> [-voi] / # _", set()),
        ("0 -> k / C C _ C", set()),
        ("V -> a / _ n", set()),
    ],
)
def test_an_instance_may_be_narrower_than_its_process_but_not_wider(rule, names):
    assert {process.name for process in RECOGNISER.of(case(rule))} == names


@pytest.mark.parametrize(
    ("rule", "bits"),
    [
        ("[-son] -> [-voi] / _ #", 10),
        ("V -> [+hi] / _ #", 13),
        ("[-son -cont] -> [-voi] / _ #", 15),
        ("d -> t / _ #", 12),
        ("[-son] -> [+voi] / _ #", 25),
    ],
)
def test_a_rule_pays_for_what_it_adds_to_a_process(rule, bits):
    assert case_bits(case(rule), RECOGNISER) == bits
