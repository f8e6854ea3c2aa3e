"""What runs, what is vouched for, and what becomes of the files that are in the way."""

import hashlib
import json
import shutil

import pytest

from underform.files import PIPELINE, RESOURCES

from .commands import contents, edit, jobs, shell

WORDS = "results/sample/words.tsv"
TABLE = {"corpus": {"format": "table", "files": ["words.tsv"]}}
SMALL = {"models": ["paper"], "baselines": [], "seeds": 1, "step": 30, "limit": 30}


def configure(folder, datasets, name="config.yaml", **settings):
    (folder / name).write_text(json.dumps({"datasets": datasets, "experiment": SMALL} | settings))


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = shutil.copytree(RESOURCES / "study", tmp_path_factory.mktemp("run") / "study")
    configure(folder, {"sample": TABLE | {"orthography": "letters.tsv"}})
    done = shell("underform run all publication", folder)
    assert done.returncode == 0 and "paper are in results/publication" in done.stdout
    return folder


@pytest.fixture
def finished(original, tmp_path):
    """A finished study, copied with new dates and without .snakemake/."""
    ignore = shutil.ignore_patterns(".snakemake")
    return shutil.copytree(original, tmp_path / "copy", ignore=ignore, copy_function=shutil.copy)


def test_an_unchanged_run_does_nothing(finished):
    before = contents(finished)
    assert jobs(shell("underform run -p --sdm conda", finished)) == []
    assert contents(finished) == before


def test_a_dry_run_names_the_change_and_changes_nothing(finished):
    edit(finished / WORDS, "ev-", "öv-")
    (finished / "results/sample/claims.tsv").write_text("left over")
    before = contents(finished)
    result = shell("underform run --dry-run", finished)
    assert jobs(result)[0] == "transcribe"
    assert f"changed output files: {WORDS}" in result.stdout
    assert contents(finished) == before


def test_the_users_files_stay_and_their_edits_are_set_aside(finished):
    users = ["notes.txt", "sample/paper/notes.tsv", "sample/stages/seed-a", "backup/words.tsv"]
    for name in [*users, "sample/paper/errors.tsv"]:
        (finished / "results" / name).parent.mkdir(exist_ok=True)
        (finished / "results" / name).write_text("mine")
    result = shell("underform run -p", finished)
    assert jobs(result)[0].startswith("collect")
    assert {name for name, data in contents(finished / "results").items() if data == b"mine"} == {
        *users
    }
    [aside] = (finished / "logs" / "set-aside").iterdir()
    assert (aside / "results/sample/paper/errors.tsv").read_text() == "mine"
    assert aside.name in result.stdout
    assert not (finished / "results" / "publication").exists()


@pytest.mark.parametrize(("edited", "target"), [("logs/run.json", ""), (WORDS, WORDS)])
def test_an_edited_target_is_set_aside_and_made_again(finished, edited, target):
    (finished / edited).write_text("mine")
    jobs(shell(f"underform run -p {target}", finished))
    [aside] = (finished / "logs" / "set-aside").iterdir()
    assert (aside / edited).read_text() == "mine" != (finished / edited).read_text()


def test_another_config_is_named_alone_and_leaves_this_ones_datasets(finished):
    configure(finished, {"other": TABLE | {"orthography": "letters.tsv"}}, "mine.yml")
    plain = shell(f"snakemake -s '{PIPELINE}/Snakefile' mine.yml", finished)
    assert "--configfile mine.yml" in plain.stdout
    jobs(shell("underform run mine.yml learned", finished))
    assert {path.name for path in (finished / "results").iterdir()} == {"sample", "other"}


@pytest.mark.parametrize("options", ["--touch", "--allowed-rules all record"])
def test_no_option_makes_a_stale_result_fit_to_archive(finished, options):
    edit(finished / "words.tsv", "ev-ler\t", "ev-lar\t")
    jobs(shell(f"underform run {options}", finished))
    assert "Error: the run" in shell("underform archive -o run.zip", finished).stdout
    assert jobs(shell("underform run -n", finished))[0] == "table"


ANALYSER = """
import pathlib, sys
print("word\\tsegmentation\\tanalysis")
for word in sys.stdin.read().split():
    print(word, word[:2] + "-" + word[2:], "Stem-" + pathlib.Path("tag.txt").read_text(), sep="\\t")
"""


@pytest.fixture
def analysed(tmp_path):
    (tmp_path / "analyse.py").write_text(ANALYSER)
    (tmp_path / "tag.txt").write_text("pl")
    (tmp_path / "list {a}.txt").write_text("evler\natlar\n")
    corpus = {"format": "wordlist", "files": ["list {a}.txt"]}
    analyser = {"name": "command", "run": "python3 analyse.py", "chunks": 1}
    configure(tmp_path, {"sample": {"corpus": corpus, "analyser": analyser}})
    return tmp_path


def test_a_file_that_the_analysers_script_names_is_an_input(analysed):
    target = "results/sample/stages/analysed.tsv"
    assert jobs(shell(f"underform run -p {target}", analysed)) == ["corpus", "analyse", "choose"]
    (analysed / "tag.txt").write_text("du")
    assert jobs(shell(f"underform run -n {target}", analysed)) == ["analyse", "choose"]


def test_an_input_edited_during_the_run_is_not_vouched_for(analysed):
    edit(
        analysed / "analyse.py", "import pathlib", "open(__file__, 'a').write('#')\nimport pathlib"
    )
    result = shell("underform run results/sample/stages/analysed.tsv", analysed)
    assert result.returncode != 0
    assert "Error: analyse.py changed during the run" in result.stdout
    assert [file.name for file in analysed.rglob("*.receipt.json")] == ["corpus.receipt.json"]


def test_an_input_is_never_written_over(finished):
    configure(finished, {"sample": {"corpus": {"format": "table", "files": [WORDS]}}})
    before = contents(finished)
    assert f"{WORDS} is an input" in shell("underform run", finished).stdout
    assert contents(finished) == before


def test_a_download_is_fetched_again_only_if_it_is_damaged(study):
    checksum = hashlib.sha256((study / "words.tsv").read_bytes()).hexdigest()
    source = {"url": "http://127.0.0.1:9/words.tsv", "sha256": checksum}
    configure(study, {"sample": {"corpus": {"format": "table", "files": [source]}}})
    copy = study / "downloads" / checksum[:16] / "words.tsv"
    copy.parent.mkdir(parents=True)
    shutil.copy(study / "words.tsv", copy)
    assert jobs(shell(f"underform run -n {WORDS}", study))[0] == "table"
    edit(copy, "ev-ler", "ev-lar")
    assert jobs(shell(f"underform run -n {WORDS}", study))[0] == "download"


def test_settings_longer_than_a_command_line_may_be_reach_the_stages(finished):
    credit = {"title": "long", "bibtex": f"@misc{{long, note = {{{'word ' * 60_000}}}}}"}
    configure(finished, {"sample": TABLE | {"orthography": "letters.tsv", "credit": credit}})
    assert jobs(shell("underform run -p", finished)) == ["report", "record", "all"]


@pytest.mark.parametrize(("step", "limit", "count"), [(30, 60, 2), (30, 3000, 4)])
def test_only_the_seeds_of_a_short_curve_share_a_job(finished, step, limit, count):
    design = SMALL | {"seeds": 4, "step": step, "limit": limit}
    configure(finished, {"sample": TABLE | {"orthography": "letters.tsv"}}, experiment=design)
    assert jobs(shell("underform run -p", finished)).count("evaluate") == count
    alone = shell(
        f"underform evaluate {WORDS} --model paper --seeds 4 --step {step} --limit {limit}",
        finished,
    )
    curve = (finished / "results/sample/paper/curve.tsv").read_text().splitlines()
    assert [row.split("\t")[:5] for row in curve] == [
        row.split("\t")[:5] for row in alone.stdout.splitlines()
    ]
