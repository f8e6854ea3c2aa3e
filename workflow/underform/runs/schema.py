"""Settings are read as text. The schema gives each its type, and then checks it."""

from functools import cache
from math import isnan
from typing import Any

import yaml
from jsonschema import Draft202012Validator
from referencing import Registry

from underform.files import PIPELINE, read_yaml
from underform.runs.complaints import complaint, listed

Schema = dict[str, Any]

TOP = "config.schema.yaml"
# With !!int, 0250 would be octal.
_YAML_TAGS = {"boolean": "bool", "integer": "float", "number": "float"}


def validated(settings: dict[str, Any]) -> dict[str, Any]:
    """The settings, each with the type that the schema gives it. Any other fault is refused.

    >>> validated({"run": "2024_01", "experiment": {"seeds": "2", "test": None}})
    {'run': ['2024_01'], 'experiment': {'seeds': 2}}
    """
    schema = _registry().contents(TOP)
    config: dict[str, Any] = _typed(settings, schema, _registry().resolver(TOP))
    if errors := list(Draft202012Validator(schema, registry=_registry()).iter_errors(config)):
        raise complaint(errors)
    return config


def model_names() -> list[str]:
    """Every learner that can have a folder of results."""
    settings = _registry().contents("experiment.schema.yaml")["properties"]
    lists = (settings[key]["items"]["enum"] for key in ("models", "baselines"))
    return sorted({name for names in lists for name in names})


@cache
def _registry() -> Registry[Any]:
    files = (PIPELINE / "workflow" / "schemas").glob("*.yaml")
    schemas = ((file.name, read_yaml(file, typed=True)) for file in files)
    return Registry().with_contents(schemas).crawl()


def _typed(value: Any, schema: Schema, resolver: Any) -> Any:
    """One item may stand for a list of one, and a null is a setting left out."""
    if "$ref" in schema:
        target = resolver.lookup(schema["$ref"])
        return _typed(value, target.contents, target.resolver)
    if schema.get("type") == "array" and isinstance(value, str | dict):
        value = [value]
    if isinstance(value, list):
        return [_typed(item, schema.get("items", {}), resolver) for item in value]
    if isinstance(value, dict):
        parts = {key: _part(schema, key) for key in value}
        kept = (key for key in value if value[key] is not None or not parts[key])
        return {key: _typed(value[key], parts[key], resolver) for key in kept}
    kinds = listed(schema.get("type", "string"))
    return _scalar(value, kinds[0]) if isinstance(value, str) and "string" not in kinds else value


def _part(section: Schema, key: str) -> Schema:
    """Empty for a key that the section may not have."""
    return section.get("properties", {}).get(key) or section.get("additionalProperties") or {}


def _scalar(text: str, kind: str) -> Any:
    """As YAML reads a value of this kind. Text that is no such value stays, to be refused."""
    try:
        node = yaml.ScalarNode(f"tag:yaml.org,2002:{_YAML_TAGS[kind]}", text)
        value = yaml.constructor.SafeConstructor().construct_document(node)
    except (LookupError, ValueError):
        return text
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return text if isnan(value) else value
