import pytest

import underform
from underform import Model

NOUNS = ["xleb", "zub", "sad", "ɡod", "noʒ", "roɡ", "sup", "kot", "rak", "dom"]
DEVOICED = str.maketrans("bdʒɡ", "ptʃk")


def citation(noun):
    return noun[:-1] + noun[-1].translate(DEVOICED)


@pytest.fixture
def table(sheet):
    rows = [f"{citation(n)}|{citation(n)}|Stem" for n in NOUNS]
    return sheet(
        "root|segmentation|analysis", *rows, *(f"{citation(n)}|{n}-a|Stem-GEN" for n in NOUNS)
    )


def grammar(roots, rules=""):
    entries = "".join(f"  {citation(noun)} {entry}\n" for noun, entry in roots.items())
    return Model.from_text(f"roots\n{entries}affixes\n  GEN -a\nrules\n  {rules}")


DEVOICING = grammar({noun: f"/{noun}/" for noun in NOUNS}, "[−son] → [−voi] / _ #")
VOICING = grammar(
    {noun: f"/{citation(noun)}/" + " marked v" * (noun != citation(noun)) for noun in NOUNS},
    "[−son] → [+voi] / _ + V, marked v",
)
NOTHING = grammar({})


def test_the_textbooks_analysis_is_the_shortest(table):
    scores = underform.score([DEVOICING, VOICING, NOTHING], table)
    assert scores.select("words", "correct", "rules", "exceptions").rows() == [
        (20, 20, 1, 0),
        (20, 20, 0, 6),
        (20, 14, 0, 0),
    ]
    assert scores["bits"].is_sorted() and scores["bits"].is_unique().all()


def test_a_rule_that_does_nothing_costs_bits(table):
    idle = grammar({noun: f"/{noun}/" for noun in NOUNS}, "[−son] → [−voi] / _ #\n  w → v")
    plain, longer = underform.score([DEVOICING, idle], table)["bits"]
    assert plain < longer


def test_the_words_that_fail_or_differ(table):
    wrong = underform.score([DEVOICING, NOTHING], table, words="wrong")
    assert (len(wrong), wrong.row(0)) == (6, ("xlep", "Stem-GEN", "xleba", "xleba", "xlepa"))
    assert underform.score([NOTHING, NOTHING], table, words="differing").is_empty()


def test_a_table_is_read_in_ipa_or_in_the_grammars_spelling(sheet):
    letters = sheet("letter|ipa", "sh|ʃ", "a|a", "t|t", "s|s", name="letters.tsv")
    spelled = sheet("segmentation|analysis", "tash-at|Stem-PL", "shat-at|Stem-PL")
    in_ipa = sheet("segmentation|analysis", "taʃ-at|Stem-PL", "ʃat-at|Stem-PL", name="ipa.tsv")
    model = underform.learn(spelled, orthography=letters)
    assert [underform.score(model, table)["correct"][0] for table in (spelled, in_ipa)] == [2, 2]
