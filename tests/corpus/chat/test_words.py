import pytest


@pytest.mark.parametrize(
    ("utterance", "words"),
    [
        ("kedi kaçtı. nerede? gel!", "kedi kaçtı nerede gel"),
        ("a:ferin baba+anne çuf_çuf .", "aferin babaanne çuf"),
        ("<bu ne> [//] şu ne [= top] ? [+ bch]", "şu ne"),
        ("&-ee &=güler gel(iyor) 0bir xxx yyy. www (.) +...", "geliyor"),
        ("ditti [: gitti] [*] . \x151200_3400\x15", "gitti"),
        ("⌈2 °ya↑vaş° ⌉2 ∆hızlı∆ ↫k-k↫kedi ˈsu gülἩdü ⇘", "yavaş hızlı kedi su güldü"),
        ("O'nce C'ok O'nun teyze’ye .", "önce çok o'nun teyze'ye"),
    ],
)
def test_no_code_or_punctuation_is_part_of_a_word(counts, transcript, utterance, words):
    found = counts("chat", transcript(utterance), capitals_are_names=False)
    assert set(found) == set(words.split())


def test_special_forms_and_other_languages_are_left_out_with_a_reason(read, transcript):
    text = transcript("hav@o cici@c. top okay@s dog@s:eng .", "[- eng] come gel@s:tur .")
    words, dropped = read("chat", text)
    assert set(words["word"]) == {"top", "gel"}
    assert dict(dropped["word", "reason"].rows()) == {
        **dict.fromkeys(["hav", "cici"], "marked as a special form"),
        **dict.fromkeys(["okay", "dog", "come"], "in another language"),
    }


def test_the_language_setting_picks_one_side_of_a_bilingual_transcript(counts, transcript):
    text = transcript("top dog@s:eng .", "[- eng] I come .")
    assert set(counts("chat", text, language="en")) == {"dog", "i", "come"}
