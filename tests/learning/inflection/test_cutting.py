"""Where stems end, and which endings, copies and morphs are believed."""

from itertools import product

import pytest

from underform.grammar.inflection.letters import Shapes
from underform.learning.inflection.alignment import find_stem
from underform.learning.inflection.analysis import analyse
from underform.learning.inflection.classes import class_endings
from underform.learning.inflection.cutting import Cut
from underform.learning.inflection.lattice import Lattice
from underform.learning.inflection.parting import parted
from underform.learning.inflection.reduplication import RESTORED, with_copies
from underform.learning.inflection.stem_ends import StemEnds
from underform.learning.inflection.stems import Stem, Uncut

SHAPES = Shapes("aeiou")
#: The first letter varies fastest.
ROOTS = ["".join(letters)[::-1] for letters in product("ln", "aiu", "mr", "aiu", "bdgkpt")]


def uncut(lemma, form, cell="PL"):
    return Uncut(lemma, form, (cell,), [find_stem(lemma, form, SHAPES)])


def analysed(*pairs):
    return analyse([uncut(*pair) for pair in pairs], "aeiou", bonus=1.6).words


@pytest.mark.parametrize(("old", "new", "stem"), [("a", "e", "cas"), ("p", "b", "casb")])
def test_a_new_last_vowel_begins_a_suffix_but_a_new_consonant_is_a_change(old, new, stem):
    """Italian casa has cas-e, and Turkish kitap has kitab-ı."""
    words = [
        Uncut(root + old, root + new, ("PL",), [Stem(0, 0, (*root,)), Stem(0, 0, (*root, new))])
        for root in ["cas", *ROOTS[:40]]
    ]
    ends = StemEnds(words, SHAPES)
    assert "".join(ends.ways[ends.choose(ends.chances())[0]].stem.letters) == stem


def test_what_is_added_after_the_first_letter_is_no_prefix():
    """The s is the stem's, though a prefix su- in its place would give the same words."""
    words = analysed(("sotor", "suotor"), ("solor", "suolor"))
    assert {(word.prefixes, word.changes[0]) for word in words} == {((), "adds u")}


def classes(*losses):
    """Each lemma comes with the ending that it loses."""
    stems = [(root + ending, Stem(0, 0, tuple(root))) for root, ending in losses]
    words = [(Uncut(lemma, "", ("V",), [stem]), Cut(stem, ())) for lemma, stem in stems]
    return {ending for _, ending in class_endings(words, SHAPES)}


def test_an_ending_of_several_syllables_may_name_a_class():
    assert classes(("lav", "arse"), ("pein", "arse")) == {"arse"}


def test_a_consonant_of_the_root_that_is_sometimes_respelled_makes_no_class():
    """Spanish cazar has cace, but its other cells keep the z."""
    regular = [(root, "ar") for root in ROOTS[:30]]
    respelled, kept = [(root, "zar") for root in ROOTS[:5]], [(f"{r}z", "ar") for r in ROOTS[:5]]
    assert classes(*regular, *respelled, *kept) == {"ar"}


def copies(forms):
    words = [uncut(root, form) for root, form in forms.items()]
    copied = with_copies(words, list(forms), SHAPES)
    return {word.form[: word.stems[0].offset].translate(RESTORED) for word in copied}


def test_a_few_prefixes_that_happen_to_look_like_their_roots_are_no_copies():
    roots = ROOTS[:60]
    forms = {root: "ze" + root for root in roots} | {root: root[:2] + root for root in roots[:5]}
    assert not any("⟨" in prefix for prefix in copies(forms))


def test_the_longer_copy_wins_though_the_shorter_fits_a_word_more():
    forms = {root: root[:2] + root for root in ROOTS[:9]} | {"sebe": "sosebe"}
    assert "⟨CV…⟩" in copies(forms)


def test_a_morph_is_not_parted_unless_most_of_its_words_have_the_first_pieces_meaning():
    """Latin -is is genitive, and -ist- and -iss- are no genitives for starting like it."""
    heard = [("is", "GEN"), ("ist", "GEN"), ("ist", "PRF"), ("iss", "GEN"), ("iss", "PRF")]
    heard += [("", "NOM")] * 9
    cuts = [(morph,) for morph, _ in heard]
    assert parted(cuts, [(cell,) for _, cell in heard], {}) == cuts


def test_only_a_whole_tail_is_tried_as_a_very_long_morph():
    lengths = {len(morph) for morph in Lattice(["abcdefghijklmnopqrst"]).morphs if morph[0] == "a"}
    assert lengths == {*range(1, 12), 20}


def test_a_class_ending_is_lost_or_kept_but_never_changed():
    """Italian cantate lines up with cantare, but its t is a suffix and no changed r."""
    verbs = ["parl", "cant", "torn", "mir", "lav", "ball"]
    heard = [(f"{verb}are", f"{verb}o", "1") for verb in verbs]
    heard += [(f"{verb}are", f"{verb}ate", "2") for verb in verbs]
    assert {change for word in analysed(*heard) for change in word.changes} == {"stays"}
