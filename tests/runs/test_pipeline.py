"""The pipeline through Snakemake, as the user starts it."""

import fcntl
import os
import re
import signal
import subprocess
import sys
import time

from underform.files import PIPELINE

from .commands import edit, jobs, shell

WORDS = "results/sample/words.tsv"


def follow(name, folder):
    """Run a page's commands, and find what it shows among what they print."""
    page = (PIPELINE / "docs" / name).read_text(encoding="utf-8")
    result = shell("\n".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL)), folder)
    assert result.returncode == 0, result.stdout
    for shown in re.findall(r"```text\n(.*?)\n```", page, re.DOTALL):
        assert shown in result.stdout
    return result.stdout


def test_the_manuals_commands_go_as_it_says(tmp_path, monkeypatch, capsys):
    follow("commands.md", tmp_path)
    page = (PIPELINE / "docs" / "python.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path / "study")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    assert "[masalaɾda]" in capsys.readouterr().out


def test_the_manuals_learning_curve_goes_as_it_says(tmp_path):
    follow("evaluating.md", tmp_path)


def test_the_manuals_new_language_goes_as_it_says(tmp_path):
    assert follow("new-language.md", tmp_path).count("own stem was given") == 1
    words = tmp_path / "hungarian" / "results" / "hungarian" / "words.tsv"
    assert "tɒksi-bɒn" in words.read_text(encoding="utf-8")


def test_a_run_shows_its_progress_and_ends_with_its_figures(study):
    lines = shell("underform run --config 'experiment={seeds: 1}'", study).stdout.splitlines()
    *bars, header, _, extended, last = lines
    assert len(bars) <= 10 and bars[-1].startswith("100% |")
    assert header.startswith("dataset") and last == "The report is results/report.html."
    curve = (study / "results/sample/extended/curve.tsv").read_text().splitlines()
    _, size, accuracy = curve[-1].split("\t")[:3]
    assert extended.split()[:4] == ["sample", "extended", size, f"{float(accuracy):.1%}"]


def test_a_job_asks_for_more_memory_as_its_input_grows(study):
    def asked():
        said = shell("underform run -n results/sample/corpus.tsv", study).stdout
        return int(re.search(r"mem_mb=(\d+)", said)[1])

    small = asked()
    (study / "words.tsv").write_bytes(b"ev\tStem\n" * 5_000_000)
    assert small < 1100 and asked() > 4000


def test_only_what_a_change_affects_is_rerun(study):
    assert jobs(shell(f"underform run -p {WORDS}", study)) == ["table", "filter", "transcribe"]
    edit(study / "config.yaml", "seeds: 3", "seeds: 4")
    assert jobs(shell(f"underform run -n {WORDS}", study)) == []
    edit(study / "config.yaml", "drop_tags: []", "drop_tags: [GEN]")
    assert jobs(shell(f"underform run -n {WORDS}", study)) == ["filter", "transcribe"]


def test_a_failed_stages_message_is_the_last_word(study):
    (study / "words.tsv").write_text("segmentation\tanalysis\nev-ler\tStem\n")
    result = shell(f"LC_ALL=C underform run -- {WORDS}", study)
    assert result.returncode != 0
    assert "Traceback" not in result.stdout
    assert "line 2: most words cannot be used" in result.stdout.splitlines()[-1]
    assert len(result.stdout.splitlines()) == 2


def test_a_config_in_utf16_is_read_and_its_fault_stops_the_run_at_once(study):
    (study / "a.yaml").write_text("experiment:\n  seed: 2\n", encoding="utf-16")
    result = shell("underform run --configfile a.yaml", study)
    assert result.returncode != 0
    assert "Error: a.yaml, line 2: experiment.seed is not a setting. Did you mean" in result.stdout
    assert not (study / "results").exists()


def test_a_second_run_in_the_same_folder_is_refused(study):
    (study / ".snakemake").mkdir()
    with (study / ".snakemake" / "underform.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert "another run is at work" in shell(f"underform run {WORDS}", study).stdout
    assert not (study / "results").exists()


def test_a_killed_run_resumes(study):
    command = [sys.executable, "-m", "underform", "run", WORDS]
    run = subprocess.Popen(command, cwd=study, stderr=subprocess.DEVNULL, start_new_session=True)
    while run.poll() is None and not (study / "logs" / "sample" / "filter.log").exists():
        time.sleep(0.01)
    os.killpg(run.pid, signal.SIGKILL)
    run.wait()
    (study / "results" / "sample" / ".draft-left").mkdir()
    assert "table" not in jobs(shell(f"underform run -p {WORDS}", study))
    assert len((study / WORDS).read_bytes().splitlines()) == 121
    assert not list(study.rglob(".draft-*"))
