import pytest

import underform
from underform.archiving import answers

HEADER = "root|segmentation|analysis|frequency"
WORDS = ["ev|ev-ler|Stem-pl|3", "ev|ev-lar|Stem-pl|1", "at|at-ta|Stem-loc|1", "at|at-da|Stem-loc|1"]


@pytest.fixture
def model(sheet, tmp_path):
    underform.learn(sheet(HEADER, *WORDS), model="paper").save(tmp_path / "model.json")
    return tmp_path / "model.json"


def test_a_model_gives_the_commonest_of_its_words_or_one_of_a_tie(model, sheet):
    assert answers.departure(model, answers.implied(sheet(HEADER, *WORDS))) is None
    rarer_first = answers.implied(sheet(HEADER, *WORDS, "ev|ev-lar|Stem-pl|5"))
    assert answers.departure(model, rarer_first) == (
        "1 of 2; 'ev' with 'Stem-pl' was 'evlar' and is 'evler' now"
    )


def test_it_is_also_asked_for_words_that_it_never_heard(sheet):
    queries = answers.queries_from(sheet(HEADER, *WORDS))
    assert queries.rows()[2:] == [("ev", "Stem-loc"), ("at", "Stem-pl")]
