import pytest

from underform.errors import UserError
from underform.sheets import counts, read_table


def read(sheet, cells):
    path = sheet("word|n", *(f"a|{cell}" for cell in cells))
    return counts(read_table(path, ["word", "n"]), "n", path).to_list()


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["12", "0", ""], [12, 0, 1]),
        (["12.5", "1e3", ".5"], [12.5, 1000, 0.5]),
        (["12,5", "3"], [12.5, 3]),
        (["1,234,567", "1,234", "5"], [1234567, 1234, 5]),
        (["1.234,5", "1.234", "5"], [1234.5, 1234, 5]),
        (["1 234", "1'234", "5"], [1234, 1234, 5]),
        (["0.125", "1.234", "5"], [0.125, 1.234, 5]),
    ],
)
def test_counts_are_read_in_any_locale(cells, numbers, sheet):
    assert read(sheet, cells) == numbers


@pytest.mark.parametrize("cell", ["-3", "nan", "inf", "1e999", "many", "1.2.3"])
def test_what_is_no_count_is_refused(cell, sheet):
    with pytest.raises(UserError, match=f"line 3: the n '{cell}' is not a number"):
        read(sheet, ["1", cell])


@pytest.mark.parametrize("cell", ["1.234", "1,234"])
def test_an_ambiguous_mark_is_not_guessed(cell, sheet):
    with pytest.raises(UserError, match=r"line 3: .* thousands or for decimals"):
        read(sheet, ["567", cell])
