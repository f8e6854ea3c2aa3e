"""Whole grammars, written by hand."""

import pytest

from underform import Model

YAWELMANI = """
roots
  help  /ʔilk/
  burn  /saːp/
  swear /huɡ/  resists harmony
  dog   /duɡ/

affixes
  AOR  -hin
  DUB  -al
  NEG  ma-

rules
  epenthesis: ∅ → i / C _ C {C, #}
  harmony: i → u / u C* _, left to right
  shortening: V → [−long] / _ C C
  devoicing: [−son] → [−voi] / _ #
  gliding: i → j / _ + V
"""


def says(text, *queries, column="prediction"):
    rows = [tuple(query.split()) for query in queries]
    return Model.from_text(text).predict(rows)[column].to_list()


def test_a_grammar_from_nothing():
    queries = ["help Stem-AOR", "help Stem-DUB", "help NEG-Stem", "burn Stem-AOR", "dog Stem"]
    assert says(YAWELMANI, *queries) == ["ʔilikhin", "ʔilkal", "maʔilik", "saphin", "duk"]


def test_a_root_that_is_no_lexeme_is_taken_as_underlying():
    assert says(YAWELMANI, "luɡw Stem-AOR", "pani Stem-DUB", "loʒ Stem") == [
        "luɡuwhun",
        "panjal",
        "loʃ",
    ]


def test_a_root_can_resist_a_rule():
    assert says(YAWELMANI, "swear Stem-AOR", "huɡ Stem-AOR") == ["huɡhin", "huɡhun"]


def test_what_has_no_answer_has_a_reason():
    reasons = says(YAWELMANI, "help Stem-NEG", "help Stem-FUT", "a$ Stem", column="reason")
    assert reasons == ["NEG goes before the root", "unseen affix: FUT", "'$' has no features"]
    assert says("affixes\n PL -s / V _", "at Stem-PL", column="reason") == [
        "no form of an affix fits here"
    ]
    assert says("archiphonemes\n A = {a, e}\naffixes\n PL -lA", "at Stem-PL", column="reason") == [
        "no rule fills A"
    ]


def test_the_first_form_to_fit_is_chosen():
    text = """
    roots
      ox /oks/ marked weak
    affixes
      PL  -en   marked weak
      PL  -iz   / {s, z} _
      PL  -u    before GEN
      PL  -ar   base of 2 or more syllables, nearest vowel [+back]
      PL  -z
      GEN -s
    """.replace("\n    ", "\n")
    queries = ["ox Stem-PL", "bas Stem-PL", "dom Stem-PL-GEN", "tilom Stem-PL", "tomil Stem-PL"]
    assert says(text, *queries) == ["oksen", "basiz", "domus", "tilomar", "tomilz"]
    assert says(text, "ox Stem-GEN-PL") == ["okssiz"], "only the nearest affix sees a mark"


def test_a_cyclic_rule_sees_only_what_has_been_added():
    lexicon = "affixes\n A -ed\n B -a\n P id-\n"
    rule = "\n [−son] → [−voi] / _ #"
    assert says(lexicon + "cyclic rules" + rule, "tab Stem-A-B") == ["tabeta"]
    assert says(lexicon + "rules" + rule, "tab Stem-A-B") == ["tabeda"]
    assert says(lexicon + "cyclic rules" + rule + ", with prefixes", "tab P-Stem-A") == ["idtaped"]


def test_in_the_cycle_plus_is_the_newest_juncture():
    text = "affixes\n A -a\n B -ti\ncyclic rules\n a → e / _ + C i\n"
    text += " a → o / _ X +, in the adjacent morph"
    assert says(text, "kap Stem-A-B", "kap Stem-A-A") == ["kopeti", "kopaa"]
    assert says(text, "ka Stem-A-A") == ["kaaa"]


@pytest.mark.parametrize(
    ("exponent", "rule", "query", "word"),
    [
        ("⟨root⟩-", "", "oraŋ X-Stem", "oraŋoraŋ"),
        ("-m⟨root⟩", "", "ev Stem-X", "evmev"),
        ("∅-", "∅ → C1 V2 / _ + C1 V2, in X", "sulat X-Stem", "susulat"),
        ("∅-", "∅ → u m / + C _, after X", "sulat X-Stem", "sumulat"),
        ("-∅", "u → i / _ C* +, before X", "fut Stem-X", "fit"),
        ('-" na"', "", "ev Stem-X", "ev na"),
    ],
    ids=["copy", "echo word", "partial copy", "infix", "change in the stem", "a word of its own"],
)
def test_more_than_affixes(exponent, rule, query, word):
    assert says(f"affixes\n X {exponent}\ncyclic rules\n {rule}", query) == [word]


def test_an_insertion_beside_a_change_owes_nothing_to_other_words():
    text = "affixes\n N a-\ncyclic rules\n x1:\n  ∅ → k / + _\n  n → m\n  s s → t"
    assert says(text, "nu N-Stem", "ssu N-Stem") == ["akmu", "aktu"]


def test_a_circumfix_is_one_tag_on_both_sides():
    assert says("affixes\n PTCP ɡe-\n PTCP -t", "max PTCP-Stem-PTCP") == ["ɡemaxt"]


def test_no_rule_touches_a_listed_word():
    text = YAWELMANI + "listed words\n  burn Stem-AOR suːpid\n  help Stem-IMP ʔil-ka"
    assert says(text, "burn Stem-AOR", "help Stem-IMP", "help Stem-AOR") == [
        "suːpid",
        "ʔilka",
        "ʔilikhin",
    ]


RUSSIAN = """
roots
  xlep /xleb/
  sup  /sup/
affixes
  GEN -a
rules
  [−son] → [−voi] / _ #
guesses
  compounds follow a head of 4 or more segments, after 2 or more letters
  3 roots: p → b / V _ #
  1 root: p stays / V _ #
"""


def test_a_new_root_is_guessed_and_a_heard_one_is_not():
    queries = ["zup Stem-GEN", "zup Stem", "sup Stem-GEN", "serp Stem-GEN", "noxlep Stem-GEN"]
    assert says(RUSSIAN, *queries) == ["zuba", "zup", "supa", "serpa", "noxleba"]
    assert says(RUSSIAN, *queries, column="probability") == [0.75, 1, 1, 1, 1]


def test_runners_up():
    answers = Model.from_text(RUSSIAN).predict([("zup", "Stem-GEN"), ("zup", "Stem")], top=3)
    assert answers.select("prediction", "probability").rows() == [
        ("zuba", 0.75),
        ("zupa", 0.25),
        ("zup", 1),
    ]


def test_a_guessed_root_has_runners_up_even_where_it_is_likeliest_as_it_seems():
    text = "roots\n  sup guessed\naffixes\n  GEN -a\nguesses\n  3 roots: p stays / _ #\n"
    answers = Model.from_text(text + "  1 root: p → b / _ #").predict([("sup", "Stem-GEN")], top=2)
    assert answers.select("prediction", "probability").rows() == [("supa", 0.75), ("suba", 0.25)]


def test_a_table_of_ones_own_is_closed():
    text = "features\n segment voi\n b +\n p -\n a +\nrules\n C → [−voi] / _ #"
    assert says(text, "bab Stem", "bad Stem", column="reason") == ["", "'d' has no features"]
    assert says(text, "bab Stem") == ["bap"]


def test_a_word_that_grows_without_end_is_stopped():
    text, queries = (
        "affixes\n A -t\ncyclic rules\n C1 → C1 C1",
        ["ta Stem" + "-A" * 35, "ta Stem-A"],
    )
    assert says(text, *queries) == ["", "ttatt"]
    assert "over the limit" in says(text, *queries, column="reason")[0]


def test_with_a_spelling_a_root_between_slashes_is_ipa():
    text = "affixes\n PL -a\nspelling\n letters j → ʒ\n letters o → o"
    assert says(text, "jo Stem-PL", "/jo/ Stem-PL") == ["ʒoa", "joa"]


def test_no_queries():
    assert Model.from_text(YAWELMANI).predict([]).is_empty()
