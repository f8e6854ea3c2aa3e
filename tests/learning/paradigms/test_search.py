"""Each kind of move, from an analysis that it alone is asked to better."""

from underform.learning.ordering.proposals import Proposer
from underform.learning.paradigms.rivals import rivals
from underform.learning.paradigms.search import Search, solve
from underform.learning.tolerance import Tolerance

from .grids import affixes_of, grid_of, written

RUSSIAN = "xlep xleba, zup zuba, sat sada, trup trupa, kot kota, ras raza, les lesa"


def starting(words, affixes):
    grid = grid_of(words)
    search = Search(grid, Proposer(grid.derivations, Tolerance()))
    return search, search.without_rules(affixes_of(grid, affixes))


def roots(search, solution):
    return " ".join(map(search.grid.unpack, solution.hypothesis.fit.roots))


def test_an_alternation_is_inverted_in_all_roots():
    search, start = starting(RUSSIAN, "- -a")
    assert roots(search, start) == "xlep zup sat trup kot ras les"
    assert roots(search, next(search.inverted_roots(start))) == "xleb zub sad trup kot raz les"


def test_each_root_is_given_all_its_vowels():
    search, start = starting("pátək pətíka, kólət kəlúta, mísəl məsála, túnəm tənóma", "- -a")
    assert roots(search, next(search.fullest_roots(start))) == "patik kolut misal tunom"


def test_known_processes_alone_settle_the_affixes():
    search, start = starting(RUSSIAN, "- o-a")
    assert written(search.grid, search.by_known_processes([start]).affixes) == "- -a"


def test_the_rival_that_one_rule_would_complete_comes_first():
    search, start = starting("kat kata, mol mola, pun puna, sil sila, rem rema, tas tasa", "- -a")
    found = rivals(start, search.rough, search.proposer, set())
    hopes = [rival.bits - search.proposer.most_to_gain(rival.hypothesis) for rival in found]
    assert hopes == sorted(hopes)
    assert [rival.bits for rival in found] != sorted(rival.bits for rival in found)


def test_an_affix_is_tried_with_another_tone():
    search, start = starting("kat katá, mol molá, pun puná", "- -á")
    found = rivals(start, search.rough, search.proposer, set())
    assert "- -a" in [written(search.grid, rival.affixes) for rival in found]


def test_other_analyses_are_tried_even_where_nothing_is_left_to_explain():
    search, start = starting("kat kata, mol mola, pun puna", "- -a")
    assert len([*search.moves(start)]) > 1


def test_longer_words_get_fewer_steps():
    short, long = (grid_of(word).budget.left for word in ("katala", "katalakatala"))
    assert short == 2 * long


def test_a_search_ends_soon_after_its_steps_are_spent():
    def spent(steps):
        grid = grid_of("kat mila, pon tusa, lem kora, sup nida, tal beka, mok rusa")
        grid.budget.left = steps
        solve(grid, 2, Tolerance())
        return steps - grid.budget.left

    assert 2 * spent(100_000) < spent(2_000_000) < 3_000_000
