import pytest

from underform.archiving.differences import difference


@pytest.mark.parametrize(
    ("suffix", "then", "now", "found"),
    [
        (".tsv", "a\tb\n1\t2\n", "a\tb\tc\n1\t2\t3\n", None),
        (".tsv", "a\tb\n1\t2\n", "a\tc\n1\t2\n", "the column 'b' is no longer made"),
        (".tsv", "a\tb\n1\t2\n", "a\tb\n", "1 rows in the archive, 0 now"),
        (".txt", "a\nb\n", "a\n", "from line 2"),
    ],
)
def test_another_release_may_add_columns_and_no_more(tmp_path, suffix, then, now, found):
    files = [tmp_path / f"{name}{suffix}" for name in ("then", "now")]
    for file, text in zip(files, (then, now), strict=True):
        file.write_text(text)
    assert difference(*files, same_code=False) == found
    assert difference(*files, same_code=True) == (found or "it is written differently")
