from itertools import product

from underform.grammar.morphology import Meaning
from underform.learning.tagging.template import morphology_of


def morphology(analyses):
    return morphology_of([("ev", tuple(b.split(";")), "ev", tags) for b, tags in analyses.items()])


def test_tags_that_never_met_are_ordered_through_those_that_did():
    found = morphology(
        {
            "N": "Stem",
            "N;PL;MY": "Stem-pl-my",
            "N;MY;LOC": "Stem-my-loc",
            "N;PL": "Stem-pl",
            "N;LOC": "Stem-loc",
        }
    )
    assert found.analysis(("N", "LOC", "PL")) == "Stem-pl-loc"
    assert found.listed == {}


def test_a_tag_can_be_barred_by_a_feature():
    first = {"V;1": "Stem-m", "V;1;PST": "Stem-k", "V;1;FUT": "Stem-m"}
    found = morphology(first | {"V;3": "Stem", "V;3;FUT": "Stem"})
    assert found.template["m"] == Meaning(("1",), ("PST",))


def test_an_order_that_the_template_cannot_give_is_listed():
    analyses = {"V;A;B": "Stem-a-b", "V;A;B;C": "Stem-b-a", "V;A;B;D": "Stem-a-b"}
    found = morphology(analyses)
    assert {b: found.analysis(tuple(b.split(";"))) for b in analyses} == analyses
    assert list(found.listed) == ["A;B;C;V"]


def test_a_feature_that_a_tag_needs_is_named_sooner_than_one_that_bars_it():
    found = morphology({"N;SG": "Stem", "N;PL": "Stem-s", "N;GEN;SG": "Stem", "N;GEN;PL": "Stem-s"})
    assert found.template["s"] == Meaning(("PL",))


def test_of_two_features_that_do_as_well_the_rarer_is_named():
    found = morphology({"SG;1;PST": "Stem-m"} | dict.fromkeys(["SG", "SG;2", "1", "PST"], "Stem"))
    assert found.template["m"] == Meaning(("1", "PST"))


def test_a_fused_tag_may_need_several_features():
    cells = [";".join(["V", *cell]) for cell in product("12", ["SG", "PL"], ["PRS", "PST"])]
    found = morphology(dict.fromkeys(cells, "Stem") | {"V;1;PL;PST": "Stem-k"})
    assert (set(found.template["k"].needs), found.listed) == ({"1", "PL", "PST"}, {})


def test_only_the_commonest_endings_are_tried_as_those_that_lemmas_are_cited_with():
    words = [(f"ev{number}", ("N",), "ev", "Stem") for number in range(100, 200)]
    assert len(morphology_of(words).citations["N"].suffixes) == 49
