"""What does and does not count as harmony, and as one sound in several forms."""

from itertools import product
from random import Random

from underform.grammar.inflection.letters import Shapes
from underform.learning.inflection.archiphonemes import find_archiphonemes
from underform.learning.inflection.harmony import Suffixed, find_harmony

VOWELS = "aeiouöü"
SHAPES = Shapes(VOWELS)


def stems(vowels, count, finals="lmnr"):
    return ["".join(letters) for letters in product("bdgkpstvz", finals, vowels)][:count]


def words(suffixes, stems, cell="PL"):
    """A stem is written with its vowel in the middle."""
    return [Suffixed(first + vowel + last, suffixes, (cell,)) for first, last, vowel in stems]


def test_vowels_that_mix_freely_have_no_harmony():
    draw = Random(0)
    mixed = [
        Suffixed("".join(draw.choices(VOWELS, k=3)), draw.choice(VOWELS), ()) for _ in range(99)
    ]
    assert find_harmony(mixed, SHAPES) == ()


def test_a_rare_vowel_that_keeps_to_itself_does_not_hide_harmony():
    regular = [*words("lar", stems("aou", 30)), *words("ler", stems("ei", 30))]
    exceptions = [*words("ler", stems("aou", 3)), *words("lar", stems("ei", 3))]
    assert find_harmony([*regular, *exceptions, Suffixed("süp", "üm", ())], SHAPES) == ("aou", "ei")


def test_an_archiphoneme_may_have_a_few_exceptions_but_not_many():
    regular = [*words("lar", stems("aou", 30)), *words("ler", stems("ei", 30))]
    loans = words("ler", stems("aou", 20, finals="tk"))
    assert find_archiphonemes(regular + loans[:5], SHAPES) == {"A": "ae"}
    assert find_archiphonemes(regular + loans, SHAPES) == {}


def test_vowels_that_stand_for_different_features_are_not_one():
    heard = [*words("lar", stems("aou", 30), "PL"), *words("ler", stems("ei", 30), "AGT")]
    assert find_archiphonemes(heard, SHAPES) == {}


def test_triggers_that_are_each_heard_once_explain_nothing():
    plurals = [*words("lar", stems("aou", 3)), *words("ler", stems("eiö", 3))]
    assert find_archiphonemes(plurals, SHAPES) == {}


def test_two_stems_that_end_alike_make_no_archiphoneme():
    """Irish has -fí in one cell and -fá in another, and the -fá stems all had o by chance."""
    conditionals = [*words("fi", stems("ae", 70)), *words("fu", stems("o", 2))]
    assert find_archiphonemes(conditionals, SHAPES) == {}


def test_a_vowel_that_obeys_harmony_joins_its_counterpart_on_less_evidence():
    """Hungarian e is the front form of both a and o, though only one suffix shows the o."""
    back, front, shapes = stems("aou", 12), stems("ei", 12), Shapes(VOWELS, None, ("aou", "ei"))
    heard = [*words("nak", back, "DAT"), *words("nek", front, "DAT")]
    heard += [*words("hoz", back, "ALL"), *words("hez", front, "ALL"), *words("hez", front, "PL")]
    assert find_archiphonemes(heard, shapes) == {"A": "aeo"}


def voicing(count, *rests):
    voiced, voiceless = stems("a", count), stems("a", count, finals="ptks")
    pairs = ((words("d" + rest, voiced), words("t" + rest, voiceless)) for rest in rests)
    return [word for pair in pairs for side in pair for word in side]


def test_consonants_must_alternate_in_two_suffixes():
    assert find_archiphonemes(voicing(12, "a"), SHAPES) == {}
    assert find_archiphonemes(voicing(12, "a", "an"), SHAPES) == {"D": "dt"}


def test_consonants_that_begin_few_of_many_words_are_the_ends_of_stems():
    others = [Suffixed(f"k{number}a", "m", ("1",)) for number in range(2000)]
    assert find_archiphonemes(voicing(6, "a", "an"), SHAPES) == {"D": "dt"}
    assert find_archiphonemes(voicing(6, "a", "an") + others, SHAPES) == {}
