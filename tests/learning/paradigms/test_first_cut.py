"""The affixes that the search starts from."""

from underform.learning.paradigms.first_cut import WithoutRules

from .grids import grid_of, written


def test_several_columns_give_a_segment_back_to_the_roots_in_one_step():
    """Most roots end in t, which assimilates. Moved one at a time, each column would keep it."""
    grid = grid_of(
        "palpota pal pale, sulpota sul sule, mippota mit mite, nappota nat nase, koppota kot kote"
    )
    assert written(grid, WithoutRules(grid, price=4).best_affixes(3)) == "-pota - -e"
