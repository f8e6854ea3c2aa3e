"""Ordered rules in a grammar of triples."""

import json

import pytest

from underform import Model, UserError
from underform.grammar.inflection.patterns import pattern_of
from underform.grammar.inflection.search import Inflector

GRAMMAR = """
inflection
  features N, PL, DAT
  vowels a, e, i, ı, o
  archiphoneme A = a, e
suffixes
  slot 1
    none
      +5 always
    -lAr
      +10 if PL
  slot 2
    none
      +5 always
    -A
      +10 if DAT
rules
  harmony: left to right, on the tier V
    A → e / {e, i} _
    A → a
"""


def said(more, *queries):
    return Model.from_text(GRAMMAR + more).predict(queries)["prediction"].to_list()


def test_harmony_fills_each_archiphoneme_from_the_last():
    assert said("", ("ev", "N;PL;DAT"), ("at", "N;PL;DAT")) == ["evlere", "atlara"]


def test_a_capital_in_the_lemma_is_a_letter_and_stays_one():
    assert said("", ("Ali", "N;PL"), ("İl", "N;PL"), ("ABD", "N")) == ["Aliler", "İller", "ABD"]


def test_rules_apply_in_order_to_the_letters_as_typed():
    rules = "  glide: ∅ → y / V + _ V\n  voicing: k → g / _ + V\n  g → ğ / V _ V\n"
    assert said(rules, ("Ada", "N;DAT"), ("Ocak", "N;DAT")) == ["Adaya", "Ocağa"]


def test_a_choice_spells_out_an_exception_and_leaves_the_rest_to_the_rule():
    choices = "sound choices\n  A → A\n    +4 always\n  A → e\n    +8 if lexeme=saat, suffix=lAr\n"
    assert said(choices, ("saat", "N;PL;DAT"), ("at", "N;PL;DAT")) == ["saatlere", "atlara"]


@pytest.mark.parametrize(("rule", "word"), [("", "odaa"), ("  ∅ → y / V + _ V\n", "odaya")])
def test_parse_finds_what_the_rules_have_changed(rule, word):
    known = "classes\n  class N\n    DAT;N = ~-A (1)\n    N;PL = ~-lAr (1)\nlexemes\n  oda, ev\n"
    parses = Model.from_text(GRAMMAR + rule + known).parse([word])
    assert parses.select("root", "analysis").rows() == [("oda", "DAT;N")]


def test_explain_shows_the_underlying_form_and_then_the_rule():
    steps = str(Model.from_text(GRAMMAR).explain("ev", "N;PL")).split("\n")
    rule = next(number for number, step in enumerate(steps) if "harmony: A → e" in step)
    assert "ev-ler" in steps[rule]
    assert "ev-lAr" in "".join(steps[:rule])


@pytest.mark.parametrize(
    ("rule", "remedy"),
    [
        ("[−son] → [−voi] / _ #", "Write V, C, or a list"),
        ("aː → a", "letter by letter"),
        ("a → e, marked umlaut", "under `stem changes`"),
    ],
)
def test_a_rule_that_could_never_apply_is_refused(rule, remedy):
    with pytest.raises(UserError, match=f"line 21.*{remedy}"):
        Model.from_text(f"{GRAMMAR}  {rule}\n")


def test_a_stored_rule_is_checked_too(tmp_path):
    Model.from_text(GRAMMAR).save(path := tmp_path / "model.json")
    fields = json.loads(path.read_text(encoding="utf-8"))
    fields["inflection"]["rules"][0]["cases"] = []
    path.write_text(json.dumps(fields), encoding="utf-8")
    with pytest.raises(UserError, match="a rule has no case"):
        Model.load(path)


def test_rules_that_never_stop_inserting_are_stopped():
    with pytest.raises(UserError, match="grow without end"):
        said("  ∅ → a / X _\n" * 40, ("ev", "N"))


GLIDE = "  ∅ → y / V + _ V\n"


@pytest.mark.parametrize(
    ("features", "form", "pattern"),
    [
        ("N;DAT", "odaya", "~-A"),
        ("N", "odaya", "~-A"),
        ("N;PL", "odaya", "~-A"),
        ("N;PL", "oda", "~"),
    ],
    ids=["likeliest", "unlikely", "very unlikely", "untouched by the rule"],
)
def test_an_offered_form_is_derived_through_a_rule_that_inserts(features, form, pattern):
    source = Model.from_text(GRAMMAR + GLIDE).rate("oda", features, form).source
    assert (source.form, source.why.partition(":")[0]) == (form, pattern)


def test_the_likelier_derivation_counts_though_another_needs_no_rule():
    text = GRAMMAR.replace("    -A\n", "    -yA\n    -A\n") + GLIDE
    (found,) = Inflector(Model.from_text(text).grammar.inflection).derivations(
        [("oda", ("DAT", "N"), "odaya")]
    )
    assert (pattern_of(found.paths[0]), found.probability > 0.9) == ("~-A", True)


def test_a_form_that_no_choices_give_has_no_derivation():
    assert Model.from_text(GRAMMAR + GLIDE).rate("oda", "N", "odaka").source.form != "odaka"
