import openpyxl
import pytest

from underform.archiving.columns import Columns, withheld_checksum
from underform.dataset.features import read_features
from underform.dataset.table import COLUMNS, read_analysed


def columns(corpus="table", *asked, **experiment):
    return Columns({"corpus": {"format": corpus}, "experiment": experiment}, [*asked])


def test_of_a_test_file_only_the_words_travel_and_they_read_the_same(tmp_path):
    book = openpyxl.Workbook()
    book.properties.creator = "Wrenna"
    for row in (
        ["Words from Wrenna"],
        ["Segmentation", "Gloss", "Said by"],
        ["xlep", "bread", "Wrenna"],
        ["xleb-a", "bread-GEN", "Wrenna"],
        ["ask Wrenna again"],
    ):
        book.active.append(row)
    book.save(tmp_path / "test.xlsx")
    travelling = columns().of_input(tmp_path / "test.xlsx", "test")
    assert b"Wrenna" not in travelling
    assert b"bread" not in travelling
    (tmp_path / "test.tsv").write_bytes(travelling)
    then, now = (read_analysed(tmp_path / f"test.{kind}")[COLUMNS] for kind in ("xlsx", "tsv"))
    assert now.rows() == then.head(2).rows()


def test_of_triples_only_the_three_columns_travel(sheet):
    file = sheet("ev|evler|N;PL|Wrenna", "el|eller|N;PL|Wrenna")
    assert columns("unimorph").of_input(file, "test") == b"ev\tevler\tN;PL\nel\teller\tN;PL\n"


def test_of_a_feature_table_only_the_features_travel(sheet):
    file = sheet("By Wrenna", "note|ipa|syl|back", "Wrenna's|a|+|+", "|e|+|-", "rare|t|-|0")
    travelling = columns().of_input(file, "features").decode()
    assert "Wrenna" not in travelling
    assert read_features(sheet(*travelling.splitlines(), name="again.tsv")) == read_features(file)


@pytest.mark.parametrize(("order", "travels"), [("frequency", False), ("age", True)])
def test_ages_travel_only_where_learning_goes_by_them(sheet, order, travels):
    words = sheet("word|segmentation|age_months", "ev|ev|18", name="words.tsv")
    assert (b"18" in columns(order=order).of_result(words)) == travels


@pytest.mark.parametrize(
    ("corpus", "role", "plain", "further", "name"),
    [
        ("table", "corpus", "segmentation|gloss|Freq", "|speaker", "speaker"),
        ("wordlist", "corpus", "word|count", "|speaker", "speaker"),
        ("unimorph", "corpus", "ev|evler|N;PL|12", "|Wrenna", "column_5"),
        ("text", "corrections", "word|drop", "|checked by", "checked by"),
    ],
)
def test_further_columns_of_an_open_corpus_stay_out_unless_they_are_asked_for(
    sheet, corpus, role, plain, further, name
):
    assert columns(corpus).of_source(sheet(plain), role) == sheet(plain).read_bytes()
    file = sheet(plain + further)
    assert further[1:].encode() not in (columns(corpus).of_source(file, role) or b"")
    assert columns(corpus, name).of_source(file, role) == file.read_bytes()


def test_an_open_table_keeps_its_rows_on_their_lines_or_stays_out(sheet):
    rows = ["By Wrenna", "speaker|segmentation|gloss", "Wrenna|ev|house", "", "Wrenna|el|hand"]
    copy = columns().of_source(sheet(*rows), "corpus")
    assert copy == b"segmentation\tanalysis\n\nev\thouse\n\nel\thand\n"
    assert columns().of_source(sheet(*rows, "Wrenna|at|horse|a cell too many"), "corpus") is None


def test_the_names_of_a_corpuss_files_are_no_part_of_dropped_words(sheet):
    def dropped(file):
        return sheet("word|reason|file|line", f"ev|rare|{file}|2", name="dropped.tsv")

    assert columns().of_result(dropped("Wrenna.tsv")) == b"word\treason\tline\nev\trare\t2\n"
    assert withheld_checksum(dropped("Wrenna.tsv")) == withheld_checksum(dropped("000001.tsv"))
