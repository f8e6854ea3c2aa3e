"""Laying the user's settings over the defaults: sections merge, and lists replace."""

from copy import deepcopy
from pathlib import Path
from typing import Any

from underform.corpus.named import KINDS

Settings = dict[str, Any]

ANALYSED_FORMATS = {"table", "unimorph", "conllu", "igt", "paradigms"}


def overlay(defaults: Settings, layers: list[Settings]) -> Settings:
    """
    >>> defaults = {"run": ["turkish"], "experiment": {"seeds": 5, "step": 250}}
    >>> overlay(defaults, [{"run": ["finnish"], "experiment": {"seeds": 2}}])
    {'run': ['finnish'], 'experiment': {'seeds': 2, 'step': 250}}
    """
    config = defaults
    for layer in layers:
        config = _overlay(config, layer, run_is_default=config["run"] == defaults["run"])
    tidied: Settings = _tidy(config)
    return tidied


def _overlay(config: Settings, layer: Settings, run_is_default: bool) -> Settings:
    """A layer that brings datasets and no `run` runs just those."""
    config, layer = deepcopy(config), {k: v for k, v in layer.items() if v is not None}
    if isinstance(datasets := layer.get("datasets"), dict) and datasets:
        names = layer["datasets"] = {str(name): dataset for name, dataset in datasets.items()}
        if "run" not in layer and (names.keys() - config["datasets"] or run_is_default):
            layer["run"] = list(names)
        for name in names.keys() & config["datasets"]:
            config["datasets"][name] = _inherited(config["datasets"][name], names[name])
    merged: Settings = merge(config, layer)
    return merged


def _inherited(old: Settings, new: Any) -> Settings:
    """Another format, analyser or language must not inherit the settings of the one it replaces."""

    def changes(section: str, key: str) -> bool:
        try:
            return bool(new[section][key] != old[section][key])
        except (KeyError, TypeError):
            return False

    corpus = new.get("corpus") if isinstance(new, dict) else None
    is_named = isinstance(corpus, dict) and any(
        k in corpus and k not in old["corpus"] for k in KINDS
    )
    if is_named or (
        changes("corpus", "format") and str(new["corpus"]["format"]) in ANALYSED_FORMATS
    ):
        return {}
    kept = dict(old)
    if changes("corpus", "language"):
        kept |= {"analyser": None, "orthography": None}
    if changes("corpus", "format"):
        kept["corpus"] = {key: value for key, value in old["corpus"].items() if key == "language"}
    if changes("analyser", "name"):
        kept["analyser"] = None
    return kept


def merge(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: merge(old.get(key), value) for key, value in new.items()}
    return new


def _tidy(value: Any) -> Any:
    """No shell expands the ~ in a file."""
    if isinstance(value, dict):
        return {str(key): _tidy(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_tidy(item) for item in value]
    if isinstance(value, str) and value.startswith("~/"):
        return str(Path(value).expanduser())
    return value
