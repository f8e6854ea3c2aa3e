from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

import underform
from underform import Model, UserError
from underform.cli import main
from underform.dataset.orthography import Orthography
from underform.formats.settings import spelling_of
from underform.grammar.grammar import Origin
from underform.grammar.morphology import Meaning, Morphology

pytest_plugins = ["tests.invented"]

YOKUTS = """
roots
  help  /ʔilk/
  burn  /saːp/
  swim  /ɡuw/
affixes
  AOR  -hin
  NEG  ma-
  RED  -⟨root⟩
rules
  epenthesis: ∅ → i / C _ C {C, #}
  harmony: i → u / u C* _, left to right
  shortening: V → [−long] / _ C C
listed words
  be  Stem-AOR  wa-s
"""
TURKISH = "roots\n  jyz /jyz/\n  ʒjz /ʒjz/\n  θaɾ /θaɾ/\naffixes\n  acc -y\n"


def analyses(model, word):
    return model.parse(word).select("root", "analysis").rows()


@pytest.mark.parametrize(
    ("word", "root", "analysis"),
    [
        ("ʔilikhin", "help", "Stem-AOR"),
        ("masaphin", "burn", "NEG-Stem-AOR"),
        ("sapsaːp", "burn", "Stem-RED"),
        ("was", "be", "Stem-AOR"),
        ("guwhun", "swim", "Stem-AOR"),
        (" /sa:p/ ", "burn", "Stem"),
        ("s aː p", "burn", "Stem"),
    ],
)
def test_a_word_is_parsed_as_people_type_it(word, root, analysis, capsys):
    assert analyses(Model.from_text(YOKUTS), word) == [(root, analysis)]
    assert not capsys.readouterr().err


@pytest.mark.parametrize("word", ["saːphin", "ɡuwhin", "behin!", "", "#", "ma"])
def test_a_word_that_the_grammar_does_not_derive_gets_a_message_and_no_row(word, capsys):
    assert analyses(Model.from_text(YOKUTS), word) == []
    assert f"no analysis with a known root was found for {word!r}" in capsys.readouterr().err


def test_an_affix_may_be_a_diacritic():
    model = Model.from_text("roots\n  ta /ta/\naffixes\n  PL -ː\n")
    assert analyses(model, "taː") == [("ta", "Stem-PL")]


def test_a_spelled_model_takes_spelling_or_ipa_and_gives_roots_that_predict_takes():
    spelling = spelling_of(Orthography.load("tur-Latn"))
    grammar = Model.from_text(TURKISH).grammar
    model = Model(replace(grammar, spelling=spelling, origin=Origin("extended", 3)))
    rows = model.parse(["Yüzü", "jyz", "/jyz/", "θaɾy"])
    assert rows.select("root", "lexeme", "surface").rows() == [
        ("yüz", "jyz", "jyzy"),
        ("jyz", "ʒjz", "ʒjz"),
        ("yüz", "jyz", "jyz"),
        ("/θaɾ/", "θaɾ", "θaɾy"),
    ]
    assert model.predict(rows)["prediction"].to_list() == rows["surface"].to_list()


def test_a_written_grammar_names_its_orthography_by_the_code_alone():
    grammar = replace(Model.from_text(TURKISH).grammar, spelling={"epitran": "tur-Latn"})
    assert analyses(Model(grammar), "yüz'ü") == [("jyz", "Stem-acc")]


def test_a_model_of_version_1_parses_the_words_that_it_stored():
    model = Model.load(Path(__file__).parents[1] / "grammar/stored/paper-1.json")
    queries = [
        (root, analysis) for root, words in model.grammar.listed.items() for analysis in words
    ]
    rows = model.parse(model.predict(queries)["prediction"])
    assert queries
    assert set(queries) <= set(rows.select("root", "analysis").rows())


@pytest.mark.parametrize("learner", ["paper", "extended"])
def test_a_learned_model_parses_the_words_that_it_heard(nouns, learner):
    model = underform.learn(nouns, model=learner)
    queries = [(root, "Stem-pl-loc") for root in list(model.grammar.roots)[:20]]
    words = model.predict(queries)["prediction"]
    assert (
        model.parse(words)
        .unique("word", keep="first", maintain_order=True)
        .select("root", "analysis")
        .rows()
        == queries
    )


def test_a_grammar_with_tags_for_bundles_reads_words_as_unimorph_writes_them():
    grammar = Model.from_text("roots\n  kaat /kaat/\naffixes\n  PL -s\n").grammar
    model = Model(replace(grammar, morphology=Morphology({}, {"Stem": Meaning()})))
    assert analyses(model, "Kaːts") == [("kaat", "Stem-PL")]


def test_a_word_that_is_too_long_costs_only_itself(capsys):
    model = Model.from_text(YOKUTS)
    assert model.parse(["a" * 10**6, "saːp"])["word"].to_list() == ["saːp"]
    assert "over the limit of 200 characters" in capsys.readouterr().err
    with pytest.raises(UserError, match="over the limit of 200 characters"):
        model.parse("a" * 201)


def test_what_cannot_be_parsed_is_refused():
    with pytest.raises(UserError, match="knows no roots"):
        Model.from_text("affixes\n  PL -s\n").parse("kats")
    with pytest.raises(UserError, match="are strings"):
        Model.from_text(YOKUTS).parse([("burn", "Stem")])


def test_the_command_prints_a_table_and_names_each_bound_that_it_met(tmp_path):
    path = tmp_path / "g.txt"
    text = "roots\n  t /t/\n  k /k/\naffixes\n  A -a\n  B -a\n  SG -∅\norder\n  # then Stem\n"
    path.write_text(text, encoding="utf-8")

    def run(*arguments):
        result = CliRunner().invoke(main, ["parse", str(path), *arguments])
        assert result.exit_code == 0
        return result.stdout.replace("\t", "|").splitlines(), result.stderr

    rows, messages = run("t", "t", "x")
    assert rows == ["word|root|analysis|lexeme|surface", "t|t|Stem|t|t", "t|t|Stem-SG|t|t"]
    assert "silent twice" in messages
    assert "--tries" not in messages
    (only_message,) = run("k" + "a" * 15)[1].splitlines()
    assert "raise --tries" in only_message
    assert len(run("kaaaaaa", "--tries", "1000")[0]) == 1 + 2**6 * 8
