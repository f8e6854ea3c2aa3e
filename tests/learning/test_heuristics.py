"""For each of these heuristics, an input whose grammar is worse without it."""

from dataclasses import replace
from itertools import product

import pytest

import underform

from .invented import LANGUAGES, VOWEL, Language, ordered, with_slips
from .test_problems import learned


def test_a_new_rule_is_also_tried_first_in_the_order():
    """Tried only last, apocope is not found, and four roots come out wrong."""
    assert learned("a vowel that is lost at the end")[0].startswith("V → ∅ / V C* V C* _")


def test_a_rule_that_spoils_other_lexemes_waits_for_cleaner_ones():
    assert learned("a nasal prefix that hardens") == [
        "[+nas] → [αplace] / _ C[αplace]",
        "C[+voi] → [−cont −son] / [+nas] _",
        "[+nas] → ∅ / _ [−son +cont]",
    ]


def test_a_segment_may_be_both_the_roots_and_the_suffixs(shared):
    """Unless floːs may be /floːs-s/, the r of floːris is taken for an insertion."""
    model = underform.learn(shared / "textbook/Odden_4.4_Latin.tsv", format="paradigms")
    assert "rhotacism" in [rule.name for rule in model.grammar.rules]


@pytest.mark.parametrize(
    ("name", "seed", "size"),
    [
        pytest.param("harmony in prefixes", 4, 1000, id="a rare segment is no alternant"),
        pytest.param("transparent vowels", 1000, 500, id="a rare segment need not be on the tier"),
        pytest.param("a blocking vowel", 1000, 500, id="one odd word is not believed"),
    ],
)
def test_slips_of_the_ear_stay_out_of_the_grammar(learn, name, seed, size):
    words = LANGUAGES[name].words(seed, size + 700)
    model = learn("extended", with_slips(words[:size], 0.05, seed))
    assert model.grammar.size().rules == 1
    assert model.accuracy(words[size:]) >= 0.99


@pytest.mark.parametrize(
    ("name", "size", "slips", "accuracy"),
    [
        pytest.param(
            "a three-way harmony beside two-way ones", 20, 0, 0.8, id="a harmony must err far less"
        ),
        pytest.param("hiatus", 40, 0, 0.95, id="a wider archiphoneme replaces a narrower"),
        pytest.param(
            "epenthesis between like consonants",
            300,
            0.05,
            0.99,
            id="a condition must gain twice its cost",
        ),
    ],
)
def test_chance_patterns_stay_out_of_the_grammar(learn, name, size, slips, accuracy):
    seed = size + 1
    words = LANGUAGES[name].words(seed, size + 200)
    model = learn("extended", with_slips(words[:size], slips, seed))
    assert model.accuracy(words[size:]) >= accuracy


#: As in Turkish, four affixes fill a hiatus with j, one with s and one with n. One loses its vowel.
BUFFERS = Language(
    "aiu",
    ("Ja", "Ji", "Jac", "Juc", "Si", "Nin", "Im", "ca"),
    ordered(
        *((f"(?<={VOWEL})-{buffer}", f"-{buffer.lower()}") for buffer in "JSN"),
        (f"(?<={VOWEL})-I", "-"),
        ("I", "i"),
        ("[JSN]", ""),
    ),
)


MORE_BUFFERS = replace(
    BUFFERS,
    affixes=("Ja", "Ji", "Jac", "Juc", "Jacac", "Jic", "Si", "Sa", "Nin", "Im", "Ic", "Icic"),
)


@pytest.mark.parametrize(
    ("language", "seed", "size", "accuracy"),
    [
        pytest.param(BUFFERS, 8, 18, 0.9, id="rules for an affix's edge start from a draft"),
        pytest.param(
            MORE_BUFFERS, 7, 35, 0.9, id="the commonest insertion is first tried as the last resort"
        ),
        pytest.param(
            LANGUAGES["sibilant harmony in prefixes, blocked by coronals"],
            1,
            12,
            1,
            id="the second best tier is tried too",
        ),
    ],
)
def test_a_few_words_go_a_long_way(learn, language, seed, size, accuracy):
    words = language.words(seed, size + 200)
    assert learn("extended", words[:size]).accuracy(words[size:]) >= accuracy


def test_a_few_odd_bare_words_among_many_are_just_listed(learn):
    plain = [
        (word, word, "Stem") for word in map("".join, product("klmnrst", "aeiou", "lmn", "ai"))
    ]
    devoiced = [("xleb", "xlep", "Stem"), ("zub", "zup", "Stem"), ("sad", "sat", "Stem")]
    assert learn("extended", plain[:20] + devoiced).grammar.rules
    assert not learn("extended", plain + devoiced).grammar.rules


def test_in_the_papers_model_one_stray_consonant_makes_no_archiphoneme(learn):
    roots = map("".join, product("bdkstm", "aeiɯ", "lmrz"))
    rows = [f"{root}-l{'a' if root[1] in 'aɯ' else 'e'}r pl" for root in roots]
    assert learn("paper", ";".join([*rows, "on-nar pl"]))["pl"] == "lAr"


def test_nor_do_consonants_that_have_little_in_common(learn):
    roots = ["dal", "sap", "baz", "fan", "ɡar", "hat", "ʃaj", "vad", "t͡ʃal", "rak", "ʒan"]
    rows = [f"{root}-{'ma' if number % 3 else 'ʃa'} nom" for number, root in enumerate(roots)]
    assert learn("abstract", ";".join(rows))["nom"] == "ma"


def test_forms_that_begin_with_unlike_consonants_are_both_stored(learn):
    closed = [f"{root}-ka nom" for root in ("kol", "dal", "el", "ip", "top", "ev", "sabun", "at")]
    opened = [f"{root}-ma nom" for root in ("oda", "dere", "su", "kedi", "masa")]
    model = learn("extended", ";".join(closed + opened))
    assert sorted(model.grammar.affixes["nom"].forms) == ["ka", "ma"]


def test_a_change_before_vowels_is_not_put_down_to_a_list_of_affixes(learn):
    """Only birak is heard with the verbal suffixes, and that root alone keeps its k."""
    stems = {root: root[:-1] + "ɰ" for root in ("ajak", "sokak", "tabak", "kulak")}
    stems |= {root: root for root in ("kalem", "orman", "limon", "deniz")}
    rows = [f"{stems[root]}-{s} n{s} {root}" for root in stems for s in ("a", "i", "um", "en")]
    rows += [f"{root}-{s} n{s}" for root in stems for s in ("ta", "lar")]
    rows += [f"{root}-{s} v{s}" for root in ("birak", "otur") for s in ("ir", "ul", "ek")]
    model = learn("extended", ";".join(rows))
    assert [model.says(root, "vir") for root in ("birak", "sokak")] == ["birakir", "sokaɰir"]


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        pytest.param("Odden_3.7_Korean", 5, id="words are also cut as if changes were dear"),
        pytest.param("Odden_81_Korean", 3, id="a repair may forestall the rule that went wrong"),
    ],
)
def test_no_further_rule_covers_for_a_wrong_start(shared, name, rules):
    grammar = underform.learn(shared / f"textbook/{name}.tsv", format="paradigms").grammar
    assert len(grammar.rules) <= rules
    assert not grammar.listed
