from hypothesis import given
from hypothesis import strategies as st

from underform.dataset.features import panphon
from underform.phonology.contrasts import reduce

TURKISH = "aeiɯouœyptkbdɡszmnlɾj"


def test_turkish_vowels_need_height_backness_and_rounding():
    reduced = reduce(panphon().of(TURKISH), TURKISH)
    assert reduced.differing("aeiɯouœy") == ("hi", "back", "round")
    assert reduced.differing("ae") == reduced.differing("iɯ") == ("back",)
    assert reduced.value("a", "voi") == "+"


def test_a_feature_that_spreads_is_kept_even_if_it_is_redundant():
    assert "back" not in reduce(panphon().of("aiu"), "ai").names
    assert "back" in reduce(panphon().of("aiu"), "ai", needed=["back"]).names


@given(st.sets(st.sampled_from(TURKISH + "ɛɔəfvxʃʒŋwh"), min_size=1))
def test_no_contrast_is_lost(inventory):
    full = panphon().of(inventory)
    assert len(set(reduce(full, inventory).rows.values())) == len(set(full.rows.values()))


def test_alternations_choose_among_equally_small_sets():
    five = panphon().of("aeiou")
    assert reduce(five, "aeiou", ["back"]).differing("ae") == ("lo", "back")
    assert reduce(five, "aeiou", ["back"], ["ae"]).differing("ae") == ("back",)
