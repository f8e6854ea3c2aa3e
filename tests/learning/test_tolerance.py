import pytest

from underform.errors import UserError
from underform.learning.tolerance import Tolerance


@pytest.mark.parametrize(
    ("n", "exceptions", "borne"),
    [(1, 0, True), (3, 1, True), (8, 3, True), (8, 4, False), (13, 5, True), (32, 7, True)],
)
def test_the_papers_worked_examples(n, exceptions, borne):
    assert Tolerance().bears(n, exceptions) is borne


def test_a_productive_rule_needs_a_majority_and_three_cases_unless_it_is_perfect():
    productive = Tolerance().productive
    assert productive(1, 1) and productive(5, 3) and productive(100, 79)
    assert not (productive(3, 2) or productive(6, 3) or productive(100, 78))


@pytest.mark.parametrize(
    ("formula", "at_100"),
    [("N / ln(n)", 21.71), ("2 n/ln n", 43.43), ("sqrt n", 10), ("0.1*n", 10), (3, 3), ("0", 0)],
)
def test_other_thresholds(formula, at_100):
    assert Tolerance.parse(formula).threshold(100) == pytest.approx(at_100, abs=0.01)


@pytest.mark.parametrize("formula", ["", "n**2", "-1", "__import__('os')"])
def test_a_formula_is_never_run(formula):
    with pytest.raises(UserError, match="Write it like"):
        Tolerance.parse(formula)
