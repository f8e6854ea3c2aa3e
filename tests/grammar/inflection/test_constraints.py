import pytest

from underform import Model

GRAMMAR = """
inflection
  features V, PROG, PST
  vowels a, ı, o
classes
  class V-mak
    PROG;V = ~-ıyor (2)
    PST;V = ~-dı (3)
suffixes
  slot 1 of verbs
    -ıyor
      +0.2 if PROG
    -dı
      +0.5 always
      −9 if without=V
    -yor
      +0.1 if PROG
endings lost
  loses class
lexemes
  kaşımak, almak
sequences heard
  şıy, ıyo, yor, or#, lıy, alı, ıdı, şıd, dı#, ald, ldı
"""


def said(constraints, lemma, features="V;PROG"):
    model = Model.from_text(f"{GRAMMAR}constraints\n  {constraints}\n")
    return model.predict([(lemma, features)], top=3)["prediction"].to_list()


def test_a_pair_of_letters_that_no_word_has_sinks_a_word():
    assert said("0 unheard-pair", "kaşımak") == ["kaşıdı", "kaşııyor", "kaşıyor"]
    assert said("−2 unheard-pair", "kaşımak") == ["kaşıdı", "kaşıyor", "kaşııyor"]


def test_what_the_lemma_has_is_no_violation():
    model = Model.from_text(f"{GRAMMAR}constraints\n  −2 unheard-triple\n")
    assert "unheard-triple" not in str(model.explain("xyzalmak", "V;PST"))


@pytest.mark.parametrize(
    ("constraint", "order"),
    [
        ("new-pattern", ["alıyor", "aldı", "alyor"]),
        ("new-affixes", ["alıyor", "aldı", "alyor"]),
        ("borrowed-pattern", ["alıyor", "alyor", "aldı"]),
    ],
)
def test_a_class_keeps_to_the_patterns_of_each_cell(constraint, order):
    assert said(f"−1 {constraint}", "almak") == order


def test_explain_names_the_violation_that_sank_the_rival():
    model = Model.from_text(f"{GRAMMAR}constraints\n  −1 borrowed-pattern\n  −1 unheard-pair\n")
    assert "on the rival aldı: −1.0 borrowed-pattern ~-dı" in str(model.explain("almak", "V;PROG"))


def test_a_juncture_counts_by_its_letters_and_by_its_shapes():
    def first(weights):
        model = Model.from_text(f"{GRAMMAR}junctures\n  {weights}\n")
        return model.predict([("kaşımak", "V;PROG")], top=3)["prediction"].to_list()

    assert first("−1 if juncture=~ı+ı") == ["kaşıdı", "kaşıyor", "kaşııyor"]
    assert first("+1 if juncture=~CV+VC") == ["kaşııyor", "kaşıdı", "kaşıyor"]
    assert first("−1 if juncture=ı+ı~") == ["kaşıdı", "kaşııyor", "kaşıyor"]


@pytest.mark.parametrize(
    ("syncretism", "first"),
    [("−9 always", "alıyor"), ("+0 always", "aldı"), ("−1 if differs=PST", "alıyor")],
)
def test_syncretism_excuses_the_affixes_of_another_cell(syncretism, first):
    assert said(f"−2 homophony\nsyncretism\n  {syncretism}", "almak")[0] == first


def test_a_word_with_no_feature_that_was_heard_is_its_lemma():
    assert said("0 new-pattern", "almak", "V;NFIN") == ["almak"]


def test_the_probabilities_still_add_up_to_one():
    model = Model.from_text(f"{GRAMMAR}constraints\n  −0.5 new-pattern\n")
    assert model.predict([("almak", "V;PROG")], top=3)["probability"].sum() == pytest.approx(
        1, 1e-3
    )
