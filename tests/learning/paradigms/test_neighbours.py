"""The affixes and the roots that the search has to choose from."""

import pytest

from underform.grammar import cost
from underform.learning.paradigms.first_cut import WithoutRules
from underform.learning.paradigms.inversions import inversions
from underform.learning.paradigms.neighbours import neighbours

from .grids import affixes_of, grid_of, written


@pytest.mark.parametrize(
    ("words", "start", "wanted"),
    [
        # The second commonest allomorph.
        ("kat kata, mol mola, pun puna, sil silu, rem remu", "- -e", "- -u"),
        # An affix without its inner segment.
        ("kat katima katil, mol molima molil", "- -ima -il", "- -ma -il"),
        ("kat amikat likat, mol amimol limol", "- ami- li-", "- am- li-"),
        # The boundary moves in every column, though another segment is commoner there.
        ("kata katas, mola molas, puna punas, silo silos, remo remos", "- -s", "-o -os"),
        ("akat makat, amol mamol", "- m-", "a- ma-"),
        # The boundary of verbs moves, and that of nouns stays.
        ("kat kats - -, mol mols - -, - - puna punam, - - sila silam", "- -s - -m", "- -s -a -am"),
    ],
)
def test_affixes_that_are_one_step_away(words, start, wanted):
    grid = grid_of(words)
    affixes = affixes_of(grid, start)
    roots = [stems[0] for stems in grid.stems(affixes)]
    assert wanted in [written(grid, near) for near in neighbours(affixes, grid, roots)]


def candidates(words, affixes):
    grid = grid_of(words)
    return [*map(grid.unpack, grid.sample(affixes_of(grid, affixes)).roots)]


def test_a_segment_may_belong_to_both_the_root_and_the_affix():
    assert "floːs" in candidates("floːs floːris", "-s -is")


def test_what_alternates_with_nothing_may_be_a_stop():
    assert "lab" in candidates("la laβa, bol bola", "- -a")


def test_the_candidate_that_needs_fewest_changes_comes_first():
    assert candidates("xlep xleba xlebu", "- -a -u") == ["xleb", "xlep"]


def test_words_are_also_cut_without_their_accents():
    others = grid_of("káta katála").with_other_accents()
    assert ["kata", "katala"] in [[g.unpack(word) for _, word in g.paradigms[0]] for g in others]


def test_one_alternation_is_cheaper_than_two_with_as_many_changes():
    def bits(words):
        return WithoutRules(grid := grid_of(words), 4).bits(affixes_of(grid, "- -a"))

    assert bits("kap kaba, lop loba") < bits("kap kaba, lot loda")


def test_an_inversion_takes_every_site_in_a_root():
    sounds = grid_of("βaβ bab").sounds
    forms = [*map(sounds.pack, ["βaβ", "bab", "baβ"])]
    assert inversions(forms[:1], [forms], sounds) == [(forms[1],)]


def test_the_first_cut_is_made_both_for_many_rules_and_for_few():
    grid = grid_of("kat katu, mol molu, pun punu, sila silu, rema remu, tosa tosu, lipa lipu")
    cuts = [WithoutRules(grid, price).best_affixes(2) for price in cost.UNEXPLAINED]
    assert [written(grid, affixes) for affixes in cuts] == ["- -u", "-a -u"]
