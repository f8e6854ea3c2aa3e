from random import Random

import pytest

from underform.phonology.vowels import find_vowels


@pytest.mark.parametrize(
    ("consonants", "vowels"),
    [("ptkmnsy", "aiu"), ("ptkmns", "avy"), ("ბდკლმნ", "აეი"), ("бдклмн", "аия")],
    ids=["y a consonant", "v a vowel", "no hint in the names", "Cyrillic"],
)
def test_the_words_outweigh_the_names_of_letters(consonants, vowels):
    draw = Random(0)
    shapes = draw.choices(["CVCV", "CVCCV", "VCVC", "CVC"], k=200)
    words = ["".join(draw.choice(vowels if c == "V" else consonants) for c in s) for s in shapes]
    assert find_vowels(words) == [*vowels]


def test_a_rare_letter_between_consonants_is_no_vowel():
    assert find_vowels(["pata", "tapi", "kiti", "pika", "taka", "atxta"]) == ["a", "i"]


def test_the_second_letter_of_a_digraph_is_no_vowel():
    """As in Irish, where h follows a consonant, and ends a word or meets a consonant as often."""
    draw = Random(0)
    onsets, codas = ["ch", "bhr", "th", "m", "l", "ghl", "s"], ["ch", "dh", "cht", "n", "mh", ""]
    nuclei = ["a", "i", "o", "ai", "ea", "io", "ei"]
    words = ["".join(map(draw.choice, [onsets, nuclei, codas, nuclei, codas])) for _ in range(300)]
    assert find_vowels(words) == [*"aeio"]


def test_letters_change_sides_until_none_gains_by_it(shared):
    """Kabardian marks ejectives with a stroke typed as I, which is the last letter to move."""
    rows = (shared / "unimorph/kabardian-train-low").read_text("utf-8").lower().splitlines()
    assert find_vowels(word for row in rows for word in row.split("\t")[:2]) == [*"аеиыэя"]
