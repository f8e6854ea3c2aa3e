import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from underform.dataset.table import read_queries, read_words
from underform.errors import UserError

HEADER = "segmentation|analysis"


def forms(words):
    return words.select("root", "segmentation", "analysis").rows()


def test_what_a_table_leaves_out_has_a_default(sheet):
    words = read_words(sheet("Note|Analysis|Segmentation", "x|neg-Stem-pl|a-ev-ler"))
    assert words.rows(named=True) == [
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
        ("|ev=de|house=also.ADD", None),
        ("|ev=de|house=ADD", ("ev", "ev-de", "Stem-ADD")),
        ("|ni-soma|1sg-read", ("soma", "ni-soma", "1sg-Stem")),
        ("|ali-nin|Ali-GEN", ("ali", "ali-nin", "Stem-GEN")),
        ("ev|ev-i|house-acc", ("ev", "ev-i", "Stem-acc")),
        ("|ev – i|STEM – acc", ("ev", "ev-i", "Stem-acc")),
        ("|ev-∅-0-de|house-SG-NOM-ADD", ("ev", "ev---de", "Stem-SG-NOM-ADD")),
        ("|su~sulat|IPFV~write", ("sulat", "su-sulat", "IPFV-Stem")),
        ("|kara-tavuk-lar|Stem-Stem-PL", ("karatavuk", "karatavuk-lar", "Stem-PL")),
        ("|kirja-n-kansi|Stem-GEN-Stem", None),
        ("|s<um>ulat|<AV>write", None),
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


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "no words under the header"),
        (["ev|Stem", "ev-ler|Stem"], "line 3: the morphs of 'ev-ler' .* do not pair up"),
        (["ev-|Stem-"], "line 2: 'Stem-' has an empty tag"),
        (["|Stem", "ev|Stem"], "line 2: the segmentation is blank"),
        (["a" * 201 + "|Stem"], "line 2: the segmentation is over the limit of 200"),
        (["ev-i|house-acc", "el-i|hand-acc"], "line 2: .* the root cannot be told"),
    ],
)
def test_a_broken_table_is_refused_with_its_line(rows, message, sheet):
    with pytest.raises(UserError, match=message):
        read_words(sheet(HEADER, *rows))


def test_the_wrong_orthography_is_an_error_and_not_a_small_table(sheet):
    letters = sheet("letter|ipa", "e|e", "v|v", name="letters.tsv")
    with pytest.raises(UserError, match=r"line 2: most words .* no sound is given for 'д'"):
        read_words(sheet(HEADER, "дом|Stem", "кот|Stem", "ev|Stem"), letters)


def test_queries_keep_their_order_and_spelling(sheet):
    letters = sheet("letter|ipa", "e|ɛ", "v|w", name="letters.tsv")
    path = sheet("id|Root|Analysis", "1|EV|house=PL", "2|ex|Stem", "3|ev|PL-ACC", "4||Stem")
    queries = read_queries(path, letters)
    assert queries.select("id", "written_root", "root", "analysis").row(0) == (
        ("1", "EV", "ɛw", "Stem-PL")
    )
    assert queries["fault"].to_list() == [
        None,
        "no sound is given for 'x'",
        "the analysis needs one Stem tag",
        "the root or the analysis is blank",
    ]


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
