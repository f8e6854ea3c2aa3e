import hashlib
import json
import sys
from zipfile import ZipFile

import pytest
from rocrate.rocrate import ROCrate

import underform
from underform.archiving.pack import archive
from underform.errors import UserError
from underform.files import PIPELINE
from underform.runs.config import load


def test_the_same_run_gives_the_same_bytes_and_says_what_it_left_out(run, copy_of_run):
    notice = underform.archive("again.zip")
    assert (copy_of_run / "again.zip").read_bytes() == (run / "archive.zip").read_bytes()
    assert notice.startswith("These words are in the archive")
    assert "- private: 240 words from the study's own table file" in notice
    assert "unless you ask with --keep-column: Speaker.\n" in notice
    assert "- private: the original corpus (1 file)\n" in notice
    assert "- results/private/dropped.tsv\n" in notice
    assert "- Toy & Co: CC0\n" in notice


def test_nothing_leaks(run, members):
    secrets = ["quenby", "hunter2", "opensesame", "sezimbat", "Wrenna", "Speaker\t", "Speaker."]
    secrets += [run.parent, PIPELINE, sys.prefix]
    for name, data in members.items():
        found = [secret for secret in map(str, secrets) if secret.encode() in data + name.encode()]
        assert not found, name


def test_a_column_travels_if_it_is_asked_for(copy_of_run):
    assert "Other columns that are in it: Speaker." in archive("a.zip", keep_columns=["speaker"])
    with ZipFile("a.zip") as zipped:
        holding = [name for name in zipped.namelist() if b"Wrenna" in zipped.read(name)]
    assert holding == [
        "inputs/wugs-2.tsv",
        "results/private/paper/wugs.tsv",
        "results/private/words.tsv",
    ]
    with pytest.raises(UserError, match=r"no column 'speeker' .* left out are: Speaker"):
        archive("a.zip", keep_columns=["speeker"])


def test_a_corpus_travels_only_if_its_terms_allow(run, members):
    about = json.loads(members["underform.json"])
    public, private, _ = about["inputs"]
    assert public["url"] == "http://127.0.0.1:9/public.tsv"
    assert public["sha256"].keys() <= members.keys()
    assert private["sha256"].keys().isdisjoint(members)
    assert {"results/public/dropped.tsv", "results/private/words.tsv"} < members.keys()
    assert about["withheld"].keys().isdisjoint(members)
    assert about["withheld"] == {
        name: hashlib.sha256((run / name).read_bytes()).hexdigest()
        for name in ("results/private/corpus.tsv", "results/private/dropped.tsv")
    }


def test_unpacked_it_is_a_crate_and_a_checkout(run, members, tmp_path):
    with ZipFile(run / "archive.zip") as zipped:
        zipped.extractall(tmp_path)
    crate = ROCrate(tmp_path)
    assert crate.mainEntity.id == "Snakefile"
    described = {entity.id for entity in crate.data_entities}
    assert members.keys() - described == {"ro-crate-metadata.json", "SHA256SUMS"}
    assert {"pyproject.toml", "workflow/underform/report/templates/report.html"} < described
    config = load([tmp_path / "config/config.yaml"])
    assert config["datasets"]["private"]["experiment"]["seeds"] == 1
    assert b"\nnumpy==" in members["versions.txt"]


def test_it_will_not_overwrite_a_result(copy_of_run):
    with pytest.raises(UserError, match="part of the run"):
        archive("results/report.html")
