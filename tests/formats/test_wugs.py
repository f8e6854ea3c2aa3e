from pathlib import Path

import pytest

import underform

SAMPLE = Path(__file__).parents[2] / "docs" / "people"


@pytest.fixture(scope="module")
def verbs():
    return underform.learn(SAMPLE / "verbs.tsv", format="unimorph")


def test_an_irregular_form_is_good_only_near_its_like(verbs):
    scores = dict(verbs.wug(SAMPLE / "ratings.tsv").items.select("form", "score").rows())
    assert scores["splang"] > 3 * scores["tamp"] > 0
    assert scores["tumped"] > scores["splinged"]
    assert "sleep" in str(verbs.rate("gleep", "V;PST", "glept"))


def test_any_form_has_a_score_and_an_unknown_cell_a_reason(verbs, sheet):
    items = sheet("lemma|features|form", "tump|PST;V|xyzzy", "tump|N;PL|tumps", "tump|V;PST|")
    (_, odd), *unscored = verbs.wug(items).items.select("reason", "score").rows()
    assert 0 < odd < 0.1
    assert unscored == [("no feature is known", None), ("the form is blank", None)]


def test_a_grammar_of_tags_scores_its_own_word_highest():
    model = underform.Model.load(Path(__file__).parents[1] / "grammar/stored/unimorph-1.json")
    good, bad = (
        model.rate("kulmak", "V;NEG;FUT;1;PL", form).score
        for form in ("no kulsakbuz", "no kulsekbiz")
    )
    assert good > bad > 0


def test_the_regular_past_becomes_productive_and_is_overapplied():
    evaluation = underform.Evaluation.of(
        SAMPLE / "verbs.tsv", format="unimorph", order="file", step=45
    )
    tables = evaluation.details()
    assert dict(tables["overregularised"].select("heard", "regularised").rows())["saw"] == "seed"
    assert any(rule.replace("-", "").endswith("~ed") for rule in tables["productivity"]["rule"])


@pytest.mark.parametrize("learner", ["extended", "minimal-generalisation", "analogy"])
def test_each_learner_is_rated_at_each_size_and_after_all_the_words(learner):
    evaluation = underform.Evaluation.of(
        SAMPLE / "verbs.tsv", format="unimorph", order="file", step=40
    )
    overall = evaluation.ratings(learner, SAMPLE / "ratings.tsv")["correlations"].filter(
        group="all"
    )
    assert overall["size"].to_list() == [40, 60]
    assert overall["pearson"].min() > 0.5
