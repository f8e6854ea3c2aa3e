import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from underform.archiving.verify import verify
from underform.cli import main
from underform.errors import UserError

VERSION_1, CURVE = Path(__file__).with_name("version-1.zip"), "results/toy/paper/curve.tsv"


def with_manifest(members, change):
    about = json.loads(members["underform.json"])
    change(about)
    return {"underform.json": json.dumps(about).encode()}


def test_it_reproduces_from_the_raw_inputs(run):
    home = Path(json.loads((run / "config.yaml").read_text())["mirror"])
    verdict = verify(run / "archive.zip", inputs=[home])
    assert (verdict.faults, verdict.notes) == ([], [])
    assert {"results/private/dropped.tsv", "results/public/claims.tsv"} < set(verdict.reproduced)


def test_a_raw_input_that_is_not_at_hand_is_named(run):
    with pytest.raises(UserError, match="'corpus' input of private"):
        verify(run / "archive.zip", raw=True)


def test_it_names_what_differs_and_runs_nothing_from_the_archive(
    members, forged, tmp_path, monkeypatch
):
    def edit(about):
        about["versions"]["numpy"] = "0.1"
        about["datasets"]["private"]["corpus"]["format"] = "wordlist"
        about["datasets"]["private"]["analyser"] = {
            "name": "command",
            "run": f"touch {tmp_path}/ran",
        }

    trap = f"open({str(tmp_path / 'ran')!r}, 'w')".encode()
    curve, model = "results/public/paper/curve.tsv", "results/private/paper/model.json"
    archive = forged(
        with_manifest(members, edit)
        | dict.fromkeys(
            ["Snakefile", "underform/__init__.py", "workflow/underform/__init__.py"], trap
        )
        | {curve: members[curve].replace(b"\n0\t8\t", b"\n0\t9\t")}
        | {model: members[model].replace(b'"ki"', b'"ka"')}
        | {"results/public/paper/errors.tsv": None, "results/extra/paper/curve.tsv": b""}
    )
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, ["verify", str(archive), "--raw"])
    assert result.exit_code == 1
    assert result.stdout.startswith("Note: numpy was 0.1 in the run, and is ")
    words = "80 of 240; 'bal' with 'Stem-<b>&$x_{{%#' was {!r} and is {!r} now"
    assert result.stdout.splitlines()[1:] == [
        "Note: private starts from its word table, as its analyser is a command.",
        f"Differs: {model}: it does not give the words that it gave: "
        f"{words.format('balki', 'balka')}.",
        "Differs: results/extra/paper/curve.tsv: it was not made again.",
        f"Differs: {model}: learned again, it gives other words: {words.format('balka', 'balki')}.",
        f"Differs: {curve}: 1 of 4 rows; on line 2, 'size' is '9' in the archive and '8' now.",
        "Differs: results/public/paper/errors.tsv: the archive lacks it.",
        "Not verified.",
    ]
    assert list(tmp_path.iterdir()) == [archive]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda about: about.update(version=2), "format version 2, and this release reads up to"),
        (lambda about: about.update(inputs=3), "underform.json is damaged"),
        (lambda about: about["datasets"].update({"../up": {}}), "settings cannot be used"),
        (lambda about: about["datasets"]["public"].update(features="../a"), "outside itself"),
        (lambda about: about["datasets"]["public"].update(features="Snakefile"), "outside itself"),
    ],
)
def test_a_manifest_that_cannot_be_followed_is_refused(members, forged, edit, message):
    with pytest.raises(UserError, match=message):
        verify(forged(with_manifest(members, edit)))


def test_an_archive_of_version_1_still_reproduces():
    """Never make this file again: it stands for the archives that users have published.

    It is a real archive of an invented language, less its code and the views of its results.
    """
    verdict = verify(VERSION_1)
    assert verdict.status == 0, str(verdict)
    assert {"results/toy/paper/model.json", CURVE} < set(verdict.reproduced)


class TestOtherCode:
    @pytest.fixture
    def members(self):
        with ZipFile(VERSION_1) as zipped:
            files = {name: zipped.read(name) for name in zipped.namelist()}
        return files | {CURVE: files[CURVE].replace(b"\n0\t", b"\n7\t"), "pyproject.toml": b""}

    def test_where_it_learns_differently_the_archives_own_code_is_offered(self, forged):
        archive = forged({})
        result = CliRunner().invoke(main, ["verify", str(archive)])
        assert result.exit_code == 3
        assert f"Differs: {CURVE}" in result.stdout
        assert result.stdout.endswith(f'"$d/.venv/bin/underform" verify {archive}\n')

    def test_a_model_that_gives_other_words_is_a_failure(self, members, forged):
        model = "results/toy/paper/model.json"
        verdict = verify(forged({model: members[model].replace(b'"lAr"', b'"lAz"')}))
        assert (verdict.status, verdict.command) == (1, None)
        assert verdict.faults[0].startswith(f"{model}: it does not give the words that it gave")


def test_a_missing_archive_is_a_message(tmp_path):
    with pytest.raises(UserError, match="no such file"):
        verify(tmp_path / "none.zip")
