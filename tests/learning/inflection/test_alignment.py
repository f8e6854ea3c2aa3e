import pytest

from underform.grammar.inflection.letters import Shapes
from underform.learning.inflection.alignment import find_stem


@pytest.mark.parametrize(
    ("lemma", "form", "letters"),
    [
        pytest.param("apfel", "äpfel", "ä p f e l", id="an accent leaves a letter itself"),
        pytest.param("foot", "feet", "f e e t", id="vowels change freely"),
        pytest.param("katu", "kadun", "k a d u", id="a consonant may change"),
        pytest.param("salt", "saut", "s a", id="but hardly to a vowel"),
        pytest.param("sulat", "sumulat", "sum u l a t", id="an infix is one gap"),
    ],
)
def test_what_each_letter_of_the_lemma_comes_out_as(lemma, form, letters):
    stem = find_stem(lemma, form, Shapes("aeiou"))
    assert " ".join(new or "∅" for new in stem.letters) == letters
