"""Writing and reading a grammar's text are inverses, and a mistake is met with a remedy."""

import contextlib
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec import structs

import underform
from underform import Model, UserError
from underform.dataset.features import panphon
from underform.grammar.consistency import case_faults
from underform.grammar.grammar import Grammar, Origin
from underform.grammar.lexicon import Affix, Compounding, Exponent, Guess, Outcome, Root
from underform.phonology import rules
from underform.phonology.classes import ANY_SEGMENT, NaturalClass
from underform.phonology.features import with_blanks

pytest_plugins = ["tests.invented"]

# With symbols that the notation has a use of its own for.
SOUNDS = ["a", "iː", "ɡ", "t͡ʃ", "tʲ", "ŋ̊", "˥˩", "ˈ"]
ODD = [
    "g",
    "C",
    "σ",
    "0",
    "1",
    ".",
    "_",
    ",",
    '"',
    "%",
    "/",
    "(",
    "{",
    "+",
    "*",
    " ",
    "→",
    ":",
    "∅",
]
TAGS = ["PL", "vn:inf", "GEN;SG", "not", "a b", "INTR(2)", "(x", "1,2", "%", "before", '"', "{"]
NAMES = [
    "",
    "harmony",
    "final devoicing",
    "x",
    "left to right",
    "a: b",
    "p→b",
    "1",
    "otherwise",
    "not so",
]
TABLE = replace(
    with_blanks(panphon().of([*SOUNDS, "e"]), ODD),
    archiphonemes={"A": ("a", "e"), "C₁": ("ɡ", "tʲ")},
)


def some(elements, most=2, least=0):
    return st.lists(elements, min_size=least, max_size=most).map(tuple)


symbol, tag = st.sampled_from([*SOUNDS, *ODD, "A", "C₁"]), st.sampled_from(TAGS)
form = some(st.sampled_from([*SOUNDS, *ODD, "A"]), 3).map("".join)
word = st.one_of(tag, form, st.text(max_size=4))
values = st.lists(st.sampled_from(["+hi", "-voi", "+nas"]), max_size=2, unique=True).map(tuple)
variables = some(st.builds(rules.Variable, st.sampled_from("αβ"), st.just("back"), st.booleans()))
described = st.builds(
    lambda major, values, without, marks: NaturalClass((*major, *values), None, without, marks),
    some(st.sampled_from(["+syl", "-syl"]), 1),
    values,
    some(symbol),
    st.sampled_from(["", "ʲ", "\u030a"]),
).filter(lambda among: among.values or among.marks)
listed = st.builds(
    lambda only: NaturalClass(only=only), some(st.one_of(symbol, st.just("#")), 3, 1)
)
union = st.builds(lambda among, other: replace(among, also=(other,)), listed, described)
all_but = st.builds(
    lambda edge, symbols: NaturalClass(without=edge + symbols), some(st.just("#"), 1), some(symbol)
)
natural = st.one_of(described, listed, union, all_but)
index = st.integers(0, 2)
sound = st.one_of(
    st.builds(rules.Sound, natural, st.just(()), index),
    st.builds(rules.Sound, st.one_of(described, st.just(ANY_SEGMENT)), variables, index),
)
simple = st.one_of(
    sound,
    st.builds(rules.Boundary, st.sampled_from(["+", ".", "Stem+", "+Stem"])),
    st.just(rules.Syllable()),
)
term = st.one_of(
    simple,
    st.builds(rules.Repeat, some(simple, 2, 1)),
    st.builds(lambda terms: rules.OneOf(((), terms)), some(simple, 2, 1)),
    st.builds(lambda one, other: rules.OneOf((one, other)), some(simple, 2, 2), some(simple, 2, 1)),
)
pattern = some(st.one_of(tag, st.sampled_from(["Stem", "#", "*"])), 2, 1)
condition = st.one_of(
    st.builds(
        rules.Tags,
        st.sampled_from(["in", "before", "after", "root after"]),
        some(pattern, 2, 1),
        st.booleans(),
    ),
    st.builds(rules.Marked, word, st.booleans()),
    st.builds(rules.Syllables, st.integers(0, 2), st.sampled_from([None, 2, 3])),
    st.builds(rules.NearVowel, st.sampled_from([1, 2]), natural),
)
environment = st.builds(
    rules.Environment, some(term), some(term), some(condition), st.none() | natural
)
evidence = st.none() | st.builds(
    rules.Evidence,
    st.integers(0, 99),
    st.integers(0, 99),
    st.sampled_from([0.0, 2.7]),
    st.booleans(),
    some(word),
    some(word, 30),
)
piece = st.one_of(
    st.builds(rules.Segment, symbol),
    st.builds(rules.Changed, index, values | st.just(("-ʲ",)), variables),
    st.builds(rules.Respectively, some(symbol, 2, 2)),
    st.just(rules.Echo()),
)
target = some(sound.filter(lambda found: found.among.only != ("#",)))


@st.composite
def case(draw, cyclic):
    """With whatever of its output and conditions makes sense."""
    drawn = rules.Case(draw(target), (), draw(environment), draw(evidence))
    conditions, bare = (
        drawn.environment.conditions,
        structs.replace(drawn.environment, conditions=()),
    )
    drawn = structs.replace(drawn, environment=bare)
    for more in [*conditions, *draw(some(piece, 3))]:
        if isinstance(more, rules.Condition):
            wider = structs.replace(
                drawn.environment, conditions=(*drawn.environment.conditions, more)
            )
            longer = structs.replace(drawn, environment=wider)
        else:
            longer = structs.replace(drawn, output=(*drawn.output, more))
        drawn = drawn if any(case_faults(longer, cyclic)) else longer
    return drawn


def rule(cyclic):
    ways = st.sampled_from(["at once", "left to right", "right to left"])
    sides = (st.sampled_from([None, "left", "right"]), st.booleans()) if cyclic else ()
    return st.builds(rules.Rule, some(case(cyclic), 2, 1), st.sampled_from(NAMES), ways, *sides)


def as_guess(drawn, roots, marks):
    return (Guess(drawn.target, drawn.environment, (Outcome(drawn.output, roots, marks),) * 2),)


def as_affix(drawn, forms, side, heard):
    chosen = structs.replace(
        drawn.environment, right=(), conditions=(*drawn.environment.conditions, rules.Marked("m"))
    )
    return Affix(
        (Exponent(forms[0], "right", chosen, drawn.evidence), Exponent(forms[1], side)),
        heard,
        len(heard),
    )


affix = st.builds(
    as_affix,
    case(True),
    some(form, 2, 2),
    st.sampled_from([None, "left", "right"]),
    st.dictionaries(form, st.integers(1, 9), max_size=2),
)
PLAIN = dict.fromkeys(TAGS, Affix((Exponent("a"),)))
PARTS = {
    "rules": some(rule(False)),
    "cyclic": some(rule(True)),
    "affixes": st.dictionaries(tag, affix, max_size=2).map(PLAIN.__or__),
    "roots": st.dictionaries(word, st.builds(Root, form, some(word)), max_size=4),
    "guesses": st.builds(as_guess, case(False), st.integers(1, 9), some(word)),
    "compounding": st.builds(Compounding, st.integers(0, 5), st.integers(0, 5), some(word)),
    "listed": st.dictionaries(
        word, st.builds(lambda t, a, b: {f"Stem-{t}": f"{a}-{b}"}, tag, form, form), max_size=3
    ),
    "order": st.dictionaries(tag, some(tag, 3, 1), max_size=3),
    "spelling": st.fixed_dictionaries(
        {"letters": st.dictionaries(word.filter(bool), word, min_size=1, max_size=3)}
    ),
    "origin": st.builds(Origin, word, st.integers(0, 9999)),
}


@pytest.mark.parametrize("part", PARTS)
@settings(max_examples=40, phases=[Phase.generate])
@given(data=st.data())
def test_reading_undoes_writing(part, data, tmp_path_factory):
    model = Model(replace(Grammar(TABLE, affixes=PLAIN), **{part: data.draw(PARTS[part])}))
    for name in ("grammar.txt", "grammar.json"):
        model.save(path := tmp_path_factory.getbasetemp() / name)
        assert Model.load(path) == model


@pytest.mark.parametrize("learner", ["paper", "extended"])
def test_a_learned_grammar_is_all_in_its_text(nouns, learner):
    model = underform.learn(nouns, learner)
    assert Model.from_text(model.text()) == model


def rules_of(text):
    return Model.from_text(f"rules\n{text}").grammar.rules


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("0 -> i / C __ C#", "∅ → i / C _ C #"),
        ("[-sonorant] -> [-Voice]/_#  % a comment", "[−son] → [−voi] / _ #"),
        ("a: -> a / _ g", "aː → a / _ ɡ"),
        ("[+high, - back] -> ʧ / _ C0 V₁", "[+hi −back] → t͡ʃ / _ C* V1"),
        ("\t  t → d / _ $", "t → d / _ ."),
    ],
)
def test_what_a_keyboard_has_will_do(typed, standard):
    assert rules_of(typed) == rules_of(f"  {standard}")


def test_a_rule_that_is_indented_by_accident_is_still_its_own():
    assert len(rules_of("  a → e\n    e → i")) == 2


def test_the_evidence_of_a_deleted_rule_does_not_pass_to_another():
    notes = "\n  (productive: hits {0}, scope {0}, threshold 1.0)"
    (rule,) = rules_of(" a → e" + notes.format(5) + notes.format(7))
    assert rule.cases[0].evidence.hits == 5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "rules\n  a → e / _ [+voise]",
            "line 2, column 15: there is no feature 'voise'. Perhaps you mean 'voi'",
        ),
        ("rules\n  a → e / C C", "line 2, column 14: this line stops short. Write it like"),
        ("rules\n  a → e / _ C _", "line 2, column 15: '_' cannot stand here"),
        ("rules\n\n  a → [αback] / V _", "line 3, column 3: α takes its value from nowhere"),
        ("rules\n  ∅ → V1 / V _", "no sound is numbered 1"),
        ("rules\n  {p, t} → {b, d, ɡ}", "needs one as long"),
        (
            "rules\n  a → e, in PLL\naffixes\n  PL -a",
            "column 13: there is no tag 'PLL'. Perhaps you mean 'PL'",
        ),
        ("rules\n  a → a a, repeatedly", "sure to stop"),
        ("rules\n  a → e, with suffixes", "Move this under `cyclic rules`"),
        ("rules\n  harmony:", "has no case"),
        ("rules\n  # devoicing\n", "a comment begins with %"),
        (
            "affixes\n  PL -lAr",
            "line 2, column 6: 'A' has no features. Declare it under `archiphonemes`",
        ),
        (
            "affixes\n  PL -a\n  PL -e / V _",
            "line 3, column 6: an earlier form of this affix fits everywhere",
        ),
        ("afixes\n  PL -a", "line 1, column 1: 'afixes' is no heading. Perhaps you mean 'affixes'"),
        ("roots\n  a /a/\n  a /b/", "line 3, column 3: a already has an entry"),
        ("roots\n  a /a", "line 2, column 5"),
        ("roots\n  a /a/ resists harmony", "there is no rule 'harmony'"),
        ('roots\n  "\\x" /a/', "line 2, column 3"),
        ("listed words\n  go Stem-PST w-en-t", "one morph a tag"),
        ("features\n  segment voi\n  b x", "line 3, column 5: 'x' is not a feature value"),
        ("", "there is no grammar here"),
        ("rules\n  a → e / " + "(" * 2000 + "a" + ")" * 2000 + " _", "line 2, column 3"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_has_a_place_and_a_remedy(text, message):
    with pytest.raises(UserError) as caught:
        Model.from_text(text, "g.txt")
    assert str(caught.value).startswith("g.txt, line")
    assert message in str(caught.value)


SAMPLE = """archiphonemes
  A = {a, e}
roots
  saat /saat/ marked front, resists harmony
affixes
  PL -lAr / C _, not before #
    (productive: hits 2, scope 2, threshold 2.0; as in a, b)
  PL -⟨root⟩
cyclic rules
  ∅ → ⟨copy⟩ V1 / V1 {C, #} _ + (C)*, nearest vowel V but a
rules
  harmony: left to right, on the tier V
    A → [αback] / [αback] _, base of 1 to 2 syllables
    {A, t} → {a, d} / σ _ not a
guesses
  2 roots: t → d / _ #, gets front
listed words
  ev Stem-PL ev-ler
"""


@settings(max_examples=300, phases=[Phase.generate])
@given(
    st.integers(0, len(SAMPLE)),
    st.integers(0, 3),
    st.sampled_from([*'∅→/_#+*(){}[]",-1αAV: \n', ""]),
)
def test_a_slip_of_the_hand_works_or_is_refused(at, removed, typed):
    with contextlib.suppress(UserError):
        model = Model.from_text(SAMPLE[:at] + typed + SAMPLE[at + removed :])
        answers = model.predict([("saat", "Stem-PL"), ("kat", "Stem-PL-PL")])
        assert all(any(row) for row in answers.select("prediction", "reason").rows())
        assert Model.from_text(model.text()) == model and str(model)
