"""The underlying forms of roots, from word tables."""

import polars as pl
import pytest

import underform
from underform import Model
from underform.dataset.features import panphon
from underform.learning.extended.guesses import guesses_for

RUSSIAN = "xleb zub ɡrib sad ɡod noʒ roɡ ɡlaz sup trup kot rak les dom stol voz"
DEVOICED = str.maketrans("bdʒzɡ", "ptʃsk")


def cited(root):
    return root[:-1] + root[-1].translate(DEVOICED)


def table(*rows):
    return pl.DataFrame(rows, ["root", "segmentation", "analysis"], orient="row")


def nouns(roots):
    for root in roots.split():
        yield cited(root), cited(root), "Stem"
        yield cited(root), f"{root}-a", "Stem-GEN"


def rules_of(model):
    return [line.split(":")[1].strip() for line in model.rules().splitlines() if "→" in line]


@pytest.fixture(scope="module")
def russian():
    return underform.learn(table(*nouns(RUSSIAN), ("dup", "dup", "Stem")))


def test_russian_has_voiced_roots_and_one_rule(russian):
    roots = russian.grammar.roots
    assert (roots["xlep"].underlying, roots["sup"].underlying) == ("xleb", "sup")
    assert rules_of(russian) == ["[−son] → [−voi] / _ #"]
    assert russian.grammar.size().exceptions == 0


def test_only_words_that_a_rule_changes_are_evidence_for_it(russian):
    assert russian.grammar.rules[0].cases[0].evidence.hits == 10


@pytest.mark.parametrize("root", ["dup", "lop"], ids=["heard bare", "never heard"])
def test_a_neutralised_root_gets_each_form_with_its_probability(russian, root):
    for model in (russian, Model.from_text(russian.text())):
        said = model.predict([(root, "Stem-GEN")], top=3)
        assert said["prediction"].to_list() == [f"{root[:-1]}ba", f"{root}a"]
        assert said["probability"].to_list() == pytest.approx([0.6, 0.4])


def test_a_guessed_form_that_someone_corrects_is_no_longer_in_doubt(russian):
    corrected = Model.from_text(russian.text().replace("/dub/", "/dup/"))
    said = corrected.predict([("dup", "Stem-GEN")], top=3)
    assert said.select("prediction", "probability").rows() == [("dupa", 1.0)]


def test_a_loan_that_is_cited_with_a_voiced_end_keeps_it():
    loan = ("veb", "veb", "Stem"), ("veb", "veb-a", "Stem-GEN")
    model = underform.learn(table(*nouns(RUSSIAN), *loan))
    asked = [("veb", "Stem"), ("bloɡ", "Stem"), ("xlep", "Stem")]
    assert model.predict(asked)["prediction"].to_list() == ["veb", "bloɡ", "xlep"]
    assert not model.grammar.listed


def test_a_consonant_that_shows_only_before_a_suffix_is_the_roots():
    roots = "inum tanis fulis alof silaf pulut ilot tautal lele sala moli"
    short = {root: root.rstrip("msftl") for root in roots.split()}
    rows = [(short[root], short[root], "Stem") for root in short]
    model = underform.learn(table(*rows, *((short[r], f"{r}-ia", "Stem-ERG") for r in short)))
    assert model.grammar.roots["inu"].underlying == "inum"
    assert rules_of(model) == ["C → ∅ / _ #"]


def test_rules_are_learned_between_underlying_morphs_and_real_words():
    rows = [(cited(root), root, "Stem") for root in RUSSIAN.split()]
    rows += [(f"{root}a", f"{root}-a", "Stem-GEN") for root in RUSSIAN.split()]
    columns = ["word", "segmentation", "analysis"]
    model = underform.learn(pl.DataFrame(rows, columns, orient="row"))
    assert rules_of(model) == ["[−son] → [−voi] / _ #"]
    assert model.predict([("dub", "Stem")])["prediction"].item() == "dup"


def test_real_turkish(shared):
    model = underform.learn(shared / "tables/turkish.tsv")
    roots, productive = model.grammar.roots, model.rules().partition("Not productive")[0]
    assert productive.count("∅ → j") == 1 and "stays" not in productive
    # Too few roots have this form for their last sound to be a condition on it.
    assert "3s is /sH/ / i _" not in productive
    assert model.grammar.size().rules <= 28
    ends = [roots[name].underlying[-1] for name in ("kitap", "top", "umut", "devlet")]
    assert ends == ["b", "p", "d", "t"]


def penultimate(word, mark):
    """Every syllable is CV, so the last but one starts four letters from the end."""
    at = [n for n, letter in enumerate(word) if letter != "-"][-4]
    accent = str.maketrans("aiu", "áíú")
    if mark:
        return f"{word[:at]}ˈ{word[at:]}"
    return word[: at + 1] + word[at + 1].translate(accent) + word[at + 2 :]


@pytest.mark.parametrize(
    ("mark", "expected"), [(False, ["tikumalíni", "tikúma"]), (True, ["tikumaˈlini", "tiˈkuma"])]
)
def test_stress_by_position_is_a_rule_and_no_part_of_any_morph(mark, expected):
    roots = "pata kumi silu manaka tupili nuka lisamu kapu"
    affixes = {"": "Stem", "-ki": "Stem-PL", "-lini": "Stem-LOC"}
    rows = [
        (penultimate(root, mark), penultimate(root + affix, mark), analysis)
        for root in roots.split()
        for affix, analysis in affixes.items()
    ]
    model = underform.learn(table(*rows))
    assert sorted(root.underlying for root in model.grammar.roots.values()) == sorted(roots.split())
    assert model.affixes()["underlying"].to_list() == ["lini", "ki"]
    asked = [(expected[1], "Stem-LOC"), (expected[1], "Stem")]
    assert model.predict(asked)["prediction"].to_list() == expected


def guesses(**roots_ending_in):
    known = {root: last for last, roots in roots_ending_in.items() for root in roots.split()}
    found = guesses_for("t", known, panphon().of({*"".join(known), "d"}))
    return [[outcome.roots for outcome in guess.outcomes] for guess in found]


def test_a_guess_is_not_split_by_a_difference_that_chance_would_give():
    longer = "devlet sepet millet kanat saat ʃirket hizmet"
    assert guesses(d="et ɡit dørt umut ʃerit", t=f"at {longer}") == [[8, 5]]


def test_but_short_roots_are_readily_believed_to_alternate_less():
    assert guesses(d="umut kanat dørt", t="at et ot syt") == [[2], [4, 1]]
