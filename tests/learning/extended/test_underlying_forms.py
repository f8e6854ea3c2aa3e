"""Which form of an affix or a root is taken to be underlying."""

from underform.dataset.features import panphon
from underform.grammar.words import tagged_words
from underform.learning.extended.affix_forms import find_origins
from underform.learning.extended.endings import endings_of
from underform.learning.extended.infixes import PIVOTS, Infix, readings
from underform.learning.extended.neutralisation import find_neutralisation
from underform.learning.extended.stress import without_stress
from underform.learning.extended.tokens import Allomorph
from underform.learning.tolerance import Tolerance

TABLE = panphon().of("aeiouɯjdkɰlmnrst")


def allomorph(form, count, after="lmn", final=0, before_vowel=0):
    return Allomorph("x", "right", tuple(form), count, frozenset(after), final, before_vowel, 0, 0)


def underlying(*allomorphs):
    origins = find_origins({each.segments: [each] for each in allomorphs}, TABLE)
    return {origin.underlying for origin in origins.values()}


def test_one_slip_at_the_end_of_a_word_does_not_make_a_shape_a_form_of_its_own():
    softened = allomorph("diɰ", 40, final=1, before_vowel=39)
    assert underlying(allomorph("dik", 10, final=10), softened) == {"dik"}


def test_of_two_shapes_that_never_end_a_word_the_one_before_vowels_is_derived():
    assert underlying(allomorph("dik", 10), allomorph("diɰ", 40, before_vowel=40)) == {"dik"}


def test_three_consonants_are_more_varied_bases_than_five_vowels():
    after_vowels = allomorph("ja", 9, after="aeiou", final=9)
    assert underlying(allomorph("a", 5, final=5), after_vowels) == {"a"}


def neutralisation(**words_of):
    words = tagged_words(**words_of)
    features = panphon().of(words.inventory)
    return find_neutralisation(endings_of(words, features)[0], features, Tolerance())


def alternating(cited, heard, suffix, roots=12):
    stems = [onset + vowel for onset in "lmnr" for vowel in "aiu"][:roots]
    return " ".join(f"{stem}{cited}:{stem}{heard}-{suffix}" for stem in stems)


def test_voicing_before_a_consonant_is_assimilation_and_shows_nothing_underlying():
    assert neutralisation(gen=alternating("k", "ɡ", "a"))
    assert not neutralisation(loc=alternating("k", "ɡ", "da"))


def test_a_change_of_many_features_is_no_neutralisation():
    assert not neutralisation(gen=alternating("k", "b", "a"))


def test_an_unusual_neutralisation_needs_more_roots_than_a_common_one():
    assert neutralisation(gen=alternating("k", "ɡ", "a", roots=2))
    assert neutralisation(gen=alternating("p", "f", "a"))
    assert not neutralisation(gen=alternating("p", "f", "a", roots=2))


def test_an_infix_may_have_two_syllables():
    """As the Ulwa possessive has."""
    assert readings("sulu", "sukinalu", "left")[Infix(PIVOTS[2], tuple("kina"))] == "sulu"


def test_stress_may_fall_in_either_of_two_places():
    """As in Latin, where that depends on the weight of the penult."""
    penult = "amík-us marít-us koróːn-a fortúːn-a natúːr-a senáːt-us arén-a teatrál-is"
    antepenult = "dómin-us ánim-a féːmin-a pópul-us fáːbul-a númer-us ókul-us familiárik-us"
    assert [*without_stress(tagged_words(nom=f"{penult} {antepenult}"), Tolerance())]
