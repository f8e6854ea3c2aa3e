"""Of two statements that fit the words alike, the learner takes the cheaper. These say which."""

import pytest

from underform import Model
from underform.dataset.features import panphon
from underform.grammar.pricing.harmony import archiphoneme_bits, harmony_bits
from underform.grammar.pricing.junctures import condition_bits
from underform.grammar.shorthand.statements import SlotCondition
from underform.phonology.classes import VOWELS


def cases(rule):
    text = f"archiphonemes\n  A = {{a, e}}\nrules\n  {rule}"
    return Model.from_text(text).grammar.rules[0].cases


def test_an_archiphoneme_of_like_segments_is_cheaper():
    table = panphon().of("tdm")
    assert archiphoneme_bits("td", table) < archiphoneme_bits("tm", table)


def test_agreement_is_cheaper_than_disagreement():
    agreeing, disagreeing = (cases(f"A → [{sign}back] / [αback] _") for sign in ("α", "−α"))
    assert harmony_bits(agreeing) < harmony_bits(disagreeing)


def test_a_tier_that_another_harmony_uses_is_cheaper():
    harmony = cases("A → [αback] / [αback] _, on the tier V")
    assert harmony_bits(harmony, stated=[VOWELS]) < harmony_bits(harmony)


@pytest.mark.parametrize(
    ("near", "far", "named"),
    [
        ("base1", "base2", "a"),
        ("base1", "vowel1", "a"),
        ("inner", "outer", "pl"),
        ("inner", "across", "pl"),
    ],
)
def test_a_condition_on_what_is_next_to_the_affix_is_cheaper(near, far, named):
    near_bits, far_bits = (condition_bits(SlotCondition.on(s, named), 1) for s in (near, far))
    assert near_bits < far_bits
