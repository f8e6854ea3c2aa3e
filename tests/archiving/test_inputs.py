import pytest

from underform.archiving import terms
from underform.archiving.columns import Columns
from underform.archiving.inputs import portable
from underform.report.credits import credits_of

PLAIN = dict.fromkeys(["analyser", "features", "corrections", "orthography"]) | {"experiment": {}}
OPEN = {"credit": {"redistribute": True}}


@pytest.fixture
def home(tmp_path):
    (tmp_path / "quenby/talk").mkdir(parents=True)
    for name in ("talk/wren.cha", "talk/run.log", "talk/.hidden", "cut.py", "mine.fst"):
        (tmp_path / "quenby" / name).write_text("x")
    (tmp_path / "quenby/talk/wren.mp3").write_bytes(b"ID3\0")
    return tmp_path / "quenby"


def moved(**dataset):
    datasets, inputs = portable({"toy": PLAIN | {"corpus": {"format": "wordfreq"}} | dataset})
    return datasets["toy"], inputs


def test_a_table_with_the_ending_of_a_video_is_an_input(home):
    (home / "talk/nouns.ts").write_text("munhu\tvanhu\tN;PL")
    _, [used] = moved(corpus={"format": "unimorph", "files": [str(home / "talk")]})
    assert [file.name for file in used.files.values()] == ["nouns.ts", "wren.cha"]


def test_transcripts_lose_their_names_and_never_travel(home):
    dataset, [used] = moved(corpus={"format": "chat", "files": [str(home / "talk")]}, **OPEN)
    assert dataset["corpus"]["files"] == ["inputs/corpus-1"]
    assert used.files == {"inputs/corpus-1/000001.cha": home / "talk/wren.cha"}
    assert not terms.travelling(used, Columns(dataset, []))


@pytest.mark.parametrize(
    ("kind", "name", "travels"),
    [("text", "talk/wren.cha", True), ("chat", "talk/wren.cha", False), ("text", "talk", False)],
)
def test_of_an_open_corpus_only_a_plain_file_travels(home, kind, name, travels):
    dataset, [used] = moved(corpus={"format": kind, "files": [str(home / name)]}, **OPEN)
    assert bool(terms.travelling(used, Columns(dataset, []))) == travels


def test_an_analyser_is_recorded_without_its_path_or_arguments(home):
    for analyser in [
        {"name": "command", "run": f"python {home}/cut.py --key hunter2"},
        {"name": "transducer", "file": f"{home}/mine.fst"},
        {"name": "trmorph", "folder": str(home)},
    ]:
        dataset, [used] = moved(analyser=analyser, **OPEN)
        shown = f"{dataset} {list(used.files)}"
        assert "quenby" not in shown
        assert "hunter2" not in shown
        assert used.files
        assert not terms.travelling(used, Columns(dataset, []))


def test_an_address_keeps_only_what_finds_the_file():
    source = {
        "url": "https://me:pw@example.org/Aksu?f=zip&sig=1#x",
        "sign_in": "https://me:pw@example.org/in",
    }
    dataset, _ = moved(corpus={"format": "chat", "files": [source]})
    public = {"url": "https://example.org/Aksu?f=zip", "sign_in": "https://example.org/in"}
    assert dataset["corpus"]["files"] == [public]


def test_datasets_that_share_a_file_still_do(home):
    dataset = PLAIN | {"corpus": {"format": "text", "files": [str(home / "cut.py")]}}
    datasets, _ = portable({"one": dataset, "other": dataset})
    assert datasets["one"] == datasets["other"]


def test_wordfreqs_list_stays_out_and_its_sources_are_credited():
    dataset, _ = moved()
    assert not terms.result_travels("results/toy/corpus.tsv", {"toy": dataset})
    assert not terms.result_travels("results/toy/dropped.tsv", {"toy": dataset})
    credited = " ".join(f"{c.title} {c.licence}" for c in credits_of({"toy": dataset}))
    for asked in ["Robyn Speer", "by-sa/4.0", "OpenSubtitles", "Brysbaert", "freely available"]:
        assert asked in credited
