import pytest

from underform.phonology.classes import EVERYTHING, VOWELS, NaturalClass
from underform.phonology.forms import Forms
from underform.phonology.harmony import CodedHarmony, Harmony, harmonise


@pytest.fixture
def apply(features):
    for members in ("ae", "iɯuy", "dt"):
        _, features = features.name_of(members)

    def run(words, *rules):
        forms = Forms()
        strings = forms.spell(forms.encode(words.split())[:, None])
        coded = [(CodedHarmony(rule, features, strings.symbols), None) for rule in rules]
        harmonise(strings.codes, coded, lambda rule: None)
        return " ".join(strings.words())

    return run


BACK = Harmony(("A", "H"), VOWELS, "left", ("back", "round"))


def test_each_filled_segment_feeds_the_next_but_not_the_next_word(apply):
    assert apply("kolHmHzA kollArH stA", BACK) == "kolumuza kollarɯ stA"


def test_rules_feed_each_other_whatever_their_order(apply):
    low, high = (Harmony((t,), VOWELS, "left", ("back", "round")) for t in "AH")
    assert apply("kolHlArHA", low, high) == apply("kolHlArHA", high, low) == "kolularɯa"


def test_transparent_blocking_and_default(apply):
    tier = NaturalClass(("+syl",), without=("i",))
    rule = Harmony(("A",), tier, "right", ("back",), True, {"A": {"e": ("o",)}}, {"A": "e"})
    assert apply("Atiku Atoku Atik", rule) == "atiku etoku etik"


def test_targets_that_wait_on_each_other_fall_back_on_a_default(apply):
    left = Harmony(("D",), EVERYTHING, "right", ("voi",), defaults={"D": "t"})
    right = Harmony(("A",), EVERYTHING, "left", cases={"A": {"a": ("t",)}}, defaults={"A": "e"})
    assert apply("DA", left, right) == "de"
    assert apply("DD", left) == "tt"
