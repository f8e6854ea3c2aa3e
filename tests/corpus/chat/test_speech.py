import polars as pl
import pytest

from underform.corpus.formats import read_corpus
from underform.errors import UserError

FAMILY = ["*KID:\tmama .", "*MOT:\tgel .", "*FAT:\tbak .", "*INV:\tne ?", "*GUE:\tselam ."]


@pytest.mark.parametrize(
    ("roles", "words"),
    [
        (None, "gel bak ne selam"),
        (["mother", "Father", "Grandfather"], "gel bak"),
        (["Target Child"], "mama"),
    ],
)
def test_speakers_are_chosen_by_role_and_not_by_code(counts, transcript, roles, words):
    assert set(counts("chat", transcript(*FAMILY), roles=roles)) == set(words.split())


@pytest.mark.parametrize("roles", [["Father", "Mohter"], ["MOT"], ["Grandfather"]])
def test_a_misspelt_role_is_refused(read, transcript, roles):
    with pytest.raises(UserError, match=r"no speaker has the role .* among father, "):
        read("chat", transcript(*FAMILY), roles=roles)


def test_a_word_has_the_youngest_age_at_which_it_is_heard(tmp_path, transcript):
    recordings = {"3;04.15": "top gel", "1;06.": "top", "3;05.": "okul", "": "su"}
    for number, (age, words) in enumerate(recordings.items()):
        (tmp_path / f"{number}.cha").write_text(transcript(f"{words} .", age=age), "utf-8")
    words, dropped = read_corpus({"format": "chat", "max_age_months": 40}, [tmp_path])
    assert words.rows() == [("top", 2, 18), ("gel", 1, 40.5)]
    assert dropped["word", "reason"].rows() == [("su", "the child's age is not given")]
    assert read_corpus({"format": "chat"}, [tmp_path]).words["age_months"].to_list() == [
        18,
        40.5,
        41,
        None,
    ]


def test_the_papers_transcripts(shared):
    settings = {"format": "chat", "max_age_months": 40}
    words, dropped = read_corpus(settings, [shared / "corpora/childes"])
    assert words["word", "frequency"].head(4).rows() == [
        ("ne", 1497),
        ("bu", 659),
        ("sen", 536),
        ("bak", 265),
    ]
    assert dropped.filter(pl.col("reason") == "personal name")["word"].is_null().all()
