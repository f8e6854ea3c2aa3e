import pytest
from click.testing import CliRunner

from underform.cli import main
from underform.runs.config import load

ROW = "1\t{0}\t{0}\tNOUN\t_\t_\t0\troot\t_\t_\n\n"
CHAT = "@Languages:\tcym\n@Participants:\tMOT Mother\n*MOT:\tcathod .\n{}@End\n"
FLEX = """<document><interlinear-text><word><item type="txt" lang="ddo-Latn">ža</item><morphemes>
<morph type="stem"><item type="txt">ža</item><item type="gls">he</item></morph>
</morphemes></word></interlinear-text></document>"""
GRID = "noun,sg,pl\nfish,ʕuq,ʕuqi\nbird,ʕat,ʕati\n"


@pytest.fixture
def init(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(files, *options):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        source = next(iter(files)).partition("/")[0]
        return CliRunner().invoke(main, ["init", "study", "--from", source, *options])

    return run


def dataset(tmp_path):
    config = load([tmp_path / "study" / "config.yaml"])
    return config["datasets"][config["run"][0]]


@pytest.mark.parametrize(
    ("name", "text", "kind", "language"),
    [
        ("wo_wtb-ud-dev.conllu", ROW.format("xale"), "conllu", "wo"),
        ("a.txt", "\\t ʕuqi\n\\m ʕuq-i\n\\g fish-PL\n", "igt", None),
        ("tsez.txt", "\\t ʕuqi\n\\m ʕuq-i\n\\g fish-PL\n", "igt", "ddo"),
        ("a.flextext", FLEX, "igt", "ddo"),
        ("navajo-train", "ʕuq\tʕuqi\tN;PL\nʕat\tʕati\tN;PL\n", "unimorph", "nv"),
        ("a.csv", "segmentation,gloss\nʕuq-i,fish-PL\n", "table", None),
        ("a.csv", GRID, "paradigms", None),
        ("a.tsv", "lexeme\tplural\nfish\tʕuqi\nbird\tʕati\n", "paradigms", None),
    ],
)
def test_the_format_is_told_by_contents(init, tmp_path, name, text, kind, language):
    assert f"Format: {kind}" in init({name: text}).stderr
    proposed = dataset(tmp_path)
    assert (proposed["corpus"]["format"], proposed["corpus"].get("language")) == (kind, language)
    assert proposed["corpus"]["files"] == [str(tmp_path / name)]
    assert proposed["orthography"] is None


def test_the_words_tell_the_language_and_epitran_must_read_them(init, tmp_path):
    words = ["ve", "bir", "için", "ışık", "çok", "değil", "güzel", "şey"]
    result = init({"new data/a.conllu": "".join(map(ROW.format, words)), "new data/README.md": "x"})
    assert "Language: tr, by its commonest words." in result.stderr
    proposed = dataset(tmp_path)
    assert proposed["orthography"] == "tur-Latn"
    assert proposed["corpus"]["files"] == [str(tmp_path / "new data")]


def test_words_in_ipa_get_no_orthography_and_a_dictionary_beside_them_is_used(init, tmp_path):
    init({"d/grid.csv": GRID, "d/ipa.tsv": "ʕuq\tʕ u q\nʕat\tʕ a t\nʕa\tʕ a\n"}, "--language", "tr")
    proposed = dataset(tmp_path)
    assert (proposed["orthography"], proposed["pronunciations"]) == (
        None,
        str(tmp_path / "d" / "ipa.tsv"),
    )


def test_transcripts_need_an_analyser_only_where_they_have_no_mor_tier(init, tmp_path):
    assert "Analyser: none is known" in init({"a.cha": CHAT.format("")}, "--language", "br").stderr
    (tmp_path / "study" / "config.yaml").unlink()
    assert "Analyser" not in init({"a.cha": CHAT.format("%mor:\tn|cath-PL .\n")}).stderr
    assert dataset(tmp_path)["corpus"]["language"] == "cy"


def test_nothing_is_written_where_no_corpus_is_found(init, tmp_path):
    result = init({"d/photo.jpg": "\0\0"})
    assert "no corpus was found here" in result.stderr
    assert not (tmp_path / "study").exists()


def test_treebanks_of_two_languages_are_not_pooled(init, tmp_path):
    init({f"ud/{code}_a-ud-dev.conllu": ROW.format("xale") for code in ("eu", "wo")})
    config = load([tmp_path / "study" / "config.yaml"])
    assert config["run"] == ["ud-eu", "ud-wo"]
    assert config["datasets"]["ud-wo"]["corpus"]["files"][0].endswith("wo_a-ud-dev.conllu")


@pytest.mark.parametrize(
    ("names", "run"),
    [(["lezgi", "usp-train"], ["d-lez", "d-usp"]), (["lezgi", "wedding"], ["d"])],
)
def test_texts_are_parted_only_if_every_name_is_a_languages(init, tmp_path, names, run):
    init({f"d/{name}.txt": "\\t ʕuqi\n\\m ʕuq-i\n\\g fish-PL\n" for name in names})
    assert load([tmp_path / "study" / "config.yaml"])["run"] == run


def test_each_grid_is_a_dataset(init, tmp_path):
    init({"d/nouns.csv": GRID, "d/verbs.csv": GRID})
    assert load([tmp_path / "study" / "config.yaml"])["run"] == ["d-nouns", "d-verbs"]


def test_a_dictionary_alone_is_told_what_it_is_for(init):
    assert "one folder with the corpus" in init({"ipa.tsv": "ʕuq\tʕ u q\nʕat\tʕ a t\n"}).stderr


def test_pairs_are_not_taken_for_a_grid(init):
    assert "`underform rules`" in init({"a.tsv": "UF\tSF\tFreq\nxleb\txlep\t3\n"}).stderr


def test_punctuation_in_phrases_does_not_count_against_an_orthography(init, tmp_path):
    init({"turkish": "gelmek\tgelir mi?\tV;INTR\nalmak\talır mı?\tV;INTR\n"})
    assert dataset(tmp_path)["orthography"] == "tur-Latn"


def test_a_file_in_an_old_code_page_is_told_so(init, tmp_path):
    (tmp_path / "a.conllu").write_text(ROW.format("für"), encoding="latin-1")
    result = CliRunner().invoke(main, ["init", "study", "--from", "a.conllu"])
    assert "a.conllu, line 1: this is not Unicode text" in result.stderr


def test_a_transcript_of_the_child_alone_is_told_so(init):
    text = CHAT.format("%mor:\tn|cath-PL .\n").replace("Mother", "Target_Child")
    assert "the target child does not" in init({"a.cha": text}).stderr
