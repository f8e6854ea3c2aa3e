"""Tone and metathesis in word tables: the grammar found is the one that wrote the words."""

import re
import unicodedata

import pytest

from underform import Model
from underform.answering.description import statements
from underform.grammar.derivation import derive

from .invented import BACK, Language, ordered, spread

HIGH = "\u0301"


def in_tones(change):
    """`change` rewrites a word's string of H and L."""

    def apply(word):
        vowels = re.compile(f"([aiu])({HIGH}?)")
        word = unicodedata.normalize("NFD", word)
        tones = iter(change("".join("H" if high else "L" for _, high in vowels.findall(word))))
        word = vowels.sub(lambda vowel: vowel[1] + HIGH * (next(tones) == "H"), word)
        return unicodedata.normalize("NFC", word)

    return apply


def tonal_words(change, count):
    """A root has at most one high tone, and is cited as it is heard alone."""
    language, words = Language("aiuaiuá", ("ca", "cicu", "cacú", "cu"), in_tones(change)), {}
    for root, morphs, analysis in language.words(1, 4 * count):
        if root.count("á") < 2 and len(root) > 3:
            words.setdefault(language.phonology(root), (root, []))
            if words[cited := language.phonology(root)][0] == root:
                words[cited][1].append((cited, morphs, analysis))
    return [word for _, paradigm in words.values() for word in paradigm][:count]


def rules_of(grammar):
    return [line for rule in statements(grammar) for line, _ in rule.cases]


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        (lambda tones: tones.replace("HL", "HH"), "V → [+hitone] / V[+hitone] C* _"),
        (lambda tones: re.sub("H.*", lambda m: "H" * len(m[0]), tones), "C* _, left to right"),
        (lambda tones: "L" + tones[:-1], "V → [αhitone] / V[αhitone] C* _"),
    ],
    ids=["doubling", "spread", "shift"],
)
def test_a_tone_that_moves_is_one_morphs_and_a_rule_moves_it(learn, change, rule):
    words = tonal_words(change, 400)
    model = learn("extended", words[::2] + words[1::4])
    found = rules_of(model.grammar)
    assert rule in found[0] and len(found) <= 2, found
    assert [HIGH in unicodedata.normalize("NFD", model[f"t{n}"]) for n in (0, 1, 3)] == [False] * 3
    assert not model.grammar.cyclic
    assert model.accuracy(words[3::4]) >= 0.95
    reread = Model.from_text(Model(model.grammar).text()).grammar
    assert derive(reread, model.words).matches(model.words).all()


def test_a_new_root_gets_back_the_tone_that_doubling_hides(learn):
    model = learn("extended", tonal_words(lambda tones: tones.replace("HL", "HH"), 300))
    assert model.says("zázá", "t0") == "zázá" + model["t0"]


def test_metathesis_across_a_juncture_is_one_rule_beside_harmony(learn):
    """As in Sidamo, where ɡud-nonni is ɡundonni."""
    phonology = ordered((r"([ptkbdɡsz])-n", r"n-\1"), spread(BACK, "aeiɯouøy"))
    words = Language("aeiɯouøy", ("nAc", "nH", "lA", "Ar"), phonology).words(1, 900)
    model = learn("extended", words[:400])
    harmony, metathesis = (rule.name for rule in model.grammar.rules)
    assert (harmony, metathesis, model.grammar.cyclic) == ("vowel harmony", "metathesis", ())
    assert (model["t1"], model.accuracy(words[400:])) == ("nH", 1)


def test_metathesis_in_the_stem(learn):
    """The last vowel of ukar and its r change places before a vowel: ukra-an."""
    phonology = ordered((r"([aiu].)([aiu])r-(?=[aiu])", r"\1r\2-"))
    words = Language("aiu", ("an", "ku", "is"), phonology, "ptkmr").words(1, 900)
    words = [word for word in words if not re.search("[aiu].[aiu]r[aiu]", word[0])]
    model = learn("extended", words[:500])
    assert [rule.name for rule in model.grammar.rules] == ["metathesis"], rules_of(model.grammar)
    assert model.accuracy(words[500:]) == 1
