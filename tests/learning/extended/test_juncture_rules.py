"""Which rules are believed where an affix meets its base, and what is taken to set them off."""

from dataclasses import replace
from itertools import product

import pytest

from underform.examples import observed
from underform.grammar.shorthand.statements import AFFIX_EDGE, SlotCondition
from underform.learning.extended.induction import induce
from underform.learning.extended.triggers import customary_triggers
from underform.learning.tolerance import Tolerance
from underform.phonology.classes import VOWELS


def test_a_pronoun_that_is_odd_before_four_cases_counts_as_two_roots():
    cases = {"acc": "bu-nu dal-u kol-u", "dat": "bu-na dal-a kol-a"}
    cases |= {"loc": "bu-nda dal-da kol-da", "abl": "bu-ndan dal-dan kol-dan"}
    data = observed(AFFIX_EDGE, **cases)
    assert data.weight[data.heard != data.default].sum() == pytest.approx(2)


def test_a_larger_vocabulary_needs_more_roots_to_show_a_rule_about_sounds():
    others = "kat-s kap-s bak-s lap-s mat-s sak-s"
    data = observed(AFFIX_EDGE, pl=f"{others} bas-is kis-is mas-is")
    assert induce(data, Tolerance())
    assert not induce(replace(data, vocabulary=15_000), Tolerance())


def test_a_class_of_two_values_takes_in_a_sound_that_was_not_heard(learn):
    forms = dict.fromkeys("pt", "ta") | dict.fromkeys("bdfsmn", "mun")
    rows = (f"{onset}a{end}-{forms[end]} loc" for onset in "klr" for end in forms)
    model = learn("extended", ";".join(rows))
    assert [model.says(root, "loc") for root in ("lak", "laɡ")] == ["lakta", "laɡmun"]


def test_an_affix_does_not_see_deep_into_its_base(learn):
    forms = {"t": "ku", "m": "nir", "s": "nir"}
    rows = (f"{c}a{end}-{forms[c]} pl" for c in forms for end in ("la", "ri", "no", "bu", "de"))
    assert learn("extended", ";".join(rows)).says("tapa", "pl") == "tapanir"


def test_roots_that_escape_a_rule_are_marked_if_it_takes_two_sounds_to_pick_them_out(learn):
    roots = map("".join, product(("ka", "mo", "ni", "pe", "du", "ro"), "slmtk", "aiuo"))
    rows = [f"{root}-{'' if root.endswith('su') else 'j'}a dat" for root in roots]
    rows += [f"{''.join(root)}-a dat" for root in product("kmnpd", "aiuo", "lnrtzbm")]
    model = learn("extended", ";".join(rows))
    assert [model.says(root, "dat") for root in ("kasu", "tesu")] == ["kasua", "tesuja"]


def test_a_form_that_one_word_has_is_stored_with_it_if_it_is_much_like_the_usual_one(learn):
    usual = [f"{root}-tak pl" for root in ("kol", "dal", "el", "ip", "sabun", "ev")]
    grammar = learn("extended", ";".join([*usual, "mor-tum pl"])).grammar
    assert (grammar.affixes["pl"].forms, [*grammar.listed]) == (["tak"], ["mor"])


STRONG = ["katu", "sota", "pata", "mato", "lato", "koti"]


def graded(suffix, weak, roots=STRONG):
    return " ".join(f"{r}:{r.replace('t', 'd') if weak else r}-{suffix}" for r in roots)


def triggers(**words_of):
    data = observed(-2, **words_of)
    (found,) = customary_triggers(data.junctures, data.heard != data.default, -2)
    return found


def test_an_affix_may_set_off_a_change_only_before_certain_others():
    plural = {"pl-ine": graded("i-ssa", weak=True), "pl-ess": graded("i-na", weak=False)}
    others = {"gen": graded("n", weak=True), "ess": graded("na", weak=False)}
    found = triggers(**plural, **others, par=graded("a", weak=False))
    assert {"pl", "pl-ine", "pl-ess"} & {*found.among.named} == {"pl-ine"}


def test_a_few_words_do_not_turn_a_change_before_vowels_into_a_list_of_affixes():
    before_vowels = {tag: graded(tag, weak=True) for tag in ("a", "en", "il")}
    before_consonants = {tag: graded(tag, weak=False) for tag in ("na", "ssa", "lle")}
    found = triggers(**before_vowels, **before_consonants, ot=graded("ot", False, STRONG[:3]))
    assert found == SlotCondition("affix1", VOWELS)


def test_a_buffer_that_one_affix_refuses_reaches_affixes_not_yet_heard_after_a_vowel(learn):
    """Turkish -ɯjor takes no j. The rule names that affix, not the four heard with j."""
    words = """ol-ma-jabil-ir neg-abil-aor; jar-ɯjor cont jara; ed-en part et; ɡemi-je dat;
        tad-ɯ-nɯ p3s-acc tat; ist-ijor-uz cont-1p iste; arkadaʃ-lar pl; iste-jen-ler part-pl;
        biri-jim 1s; t͡ʃalɯʃ-an-ɯ part-p3s; jap-abil-ed͡ʒek abil-fut; ryja-da loc; mi-jim 1s;
        unut-tu-n past-2s; t͡ʃalɯʃ-ɯr-ɯm aor-1s; banjo-su p3s; ban-a dat ben;
        ard-ɯ-ndan p3s-abl art"""
    assert learn("extended", words).says("iste", "fut") == "istejed͡ʒek"
