import json
import re
from pathlib import Path

import pytest

from underform.archiving import record
from underform.archiving.record import RECORD, finished_run
from underform.errors import UserError


@pytest.mark.parametrize(
    "pattern", ["config.yaml", "downloads/*/*", "results/*/words.tsv", "results/report.html"]
)
def test_a_changed_file_is_named(copy_of_run, pattern):
    file = min(Path().glob(pattern))
    file.write_bytes(file.read_bytes() + b"\n")
    with pytest.raises(UserError, match=re.escape(f"stale: {file} has changed.")):
        finished_run()


def test_a_new_date_alone_is_no_change(copy_of_run):
    Path("results/public/words.tsv").touch()
    assert list(finished_run().datasets) == ["public", "private"]


def test_a_missing_result_is_named(copy_of_run):
    Path("results/public/paper/curve.tsv").unlink()
    with pytest.raises(UserError, match=r"results/public/paper/curve\.tsv is missing"):
        finished_run()


def test_changed_code_is_refused(copy_of_run, monkeypatch):
    monkeypatch.setattr(record, "source_digest", lambda: "another")
    with pytest.raises(UserError, match="code has changed"):
        finished_run()


def test_an_unfinished_run_is_refused(copy_of_run):
    RECORD.unlink()
    with pytest.raises(UserError, match="unfinished"):
        finished_run()


def test_an_empty_folder_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match="no run in this folder"):
        finished_run()


def test_a_blank_date_is_today(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "")
    record.write_record({}, [], [])
    assert json.loads(record.RECORD.read_bytes())["date"] > "2024"
