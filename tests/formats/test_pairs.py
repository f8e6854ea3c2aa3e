import polars as pl
import pytest

import underform
from underform.errors import UserError

POLISH = """klub>klup klubɨ>klubɨ bob>bup bobɨ>bobɨ lod>lut lodɨ>lodɨ rog>ruk rogi>rogi kot>kot
    sok>sok nos>nos dom>dom ton>ton raz>ras razɨ>razɨ voz>vus sad>sat ser>ser bal>bal mak>mak"""


@pytest.fixture
def pairs(sheet):
    return sheet("UF|SF", *POLISH.replace(">", "|").split())


@pytest.fixture
def model(pairs):
    return underform.learn(pairs, format="pairs")


def test_rules_come_in_their_opaque_order(model):
    raising, devoicing = (line for line in model.rules().splitlines() if "→" in line)
    assert "/ _ [−son +voi] #" in raising
    assert devoicing.endswith("[−son] → [−voi] / _ #")


def test_a_saved_model_predicts_a_table_of_underlying_forms(model, sheet, tmp_path):
    model.save(tmp_path / "model.txt")
    queries = sheet("gloss|Underlying", "cart|/mog/", "nothing|", "carts|mog-i", name="queries.tsv")
    said = underform.Model.load(tmp_path / "model.txt").predict(queries)
    assert said["prediction"].to_list() == ["muk", "", "moɡi"]
    assert said.columns == ["gloss", "underlying", "prediction", "reason", "probability"]


def test_a_derivation_shows_each_rule(model):
    assert [form for form, _ in model.explain("rob", "Stem").steps] == ["rob", "rub", "rup"]


def test_a_lone_exception_is_listed_and_costs_bits(pairs, model, sheet):
    odd = sheet("UF|SF", *POLISH.replace(">", "|").split(), "pal|pil", name="odd.tsv")
    listing = underform.learn(odd, format="pairs")
    assert listing.listed().rows() == [("pal", "Stem", "pil")]
    scores = underform.score([model, listing], odd)
    assert scores["correct"].to_list() == [20, 21]
    assert scores["bits"].n_unique() == 1


def test_pairs_that_do_not_differ_need_no_rule(sheet):
    assert underform.learn(sheet("UF|SF", "pa|pa"), format="pairs").rules() == "No rules.\n"


def test_a_form_of_two_lines_is_refused(sheet):
    with pytest.raises(UserError, match="line 2: a form holds a line break"):
        underform.learn(sheet("UF|SF", '"pa\nta"|pa', "ka|ka"), format="pairs")


def test_a_share_that_leaves_nothing_to_test_is_refused(pairs):
    with pytest.raises(UserError, match="none to test"):
        underform.evaluate(pairs, format="pairs", share=1)


@pytest.mark.parametrize(
    ("language", "size", "floor"), [("german", 200, 0.995), ("english", 4000, 0.997)]
)
def test_accuracy_on_real_words(shared, language, size, floor):
    path = shared / "pairs" / f"{language}.tsv"
    curve = underform.evaluate(path, format="pairs", seeds=1, step=size, limit=size)
    assert curve.select(pl.col("accuracy").mean()).item() >= floor


def test_where_syllables_are_written_a_rule_holds_of_all_of_them(sheet):
    rows = ["hund|hunt", "tag|tak", "lob|lop", "ta.ge|ta.ge", "hun.de|hun.de", "bal|bal"]
    model = underform.learn(sheet("UF|SF", *rows), format="pairs")
    assert "[−son] → [−voi] / _ ." in model.rules()
