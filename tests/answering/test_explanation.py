from underform import Model

GRAMMAR = """
archiphonemes
  A = {a, e}
roots
  hour /saat/ marked front
affixes
  DAT -jA / V _
  DAT -A
  PL  -lAr
cyclic rules
  voicing: t → d / V _ + V, not marked front
rules
  harmony: left to right, on the tier V
    A → e / Stem+ _, marked front
    A → [αback] / [αback] _
  syncope: a → ∅ / V C _ C V
  devoicing: [−son] → [−voi] / _ #
guesses
  3 roots: p → b / _ #
  1 root: p stays / _ #
listed words
  hour Stem-PL saatlar
"""


def explained(root, analysis):
    return [
        " ".join(line.split())
        for line in str(Model.from_text(GRAMMAR).explain(root, analysis)).split("\n")
    ]


def test_each_line_has_the_form_that_its_own_rule_left():
    assert explained("kanat", "Stem-DAT") == [
        "/kanat-A/ underlying form (A = {a, e})",
        "kanad-A voicing: t → d / V _ + V, not marked front",
        "kanad-a harmony: A → [αback] / [αback] _, on the tier V, left to right",
        "kand-a syncope: a → ∅ / V C _ C V",
        "[kanda] surface form",
    ]


def test_a_choice_of_form_is_a_step():
    assert explained("kedi", "Stem-DAT")[1] == "kedi-jA choice of form: DAT is /jA/ / V _"


def test_marks_guesses_and_listed_words_are_named():
    assert "hour is marked front" in explained("hour", "Stem-DAT")[0]
    assert explained("kep", "Stem")[0] == "/keb/ underlying form (guessed, with probability 0.75)"
    assert explained("hour", "Stem-PL")[1:] == [
        "saatlar-∅ listed as a whole word",
        "[saatlar] surface form",
    ]
