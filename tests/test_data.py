"""benchmarks/data.py, against a server on this machine."""

import hashlib
import json
import runpy
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest
from click.testing import CliRunner
from tests.conftest import how_to_get

SCRIPT = runpy.run_path(str(Path(__file__).parents[1] / "benchmarks" / "data.py"))


@pytest.fixture
def fetch(tmp_path):
    """Run the script on one set, whose sources are the files in `tmp_path`."""
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    usual = {"terms": "free", "folder": "a/b", "address": f"http://127.0.0.1:{server.server_port}/"}

    def run(**entry):
        (tmp_path / "sets").write_text(json.dumps({"bantu": usual | entry}))
        arguments = ["bantu", f"--folder={tmp_path / 'data'}", f"--sets={tmp_path / 'sets'}"]
        return CliRunner().invoke(SCRIPT["main"], arguments)

    yield run
    server.shutdown()


def saved(tmp_path):
    return {file.name: file.read_text("utf-8") for file in (tmp_path / "data/a/b").iterdir()}


def test_each_file_is_fetched_once_and_a_missing_one_is_named(fetch, tmp_path):
    entry = {"files": ["{language}-dev"], "languages": ["zulu", "xhosa", "swati"]}
    (tmp_path / "zulu-dev").write_text("first")
    assert "xhosa-dev was not fetched" in fetch(**entry, lacks=["swati-dev"]).stderr
    for name in ("zulu-dev", "xhosa-dev"):
        (tmp_path / name).write_text("second")
    assert fetch(**entry, lacks=["swati-dev"]).exit_code == 0
    assert saved(tmp_path) == {"zulu-dev": "first", "xhosa-dev": "second"}


@pytest.mark.parametrize(("measured_on", "warns"), [(b"umuntu", False), (b"abantu", True)])
def test_another_copy_than_the_one_measured_on_is_pointed_out(fetch, tmp_path, measured_on, warns):
    (tmp_path / "zulu").write_text("umuntu")
    said = fetch(files=["zulu"], sha256=hashlib.sha256(measured_on).hexdigest()).stderr
    assert ("is not the copy" in said) == warns


def test_mingens_tables_become_triples_and_ratings(fetch, sheet, tmp_path):
    sheet("z ɪ m|z æ m|V;PST;|zim|zam", name="bare")
    sheet("z u p|z u p t|V;PST;1|5.0", "z u p|z oʊ p|V;PST;1|2.5", name="bare-wugs")
    sheet("index|wordform1|wordform2|stem", "7|z aɪ m|z aɪ m d|⋊ z a ɪ m ⋉", name="headed")
    sheet("wordform1|wordform2|human_rating|stem", "z ɛ p|z ɛ p t|4.25|⋊ z ɛ p ⋉", name="wugs")
    options = {"bare": {}, "headed": {}, "wugs": {"rated": True}}
    options["bare-wugs"] = {"rated": True, "regular_first": True}
    fetch(mingen={name: {"source": name, "features": "PST"} | how for name, how in options.items()})
    header = "lemma|form|features|rating|kind\n"
    assert {name: text.replace("\t", "|") for name, text in saved(tmp_path).items()} == {
        "bare": "zɪm|zæm|PST\n",
        "headed": "zaɪm|zaɪmd|PST\n",
        "wugs": f"{header}zɛp|zɛpt|PST|4.25|all\n",
        "bare-wugs": f"{header}zup|zupt|PST|5|regulars\nzup|zoʊp|PST|2.5|irregulars\n",
    }


@pytest.mark.parametrize(
    ("name", "remedy"),
    [
        ("wugs/eng-words.tsv", "data.py wugs`"),
        ("tiers", "latin-tiers`"),
        ("pairs", "data.md"),
    ],
)
def test_a_skipped_test_says_how_to_get_its_data(name, remedy):
    assert remedy in how_to_get(Path(name))
