import json
import logging

import pytest

from underform.dataset.orthography import Orthography
from underform.dataset.table import read_words
from underform.errors import UserError


@pytest.mark.parametrize(
    ("name", "word", "ipa"),
    [
        ("tur-Latn", "IŞIK", "ɯʃɯk"),
        ("tur-Latn", "İzmir", "izmiɾ"),
        ("tur-Latn", "kâğıt", "kaɰɯt"),
        ("tur-Latn", "ka\u0302g\u0306ıt", "kaɰɯt"),
        ("tur-Latn", "web'de", "vebde"),
        ("tur-Latn", "fax", "faks"),
        ("tur-Latn", "qatar", "kataɾ"),
        ("tur-Latn", "gecçi", "ɡed͡ʒt͡ʃi"),
        ("fin-Latn", "gaala", "ɡɑːlɑ"),
        ("fin-Latn-phonemic", "kengässä", "keŋŋæssæ"),
        ("tuk-Latn", "alma", "alma"),
        ("pol-Latn", "czy", "ʈ͡ʂɨ"),
        ("kaz-Cyrl", "роль", "rol"),
    ],
)
def test_shipped_fixes_mend_what_epitran_gets_wrong(name, word, ipa):
    assert Orthography.load(name).transcribe(word) == ipa


@pytest.mark.parametrize(("word", "letter"), [("3g", "3"), ("geldi?", r"\?"), ("straße", "ß")])
def test_an_unknown_letter_does_not_pass_as_ipa(word, letter):
    with pytest.raises(UserError, match=f"no sound is given for '{letter}'"):
        Orthography.load("tur-Latn").transcribe(word)


def test_epitran_leaves_logging_alone():
    Orthography.load("tur-Latn").transcribe("ev")
    assert not logging.root.isEnabledFor(logging.DEBUG)


def test_a_letter_table_reads_the_longest_spelling_first(sheet):
    path = sheet("Letter|IPA", "n|n", "ng|ŋ", "g|g", "N|ɴ", "a|a", "aa|a:", "á|a˥", "h|∅")
    assert Orthography.load(path).transcribe("NgAAnghá") == "ɴɡaːŋa˥"


def test_a_users_fixes_add_to_the_shipped_ones_and_survive_as_json(sheet):
    path = sheet("epitran: tur-Latn", "spelling: {ß: ss, no: nu}", "ipa: {ɾ: r}", name="my.yaml")
    stored = json.dumps(Orthography.load(path).to_json())
    assert Orthography.from_json(json.loads(stored)).transcribe("kârßno") == "karssnu"


@pytest.mark.parametrize(
    ("name", "rows", "message"),
    [
        ("a.tsv", ["letter|ipa", "a|a", "a|ɑ"], "line 3: 'a' already has another sound"),
        ("a.tsv", ["letter|ipa", "a|", "b|b"], "line 2: 'a' has no sound"),
        ("a.yaml", ["epitran: tur-Latn", "speling: {a: e}"], "an orthography has"),
        ("a.yaml", ["epitran: tur"], "Epitran has no letter table for 'tur'.*tur-Latn"),
        ("a.yaml", ["letters: {a: a", "b"], "line 3: this is not valid YAML"),
    ],
)
def test_a_broken_orthography_is_refused(name, rows, message, sheet):
    with pytest.raises(UserError, match=message):
        Orthography.load(sheet(*rows, name=name))


@pytest.mark.parametrize(
    ("code", "spelled", "ipa"),
    [
        ("tur-Latn", "KİTAB-I", "kitab-ɯ"),
        ("fin-Latn", "raha-a", "rɑɦ-ɑː"),
        ("fin-Latn-phonemic", "raha-a", "rɑhɑ-ɑ"),
        ("fin-Latn", "pien-tä", "pien̪-tæ"),
    ],
)
def test_morphs_spell_the_whole_words_transcription(code, spelled, ipa, sheet):
    words = read_words(sheet("segmentation|analysis", f"{spelled}|Stem-x"), code)
    assert words["segmentation"].item() == ipa
    assert ipa.replace("-", "") == Orthography.load(code).transcribe(spelled.replace("-", ""))
