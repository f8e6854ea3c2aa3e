"""Invented languages, one for each kind of exponent: the words, and the grammar that gives them."""

import subprocess
import sys
from itertools import cycle
from random import Random

import pytest

from underform.grammar.inflection.search import Inflector
from underform.grammar.text.notation import case_notation
from underform.learning.inflection import costs
from underform.learning.inflection.fitting import fit
from underform.learning.inflection.framing import Triple
from underform.learning.inflection.learner import learn_inflection
from underform.learning.inflection.meanings import affix_options

pytest_plugins = ["tests.invented"]


def roots(count, seed, shape="CVCVC", vowels="aiu", consonants="ptkbdgmnlrs"):
    draw = Random(seed)
    letters = {"C": consonants, "V": vowels}
    return ["".join(draw.choice(letters.get(kind, kind)) for kind in shape) for _ in range(count)]


def learned(cells, lemmas):
    """Each lemma is heard in one cell."""
    names = list(cells)
    heard = [(lemma, names[n % len(names)]) for n, lemma in enumerate(lemmas)]
    triples = [Triple(lemma, cells[cell](lemma), bundle(cell)) for lemma, cell in heard]
    return learn_inflection(triples, calibrate=False)[0]


def bundle(cell):
    return tuple(sorted(cell.split(";")))


def says(grammar, lemma, cell):
    return next(Inflector(grammar).answers([(lemma, bundle(cell))]))[0][0]


def options(grammar, choice):
    named = (choices for name, choices in grammar.choices.items() if name.startswith(choice))
    return {option.name for choices in named for option in choices} - {"", "stays"}


def cases_of(grammar):
    return [case_notation(case) for rule in grammar.rules for case in rule.cases]


def slots(grammar):
    found = {}
    for slot, affix in grammar.affixes():
        found.setdefault(slot.name, set()).add(affix.name)
    return found


EXPONENTS = {
    "infix": ("CVCVC", lambda w: w[0] + "oh" + w[1:], "change", "adds oh"),
    "partial copy": ("CVCVC", lambda w: w[:2] + w, "prefix", "⟨CV…⟩"),
    "final copy": ("CVCVC", lambda w: w + w[-3:], "suffix", "⟨…CVC⟩"),
    "full copy": ("CVCVC", lambda w: f"{w}-{w}", "suffix", "-⟨root⟩"),
    "circumfix": ("CVCVC", lambda w: f"ho{w}ef", "prefix", "ho"),
    "template": ("CaCaC", lambda w: f"{w[0]}u{w[2]}i{w[4]}", "change", "a→u"),
    "umlaut": ("CVCC", lambda w: w.replace("a", "ä").replace("u", "ü") + "er", "change", "gains ̈"),
    "gradation": ("CVttV", lambda w: w.replace("tt", "t", 1) + "n", "change", "drops"),
    "gemination": ("CVCVC", lambda w: w + w[-1] + "oh", "change", "doubles"),
    "accent": ("CáCVCV", lambda w: w.replace("á", "a") + "wé", "change", "loses ́"),
    "auxiliary": ("CVCVC", lambda w: f"ho {w}", "prefix", "ho "),
}


@pytest.mark.parametrize("kind", EXPONENTS)
def test_an_exponent_is_stated_and_carried_over(kind):
    shape, inflect, choice, option = EXPONENTS[kind]
    grammar = learned({"V;PST": inflect, "V;PRS": str}, roots(80, 0, shape))
    new = roots(30, 1, shape)
    assert sum(says(grammar, lemma, "V;PST") == inflect(lemma) for lemma in new) >= 28
    assert [says(grammar, lemma, "V;PRS") for lemma in new] == new
    assert option in options(grammar, choice)


def test_stacked_suffixes_harmonise_and_compose_for_a_cell_never_heard():
    def inflect(suffixes):
        return lambda root: root + suffixes.replace("A", "a" if root[-2] in "au" else "e")

    cases = {"NOM": "", "LOC": "dA", "ABL": "tAn", "INS": "mAk", "GEN": "sAb"}
    cells = {f"N;SG;{case}": inflect(ends) for case, ends in cases.items()}
    cells |= {
        f"N;PL;{case}": inflect(f"lAr{ends}") for case, ends in cases.items() if case != "LOC"
    }
    grammar = learned(cells, roots(100, 0, vowels="aeiu"))
    assert grammar.archiphonemes == {"A": "ae"}
    assert cases_of(grammar) in (
        ["A → e / {e, i} _, on the tier V", "A → a"],
        ["A → a / {a, u} _, on the tier V", "A → e"],
    )
    assert "A" not in grammar.choices
    assert slots(grammar) == {
        "suffix 1 of nominals": {"lAr"},
        "suffix 2 of nominals": {"dA", "tAn", "mAk", "sAb"},
    }
    assert [says(grammar, lemma, "N;PL;LOC") for lemma in ["bul", "kil"]] == [
        "bullarda",
        "killerde",
    ]


def harmonising(root, suffixes):
    """As in Finnish, i is neutral, and a word with no other vowel is front."""
    is_back = any(vowel in "ao" for vowel in root)
    return suffixes.replace("A", "a" if is_back else "ä")


def harmonic_words(odd=()):
    stems = [*roots(70, 0, vowels="aoi"), *roots(70, 1, vowels="äöi"), *odd * 4]
    ends = {"INE": "ssA", "ADE": "llA", "ABE": "ttA", "ESS": "nA"}
    return [
        Triple(stem, stem + harmonising(stem * (stem not in odd), end), (case, "N"))
        for stem, (case, end) in zip(stems, cycle(ends.items()), strict=False)
    ]


def test_harmony_looks_past_a_neutral_vowel():
    grammar = learn_inflection(harmonic_words(), calibrate=False)[0]
    assert [says(grammar, w, "N;INE") for w in ["kobil", "köbil"]] == ["kobilssa", "köbilssä"]
    assert "on the tier {a, o, ä, ö}" in cases_of(grammar)[0]


def test_a_root_that_breaks_harmony_is_an_exception_to_the_rule_in_its_other_cells_too():
    *heard, new = harmonic_words(odd=("salat",))
    grammar, derivations = learn_inflection(heard, calibrate=False)
    assert len(cases_of(grammar)) == 2
    assert says(grammar, "salat", ";".join(new.bundle)) == new.form
    assert [word.form for word in derivations] == [triple.form for triple in heard]


def test_verbs_and_nouns_have_their_own_slots_on_both_sides():
    subjects, tenses = {"1": "ni", "2": "wu", "3": "ya"}, {"PST": "lo", "FUT": "te", "PRS": "ho"}
    cells = {
        f"V;{person};{tense}": lambda w, start=subject + marker: start + w
        for person, subject in subjects.items()
        for tense, marker in tenses.items()
    }
    del cells["V;2;FUT"]
    grammar = learned(cells | {"N;PL": lambda w: w + "oz"}, roots(90, 0))
    assert slots(grammar) == {
        "prefix 2 of verbs": set(subjects.values()),
        "prefix 1 of verbs": set(tenses.values()),
        "suffix 1 of nominals": {"oz"},
    }
    assert says(grammar, "bak", "V;2;FUT") == "wutebak"


def test_a_change_that_one_word_shows_is_listed_and_is_no_option():
    regular = [Triple(lemma, lemma + "ed", ("PST", "V")) for lemma in roots(40, 0)]
    grammar = learn_inflection([*regular, Triple("kalab", "kolabed", ("PST", "V"))], False)[0]
    assert (options(grammar, "change"), grammar.listed) == (set(), {"kalab": {"PST;V": "kolabed"}})


def test_conjugations_are_classes():
    endings = {"V;1": ("o", "o"), "V;2": ("as", "es"), "V;PST": ("aba", "ía"), "V;SBJV": ("e", "a")}
    cells = {c: lambda w, e=e: w[:-2] + e[w[-2] == "e"] for c, e in endings.items()}
    lemmas = [root + ("ar", "ar", "er")[n % 3] for n, root in enumerate(roots(120, 0))]
    grammar = learned(cells, lemmas)
    assert [(class_.name, class_.lexemes) for class_ in grammar.classes if class_.lexemes] == [
        ("V-ar", 80),
        ("V-er", 40),
    ]
    assert [says(grammar, lemma, "V;PST") for lemma in ["tunar", "tuner"]] == ["tunaba", "tunía"]


def test_what_is_kept_of_a_class_ending_is_not_changed():
    ends = {"V;1": "o", "V;2": "as", "V;3": "an", "V;SBJV": "ara", "V;SBJV;LGSPEC1": "ase"}
    cells = {cell: lambda w, end=end: w[:-2] + end for cell, end in ends.items()}
    cells |= {f"V;PL;{cell[2:]}": lambda w, end=ends[cell]: w[:-2] + end + "mos" for cell in ends}
    grammar = learned(cells, [root + "ar" for root in roots(120, 0)])
    assert options(grammar, "change") == set()
    assert says(grammar, "tunar", "V;SBJV;LGSPEC1") == "tunase"


def test_a_juncture_that_never_occurs_is_weighted_against():
    lemmas = [*roots(30, 0), *roots(30, 1, "CVCV")]
    grammar = learned({"N;PSS1S": lambda w: w + "e" * (w[-1] not in "aiu") + "ms"}, lemmas)
    hiatus = next(w for w in grammar.junctures if w.conditions == ("juncture=~CV+VC",))
    assert (hiatus.value < -1, hiatus.hits, hiatus.scope) == (True, 0, 15)


def test_the_features_that_affixes_ignore_are_told_from_those_that_they_mark():
    ends = {"NOM;SG": "o", "NOM;PL": "e", "GEN;SG": "ov", "GEN;PL": "ex", "DAT;SG": "yc"}
    cells = {
        f"ADJ;{gender};{cell}": lambda w, end=end: w + end
        for cell, end in (ends | {"DAT;PL": "yh"}).items()
        for gender in ("MASC", "FEM", "NEUT")
    }
    weights = {w.conditions: w.value for w in learned(cells, roots(90, 0)).syncretism}
    assert weights["differs=GEN",] < weights.get(("differs=FEM",), 0) - 0.5


def test_an_affix_needs_a_rare_feature_more_surely_than_a_common_one():
    cells = [("", (f"{n}", "POS")) for n in range(8)] + [("", ("NEG", "0"))]
    _, affix = affix_options([*cells, ("s", ("0", "PL", "POS")), ("s", ("1", "PL", "POS"))])
    needs = {weight.conditions[0]: -weight.value for weight in affix.weights}
    assert needs["without=PL"] > 3 * needs["without=POS"] > 0


def test_gender_chooses_a_plural():
    grammar = learned(
        {"N;FEM;PL": lambda w: w + "en", "N;NEUT;PL": lambda w: w + "o"}, roots(40, 0)
    )
    weights = next(affix.weights for _, affix in grammar.affixes() if affix.name == "en")
    assert any("feature=FEM" in weight.conditions and weight.hits == 20 for weight in weights)


def test_a_lexeme_keeps_the_stem_that_it_was_heard_with():
    lemmas = list(dict.fromkeys(roots(60, 0, "CCoCCVC", "aeiu")))
    changing = lemmas[::3]
    stems = {lemma: lemma.replace("o", "ue") if lemma in changing else lemma for lemma in lemmas}
    cells = {"1": "i", "2": "as", "3": "an"}
    triples = [
        Triple(w, stems[w] + end, (cell, "V")) for w in lemmas for cell, end in cells.items()
    ]
    unheard = [triple for triple in triples[:18] if triple.bundle[0] == "3"]
    grammar = learn_inflection([triple for triple in triples if triple not in unheard], False)[0]
    assert [says(grammar, triple.lemma, "3;V") for triple in unheard] == [
        triple.form for triple in unheard
    ]
    assert "3:o→ue" in grammar.lexemes[changing[0]]


def test_the_right_word_of_several_inflects_and_a_particle_moves():
    verbs = roots(60, 0)
    triples = [Triple(lemma, lemma + "o", ("1", "V")) for lemma in verbs[:30]]
    triples += [Triple(f"{lemma} ilmi", f"{lemma}o ilmi", ("1", "V")) for lemma in verbs[30:45]]
    triples += [Triple(f"auf{lemma}", f"{lemma}o auf", ("1", "V")) for lemma in verbs[45:]]
    grammar = learn_inflection(triples, calibrate=False)[0]
    assert [says(grammar, w, "V;1") for w in ["katun pois", "aufkatun"]] == [
        "katuno pois",
        "katuno auf",
    ]


def test_suppletion_and_mislabelled_rows_are_listed_and_teach_nothing():
    regular = [Triple(lemma, lemma + "ed", ("PST", "V")) for lemma in roots(40, 0)]
    odd = [Triple("go", "went", ("PST", "V")), Triple("tip", "no such form", ("PST", "V"))]
    grammar = learn_inflection(regular + odd, calibrate=False)[0]
    assert grammar.listed == {"go": {"PST;V": "went"}, "tip": {"PST;V": "no such form"}}
    assert options(grammar, "suffix") == {"ed"}
    assert says(grammar, "do", "V;PST") == "doed"


def test_a_few_regular_words_need_no_exception():
    endings = {"SG": "", "PL": "lar", "LOC": "da"}
    lemmas = ["gal", "gel", "dog", "dug", "rik", "mig", "pon", "tem", "sul", "bin", "kor"]
    triples = [
        Triple(w, w + end, tuple(sorted([c, "N"]))) for w in lemmas for c, end in endings.items()
    ]
    grammar = learn_inflection(triples)[0]
    assert (options(grammar, "suffix"), grammar.listed) == ({"lar", "da"}, {})


def test_free_variation_gets_its_share_of_the_probability():
    draw = Random(0)
    triples = [Triple(w, w + draw.choice("eeeo"), ("N", "PL")) for w in set_of(roots(400, 0))]
    inflector = Inflector(learn_inflection(triples)[0])
    chances = [
        found[0][1] for found in inflector.answers([(w, ("N", "PL")) for w in roots(100, 1)])
    ]
    assert 0.6 < sum(chances) / len(chances) < 0.85


def set_of(items):
    return list(dict.fromkeys(items))


@pytest.mark.parametrize("seed", range(25))
def test_every_word_learned_comes_out_right_whatever_it_is(seed):
    draw = Random(seed)

    def word():
        words = ("".join(draw.choices("aáeb-'ŋːx́İ", k=draw.randint(1, 5))) for _ in range(2))
        return " ".join(list(words)[: draw.choice([1, 1, 2])])

    cells = {(word(), (draw.choice("123"), "V")) for _ in range(draw.randint(1, 12))}
    triples = [Triple(w, draw.choice([word(), w + word(), w]), cell) for w, cell in sorted(cells)]
    inflector = Inflector(learn_inflection(triples)[0])
    said = inflector.answers([(lemma, cell) for lemma, _, cell in triples])
    assert [found[0][0] for found in said] == [triple.form for triple in triples]


def test_the_grammar_is_the_same_under_any_hash_seed(triples, monkeypatch):
    script = f"import underform; print(underform.learn({str(triples)!r}, format='unimorph').text())"
    texts = set()
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        texts.add(
            subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
        )
    assert len(texts) == 1


def test_a_stem_change_that_was_heard_once_carries_over_to_another_cell():
    """As kitabı tells of kitaba. Nothing in a lemma's shape says whether it changes."""
    lemmas = set_of(roots(60, 0, "CiCCelmats"))
    stems = {w: w.replace("a", "o") if n % 3 == 0 else w for n, w in enumerate(lemmas)}
    cells = cycle([("1", "u"), ("2", "is")])
    triples = [
        Triple(w, stems[w] + end, (cell, "V")) for w, (cell, end) in zip(stems, cells, strict=False)
    ]
    grammar = fit(triples, costs.PRICES[0])
    heard_in_first = lemmas[::2]
    assert [says(grammar, w, "2;V") for w in heard_in_first] == [
        stems[w] + "is" for w in heard_in_first
    ]


def test_a_suppletive_form_teaches_nothing_even_among_very_few_words():
    pasts = {"go": "went", "walk": "walked", "talk": "talked", "jump": "jumped"}
    grammar = fit([Triple(*pair, ("PST", "V")) for pair in pasts.items()], costs.USUAL_PRICES)
    assert options(grammar, "suffix") == {"ed"}
