import re

import pytest

from underform.corpus.archives import read_each
from underform.corpus.chat.transcript import read_transcript
from underform.errors import UserError


def test_a_misaligned_mor_tier_loses_nothing(counts, transcript):
    text = transcript("top nerede", "\tşimdi ?", "%mor:\tn|top ?")
    assert set(counts("chat", text)) == {"top", "nerede", "şimdi"}


def test_a_file_saved_on_windows_reads_the_same(counts, transcript):
    text = transcript("kız gözü .")
    assert counts("chat", text.replace("\n", "\r\n").encode("utf-16")) == {"kız": 1, "gözü": 1}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("@Participants", "@People", "not a CHAT transcript"),
        ("@End", "", "cut off"),
        ("*MOT:", "*MOT", "line 8: a CHAT line starts with"),
        ("*MOT:", "MOT:", "line 8: a CHAT line starts with"),
        ("top .", "]", "line 8: this utterance cannot be read"),
        ("top .", "<top\n " * 2000, "line 8: this utterance is over the limit"),
        ("@UTF8", "<html>", "a web page"),
    ],
)
def test_what_would_be_lost_in_silence_is_refused(read, transcript, old, new, message):
    with pytest.raises(UserError, match=message):
        read("chat", transcript("top .").replace(old, new))


@pytest.mark.parametrize(("corpus", "files"), [("childes", 69), ("chat-reference", 106)])
def test_no_real_utterance_is_lost_and_no_code_is_a_word(shared, corpus, files):
    def compare(path):
        [transcript] = read_transcript(path)
        tiers = re.findall(r"^\*\S+:(.*(?:\n\t.*)*)", path.read_text("utf-8"), re.MULTILINE)
        yield transcript, tiers

    found = list(read_each([shared / "corpora" / corpus], (".cha",), compare))
    assert len(found) == files
    for transcript, tiers in found:
        plain = [t for t in tiers if re.fullmatch(r"(\s+(?!xx|yy|www)[a-zçğıöşü]+)+\s*[.?!]\s*", t)]
        assert sum(word.is_first for _, word in transcript.speech) >= len(plain)
        spellings = [word.spelling for _, word in transcript.speech]
        assert {word for tier in plain for word in re.findall(r"\w+", tier)} <= set(spellings)
        assert not re.search(r"[\s.,?!:;+@&=<>\[\]()#^~_]", "".join(spellings))
