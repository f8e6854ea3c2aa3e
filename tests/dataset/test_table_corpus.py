import pytest

from underform.dataset.table import read_words
from underform.dataset.table_corpus import read_tables
from underform.sheets import write_tsv


def test_a_folder_of_tables_is_one_corpus_in_the_languages_lower_case(sheet, tmp_path):
    sheet("segmentation|analysis|speaker", "IŞIK|light|A", name="1.tsv")
    sheet("gloss,segmentation,freq", "house-PL,ev-ler,7", name="2.csv")
    words = read_tables([tmp_path], "tr").select("word", "analysis", "frequency", "speaker")
    assert words.rows() == [("ışık", "Stem", "1", "A"), ("evler", "Stem-PL", "7", None)]


@pytest.mark.parametrize(
    ("cells", "numbers"), [("567 1.2340", [567, 1.234]), ("1e20 3", [1e20, 3])]
)
def test_frequencies_survive_the_stages(cells, numbers, sheet, tmp_path):
    path = sheet("segmentation|analysis|freq", *(f"ev|Stem|{cell}" for cell in cells.split()))
    write_tsv(read_tables([path], None).drop("fault"), tmp_path / "words.tsv")
    assert read_words(tmp_path / "words.tsv")["frequency"].to_list() == numbers
