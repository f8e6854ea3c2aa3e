import polars as pl

import underform
from underform.answering.description import describe_affixes, describe_rules


def test_the_paper_grammar_of_table_1(learn, table_1):
    grammar = learn("paper", table_1).grammar
    assert [line.split()[:4] for line in describe_affixes(grammar)[1:]] == [
        ["pl", "/lAr/", "8", "0"],
        ["gen", "/in/", "4", "2"],
    ]
    assert " ".join(describe_rules(grammar).split()) == (
        "A = {e, ɑ} 1. vowel harmony: A → [αback] / [αback] _, on the tier V, left to right"
    )


def test_a_grammar_with_no_rules_says_so(learn, table_1):
    assert describe_rules(learn("paper", table_1[:3]).grammar) == "No rules.\n"


def test_listed_roots_stand_apart_from_productive_rules(learn):
    model = learn("extended", "kol-u acc; sabun-u acc; burn-u acc burun; burun-da loc")
    productive, minor = describe_rules(model.grammar).split("Not productive")
    assert not productive.strip()
    assert (
        " ".join(minor.split("\n", 1)[1].split())
        == "end of the base: V → ∅ / _ C + V, marked V→∅, with suffixes, in the adjacent morph "
        "roots: burun"
    )


def headings(model):
    return [line.split(":")[0].strip() for line in model.rules().splitlines() if "→" in line]


def test_a_rule_for_marked_roots_keeps_its_name_and_its_place_in_the_order():
    model = underform.Model.from_text(
        "roots\n  bob marked high\n  snob\naffixes\n  PL -i\nrules\n"
        "  raising: o → u / _ b #, marked high\n  devoicing: b → p / _ #"
    )
    assert headings(model) == ["1. raising", "2. devoicing"]
    assert "not productive roots: bob 2. devoicing" in " ".join(model.rules().split())


def test_a_rule_that_one_root_shows_stays_in_the_order():
    rows = ["xlep xleba xlebu xlebom", "les lesa lesu lesom", "trup trupa trupu trupom"]
    rows = [row.split() for row in [*rows, "dom doma domu domom", "sort sorta sortu sortom"]]
    grid = pl.DataFrame([[row[0], *row] for row in rows], ["lexeme", *"ABCD"], orient="row")
    model = underform.learn(grid, format="paradigms")
    assert headings(model) == ["1. final devoicing"]
    assert model.rules().split()[-3:] == ["xlep-∅", "not", "productive"]


REDUPLICATING = """roots
  sulat
  aral
affixes
  FUT ∅-
cyclic rules
  reduplication: ∅ → C1 V2 / + _ C1 V2, after FUT, with prefixes
    otherwise ∅ → V1 / + _ V1, after FUT
"""


def test_the_cases_of_a_reduplication_are_one_rule_under_its_name():
    model = underform.Model.from_text(REDUPLICATING)
    assert headings(model) == ["1. reduplication", "otherwise ∅ → V1 / + _ V1, after FUT"]
    assert "reduplication: ∅ → V1" in str(model.explain("aral", "FUT-Stem"))


def test_a_silent_prefix_is_written_in_a_derivation():
    derivation = str(underform.Model.from_text(REDUPLICATING).explain("sulat", "FUT-Stem"))
    forms = [line.split()[0] for line in derivation.splitlines()]
    assert forms == ["/∅-sulat/", "∅-susulat", "[susulat]"]
