import polars as pl
import pytest

import underform
from underform.api import segment

pytest_plugins = ["tests.invented"]


@pytest.fixture(scope="module")
def inflector(triples):
    return underform.learn(triples, format="unimorph")


def test_new_lemmas_are_inflected(inflector, invented):
    words = invented(100, seed=1)
    answers = inflector.predict([(lemma, tags) for lemma, _, tags in words], "unimorph")
    assert sum(answers["prediction"] == pl.Series("".join(morphs) for _, morphs, _ in words)) >= 95


def test_what_is_no_sound_stays_in_the_prediction(inflector):
    lemmas = ["CD-kula", "r2 d'ul", "жul", "a#b", ""]
    answers = inflector.predict([(lemma, "N;PL;NOM") for lemma in lemmas], "unimorph")
    assert answers["prediction"].to_list() == ["CD-kulalar", "r2 d'ullar", "жullar", "a#blar", ""]
    assert [bool(reason) for reason in answers["reason"]] == [False] * 4 + [True]


def test_unheard_features_are_silent_and_named(inflector, capsys):
    answers = inflector.predict([("kul", "N;PL;VOC"), ("kul", "Stem-pl")], "unimorph")
    assert answers.select("prediction", "reason").rows() == [
        ("kullar", "never heard, and taken as silent: VOC"),
        ("", "no feature is known"),
    ]
    assert "VOC" in capsys.readouterr().err


@pytest.mark.parametrize("format", ["table", "unimorph"])
def test_no_queries_give_no_rows(inflector, format):
    assert inflector.predict([], format).is_empty()


def test_queries_keep_their_own_columns(nouns):
    queries = pl.DataFrame({"id": [7, 8], "root": ["kil", None], "analysis": ["Stem-pl"] * 2})
    answers = underform.learn(nouns).predict(queries)
    assert answers.select("id", "prediction").rows() == [(7, "killer"), (8, "")]


def test_segment_gives_a_reason_for_each_word_left_uncut(sheet):
    table = segment(sheet("ev|evler|N;PL", "ev||N;SG", "el|eller|N;PL", "at|biz|N;PL"))
    assert table["segmentation"].to_list()[:2] == ["ev-ler", "el-ler"]
    assert table["reason"].is_not_null().to_list() == [False, False, False, True]


def test_learning_can_stop_early(nouns):
    assert underform.learn(nouns, limit=10).words == 10
    assert underform.learn(nouns, share=0.5).words == underform.learn(nouns).words // 2


def test_a_lax_threshold_keeps_affixes_concrete(nouns):
    assert underform.learn(nouns, "paper").affixes()["abstract"].all()
    assert not underform.learn(nouns, "paper", threshold="n").affixes()["abstract"].any()


def test_a_seed_fixes_the_curve(nouns):
    one, other = (underform.evaluate(nouns, seeds=2, step=10, limit=20) for _ in range(2))
    assert one.equals(other)
    assert one.select("seed", "size").rows() == [(0, 10), (0, 20), (1, 10), (1, 20)]


@pytest.mark.parametrize(
    "wrong", [{"model": "x"}, {"format": "x"}, {"limit": 0}, {"threshold": "x"}]
)
def test_a_wrong_setting_is_a_message(nouns, wrong):
    with pytest.raises(underform.UserError):
        underform.learn(nouns, **wrong)
