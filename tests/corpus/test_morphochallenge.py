import polars as pl
import pytest

from underform.corpus.formats import read_corpus
from underform.errors import UserError
from underform.sheets import read_table


def test_capitals_stand_for_turkish_letters(counts):
    text = "30 IsIk\n7 CocuGu\n5 OlCUsU\n2 Sehir'de\n"
    assert counts("morphochallenge", text) == {"ısık": 30, "çocuğu": 7, "ölçüsü": 5, "şehir'de": 2}


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8", "utf-16"])
def test_finnish_is_latin_1_unless_it_was_saved_again(counts, encoding):
    assert counts("morphochallenge", "3 yö\r\n".encode(encoding), language="fi") == {"yö": 3}


def test_turkish_in_a_code_page_is_not_taken_for_latin_1(read):
    with pytest.raises(UserError, match="Save it as UTF-8"):
        read("morphochallenge", "3 kız\n".encode("cp1254"))


@pytest.mark.parametrize("line", ["ev 3", "-3 ev", "3", "3 iki söz"])
def test_a_bad_line_is_named(read, line):
    with pytest.raises(UserError, match=r"corpus\.txt, line 2: .* wordlist"):
        read("morphochallenge", f"1 su\n{line}\n")


def test_the_counts_are_the_authors(shared):
    path = shared / "corpora/morphochallenge/top50k.wordlist.tur"
    words = read_corpus({"format": "morphochallenge"}, [path]).words
    assert (words["frequency"] >= 25).sum() == 45_164
    author = read_table(shared / "corpora/published/morpho.txt", ["word", "freq"])
    both = author.join(words, "word", "left")
    assert both.select(pl.col("freq").cast(int).eq_missing(pl.col("frequency")).all()).item()
