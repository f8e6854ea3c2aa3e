import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from underform.analysis.candidates import COLUMNS
from underform.analysis.choice import choose, require_some
from underform.errors import UserError


def table(*rows):
    """From (root, segmentation, analysis, penalty)."""
    full = [(cut.replace("-", ""), root, cut, tags, "", cost) for root, cut, tags, cost in rows]
    return pl.DataFrame(full, COLUMNS, orient="row")


def choice(*rows):
    candidates = table(*rows)
    corpus = candidates.select(pl.col("word").unique().sort(), frequency=1)
    return dict(choose(corpus, candidates).words["word", "analysis"].rows())


def test_fewer_morphs_win_unless_a_tag_is_unlikely():
    assert choice(("deniz", "deniz", "Stem", 0), ("de", "de-niz", "Stem-p2p", 0)) == {
        "deniz": "Stem"
    }
    assert choice(("evi", "evi", "Stem", 1.5), ("ev", "ev-i", "Stem-acc", 0)) == {"evi": "Stem-acc"}


def test_a_root_that_many_words_share_is_worth_a_morph():
    rivals = [("evli", "evli", "Stem", 0), ("ev", "ev-li", "Stem-li", 0)]
    family = [("ev", f"ev-{n}", "Stem-x", 0) for n in range(20)]
    assert choice(*rivals, *family[:2])["evli"] == "Stem"
    assert choice(*rivals, *family)["evli"] == "Stem-li"


@settings(max_examples=20)
@given(st.permutations([("ev", "ev-i", f"Stem-{tag}", 0.1) for tag in ["acc", "p3s", "x", "y"]]))
def test_the_order_of_the_candidates_does_not_matter(rows):
    assert choice(*rows) == {"evi": "Stem-acc"}


def test_every_word_is_kept_with_its_columns_or_dropped_with_a_reason():
    corpus = pl.DataFrame(
        {"word": ["su", "qq", "ev", "a-b"], "frequency": [4, 3, 2, 1], "age_months": 9}
    )
    failure = pl.DataFrame([("a-b", "", "", "", "has a hyphen", 0)], COLUMNS, orient="row")
    words, dropped = choose(
        corpus, table(("ev", "ev", "Stem", 0), ("su", "su", "Stem", 0)).vstack(failure)
    )
    assert words.rows() == [("su", "su", "su", "Stem", 4, 9), ("ev", "ev", "ev", "Stem", 2, 9)]
    assert dropped.rows() == [
        ("qq", 3, "analysis", "no analysis"),
        ("a-b", 1, "analysis", "has a hyphen"),
    ]
    with pytest.raises(UserError, match="no usable analysis of any word"):
        require_some(choose(corpus, failure))
