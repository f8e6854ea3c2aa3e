import pytest
from hypothesis import given
from hypothesis import strategies as st

from underform.dataset.boundaries import carry
from underform.phonology.ipa import segments


@pytest.mark.parametrize(
    ("morphs", "word", "expected"),
    [
        ("eːv-vɛl", "eːvːɛl", "eː-vːɛl"),
        ("hunt-ə", "hundə", "hund-ə"),
        ("at-ʃa", "at͡ʃa", "a-t͡ʃa"),
        ("ma˥-ta˩", "ma˧˥ta˩", "ma˧˥-ta˩"),
        ("ev--de", "ewde", "ew--de"),
        ("pəti-ə", "pətitə", "pətit-ə"),
    ],
)
def test_boundaries_fall_between_whole_segments(morphs, word, expected):
    assert "-".join(carry(morphs.split("-"), word)) == expected


FORMS = st.lists(st.sampled_from(["a", "aː", "t", "t͡ʃ", "kʰ", "é"]), max_size=4).map("".join)


@given(morphs=st.lists(FORMS, min_size=1, max_size=4), word=FORMS)
def test_the_pieces_are_always_the_word(morphs, word):
    pieces = carry(morphs, word)
    assert len(pieces) == len(morphs)
    assert [sound for piece in pieces for sound in segments(piece)] == segments(word)
