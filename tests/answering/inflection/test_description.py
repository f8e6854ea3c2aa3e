"""What `show` says of a grammar of triples."""

from random import Random

import pytest

from underform.answering.inflection.description import describe
from underform.learning.inflection.framing import Triple
from underform.learning.inflection.learner import learn_inflection


def declined(lemma, case, number):
    """Harmony, voicing before a vowel, a plural chosen by the ending, and ACC like NOM."""
    plural = ("zo" if lemma.endswith("m") else "lAr") * (number == "PL")
    suffixes = plural + {"NOM": "", "ACC": "", "DAT": "Ah", "LOC": "fAn"}[case]
    stem = lemma[:-1] + "g" if lemma[-1] + suffixes[:1] == "kA" else lemma
    last_vowel = "o" if plural == "zo" else lemma[-2]
    return stem + suffixes.replace("A", "a" if last_vowel in "aou" else "e")


@pytest.fixture(scope="module")
def shown():
    draw, triples = Random(0), []
    for _ in range(240):
        lemma = "".join(map(draw.choice, ["ptsb", "aeiu", "rlsd", "aeiu", "kmtp"]))
        case, number = draw.choice(["NOM", "ACC", "DAT", "LOC"]), draw.choice(["SG", "PL"])
        bundle = tuple(sorted(["N", case, number]))
        triples.append(Triple(lemma, declined(lemma, case, number), bundle))
    text = describe(learn_inflection(triples, calibrate=False)[0])
    return {part.split("\n")[0].split("  ")[0]: part for part in text.split("\n\n")}


def test_a_cell_shows_its_rival_patterns(shown):
    row = next(line for line in shown["Classes (~ is the root)"].split("\n") if "N;NOM;PL" in line)
    assert [word for word in row.split() if word[0] == "~"] == ["~-lAr", "~-zo"]


def test_syncretic_cells_are_equated(shown):
    assert "N;PL: ACC = NOM" in shown["Syncretic cells of N"]


def test_an_affix_stands_with_its_meaning(shown):
    row = next(line for line in shown["Suffixes of nominals"].split("\n") if "-fAn" in line)
    assert row.partition("if ")[2].startswith("LOC (")


def test_harmony_and_a_stem_change_read_as_rules(shown):
    harmony = shown["Rule harmony, left to right"]
    assert "A → e / {e, i} _, on the tier V" in harmony or "A → a / {a, o, u} _" in harmony
    assert "k → g / _ A" in shown["Stem changes"]


def test_a_guess_names_the_ending_that_chooses_a_plural(shown):
    row = next(
        line for line in shown["Guesses from a new lemma's shape"].split("\n") if "-zo" in line
    )
    assert "=m" in row
