"""Most of the learner's numbers, pinned together by the grammar of one untidy invented language.

The others have tests of their own beside this one, which say what each is for.

After a change that is meant, and that benchmarks/unimorph.py bears out, write it again with
`python -m tests.learning.inflection.test_costs`, and read the difference.
"""

from pathlib import Path
from random import Random

from underform import Model
from underform.grammar.grammar import Grammar
from underform.learning.inflection.costs import PRICES
from underform.learning.inflection.fitting import fit
from underform.learning.inflection.framing import Triple
from underform.learning.inflection.learner import learn_inflection
from underform.phonology.features import Features

EXPECTED = Path(__file__).with_name("untidy.txt")
CASES = {"NOM": "", "ACC": "", "GEN": "n", "LOC": "DA", "ABL": "DAn", "INS": "AmAk"}
PERSONS = {"1": "m", "2": "s", "3": ""}


def joined(stem, suffixes):
    """Harmony with exceptions, voicing agreement, a buffer vowel and voicing between vowels."""
    is_back, word = any(vowel in "aou" for vowel in stem) and stem[0] != "s", stem
    if stem[-1] in "kp" and suffixes[:1] in ("A", "n"):
        word = stem[:-1] + {"k": "g", "p": "b"}[stem[-1]]
    for letter in "i" * (suffixes == "n" and stem[-1] not in "aeiouö") + suffixes:
        sounds = {"A": "a" if is_back else "e", "D": "t" if word[-1] in "ptks" else "d"}
        word += sounds.get(letter, letter)
    return word


def noun(draw, root):
    case, number = draw.choice([*CASES]), draw.choice(["SG", "PL"])
    stem = root.replace("o", "uo") if number == "PL" and root[-1] == "r" else root
    return root, joined(stem, "lAr" * (number == "PL") + CASES[case]), ("N", case, number)


def verb(draw, root):
    person, tense = draw.choice([*PERSONS]), draw.choice(["PRS", "PST", "FUT"])
    lemma = root + draw.choice(["ir", "ir", "ur"])
    strong = root[:3] + "é" + root[4:] if root[0] in "ptk" else root
    stems = {"PRS": lemma[:-1], "PST": f"ho{strong}iz", "FUT": f"{lemma}véz"}
    form, features = stems[tense] + PERSONS[person], ("V", tense, person)
    if root[0] == "b":
        return f"an{lemma}", f"{form} an" if tense == "PRS" else f"an{form}", features
    if root[0] == "m":
        return f"{lemma} se", f"{form} se", features
    return lemma, form, features


def untidy_words(count=90):
    """A lexeme is heard up to four times, and one word in twenty has another's features."""
    draw = Random(0)
    for _ in range(count):
        vowels = draw.choice(["aou", "eiö"])
        letters = ["ptkbsml", vowels, "tkdrnl", vowels, "ppkktsrnm" + vowels[0]]
        inflect, root = draw.choice([noun, noun, verb]), "".join(map(draw.choice, letters))
        for _ in range(draw.choice([1, 1, 2, 4])):
            lemma, form, features = inflect(draw, root)
            features = noun(draw, lemma)[2] if draw.random() < 0.05 else features
            yield Triple(lemma, form, tuple(sorted(features)))


def untidy_grammar():
    """It ends with the sizes that it has at the prices of larger languages."""
    inflection, _ = learn_inflection([*untidy_words()])
    others = (fit([*untidy_words()], prices) for prices in PRICES)
    sizes = (f"% {len(g.affixes())} affixes, {len(g.weights())} weights\n" for g in others)
    return Model(Grammar(Features((), {}), inflection=inflection)).text() + "".join(sizes)


def test_the_grammar_of_an_untidy_language_is_the_one_that_was_read():
    assert untidy_grammar() == EXPECTED.read_text(encoding="utf-8")


if __name__ == "__main__":
    EXPECTED.write_text(untidy_grammar(), encoding="utf-8")
