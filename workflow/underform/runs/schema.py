"""Checking settings against the schema, and saying what is wrong in the user's terms."""

import json
from collections.abc import Iterable, Iterator
from copy import deepcopy
from difflib import get_close_matches
from functools import cache
from typing import Any

import yaml
from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match
from referencing import Registry, Resource
from referencing.jsonschema import DRAFT202012

from underform.errors import UserError
from underform.files import PIPELINE

KINDS = {
    "array": "a list, as in [a, b]",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "a section of `key: value` lines",
    "string": "text",
}
# With !!int, 0250 would be octal.
_YAML_TAGS = {"boolean": "!!bool", "integer": "!!float", "number": "!!float"}


class SettingError(UserError):
    def __init__(self, keys: Iterable[str | int], problem: str) -> None:
        self.keys = list(keys)
        super().__init__(f"{'.'.join(map(str, self.keys)) or 'the config'} {problem}")


def validated(settings: dict[str, Any]) -> dict[str, Any]:
    """The settings, each with the type that the schema gives it. Any other fault is refused.

    >>> validated({"run": "2024_01", "experiment": {"seeds": "2"}})
    {'run': ['2024_01'], 'experiment': {'seeds': 2}}
    """
    config = deepcopy(settings)
    while errors := list(_validator().iter_errors(config)):
        if not sum(_retype(config, error) for error in _with_causes(errors)):
            # A misspelt key also leaves the right one missing, and is the more useful to hear of.
            misspelt = [e for e in errors if e.validator == "additionalProperties"]
            raise _explain(best_match(misspelt or errors))
    return config


def suggestion(name: object, names: Iterable[object]) -> str:
    known = list(map(str, names))
    if near := get_close_matches(str(name).lower(), known, n=1):
        return f"Did you mean {near[0]!r}?"
    return f"Choose from: {', '.join(known)}."


def model_names() -> list[str]:
    """Every learner that can have a folder of results."""
    settings = _schemas()["experiment.schema.yaml"]["properties"]
    lists = (settings[key]["items"]["enum"] for key in ("models", "baselines"))
    return sorted({name for names in lists for name in names})


@cache
def _schemas() -> dict[str, Any]:
    files = (PIPELINE / "workflow" / "schemas").glob("*.yaml")
    return {path.name: yaml.safe_load(path.read_bytes()) for path in files}


@cache
def _validator() -> Draft202012Validator:
    schemas = _schemas()
    resources = [(name, Resource.from_contents(s, DRAFT202012)) for name, s in schemas.items()]
    registry: Registry[Any] = Registry().with_resources(resources).crawl()
    return Draft202012Validator(schemas["config.schema.yaml"], registry=registry)


def _with_causes(errors: Iterable[ValidationError]) -> Iterator[ValidationError]:
    for error in errors:
        yield error
        yield from _with_causes(error.context or [])


def _retype(config: dict[str, Any], error: ValidationError) -> bool:
    """Edit `config` if the error is only of a value's type, and say whether it was."""
    if error.validator not in ("type", "enum") or not error.absolute_path:
        return False
    *parents, key = error.absolute_path
    section: Any = config
    try:
        for parent in parents:
            section = section[parent]
        if section[key] is not error.instance:  # Another error has led here already.
            return False
    except (LookupError, TypeError):
        return False
    if error.instance is None and isinstance(key, str):
        del section[key]
        return True
    if error.validator == "enum":
        return False
    # One item may stand for a list of one, but not for a list inside a list, nor as a mere option.
    kinds = [k for k in _kinds(error) if k != "array" or not (error.parent or isinstance(key, int))]
    for value in (value for kind in kinds for value in _read_as(kind, error.instance)):
        section[key] = value
        return True
    return False


def _read_as(kind: str, value: Any) -> list[Any]:
    """The value as YAML reads one of this kind. An empty list if it is no such value."""
    if kind == "array":
        return [[value]] if isinstance(value, str | dict) else []
    try:
        read = yaml.safe_load(f"{_YAML_TAGS[kind]} {json.dumps(value)}")
    except (LookupError, ValueError, yaml.YAMLError):
        return []
    read = int(read) if isinstance(read, float) and read.is_integer() else read
    return [read] if isinstance(value, str) and _validator().is_type(read, kind) else []


def _kinds(error: ValidationError) -> list[str]:
    kinds: Any = error.validator_value
    return [kinds] if isinstance(kinds, str) else list(kinds)


def _explain(error: ValidationError) -> SettingError:
    keys = list(error.absolute_path)
    value: Any = error.instance
    schema: Any = error.schema
    rule: Any = error.validator_value
    match error.validator:
        case "additionalProperties":
            known = schema.get("properties", {})
            key = next(key for key in value if key not in known)
            return SettingError([*keys, key], f"is not a setting. {suggestion(key, known)}")
        case "required":
            return SettingError(keys, f"needs `{next(key for key in rule if key not in value)}`.")
        case "enum":
            return SettingError(keys, f"cannot be {value!r}. {suggestion(value, rule)}")
        case "type":
            kinds = " or ".join(KINDS[kind] for kind in _kinds(error))
            return SettingError(keys, f"must be {kinds}, not {value!r:.80}.")
        case "pattern" if "description" in schema:
            return SettingError(keys, f"cannot take {value!r:.80}. Give {schema['description']}.")
    return SettingError(keys, f"has a bad value: {error.message:.200}.")
