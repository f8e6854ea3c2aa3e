import polars as pl
import pytest

from underform import Model, UserError
from underform.learning.reliability import confidence

STRONG, WEAK = (
    ["siŋ", "riŋ", "stiŋ", "swim"],
    ["piŋ", "fil", "pin", "kil", "hum", "bum", "rub", "dam"],
)
ROOTS = [*(f"  {verb} /{verb}/ marked strong" for verb in STRONG), *(f"  {verb}" for verb in WEAK)]
MODEL = Model.from_text(
    "\n".join(
        [
            "affixes",
            "  PST -∅ marked strong",
            "  PST -d",
            "rules",
            "  i → a, marked strong",
            "roots",
            *ROOTS,
        ]
    )
)


def score(root, form):
    return MODEL.rate(root, "Stem-PST", form).score


def test_a_form_is_as_good_as_its_pattern_is_among_like_roots():
    assert score("zum", "zumd") == pytest.approx(confidence(8, 12), abs=0.15)
    assert score("fliŋ", "flaŋ") == confidence(3, 4)
    assert score("fliŋ", "flaŋ") > score("flil", "flal") > 0
    assert score("flil", "flild") > score("flil", "flal")
    assert "if marked strong: right for 3 of 4 roots in -ŋ" in str(
        MODEL.rate("fliŋ", "Stem-PST", "flaŋ")
    )


def test_a_longer_word_has_the_record_of_its_nearest_affix_less_its_listed_words():
    text = "affixes\n  PL -ler\n  LOC -de\nroots\n  ev\n  el\n  ip\n"
    model = Model.from_text(f"{text}listed words\n  ev Stem-PL-LOC ev-er-de\n")
    assert model.rate("ek", "Stem-PL", "ekler").score == confidence(3, 3)
    assert model.rate("ek", "Stem-PL-LOC", "eklerde").score == confidence(2, 3)


def test_a_form_that_is_not_derived_scores_less_the_farther_off_it_is():
    assert score("zum", "zumd") > score("zum", "zumt") > score("zum", "zomta") > 0


def test_a_test_as_people_save_it(sheet):
    rows = [
        "Lemma;Analysis;Form;Mean rating;Type",
        "zum;Stem-PST;zumd;1,5;a",
        "zum;Stem-PST;zam;−0,5;a",
    ]
    result = MODEL.wug(sheet("My wugs", *rows, "zum;Stem-PST;zumt;NA;a", "zum;Stem-PL;zums;2;b"))
    assert result.items["reason"].to_list() == ["", "", "", "unseen affix: PL"]
    assert result.correlations.select("group", "items").rows() == [("all", 2)]


def test_no_break_spaces_and_full_width_digits_are_read(sheet):
    model = Model.from_text(MODEL.text().replace(" ", "\u00a0"))
    rows = ["root|analysis|form|rating", "zum|Stem-PST|zumd|４.５", "zum|Stem-PST|zam|2"]
    assert model.wug(sheet(*rows)).correlations["items"].to_list() == [2]


def test_a_rating_that_is_no_number_is_refused_with_its_line(sheet):
    with pytest.raises(UserError, match="line 2: this rating is not a number"):
        MODEL.wug(sheet("root|analysis|form|rating", "zum|Stem-PST|zumd|good"))
    with pytest.raises(UserError, match="no column is named 'age'"):
        MODEL.wug(pl.DataFrame({"root": ["zum"], "form": ["zum"]}), by=["age"])
