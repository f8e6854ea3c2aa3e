import json
import logging

import polars as pl
import pytest

from underform.dataset.orthography import Orthography
from underform.dataset.orthography_files import SHIPPED
from underform.dataset.table import read_words
from underform.dataset.transcription import AS_WRITTEN, transcribe_roots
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
        ("hrv-Latn", "kuća", "kut͡ɕa"),
        ("lug-Latn", "omuntu", "omuːⁿtu"),
        ("lug-Latn", "ng’ombe", "ŋoːᵐbe"),
        ("fra-Latn", "père", "pɛʀ"),
        ("fra-Latn", "l’homme", "lɔm"),
        ("pol-Latn", "skarży", "skarʐɨ"),
        ("deu-Latn", "Gurke", "ɡuːrkə"),
        ("deu-Latn", "sag ab", "zaːk aːp"),
        ("spa-Latn", "hijo", "ixo"),
        ("por-Latn", "segundo", "sɛɡundo"),
        ("cat-Latn", "amiga", "amiɡa"),
        ("yor-Latn", "ẹ̀tọ́", "ɛ̀tɔ́"),
        ("swa-Latn-red", "umoja", "umod͡ʒa"),
        ("lsm-Latn", "omundu", "omundu"),
        ("fas-Arab", "نا\u200cپ", "nɒp"),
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
        ("a.yaml", ["epitran: khm-Khmr"], "khm-Khmr cannot be used: it reads no vowel sign"),
        ("a.tsv", ["Grapheme|Right|IPA", "c|i|s", "i||i"], "line 2: contexts are not read"),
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


def test_every_shipped_orthography_loads_and_survives_as_json():
    for path in SHIPPED.glob("*.yaml"):
        orthography = Orthography.load(path.stem)
        assert orthography.epitran in (path.stem, None)
        assert Orthography.from_json(orthography.to_json()) == orthography


def test_a_lost_vowel_is_reported_unless_it_is_said_to_be_silent(sheet):
    lines = ["epitran: deu-Latn", "letters: {gu: ɡ}"]
    with pytest.raises(UserError, match="deu-Latn loses a vowel"):
        Orthography.load(sheet(*lines, name="a.yaml")).transcribe("Gurke")
    assert (
        Orthography.load(sheet(*lines, "silent: gu", name="b.yaml")).transcribe("Gurke") == "ɡrkə"
    )


PROFILE = [
    "Grapheme|IPA|Frequency",
    "^|NULL|9",
    "$|NULL|9",
    "^h|NULL|1",
    "h|x|1",
    "r$|ɐ|1",
    "r|r|1",
]
PROFILE += ["a|a|1", "A|a|1", "x|k s|1", "c|ts|1", "y|i/j|1", "◌́|ː|1", "q|?|1", "|_|1", "^ar$|o|1"]


@pytest.mark.parametrize(
    ("word", "ipa"),
    [("harhar", "arxaɐ"), ("Axcy", "akst͡sj"), ("rá", "raː"), ("ar", "o"), ("har ha", "aɐ a")],
)
def test_an_orthography_profile_follows_cldf(sheet, word, ipa):
    assert Orthography.load(sheet(*PROFILE)).transcribe(word) == ipa


@pytest.mark.parametrize("letter", ["q", "à", "$"])
def test_a_profile_names_the_letter_that_it_lacks(sheet, letter):
    with pytest.raises(UserError, match=f"no sound is given for '[{letter}]'"):
        Orthography.load(sheet(*PROFILE)).transcribe(f"a{letter}a")


def test_a_letter_table_may_be_a_data_frame_with_a_dollar_for_a_letter():
    frame = pl.DataFrame({"letter": ["a", "$", "x"], "ipa": ["a", "ʃ", "ks"]})
    assert Orthography.load(frame).transcribe("$ax") == "ʃaks"


def test_what_version_1_stored_is_read_as_it_was():
    fields = {"epitran": None, "letters": {"^h": "", "h": "h", "a": "a"}, "spelling": {}, "ipa": {}}
    assert Orthography.from_json(fields).transcribe("ha") == "ha"
    assert Orthography.from_json({"epitran": "deu-Latn"}).transcribe("Gurke") == "ɡrkə"
    queries = pl.DataFrame({"root": ["g a"], "fault": None})
    assert transcribe_roots(queries, AS_WRITTEN)["root"].item() == "ɡ a"
