import polars as pl
import pytest

from underform.dataset.study import load_table
from underform.evaluation.material import stem_caveat

HEADER = "segmentation|analysis"


def roots(sheet, *rows):
    return load_table(sheet(*rows), None)["root"].to_list()


def test_one_gloss_links_the_forms_of_a_root_to_the_barest(sheet):
    rows = ["xleb-a|bread-GEN", "xleb-u|bread-DAT", "xlep-∅|bread-NOM", "kot-a|cat-GEN"]
    assert roots(sheet, HEADER, *rows) == ["xlep", "xlep", "xlep", "kot"]


@pytest.mark.parametrize("gloss", ["Stem", "N", "noun", "???"])
def test_a_category_links_nothing(gloss, sheet):
    assert roots(sheet, HEADER, f"kat|{gloss}", f"kap-a|{gloss}-GEN") == ["kat", "kap"]


def test_a_label_that_many_unlike_roots_share_links_nothing(sheet):
    nouns = ["kat", "kap", "sur", "mel", "fin", "dob"]
    assert roots(sheet, HEADER, *(f"{noun}-a|SUBST-GEN" for noun in nouns)) == nouns


def test_plainly_different_words_keep_their_own_roots(sheet):
    rows = ["ev|house", "hane|house", "han-i|house-ACC", "ana|mother", "anne|mother"]
    assert roots(sheet, HEADER, *rows) == ["ev", "hane", "hane", "ana", "anne"]


def test_a_root_that_one_row_gives_holds_for_its_lexeme(sheet):
    rows = ["|kot|cat", "xlep|xleb-a|bread-GEN", "|xleb-u|bread-DAT"]
    assert roots(sheet, f"root|{HEADER}", *rows) == ["kot", "xlep", "xlep"]


@pytest.mark.parametrize("gloss", ["bread-GEN", "bread"])
def test_a_gloss_column_beside_the_analysis_links_too(gloss, sheet):
    rows = ["xlep|Stem|bread", f"xleb-a|Stem-GEN|{gloss}"]
    assert roots(sheet, f"{HEADER}|gloss", *rows) == ["xlep", "xlep"]


@pytest.mark.parametrize(
    "name", ["Lemma", "lexeme", "headword", "citation_form", "Dictionary form"]
)
def test_the_roots_column_may_have_another_usual_name(name, sheet):
    assert roots(sheet, f"{name}|{HEADER}", "vuosi|vuode-n|Stem-GEN") == ["vuosi"]


@pytest.mark.parametrize("lemma", ["BREAD", "17", "хлеб"])
def test_a_lemma_that_is_no_form_only_names_the_lexeme(lemma, sheet):
    rows = [f"{lemma}|xleb-a|Stem-GEN", f"{lemma}|xlep|Stem"]
    assert roots(sheet, f"lemma|{HEADER}", *rows) == ["xlep", "xlep"]


def test_a_root_at_the_head_of_its_paradigm_holds_for_the_rows_below(sheet):
    rows = [
        "vuosi|vuode-n|Stem-GEN",
        "|vuot-ta|Stem-PAR",
        "kukka|kuka-n|Stem-GEN",
        "|kuka-t|Stem-PL",
    ]
    assert roots(sheet, f"root|{HEADER}", *rows) == ["vuosi", "vuosi", "kukka", "kukka"]


def test_roots_that_are_given_only_where_they_differ_are_not_filled_down(sheet):
    rows = ["kap|kab-a|Stem-DAT", "|kat-a|Stem-DAT", "|ev-e|Stem-DAT"]
    assert roots(sheet, f"root|{HEADER}", *rows) == ["kap", "kat", "ev"]


@pytest.mark.parametrize(
    ("rows", "caveat"),
    [
        (["xlep|Stem", "xleb-a|Stem-GEN"], "Each test word's own stem was given"),
        (["xlep|bread", "xleb-a|bread-GEN", "zub-a|tooth-GEN"], "For 1 of 2 words with an affix"),
        (["xlep|bread", "xleb-a|bread-GEN", "kot|cat", "kot-a|cat-GEN"], None),
    ],
)
def test_an_accuracy_says_when_stems_were_given(rows, caveat, sheet, pipeline):
    path = sheet(HEADER, *rows)
    for words in (load_table(path, None), pipeline(path)[0]):
        said = stem_caveat(words)
        assert said.startswith(caveat) if caveat else said is None


def test_with_a_test_file_it_is_the_test_words_stems_that_count(sheet):
    training = load_table(sheet(HEADER, "xlep|bread", "xleb-a|bread-GEN"), None)
    test = load_table(sheet(HEADER, "zub-a|tooth-GEN", name="test.tsv"), None)
    assert stem_caveat(pl.concat([training, test], how="diagonal")).startswith("Each test word")
