import contextlib

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from underform.dataset.orthography import Orthography
from underform.dataset.study import load_table, prepare
from underform.dataset.table import read_analysed, read_words
from underform.errors import UserError
from underform.evaluation.material import material_of

HEADER = "segmentation|analysis"


def forms(words):
    return words.select("root", "segmentation", "analysis").rows()


def test_what_a_table_leaves_out_has_a_default(sheet):
    words = read_words(sheet("Note|Analysis|Segmentation", "x|neg-Stem-pl|a-ev-ler"))
    assert words.drop("path").rows(named=True) == [
        {"word": "aevler", "root": "ev", "segmentation": "a-ev-ler", "analysis": "neg-Stem-pl"}
        | {"frequency": 1.0, "Note": "x", "line": 2}
    ]


def test_each_sound_gets_one_spelling(sheet):
    words = read_words(sheet(HEADER, "gyl-ʧe|Stem-eq", "ʤa:m|Stem"))
    assert words["segmentation"].to_list() == ["ɡyl-t͡ʃe", "d͡ʒaːm"]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("|ev-i|house-ACC", ("ev", "ev-i", "Stem-ACC")),
        ("|ev=de|house=also.ADD", ("ev", "ev-de", "Stem-also.ADD")),
        ("|ev+de|house+LOC", ("ev", "ev-de", "Stem-LOC")),
        ("|/ev-i/|house-ACC", ("ev", "ev-i", "Stem-ACC")),
        ("|ev|Stem.PL", None),
        ("|kara-tavuk|black-hen", None),
        ("|ev=de|house=ADD", ("ev", "ev-de", "Stem-ADD")),
        ("|ni-soma|1sg-read", ("soma", "ni-soma", "1sg-Stem")),
        ("|ali-nin|Ali-GEN", ("ali", "ali-nin", "Stem-GEN")),
        ("ev|ev-i|house-acc", ("ev", "ev-i", "Stem-acc")),
        ("|ev – i|STEM – acc", ("ev", "ev-i", "Stem-acc")),
        ("|ev-∅-0-de|house-SG-NOM-ADD", ("ev", "ev---de", "Stem-SG-NOM-ADD")),
        ("|su~sulat|IPFV~write", ("sulat", "su-sulat", "IPFV-Stem")),
        ("|kara-tavuk-lar|Stem-Stem-PL", ("karatavuk", "karatavuk-lar", "Stem-PL")),
        ("|kirja-n-kansi|Stem-GEN-Stem", None),
        ("|s<um>ulat|<AV>write", ("sulat", "-sumulat", "AV-Stem")),
        ("|reli<n>kw-ere|leave<PRS>-INF", ("relikw", "relinkw--ere", "Stem-PRS-INF")),
        ("|p<in>a-kain|<PFV>CAUS-eat", ("kain", "-pina-kain", "PFV-CAUS-Stem")),
        ("sulat|s<um>ulat|<AV>Stem", ("sulat", "-sumulat", "AV-Stem")),
        ("|s<um>ulat|write", None),
        ("|∅-ler|Stem-PL", None),
    ],
)
def test_glosses_show_the_root_or_the_word_is_left_out(row, expected, sheet, capsys):
    words = read_words(sheet(f"root|{HEADER}", "|el-i|hand-ACC", "|at-ɯ|horse-ACC", row))
    assert forms(words)[2:] == ([expected] if expected else [])
    assert ("line 4" in capsys.readouterr().err) == (expected is None)


def test_a_root_tag_seen_in_a_clear_word_settles_the_unclear(sheet):
    words = read_words(sheet(f"root|{HEADER}", "xot|xot|N", "tʰal|tʰl-iːn|N-GEN;SG"))
    assert forms(words)[1] == ("tʰal", "tʰl-iːn", "Stem-GEN;SG")


BAD_ROWS = {
    "ev-ler-de|house-PL|1": "do not pair up",
    "ev-|Stem-|1": "a tag is empty",
    "|Stem|1": "the segmentation is blank",
    "ev||1": "the analysis is blank",
    "a" * 201 + "|Stem|1": "over the limit of 200 characters",
    "ev" + "-a" * 40 + "|Stem" + "-X" * 40 + "|1": "over the limit of 40 morphs",
    "ev-i|Stem-#|1": "edge of a word",
    "ev|Stem|many": "not a number",
    "ev|Stem|-3": "not a number",
    "ev|Stem|1|spare": "more cells than the header",
    "(ɯ)spor|Stem|1": "no features for '('",
    "e#v|Stem|1": "no features for '#'",
    '"ev|Stem|1': "no features for '\"'",
}


@pytest.mark.parametrize("row", BAD_ROWS, ids=range(len(BAD_ROWS)))
def test_commands_and_pipeline_leave_out_the_same_bad_row(row, sheet, capsys, pipeline):
    path = sheet(f"{HEADER}|freq", "el-i|hand-ACC|2", row, "at|horse|3")
    assert prepare(load_table(path, None), None).rows["word"].to_list() == ["eli", "at"]
    said = capsys.readouterr().err
    assert "line 3" in said
    assert BAD_ROWS[row] in said
    words, dropped = pipeline(path)
    assert words["word"].to_list() == ["eli", "at"]
    assert dropped["line_"].to_list() == ["3"]
    assert dropped["reason"][0] in said


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "no words under the header"),
        (["ev|Stem", "ev-ler|Stem", "el-i|Stem"], "line 3: most words .* do not pair up"),
        (["ev|Stem", "(a)t|Stem", "k$|Stem", "$|Stem"], "most words .* no features"),
        (["ev|a", "el|b", "ev-i|X-Y", "su-ju|xx-yy", "o-nu|P-Q", "a-ta|J-K"], "cannot be told"),
    ],
)
def test_a_table_that_is_mostly_bad_is_refused_by_both(rows, message, sheet, pipeline):
    path = sheet(HEADER, *rows)
    for read in (pipeline, lambda path: prepare(load_table(path, None), None)):
        with pytest.raises(UserError, match=message):
            read(path)


def test_every_line_of_a_fault_is_listed(sheet, capsys):
    read_words(sheet(HEADER, *["ev|Stem", "ev-i|Stem"] * 5))
    assert "5 left out ('evi', line 3; 'evi', line 5; 'evi', line 7; also 9, 11)" in (
        capsys.readouterr().err
    )


def test_a_header_that_is_repeated_is_no_word(sheet):
    assert len(read_words(sheet(HEADER, "ev|Stem", HEADER, "el|Stem"))) == 2


def test_tags_that_differ_only_in_case_are_named(sheet, capsys):
    load_table(sheet(HEADER, "ev-in|house-GEN", "ali-nin|Ali-gen"), None)
    assert "GEN and gen differ only in case" in capsys.readouterr().err


def test_a_test_file_stays_apart_when_rows_of_either_table_are_left_out(sheet):
    training = load_table(sheet(HEADER, "ev|Stem", "(e)l|Stem", "at|Stem"), None)
    test = load_table(sheet(HEADER, "su|Stem", "i$|Stem", "ip|Stem", name="test.tsv"), None)
    material = material_of(prepare(pl.concat([training, test]), None), len(test))
    assert material.testable.tolist() == [False, False, True, True]


def test_an_age_that_is_no_number_does_not_stop_the_table(sheet, capsys):
    rows = load_table(sheet(f"{HEADER}|age_months", "ev|Stem|n/a", "el|Stem|20"), None)
    assert material_of(prepare(rows, None)).age.tolist() == [float("inf"), 20]
    assert "line 2: an age that is no number" in capsys.readouterr().err


def test_a_root_that_names_a_lexeme_is_not_sounded_out(sheet):
    letters = Orthography.load(sheet("letter|ipa", "e|ɛ", "v|w", name="letters.tsv"))
    words = load_table(
        sheet(f"root|{HEADER}", "go_home|ev|Stem", "ve|ve|Stem"), letters, {"go_home"}
    )
    assert forms(words) == [("go_home", "ɛw", "Stem"), ("wɛ", "wɛ", "Stem")]


def test_a_data_frame_is_a_word_table(capsys):
    frame = pl.DataFrame({"Segmentation": ["ev-i", "a-b"], "gloss": ["house-ACC", "x"], "freq": 2})
    assert forms(load_table(frame, None)) == [("ev", "ev-i", "Stem-ACC")]
    assert "the data frame: 1 left out ('ab', row 2)" in capsys.readouterr().err


def test_spaces_and_marks_reach_the_transcription_intact(sheet):
    words = read_analysed(sheet(HEADER, "m a s a + j a|Stem-DAT", "ˈma.sa˦ - lar|Stem - PL"))
    assert forms(words) == [
        ("m a s a", "m a s a-j a", "Stem-DAT"),
        ("ˈma.sa˦", "ˈma.sa˦-lar", "Stem-PL"),
    ]


def test_the_wrong_orthography_is_an_error_and_not_a_small_table(sheet):
    letters = sheet("letter|ipa", "e|e", "v|v", name="letters.tsv")
    with pytest.raises(UserError, match=r"line 2: most words .* no sound is given for 'д'"):
        read_words(sheet(HEADER, "дом|Stem", "кот|Stem", "ev|Stem"), letters)


def joined(*pieces):
    return st.lists(st.sampled_from(pieces), min_size=1, max_size=3).map("-".join)


@given(
    rows=st.lists(
        st.tuples(joined("ev", "∅", "", "a=b", "<m>", "ʧ"), joined("Stem", "cat", "PL", "1sg", "")),
        min_size=1,
        max_size=3,
    )
)
def test_every_word_read_has_one_root_and_a_tag_for_each_morph(rows, tmp_path_factory):
    path = tmp_path_factory.mktemp("table") / "words.tsv"
    path.write_text("\n".join(["segmentation\tanalysis", *map("\t".join, rows)]), encoding="utf-8")
    with contextlib.suppress(UserError):
        for root, segmentation, analysis in forms(read_words(path)):
            assert root
            assert analysis.split("-").count("Stem") == 1
            assert segmentation.count("-") == analysis.count("-")


def test_the_authors_tables_are_word_tables_as_they_stand(shared):
    words = read_words(shared / "corpora" / "published" / "morpho.txt")
    assert len(words) == 22_315
    assert words.select("word", "frequency", "line").row(0) == ("ve", 410_082, 2)
