"""What holds for every reader, whatever it is given."""

import io
from contextlib import suppress
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from underform.corpus.formats import read_corpus
from underform.errors import UserError

FUZZ = settings(max_examples=100, suppress_health_check=list(HealthCheck))
PIECES = [
    *"aIİş1 \t\n\r,;\"'.-+_@:<>[]()&0\x15\u0301\ufeff\u2028",
    "word",
    "freq",
    "1e999",
    "[/]",
    "[- ",
    "@s:",
    "*MOT:\t",
]
TEXT = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
CHAT = """@Participants:\tCHI Target_Child, MOT Mother
@ID:\ttur|x|CHI|{}||||Target_Child|||
*MOT:\t{}
@End
"""


def check(read, *args):
    """Either a message, or distinct words with counts that are numbers from 0 up."""
    with suppress(UserError):
        words = read(*args).words
        assert words["word"].is_unique().all()
        assert all(word and word.split() == [word] for word in words["word"])
        assert (words["frequency"].cast(float).is_finite() & (words["frequency"] >= 0)).all()


@pytest.mark.parametrize("format", ["wordlist", "morphochallenge", "text"])
@FUZZ
@given(content=TEXT | st.binary(max_size=30))
def test_any_file_gives_words_or_a_message(read, format, content):
    check(read, format, content)


@FUZZ
@given(age=TEXT, utterance=TEXT)
def test_any_transcript_gives_words_or_a_message(read, age, utterance):
    check(read, "chat", CHAT.format(age, utterance))


@FUZZ
@given(place=st.integers(0, 130), byte=st.integers(0, 255))
def test_any_damage_to_a_zip_gives_words_or_a_message(read, place, byte):
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("a.txt", "bir iki üç dört beş altı yedi")
    data = bytearray(packed.getvalue())
    data[place] = byte
    check(read, "text", bytes(data), "a.zip")


@pytest.mark.parametrize(
    ("format", "limit"), [("chat", 20), ("wordlist", 50), ("morphochallenge", 50), ("text", 256)]
)
def test_a_file_over_the_limit_is_refused_unread(tmp_path, format, limit):
    with (tmp_path / "sparse").open("wb") as file:
        file.truncate(limit * 10**6 + 1)
    with pytest.raises(UserError, match=f"over the limit of {limit} MB"):
        read_corpus({"format": format}, [tmp_path / "sparse"])
