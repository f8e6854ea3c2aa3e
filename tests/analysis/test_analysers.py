import pytest
import yaml
from jsonschema import validate

from underform.analysis.analysers import ADAPTERS, several_forms, with_defaults
from underform.files import PIPELINE

SCHEMA = yaml.safe_load((PIPELINE / "workflow/schemas/analyser.schema.yaml").read_bytes())


def test_the_schema_names_every_analyser():
    assert set(SCHEMA["properties"]["name"]["enum"]) == set(ADAPTERS)


@pytest.mark.parametrize("name", ADAPTERS)
def test_an_analysers_defaults_are_settings_that_a_user_may_give(name):
    settings = with_defaults({"name": name, "file": "a.fst", "run": "cat"})
    validate({k: v for k, v in settings.items() if k not in ("title", "licence", "bibtex")}, SCHEMA)


def test_a_users_section_adds_to_the_default_and_a_list_replaces_it():
    settings = {"name": "zemberek", "penalties": {"acc": -1}, "several_forms": ["past"]}
    assert with_defaults(settings)["penalties"].items() > {"acc": -1, "p2s": 0.6}.items()
    assert several_forms(settings) == ["past"]


@pytest.mark.parametrize("name", ["zemberek", "trmorph"])
def test_the_turkish_affixes_with_several_forms(name):
    listed = set(several_forms({"name": name}))
    assert listed > {"aor", "caus", "pass", "1s", "2p"}
    assert listed.isdisjoint({"pl", "loc", "gen", "ki"})
