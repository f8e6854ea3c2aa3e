"""How far the search goes, and the limits that keep a hand-written grammar in bounds."""

import pytest

from underform import Model, UserError
from underform.grammar.inflection.phrases import particle_of
from underform.grammar.inflection.search import Inflector


def inflector(text):
    return Inflector(Model.from_text(text).grammar.inflection)


def forms(text, lemma, top=1):
    return [form for form, _ in next(inflector(text).answers([(lemma, ())], top))]


def test_two_derivations_of_one_word_together_beat_a_likelier_single_one():
    slots = "suffixes\n slot 1\n  none\n  -e\n slot 2\n  none\n   −9 if suffix=#\n  -en\n  -n\n"
    weighted = slots.replace("slot 1\n  none\n", "slot 1\n  none\n   +0.5 if suffix=n\n")
    assert forms(weighted + "   +0.2 always\n", "Bahn") == ["Bahnen"]


def test_runners_up_go_down_to_a_few_thousandths_of_the_best():
    assert forms("suffixes\n -ed\n -t\n  −5 always\n -en\n  −6 always", "dream", top=5) == [
        "dreamed",
        "dreamt",
    ]


def test_a_search_among_endless_equal_options_gives_up():
    changes = "stem changes\n stays\n doubles\n"
    assert (len(forms(changes, "abcdefghi")), forms(changes, "abcdefghijk")) == (1, [])


def test_a_phrase_whose_words_all_inflect_combines_only_their_likeliest_forms():
    text = "phrases\n head → each\nsuffixes\n" + "".join(f" -{end}\n" for end in "aeiouy")
    assert [len(forms(text, phrase, top=200)) for phrase in ("b c", "b c d", "b c d f")] == [
        25,
        125,
        1,
    ]


def test_a_particle_leaves_a_base_of_three_letters():
    assert [particle_of(lemma, ["an"]) for lemma in ("antun", "anno")] == ["an", ""]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("suffixes\n -e\n  +1001 always", "at most 1000"),
        ("constraints\n −21 homophony", "from −20 to 0"),
        (f"suffixes\n -e\n  −1 if {', '.join(f'without={n}' for n in range(11))}", "at most 10 "),
    ],
)
def test_a_weight_that_would_swamp_the_arithmetic_is_refused(text, limit):
    with pytest.raises(UserError, match=limit):
        Model.from_text(text)
