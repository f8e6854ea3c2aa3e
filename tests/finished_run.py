"""One small run of the pipeline on an invented language, for the tests of report/ and archive/."""

import fcntl
import hashlib
import json
import os
import shutil
import subprocess
import sys
from contextlib import chdir
from itertools import product
from pathlib import Path

import pytest

from underform.archiving.record import RECORD
from underform.report.results import read_datasets

MARKUP_TAG = "<b>&$x_{%#"
MARKUP_WORD = r"<img src=x>\input{y}"
WUGS = "root\tanalysis\tChoices\nzal\tStem-pl\tzallar|zaller\n\t\t\n"


def word_table(rare_word):
    """pl and loc harmonise, and loc also takes the root's voicing. The third affix never varies."""
    # With `underlying`, a word that is nothing like its morphs is kept.
    rows = ["word\tsegmentation\tanalysis\tfrequency\tunderlying"]
    for rank, (onset, vowel, coda) in enumerate(product("bksmʃ", "aeɯi", "lptz")):
        root, low, stop = onset + vowel + coda, "ae"[vowel in "ei"], "dt"[coda in "pt"]
        for tag, affix in {"pl": f"l{low}r", "loc": stop + low, MARKUP_TAG: "ki"}.items():
            word = MARKUP_WORD if (rank, tag) == (0, "pl") else root + affix
            rows.append(f"{word}\t{root}-{affix}\tStem-{tag}\t{100 - rank}\t")
    return "\n".join([*rows, f"{rare_word}\t{rare_word}\tStem\t1\t"]) + "\n"


def with_speaker(table):
    return table.replace("\n", "\tWrenna\n").replace("Wrenna", "Speaker", 1)


@pytest.fixture(scope="session")
def run(tmp_path_factory):
    """Made once, by whichever folder of tests or worker of `pytest -n` asks first."""
    session = tmp_path_factory.getbasetemp()
    session = session.parent if "PYTEST_XDIST_WORKER" in os.environ else session
    folder = session / "run"
    with (session / "run.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "archive.zip").exists():
            finish_run(folder, session / "home" / "quenby")
    return folder


def finish_run(folder, home):
    """`public` is a download that may be passed on. `private` is a user's own file."""
    for place in (folder, home):
        place.mkdir(parents=True, exist_ok=True)
    (home / "public.tsv").write_text(word_table("zabel"), encoding="utf-8")
    (home / "notes of quenby.tsv").write_text(with_speaker(word_table("sezimbat")), "utf-8")
    (home / "wugs.tsv").write_text(with_speaker(WUGS), encoding="utf-8")
    download = {
        "url": "http://quenby:hunter2@127.0.0.1:9/public.tsv?token=opensesame",
        "sha256": hashlib.sha256((home / "public.tsv").read_bytes()).hexdigest(),
    }
    credit = {"title": "Toy & Co", "licence": "CC0", "redistribute": True}
    credit["bibtex"] = "@misc{toy,\n  key = {toy},\n  title = {A Toy Language},\n}"
    datasets = {
        "public": {"corpus": {"format": "table", "files": [download]}, "credit": credit},
        "private": {"corpus": {"format": "table", "files": [str(home / "notes of quenby.tsv")]}},
    }
    datasets["public"] |= {"claims": "belth2023-morphochallenge"}
    datasets["private"] |= {"experiment": {"seeds": 1, "baselines": []}}
    datasets["private"]["experiment"]["wugs"] = str(home / "wugs.tsv")
    config = {
        "datasets": {
            name: dataset | {"filter": {"min_frequency": 2}} for name, dataset in datasets.items()
        },
        "experiment": {"models": ["paper"], "seeds": 2, "step": 8, "limit": 16},
        "mirror": str(home),
    }
    (folder / "config.yaml").write_text(json.dumps(config))
    command = [sys.executable, "-m", "underform", "run", "--cores=2", "archive"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="session")
def datasets(run):
    settings = json.loads((run / RECORD).read_text(encoding="utf-8"))["datasets"]
    return read_datasets(settings, run / "results")


@pytest.fixture
def copy_of_run(run, tmp_path):
    with chdir(shutil.copytree(run, tmp_path / "copy")):
        yield Path.cwd()
