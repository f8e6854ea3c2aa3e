import contextlib
import json
from pathlib import Path

import polars as pl
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from underform import Model, UserError
from underform.grammar.storage import write_json

STORED = Path(__file__).parent / "stored"
QUERIES = {
    "paper": ([("kul", "Stem-pl-loc")], "table", "kullarda"),
    "extended": ([("kile", "Stem-dat")], "table", "kileje"),
    "unimorph": ([("kulmak", "V;NEG;FUT;1;PL")], "unimorph", "no kulsakbuz"),
}


@pytest.mark.parametrize("name", QUERIES)
def test_a_model_of_version_1_still_predicts(name, tmp_path):
    *query, expected = QUERIES[name]
    model = Model.load(STORED / f"{name}-1.json")
    assert model.predict(*query)["prediction"].to_list() == [expected]
    model.save(tmp_path / "again.json")
    assert Model.load(tmp_path / "again.json") == Model.from_text(model.text()) == model


@pytest.mark.parametrize("name", ["suffixing", "prefixing"])
def test_a_converted_model_says_what_version_1_said(name):
    """Each has listed roots, changes in stems and a harmony with exceptions. The TSV is its own."""
    model = Model.load(STORED / f"{name}-1.json")
    said = pl.read_csv(STORED / f"{name}-1.tsv", separator="\t")
    for loaded in (model, Model.from_text(model.text())):
        assert loaded.predict(said.drop("prediction"))["prediction"].equals(said["prediction"])


def test_a_grammar_of_triples_of_version_2_says_what_it_said(tmp_path):
    model = Model.load(STORED / "unimorph-2.json")
    said = model.predict([("Form", "N;FEM;DAT;PL"), ("Pilz", "N;MASC;DAT;PL")])
    assert said["prediction"].to_list() == ["Formen", "Pilzen"]
    assert said["probability"].to_list() == pytest.approx([0.92, 0.89], abs=0.01)
    model.save(tmp_path / "again.json")
    assert Model.load(tmp_path / "again.json") == model


def test_version_1_took_a_root_letter_for_letter():
    answers = Model.load(STORED / "extended-1.json").predict([("kul kil", "Stem-pl")])
    assert answers["prediction"].to_list() == ["kul killer"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": "underform-model", "version": 99}', "Upgrade underform"),
        ('{"format": "other", "version": 1}', "not a model"),
        ((STORED / "paper-1.json").read_text(encoding="utf-8")[:500], "damaged"),
        ("[" * 100_000, "damaged"),
    ],
    ids=["newer", "other", "cut off", "nested"],
)
def test_other_files_are_refused(tmp_path, text, message):
    (tmp_path / "model.json").write_text(text, encoding="utf-8")
    with pytest.raises(UserError, match=message):
        Model.load(tmp_path / "model.json")


def places(node):
    keys = list(node) if isinstance(node, dict) else range(len(node))
    for key in keys:
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("name", [*QUERIES, "suffixing"])
@settings(max_examples=30, phases=[Phase.generate])
@given(at=st.integers(0, 10**6), value=st.sampled_from([..., None, "", "-", "Q", -7, [], {}]))
def test_a_damaged_model_works_or_is_refused(tmp_path_factory, version, name, at, value):
    stored = STORED / f"{name}-1.json"
    text = (
        stored.read_text(encoding="utf-8")
        if version == 1
        else write_json(Model.load(stored).grammar)
    )
    fields = json.loads(text)
    node, key = (found := list(places(fields)))[at % len(found)]
    node[key] = value
    if value is ...:
        del node[key]
    path = tmp_path_factory.getbasetemp() / "damaged.json"
    path.write_text(json.dumps(fields), encoding="utf-8")
    with contextlib.suppress(UserError):
        model = Model.load(path)
        assert str(model)
        assert any(
            model.predict(*QUERIES.get(name, QUERIES["extended"])[:2])
            .select("prediction", "reason")
            .row(0)
        )
