import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import underform
from underform import Model, UserError
from underform.grammar.grammar import Grammar
from underform.grammar.inflection import parts
from underform.grammar.inflection.constraints import MEANINGS
from underform.grammar.inflection_length import inflection_bits
from underform.phonology.classes import NaturalClass
from underform.phonology.features import Features
from underform.phonology.rules import Case, Environment, Rule, Segment, Sound

pytest_plugins = ["tests.invented"]

BY_HAND = """
inflection
  features N, PL, SG, FEM
  vowels a, e, i, o, u
suffixes
  none
    +5 always
  -en  (for PL)
    +8 if PL, FEM
  -e  (for PL)
    +6.5 if PL
stem changes
  stays
    +3 always
  a → ä
    +6 if suffix=e
listed forms
  Mann  PL;N = Männer
"""


def test_a_grammar_written_by_hand_predicts_and_explains():
    model = Model.from_text(BY_HAND)
    asked = [("Bahn", "N;FEM;PL"), ("Bach", "N;PL"), ("Bach", "N;SG"), ("Mann", "N;PL")]
    assert model.predict(asked)["prediction"].to_list() == ["Bahnen", "Bäche", "Bach", "Männer"]
    explained = str(model.explain("Bahn", "N;FEM;PL"))
    assert "-en (0.79)  +8.0 if PL, FEM" in explained
    assert "not -e (0.18)  +6.5 if PL" in explained


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("suffix=e", "sufix=e", "line 16, column 11: nothing is known as sufix"),
        ("a → ä", "vanishes", "line 15.*a letter stays, drops"),
        ("  -e ", "  -en ", "line 10.*stands twice"),
        ("  -e ", "  e ", "line 10.*Write it like: -mos"),
        ("  none", "  slot 0\n  none", "line 6.*write a slot like: slot 2"),
        ("listed forms", "constraints\n  -1 hiatus\nlisted forms", "line 18.*are unheard-pair"),
        ("listed forms", "constraints\n  +1 new-pattern\nlisted forms", "line 18.*−20 to 0"),
        ("listed forms", "sequences heard\n  en\nlisted forms", "line 18.*three letters"),
        ("listed forms", "junctures\n  -1 if PL\nlisted forms", "line 18.*such as juncture="),
        ("listed forms", "syncretism\n  -1 if PL\nlisted forms", "line 18.*such as differs="),
        ("listed forms", "syncretism\n  +99 always\nlisted forms", "line 18.*at most 20"),
        ("+5 ", "+5000 ", "line 7.*at most 1000"),
        ("  none\n", "", "line 6.*a weight stands below its option"),
    ],
)
def test_a_mistake_gets_its_line_and_a_remedy(old, new, message):
    with pytest.raises(UserError, match=message):
        Model.from_text(BY_HAND.replace(old, new))


def test_weights_that_share_a_line_each_count():
    shared = Model.from_text(BY_HAND.replace("+8 if PL, FEM", "+4 each if PL or FEM"))
    assert "-en (0.79)  +4.0 if PL; +4.0 if FEM" in str(shared.explain("Bahn", "N;FEM;PL"))
    assert "+4.0  each if PL or FEM" in shared.text()


@pytest.mark.parametrize(
    "section",
    [
        "classes\n  class N\n    N;PL = ~-e (1)",
        "sequences heard\n  che",
        "constraints\n  −1 new-pattern",
        "junctures\n  −1 if juncture=~e+e",
        "syncretism\n  −1 if differs=PL",
        "rules\n  e → ∅ / e + _",
        "lexemes\n  Ball = -e",
    ],
)
def test_all_that_predictions_use_costs_bits(section):
    def bits(text):
        return inflection_bits(Model.from_text(text).grammar.inflection)

    assert bits(f"{BY_HAND}{section}\n") > bits(BY_HAND)


def test_a_learned_grammar_is_its_text_and_its_json(triples, tmp_path):
    model = underform.learn(triples, format="unimorph")
    for name in ("grammar.txt", "model.json"):
        model.save(tmp_path / name)
        assert Model.load(tmp_path / name).grammar.inflection == model.grammar.inflection


text = st.text(' ab-=%"(),;1→◌ा́\\', min_size=1, max_size=4) | st.sampled_from(
    ["none", "if", "for", "or"]
)
names = st.lists(text, max_size=3, unique=True).map(tuple)
weights = st.builds(
    parts.Weight,
    st.lists(
        st.tuples(st.sampled_from(["feature=", "ending="]), text).map("".join), max_size=2
    ).map(tuple),
    st.integers(-999, 999).map(lambda n: n / 100),
    st.integers(0, 9),
    st.integers(0, 9),
)


def weights_on(kind, fewest):
    conditions = st.lists(text.map(kind.__add__), min_size=fewest, max_size=1).map(tuple)
    return st.lists(st.builds(parts.Weight, conditions, st.just(-0.5)), max_size=6).map(tuple)


def options(name, **fields):
    option = st.builds(parts.Option, name, st.lists(weights, max_size=2).map(tuple), **fields)
    return st.lists(option, min_size=1, max_size=3, unique_by=lambda option: option.name).map(tuple)


letters = st.sampled_from([*'ag:σC1 -+"ा̪ʧ∅0'])
sounds = st.sets(letters, min_size=1, max_size=2).map(lambda some: Sound(NaturalClass.of(some)))
cases = st.builds(
    Case,
    st.tuples(sounds),
    st.tuples(letters.map(Segment)),
    st.builds(Environment, st.tuples(sounds)),
)
rules = st.builds(Rule, st.lists(cases, min_size=1, max_size=2).map(tuple))
affixes = options(text | st.just(""), expresses=names)
changes = options(st.tuples(st.sampled_from(["adds ", "a→", "=→"]), text).map("".join))


@settings(max_examples=30, deadline=None, derandomize=True)
@given(
    st.builds(
        parts.Inflection,
        features=names,
        particles=st.dictionaries(text, names.filter(bool), max_size=1),
        choices=st.fixed_dictionaries(
            {"suffix 1": affixes, "prefix 2 of verbs": affixes, "change": changes}
        ),
        harmony=st.sampled_from([(), ("aou", "äöy")]),
        constraints=st.dictionaries(st.sampled_from([*MEANINGS]), st.sampled_from([0.0, -1.5])),
        sequences=st.lists(st.text(' a#%",', min_size=3, max_size=3), max_size=3).map(tuple),
        junctures=weights_on("juncture=", 1),
        syncretism=weights_on("differs=", 0),
        rules=st.lists(rules, max_size=1).map(tuple),
        lexemes=st.dictionaries(text, names, max_size=3),
        listed=st.dictionaries(text, st.fixed_dictionaries({"N;PL": text}), max_size=2),
    )
)
def test_printing_and_reading_are_inverses(inflection):
    written = Model(Grammar(Features((), {}), inflection=inflection)).text()
    assert Model.from_text(written).grammar.inflection == inflection
