import pytest

from underform.errors import UserError


def test_words_are_counted_without_punctuation_or_numbers(counts):
    text = "“Işık!” dedi; ışık, 1984’te İzmir’de... 42 -- ışık-gölge 'de\u00addi'"
    expected = {"ışık": 2, "dedi": 2, "1984'te": 1, "izmir'de": 1, "ışık-gölge": 1}
    assert counts("text", text, language="tr") == expected


def test_vowel_signs_and_joiners_stay_in_their_words(counts):
    assert counts("text", "किताबें। می\u200cروم") == {"किताबें": 1, "می\u200cروم": 1}


def test_an_orthography_may_have_more_letters(counts):
    assert counts("text", "k’ 'a: ^b]", letters="':^]") == {"k'": 1, "'a:": 1, "^b]": 1}


def test_a_text_without_words_is_refused(read):
    with pytest.raises(UserError, match=r"corpus\.txt: no words were found"):
        read("text", "12 ... 13")


def test_a_text_without_spaces_is_refused(read):
    with pytest.raises(UserError, match="line 2: over 10,000 characters stand together"):
        read("text", "ev\n" + "ev-" * 4000)
