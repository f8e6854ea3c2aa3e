import contextlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from underform.errors import UserError
from underform.files import PIPELINE
from underform.runs.config import load
from underform.runs.configfiles import parse_settings
from underform.runs.datasets import analysis_owner, filter_settings

TABLE = {"corpus": {"format": "table", "files": ["words.tsv"]}}


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def turkish(**settings):
    return load([], {"datasets": {"turkish": settings}})["datasets"]["turkish"]


@pytest.mark.parametrize("path", sorted((PIPELINE / "config").glob("*.yaml")), ids=lambda p: p.name)
def test_each_shipped_config_loads_and_loads_again_from_its_own_result(path):
    config = load([path])
    assert load([], config) == config


def test_the_default_datasets_share_one_analysis_and_differ_in_their_affixes():
    config = load([])
    assert {analysis_owner(config, name) for name in config["run"]} == {"turkish"}
    assert "aor" in filter_settings(config["datasets"]["turkish"])["several_forms"]
    assert filter_settings(config["datasets"]["turkish-all"])["several_forms"] == []


def test_a_dataset_needs_only_its_corpus_and_is_run_alone():
    config = load([], {"datasets": {"mine": TABLE | {"experiment": {"seeds": 2}}}})
    mine = config["datasets"]["mine"]
    assert config["run"] == ["mine"]
    assert (mine["orthography"], mine["filter"]["min_frequency"]) == (None, 0)
    assert (mine["experiment"]["seeds"], mine["experiment"]["step"]) == (2, 250)


def test_a_changed_setting_keeps_the_others_but_a_new_corpus_inherits_nothing_false():
    assert turkish(corpus={"top": 9})["corpus"] == {
        "format": "wordfreq",
        "language": "tr",
        "top": 9,
    }
    assert (turkish(**TABLE)["analyser"], turkish(**TABLE)["orthography"]) == (None, None)
    listed = turkish(corpus={"format": "wordlist", "files": "a.txt"})
    assert listed["corpus"] == {"format": "wordlist", "language": "tr", "files": ["a.txt"]}
    with pytest.raises(UserError, match="needs an `analyser`"):
        turkish(corpus={"language": "fi"})


def test_values_from_the_command_line_get_their_types():
    dataset = turkish(
        corpus={"top": "500", "capitals_are_names": "false"},
        filter={"min_frequency": "2.5", "drop_tags": "aor"},
        **parse_settings(["orthography=null"]),
    )
    assert (dataset["corpus"]["top"], dataset["corpus"]["capitals_are_names"]) == (500, False)
    assert (dataset["filter"]["min_frequency"], dataset["filter"]["drop_tags"]) == (2.5, ["aor"])
    assert dataset["orthography"] is None


def test_norwegian_is_not_false_and_an_empty_section_is_the_default(sheet):
    corpus = "corpus: {format: table, language: no, files: a.tsv}"
    sheet("experiment:", "datasets:", "  no:", f"    {corpus}", "    filter:", name="config.yaml")
    config = load([])
    assert config["datasets"]["no"]["corpus"]["language"] == "no"
    assert (config["run"], config["experiment"]["seeds"]) == (["no"], 5)


@pytest.mark.parametrize("name", ["2024_01", "007", "0x1f", "1e3", "on", "null", "2024-01-02"])
def test_names_are_text(name, sheet):
    dataset = f"{{corpus: {{format: table, files: [{name}]}}, filter: {{drop_tags: [{name}]}}}}"
    sheet("datasets:", f"  {name}: {dataset}", name="config.yaml")
    for typed in ([], [f"run=[{name}]"], [f"datasets={{{name}: {dataset}}}"]):
        config = load([], parse_settings(typed))
        settings = config["datasets"][name]
        assert (
            config["run"]
            == settings["corpus"]["files"]
            == settings["filter"]["drop_tags"]
            == [name]
        )


def test_no_config_in_the_folder_is_passed_over_in_silence(sheet, capsys):
    sheet("experiment: {seeds: 9}", name="mine.yaml")
    assert load([])["experiment"]["seeds"] == 5
    assert "--configfile mine.yaml" in capsys.readouterr().err
    sheet("experiment: {seeds: 7}", name="config.yml")
    assert load([])["experiment"]["seeds"] == 7
    sheet("experiment: {seeds: 8}", name="config.yaml")
    with pytest.raises(UserError, match=r"config\.yml is here too"):
        load([])


def test_one_setting_swaps_the_analyser_and_another_locates_trmorph():
    paper = [PIPELINE / "config" / "paper.yaml"]
    analyser = load(paper, {"trmorph": "~/fst"})["datasets"]["childes"]["analyser"]
    assert analyser == {"name": "trmorph", "folder": str(Path.home() / "fst")}
    swapped = load(paper, {"analyser": "zemberek"})
    assert swapped["datasets"]["childes"]["analyser"] == {"name": "zemberek"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("run: [turkish]\nexperimnt: {seeds: 1}", "line 2: experimnt .* mean 'experiment'"),
        ("datasets:\n turkish:\n  filter: {min_freq: 2}", "line 3: .*mean 'min_frequency'"),
        ("datasets:\n a:\n  copus: {format: table}", "line 3: datasets.a.copus .* mean 'corpus'"),
        ("datasets:\n a:\n  corpus: {format: table}", "line 3: datasets.a.corpus needs `files`"),
        ("datasets:\n a:\n  corpus: {format: csv, files: x}", "format cannot be 'csv'"),
        ("datasets:\n a b:\n  corpus: {format: table, files: x}", "cannot take 'a b'"),
        ("experiment:\n  seeds: many", "line 2: experiment.seeds must be a whole number"),
        ("experiment:\n  share: nan", "line 2: experiment.share must be a number"),
        ("experiment:\n  seeds: 0", "line 2: experiment.seeds has a bad value"),
        ("experiment:\n  models: [papr]", "line 2: .* mean 'paper'"),
        ("experiment:\n  filer:", "line 2: experiment.filer is not a setting"),
        ("run: [turkis]", "line 1: run names no dataset 'turkis'"),
        ("run: [turkish]\nrun: [turkish-all]", "line 2: run is also set on line 1"),
        ("run: &a [*a]", "line 1: this is not valid YAML .*recursive"),
        ("run:\n\t- turkish", "line 2: this is not valid YAML"),
        ("", "holds no settings"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    Path("my.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(UserError, match=f"my.yaml.*{message}"):
        load([Path("my.yaml")])


KEYS = "run datasets turkish corpus format files analyser name filter experiment seeds features"
VALUES = st.recursive(
    st.sampled_from([None, False, 0, 1.5, "", "null", "table", "nan", "turkish"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS.split()), inner)
    ),
    max_leaves=5,
)


@given(key=st.sampled_from(KEYS.split()), value=VALUES, deep=st.booleans())
def test_any_settings_give_a_config_or_a_message(key, value, deep):
    with contextlib.suppress(UserError):
        config = load([], {"datasets": {"turkish": {key: value}}} if deep else {key: value})
        assert set(config["run"]) <= set(config["datasets"])
