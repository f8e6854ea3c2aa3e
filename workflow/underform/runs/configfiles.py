"""Config files: reading them, and finding the line that a setting stands on."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from underform.errors import UserError
from underform.files import read_text, read_yaml

MAX_SETTINGS = 10_000

Keys = tuple[str, ...]


def read_config(path: Path) -> dict[str, Any]:
    config = read_yaml(path, typed=True)
    if not isinstance(config, dict):
        raise UserError("this holds no settings. `underform init` writes a sample config.", path)
    _lines(path)
    return config


def locate(keys: list[str | int], files: list[Path]) -> tuple[Path | None, int | None]:
    """The file and line that set `keys`, if any does."""
    for path in reversed(files):
        if line := _lines(path).get(tuple(map(str, keys))):
            return path, line
    return None, None


def _lines(path: Path) -> dict[Keys, int]:
    lines: dict[Keys, int] = {}
    for keys, line in _settings(yaml.compose(read_text(path), yaml.BaseLoader), ()):
        if keys in lines:  # YAML would silently keep the last.
            raise UserError(f"{'.'.join(keys)} is also set on line {lines[keys]}.", path, line)
        if len(lines) >= MAX_SETTINGS or len(keys) > 20:
            raise UserError(f"over {MAX_SETTINGS:,} settings, or an alias inside itself.", path)
        lines[keys] = line
    return lines


def _settings(node: yaml.Node | None, above: Keys) -> Iterator[tuple[Keys, int]]:
    children = []
    if isinstance(node, yaml.MappingNode):
        children = [(str(key.value), key, value) for key, value in node.value]
    elif isinstance(node, yaml.SequenceNode):
        children = [(str(i), item, item) for i, item in enumerate(node.value)]
    for name, start, value in children:
        yield (*above, name), start.start_mark.line + 1
        yield from _settings(value, (*above, name))
