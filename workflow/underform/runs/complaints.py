"""Saying what is wrong with a setting, in the user's terms."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from jsonschema import ValidationError
from jsonschema.exceptions import best_match

from underform.errors import UserError

KINDS = {
    "array": "a list, as in [a, b]",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "a section of `key: value` lines",
    "string": "text",
}


class SettingError(UserError):
    def __init__(self, keys: Iterable[str | int], problem: str) -> None:
        self.keys = list(keys)
        super().__init__(f"{'.'.join(map(str, self.keys)) or 'the config'} {problem}")


def suggestion(name: object, names: Iterable[object]) -> str:
    """
    >>> suggestion("min_freq", ["min_frequency", "drop_tags"])
    "Did you mean 'min_frequency'?"
    """
    known = list(map(str, names))
    if near := get_close_matches(str(name).lower(), known, n=1):
        return f"Did you mean {near[0]!r}?"
    return f"Choose from: {', '.join(known)}."


def complaint(errors: list[ValidationError]) -> SettingError:
    """A misspelt key also leaves the right one missing, and is the more useful to hear of."""
    misspelt = [error for error in errors if error.validator == "additionalProperties"]
    return _explain(best_match(misspelt or errors))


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
            kinds = " or ".join(KINDS[kind] for kind in listed(rule))
            return SettingError(keys, f"must be {kinds}, not {value!r:.80}.")
        case "pattern" if "description" in schema:
            return SettingError(keys, f"cannot take {value!r:.80}. Give {schema['description']}.")
    return SettingError(keys, f"has a bad value: {error.message:.200}.")


def listed(kinds: str | list[str]) -> list[str]:
    """A schema's `type` is one name or several."""
    return [kinds] if isinstance(kinds, str) else kinds
