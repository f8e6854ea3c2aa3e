"""Which accounts of an alternation are entertained, and which are believed."""

from itertools import product

import numpy as np

from underform.dataset.features import panphon
from underform.grammar.shorthand.harmony import Harmony
from underform.grammar.words import tagged_words
from underform.learning.extended.agreement import accounts
from underform.learning.extended.alternations import find_archiphonemes
from underform.learning.extended.harmony_search import HarmonySearch
from underform.learning.extended.marked_roots import mark_roots
from underform.learning.extended.tiers import Tiers
from underform.learning.extended.tokens import Tokens
from underform.learning.tolerance import Tolerance
from underform.phonology.classes import VOWELS
from underform.phonology.features import Features

VOWEL_TABLE = panphon().of("aeiɯouøy")
BACK = [f"{c}{v}l" for c, v in product("bdkst", "aɯou")]
FRONT = [f"{c}{v}l" for c, v in product("bdkst", "eiøy")]


def by_features(tally, listable=True):
    found = accounts(tally, VOWELS, "left", VOWEL_TABLE, listable)
    return [account for account in found if account.rule.features]


def suffixed(roots, suffix):
    return " ".join(f"{root}-{suffix}" for root in roots) + " "


def search(**words_of):
    words = tagged_words(**words_of)
    return HarmonySearch(Tokens(words), panphon().of(words.inventory), Tolerance())


def best_account(**words_of):
    found = search(**words_of)
    return found.best_account(found.correspondences.alternations()[0], known=[])


def test_a_segment_heard_once_is_a_member_only_while_the_words_are_few():
    assert by_features({"a": {"a": 3}, "e": {"e": 1}})[0].members == ("a", "e")
    many = {"a": {"a": 15}, "e": {"e": 15}, "o": {"o": 1}}
    assert by_features(many)[0].members == ("a", "e")


def test_three_high_vowels_foretell_the_fourth():
    tally = {"e": {"i": 4}, "a": {"ɯ": 4}, "o": {"u": 4}}
    assert by_features(tally)[0].members == ("i", "u", "y", "ɯ")


def test_features_that_a_list_often_overrules_are_no_account():
    tally = {"#": {"e": 2}, "a": {"a": 10}, "e": {"e": 10}}
    assert by_features(tally | {"i": {"a": 3}})
    assert not by_features(tally | {"i": {"a": 9}})


def test_nor_are_features_that_most_words_do_not_copy():
    tally = {"a": {"a": 2}, "e": {"e": 2}, "i": {"a": 10}}
    assert not any(account.rule.agree for account in by_features(tally, listable=False))


def test_one_more_word_does_not_overrule_features_that_are_sometimes_right():
    tally = {"a": {"a": 9}, "e": {"e": 9}}
    assert by_features(tally | {"i": {"e": 1, "a": 2}})[0].cases["i"] is None
    assert by_features(tally | {"i": {"e": 1, "a": 3}})[0].cases["i"] == "a"


def test_a_harmony_in_one_affix_alone_must_have_few_errors():
    def with_loans(loans):
        return suffixed(BACK[loans:], "lar") + suffixed([*FRONT, *BACK[:loans]], "ler")

    assert best_account(pl=with_loans(2))
    assert not best_account(pl=with_loans(4))


def test_one_in_three_affixes_may_have_more():
    back, front = BACK[4:], [*FRONT, *BACK[:4]]
    words_of = {
        tag: suffixed(back[third::3], f"la{tag}") + suffixed(front[third::3], f"le{tag}")
        for third, tag in enumerate("rnm")
    }
    assert best_account(**words_of).errors == 4


def test_harmony_comes_from_the_root_though_the_next_affix_foretells_it_without_fail():
    words = suffixed(BACK[2:], "lar-ɯn") + suffixed([*FRONT, *BACK[:2]], "ler-in")
    assert best_account(**{"pl-gen": words}).rule.side == "left"


def test_a_list_of_adjacent_consonants_is_left_to_the_rules_at_the_juncture():
    roots = {end: [f"{c}a{end}" for c in "bdɡnz"] for end in "pfrmkslŋ"}
    words = (suffixed(roots[end], "ta" if end in "pfrm" else "sa") for end in roots)
    assert not best_account(loc="".join(words))


def test_a_root_counts_once_however_many_affixes_it_is_heard_with():
    found = search(pl="saat-ler dal-lar ev-ler", dat="saat-e", loc="saat-te", abl="saat-ten")
    vowels = np.flatnonzero(found.tokens.strings.symbols.mask("ae")[found.tokens.heard])
    assert len(found.correspondences.sample(vowels, most=500)) == 3


def test_an_affix_with_the_vowels_of_two_archiphonemes_needs_no_third():
    plural = suffixed(BACK, "lar") + suffixed(FRONT, "ler")
    high = dict(zip("aɯoueiøy", "ɯɯuuiiyy", strict=True))
    accusative = " ".join(f"{root}-{high[root[1]]}" for root in BACK + FRONT)
    aorist = "jap-ar sor-ar sev-er kes-er ɡel-ir bil-ir al-ɯr kal-ɯr"
    found = search(pl=plural, acc=accusative, aor=aorist)
    known, _ = find_archiphonemes(found.tokens, found.features, Tolerance())
    assert found.explained(found.correspondences.alternations()[-1], known)


def tiers_for(words):
    """Those worth trying for the one vowel that each word's suffix is."""
    tokens = Tokens(tagged_words(dat=words))
    tiers = Tiers(panphon().of(tokens.words.inventory))
    codes, heard = np.unique(tokens.heard, return_inverse=True)
    windows = tiers.windows(tokens.strings, tokens.positions, "left")
    return tiers.telling(windows, heard, tokens.strings.symbols.decode(codes))


def test_a_vowel_may_be_transparent_to_the_second_feature_of_a_harmony_alone():
    endings = {"al": "a", "ol": "a", "ul": "a", "ala": "a"}
    endings |= {"el": "e", "eli": "e", "øl": "ø", "øli": "ø"}
    words = " ".join(f"{c}{end}-{endings[end]}" for c, end in product("bdkst", endings))
    assert any(tier.without == ("i",) for tier in tiers_for(words))


def test_a_vowel_that_a_few_words_have_by_mistake_can_still_be_transparent():
    endings = {"al": "a", "ali": "a", "oli": "a", "el": "e", "eli": "e", "øl": "e"}
    words = " ".join(f"{c}{end}-{endings[end]}" for c, end in product("bdkst", endings))
    assert any(tier.without == ("i",) for tier in tiers_for(words + " mel-i nel-i"))


def marked(features, harmonic, **words_of):
    words = tagged_words(**words_of)
    shapes = words.morphs.copy()
    shapes[:, 1] = words.forms.add("A")
    table = features.with_archiphonemes({"A": ("a", "e")})
    return mark_roots(Harmony(("A",), VOWELS, "left", harmonic), words, shapes, table).exceptions


def test_where_odd_words_are_not_borne_out_it_takes_two_to_mark_a_root():
    table = panphon().of("aeɯoubdkstlh")
    slips, right = suffixed(BACK[:12], "e"), suffixed(BACK[:12], "a")
    assert [*marked(table, ("back",), dat="hal-e")] == ["hal"]
    assert [*marked(table, ("back",), dat=f"{slips} hal-e sah-e", loc=f"{right} sah-e")] == ["sah"]


def test_a_marked_root_keeps_the_spreading_features_that_it_can():
    """By all the features, o is nearer to e than to y. But rol is still to round what follows."""
    rows = {"a": "++---", "e": "+----", "o": "+++--", "y": "+-+++", "r": "-0000", "l": "-0000"}
    table = Features(("syl", "back", "round", "hi", "tense"), rows)
    assert marked(table, ("back", "round"), dat="rol-e yl-e al-a") == {"rol": "y"}
