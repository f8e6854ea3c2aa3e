import re

import pytest

from underform.answering.description import statements
from underform.grammar.consistency import inconsistencies

from .invented import LANGUAGES, with_slips


@pytest.mark.parametrize("noise", [0, 0.05])
@pytest.mark.parametrize("name", LANGUAGES)
def test_a_known_grammar_is_recovered_from_500_words(learn, name, noise):
    for seed in range(1000, 1003):
        words = LANGUAGES[name].words(seed, 1500)
        model = learn("extended", with_slips(words[:500], noise, seed))
        assert model.accuracy(words[500:]) >= 0.98
        assert model.grammar.size().rules <= 10
        assert not list(inconsistencies(model.grammar))


#: What each language's rules must say, in order.
RULES = {
    "back and rounding harmony": ["{A, H} → [αback βround] / [αback βround] _, on the tier V,"],
    "harmony in prefixes": ["{E, U} → [αtense] / _ [αtense], on the tier V, right to left"],
    "transparent vowels": ["{A, U} → [αback] / [αback] _, on the tier V but {e, i},"],
    "a three-way harmony beside two-way ones": ["{A, E, O, U} → [αback βround] / [αback βround] _"],
    "a blocking vowel": ["[αtense] / [αtense] _, on the tier V"],
    "sibilant harmony": ["S → [αant] / [αant] _, on the tier [+strid]"],
    "sibilant harmony in prefixes, blocked by coronals": ["[αant] / _ [αant], on the tier [+cor]"],
    "nasal harmony": ["_, on the tier [+nas]"],
    "liquid dissimilation": ["L → [−αlat] / [αlat] _, on the tier"],
    "voicing dissimilation": ["G → [−αvoi] / _ [αvoi], on the tier C, right to left"],
    "place assimilation": ["M → n / _ V, right to left otherwise M → [αhi βlab] / _ [αhi βlab]"],
    "epenthesis between like consonants": [
        "∅ → ɪ / [+strid] + _, in t0",
        "∅ → ɪ / {d, t} + _, in t1",
        "{D, S} → [αvoi] / [αvoi] _",
    ],
    "vowel copy and gemination": [
        "v → ⟨copy⟩ / C + _, in t1",
        "V₁ → [αback βhi γlab δlo] / [αback βhi γlab δlo] _, on the tier V",
    ],
    "hiatus": ["H → ∅ / V + _", "∅ → j / V + _ ", "[αback βround]", "D → [αvoi] / [αvoi] _"],
    "forms chosen by syllables, sounds and tags": [
        "t0 is /pan/ base of 1 syllable",
        "t1 is /ka/ / V _",
        "t3 is /z/ after t2",
    ],
}


def rules_of(grammar):
    return [
        " ".join(line for line, _ in rule.cases) for rule in statements(grammar) if not rule.roots
    ]


@pytest.mark.parametrize("name", RULES)
def test_the_rules_are_the_languages_own_and_no_others(learn, name):
    found = rules_of(learn("extended", LANGUAGES[name].words(1000, 500)).grammar)
    assert len(found) == len(RULES[name])
    assert all(part in rule for part, rule in zip(RULES[name], found, strict=True)), found


def test_voicing_and_elision_are_found_and_the_rest_only_repeats_voicing(learn):
    """Elision feeds voicing, which one cycle cannot say: so voicing is stated again before it."""
    words = LANGUAGES["changes in stems and inner affixes"].words(1000, 500)
    voicing, elision, *rest = rules_of(learn("extended", words).grammar)
    assert (voicing, elision) == ("[−voi −cont] → [+voi] / V _ + V", "V → ∅ / C _ + V")
    assert all(re.search(r"(→ (\[\+voi\]|[bdɡ])|stays) / .* _ V \+", rule) for rule in rest)


@pytest.mark.parametrize("name", [name for name in RULES if "harmony" in name])
def test_an_affix_is_abstract_just_where_the_language_has_it_so(learn, name):
    language = LANGUAGES[name]
    model = learn("extended", language.words(1000, 500))
    for number, shape in enumerate(language.affixes):
        assert re.fullmatch(shape.replace("c", "[a-zɡ]"), model[f"t{number}"])


def test_the_languages_are_not_so_easy_that_concrete_forms_would_do(learn):
    for language in LANGUAGES.values():
        words = language.words(1000, 1000)
        assert learn("concrete", words[:500]).accuracy(words[500:]) < 0.9
