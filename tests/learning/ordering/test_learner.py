"""The rules that are learned from pairs which known rules made."""

import pytest
from tests.learning.problems import PROBLEMS, pose_pairs

from underform.grammar.text.notation import case_notation
from underform.learning.ordering.budget import Budget
from underform.learning.ordering.classes import plausible_classes
from underform.phonology.classes import CONSONANTS, VOWELS

from .languages import features_of, learned, mistakes, pairs_in, spoken_by

SHAPES = "CVC CVCV CVCCV CVCVC CVCC CVCVCV"


@pytest.mark.parametrize(
    ("rule", "shapes"),
    [
        ("a → o / m V C _", "mVCa CVCa CVmVCa CVCVCa"),
        ("a → e / _ C* V C* V C* #", "CaCVCVC CaCVC CaCCVCCV CaCVCVCVC aCVV CVCaCCVV"),
        ("∅ → V1 / # C _ C V1", "CCVC CVC CVCCV"),
        ("V → V1[−long] / V1 C* _", "CLCa CVCa"),
        ("k → [+cont] / [+son] _", "CVCka CVka kVC"),
        ("k → ʔ / _ .", "CVk CVkCV CVkV CV.kCV CVk.CV"),
        ("a → o / _ {C, #}", "CaC CVCa CaV CVCaVC"),
        ("tʰ → t͡ʃʰ / _ i", "TVCV CVTV tiCV CVsi"),
    ],
)
def test_a_rule_is_found_as_it_was_written(rule, shapes):
    pairs = spoken_by(rule, shapes, L=["aː", "iː", "uː", "oː"], T=["tʰ", "tʰ", "kʰ", "pʰ"])
    assert [case_notation(found.cases[0]) for found in learned(pairs)] == [rule]


@pytest.mark.parametrize(
    "name", ["a nasal prefix that hardens", "lenition and a lost vowel", "flapping hides length"]
)
def test_a_few_words_need_no_more_rules_than_made_them(name):
    rules = learned(pairs := pose_pairs(name, rows=8))
    assert not mistakes(rules, pairs)
    assert len(rules) <= len(PROBLEMS[name]["rules"].splitlines())


def test_no_class_of_consonants_is_named_by_a_feature_of_vowels():
    inventory = [*"ptkbdɡsmnlwjaeiou"]
    classes = plausible_classes(features_of([inventory]), inventory)
    of_consonants = [c for c in classes if not {*c.extension(features_of([inventory]), "aeiou")}]
    assert {VOWELS, CONSONANTS} <= {*classes}
    assert not {v[1:] for among in of_consonants for v in among.values} & {"round", "lo", "tense"}


def test_rules_for_pairs_outside_the_first_sample_are_found_too():
    common = spoken_by("[-son] -> [-voi] / _ #", SHAPES, count=2000)
    rare = pairs_in("axa>aha oxu>ohu exi>ehi arna>anna urno>unno erni>enni")
    # Every second pair is in the first sample.
    pairs = [*common[:-6]]
    for number, pair in enumerate(rare):
        pairs.insert(2 * number + 1, pair)
    assert not mistakes(learned(pairs), pairs)


def test_ten_times_the_pairs_take_under_four_times_the_steps(monkeypatch):
    def steps(count):
        spent = Budget(0)
        with monkeypatch.context() as patch:
            spend = Budget.spend
            patch.setattr(Budget, "spend", lambda _, *work, **how: spend(spent, *work, **how))
            learned(spoken_by("[-son] -> [-voi] / _ #\n  t -> s / _ i", SHAPES, count))
        return -spent.left

    assert steps(10_000) < 4 * steps(1_000)
