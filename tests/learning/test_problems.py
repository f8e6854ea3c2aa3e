"""The grammar that is found, on problems that a known grammar made."""

import polars as pl
import pytest

import underform
from underform.phonology.ipa import unaccented

from .problems import PROBLEMS, pose

RULES = {
    "final devoicing": ["[−son] → [−voi] / _ #"],
    "penultimate stress": ["V → [+hitone] / _ C* V C* #"],
    "tone spread": ["V → [+hitone] / V[+hitone] C* _"],
    "tone shift": ["V → [αhitone] / V[αhitone] C* _"],
    "reduplication": ["[−son] → [−voi] / _ #"],
    "thematic consonants": ["C → ∅ / _ #"],
    "voicing in clusters": ["[−son] → [αvoi] / _ [−son αvoi]"],
    "hiatus": ["V[+hi] → [−syl] / _ V", "V → ∅ / _ V"],
    "height harmony in prefixes": ["V[−lo] → [+hi] / _ C* V[+hi], right to left"],
    "rounding between vowels of one height": ["V[αhi] → [−lo +round +back] / V[+round αhi] C* _"],
    "full vowels only under stress": ["V → [+hitone] / _ C* V C* #", "V[−hitone] → ə"],
    "an infix before the first vowel": [
        "∅ → u m / + C* _ V, after B, with prefixes",
        "[−son] → [−voi] / _ #",
    ],
    "an infix before the last consonant": [
        "∅ → h / V _ C* +, before B, with suffixes",
        "[−son] → [−voi] / _ #",
    ],
    "a copy after a prefix": [
        "∅ → C1 V2 / + _ C1 V2, after B, with prefixes",
        "[−son] → [−voi] / _ #",
    ],
    "umlaut with its trigger lost": ["V → [−back] / _ C* V[−back]", "i → ∅ / _ #"],
    "lexical stress that wins": ["V → [−hitone] / V[+hitone] X* _"],
    "tone that shifts from a prefix too": ["V → [αhitone] / V[αhitone] C* _"],
    "a lateral that vocalises": ["l → w / _ #", "∅ → a / C _ C #"],
    "one column of allophones": ["t → t͡ʃ / _ i", "s → ʃ / _ i"],
    "stops that weaken and devoice": [
        "[−son] → [−voi] / _ #",
        "[−son +voi] → [+cont] / [+cont] _ V",
    ],
    "epenthesis between like coronals": [
        "∅ → e / [−son +cor αcont] _ [−son +cor αcont]",
        "[−son] → [−voi] / [−voi] _",
    ],
}


def model_of(grid):
    return underform.learn(pl.DataFrame(grid[1:], grid[0], orient="row"), format="paradigms")


def learned(name):
    grid, roots = pose(name)
    model = model_of(grid)
    assert {name: root.underlying for name, root in model.grammar.roots.items()} == roots
    assert not model.grammar.listed
    return [line.split(":")[1].strip() for line in model.rules().splitlines() if "→" in line]


@pytest.mark.parametrize("name", RULES)
def test_the_roots_and_the_rules_are_those_that_made_the_grid(name):
    assert learned(name) == RULES[name]


def test_an_opaque_order():
    raising, devoicing = learned("raising before devoicing")
    assert raising.endswith("/ _ [−son +voi] #")
    assert devoicing == "[−son] → [−voi] / _ #"


@pytest.mark.parametrize("name", ["an infix before the first vowel", "a copy after a prefix"])
def test_a_new_root_is_found_in_a_word_that_has_an_infix_or_a_copy(name):
    (header, *rows), _ = pose(name)
    model = model_of([header, *rows[3:]])
    asked = [[lexeme, "", reshaped, ""] for lexeme, _, reshaped, _ in rows[:3]]
    said = model.predict(pl.DataFrame(asked, header, orient="row"))
    assert said["A"].to_list() == [row[1] for row in rows[:3]]


@pytest.mark.parametrize(
    ("name", "called"),
    [
        ("lexical stress that wins", "destressing"),
        ("a high tone deleted after another", "tone deletion"),
    ],
)
def test_an_accent_is_called_tone_only_where_a_word_has_two(name, called):
    assert [rule.name for rule in model_of(pose(name)[0]).grammar.rules] == [called]


def test_predictable_stress_leaves_the_roots_though_it_never_moves():
    grammar = model_of(pose("syncope and shortening in a chain")[0]).grammar
    assert all(root.underlying == unaccented(root.underlying) for root in grammar.roots.values())


def test_three_changes_that_share_their_values_are_one_rule():
    assert "C[+voi] → [−cont −son] / [+nas] _" in learned("a nasal prefix that hardens")


def test_metathesis():
    assert learned("metathesis") == ["C[−son]1 s → s C1"]


def test_six_rules_are_found_and_named_as_a_textbook_would():
    grid, roots = pose("six rules at a suffix")
    grammar = model_of(grid).grammar
    assert {name: root.underlying for name, root in grammar.roots.items()} == roots
    assert sorted(rule.name for rule in grammar.rules) == [
        "coda devoicing",
        "elision",
        "nasalisation",
        "palatalisation",
        "place assimilation",
        "voicing",
    ]


@pytest.mark.parametrize(
    "name",
    ["lenition and a lost vowel", "tone that leaves the last vowel", "codas that neutralise"],
)
def test_ten_rows_need_no_more_rules_than_made_them(name):
    grid, roots = pose(name, rows=10)
    grammar = model_of(grid).grammar
    assert {name: root.underlying for name, root in grammar.roots.items()} == roots
    assert not grammar.listed
    assert len(grammar.rules) <= len(PROBLEMS[name]["rules"].splitlines())


def test_a_rule_may_keep_to_affixes():
    words = ["kat katlo", "sin sinlo", "kut kutlu", "sun sunlu", "pum pumlu", "mul mullu"]
    words += ["kutlon kutlonlo", "sunlok sunloklo", "pulom pulomlo", "tukos tukoslo"]
    words += ["kuto kutolo", "sulo sulolo", "mupo mupolo"]
    grid = [["root", "bare /∅/", "my /-lo/"], *([w, *w.split()] for w in words)]
    assert "not in Stem" in model_of(grid).rules()


def test_a_rule_may_keep_to_the_edge_of_a_morph():
    words = ["kat kasa", "mot mosa", "lit lisa", "atam atama", "otal otala", "pitan pitana"]
    words += ["mata mataa", "lota lotaa", "kita kitaa"]
    grid = [["root", "bare /∅/", "my /-a/"], *([w, *w.split()] for w in [*words, "nas nasa"])]
    assert "_ +" in model_of(grid).rules()
