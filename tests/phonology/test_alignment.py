from hypothesis import given
from hypothesis import strategies as st

from underform.dataset.features import panphon
from underform.phonology.alignment import align


def changes(old, new, features):
    return [pair for pair in align(old, new, features)[0] if pair[0] != pair[1]]


def test_like_faces_like(features):
    assert changes("burun", "burn", features) == [("u", "")]
    assert changes("kajɯp", "kajb", features) == [("ɯ", ""), ("p", "b")]
    assert changes("a", "je", features) == [("", "j"), ("a", "e")]


@given(st.text("aeptk", max_size=6), st.text("aeptk", max_size=6))
def test_an_alignment_spells_both_forms(features, old, new):
    pairs, cost = align(old, new, features)
    assert ["".join(pair[side] for pair in pairs) for side in (0, 1)] == [old, new]
    assert (cost == 0) == (old == new)


def test_a_vowel_faces_a_gap_sooner_than_a_consonant():
    assert ("", "t") in align("ak", "ti", panphon().of("akti"))[0]


def test_a_segment_faces_the_one_that_is_most_like_it():
    assert align("lp", "b", panphon().of("lpb"))[0] == [("l", ""), ("p", "b")]
