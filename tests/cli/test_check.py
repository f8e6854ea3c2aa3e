import json
import sys

import pytest
from click.testing import CliRunner

from underform.cli import main


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    CliRunner().invoke(main, ["init", "."])
    return lambda *arguments: CliRunner().invoke(
        main, ["check", *arguments], catch_exceptions=False
    )


def test_the_sample_study_is_in_order_and_nothing_is_written(check, tmp_path):
    result = check()
    assert result.exit_code == 0
    assert {line.split()[0] for line in result.stdout.splitlines()} == {"sample", "ok"}
    assert len(list(tmp_path.iterdir())) == 3


def test_everything_missing_is_named_at_once(check):
    result = check("--config", "datasets={sample: {features: ipa.txt, orthography: tur}}")
    assert result.exit_code == 1
    assert "features: there is no 'ipa.txt'" in result.stdout
    assert "Epitran has no letter table for 'tur'" in result.stdout


def test_a_shipped_config_is_found_and_its_downloads_are_left_alone(check):
    result = check("config/published.yaml")
    assert result.exit_code == 0
    assert "a run will download morpho.txt" in result.stdout


def test_an_analysers_coverage_is_measured(check, sheet):
    sheet("word|frequency", "evler|5", "zzz|4", name="list.tsv")
    table = sheet("word|segmentation|analysis", "evler|ev-ler|house-PL")
    script = f"import sys; sys.stdin.read(); print(open({str(table)!r}).read())"
    analyser = {"name": "command", "run": [sys.executable, "-c", script]}
    dataset = {"corpus": {"format": "wordlist", "files": ["list.tsv"]}, "analyser": analyser}
    sheet(json.dumps({"datasets": {"mine": dataset}}), name="mine.yaml")
    assert (
        "warning  the analyser knows 50% of a sample of 2, but not zzz" in check("mine.yaml").stdout
    )
