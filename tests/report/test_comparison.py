import polars as pl
import pytest

from underform.report.comparison import differences, interval, student_t
from underform.report.results import Dataset
from underform.sheets import write_tsv


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (4, 2.776), (29, 2.045), (9999, 1.960)])
def test_students_t_is_as_in_the_tables(freedom, t):
    assert student_t(freedom) == pytest.approx(t, abs=0.001)


def test_one_seed_gives_no_interval():
    assert interval([0.25]) == (0.25, None, None)


def test_differences_are_paired_by_seed(tmp_path):
    """The seeds differ far more than the models do, and the files list them in different orders."""
    scores = {"paper": {0: 0.2, 1: 0.5, 2: 0.8}, "extended": {2: 0.83, 1: 0.52, 0: 0.21}}
    rest = dict.fromkeys(
        ["size", "accuracy", "accuracy_lenient", "rules", "forms", "exceptions"], 1
    )
    for model, by_seed in scores.items():
        rows = [{"seed": seed, "accuracy_affixed": score} | rest for seed, score in by_seed.items()]
        write_tsv(pl.DataFrame(rows), tmp_path / model / "curve.tsv")
    dataset = Dataset("toy", {"experiment": {"models": list(scores), "baselines": []}}, tmp_path)
    assert differences(dataset).cells == [["1", "extended", "paper", "+2.0", "−0.5", "+4.5", "3"]]
