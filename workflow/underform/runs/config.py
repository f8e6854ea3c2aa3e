"""The settings of a run: the user's over the defaults, checked, with nothing left implicit."""

from pathlib import Path

from underform.errors import UserError
from underform.files import PIPELINE
from underform.runs.complaints import SettingError, suggestion
from underform.runs.configfiles import locate, read_config
from underform.runs.datasets import is_grid, is_tagged
from underform.runs.finding import local_config
from underform.runs.layers import ANALYSED_FORMATS, Settings, overlay
from underform.runs.naming import with_addresses
from underform.runs.schema import validated

DEFAULT = PIPELINE / "config" / "config.yaml"
DATASET = dict.fromkeys(["analyser", "orthography", "pronunciations", "features", "corrections"])
FILTER = {"min_frequency": 0, "several_forms": "drop", "drop_tags": [], "keep_tags": []}
#: Each checkpoint must find the morphs anew, and a treebank leaves many words to test.
TAGGED_EXPERIMENT = {"seeds": 3, "step": 750}


def load(files: list[Path], overrides: Settings | None = None) -> Settings:
    """Without `files`, a config.yaml in the current folder, or in its config/, is used."""
    files = files or local_config()
    defaults = read_config(DEFAULT)
    layers = [*map(read_config, files), overrides or {}]
    config = overlay(defaults, layers)
    try:
        config = validated(config)
        config["experiment"] = defaults["experiment"] | config.get("experiment", {})
        chosen = {key for layer in layers for key in layer.get("experiment") or ()}
        return _complete(config, chosen)
    except SettingError as error:
        raise UserError(str(error), *locate(error.keys, files)) from None


def _complete(config: Settings, chosen: set[str]) -> Settings:
    """`chosen` are the settings of the experiment that the user gave for all datasets."""
    config = dict.fromkeys(["mirror", "trmorph", "analyser"]) | config
    datasets = config.get("datasets", {})
    for name in config["run"]:
        if name not in datasets:
            raise SettingError(["run"], f"names no dataset {name!r}. {suggestion(name, datasets)}")
    return config | {"datasets": {name: _dataset(name, config, chosen) for name in datasets}}


def _dataset(name: str, config: Settings, chosen: set[str]) -> Settings:
    dataset = with_addresses(name, DATASET | config["datasets"][name])
    kind = dataset["corpus"]["format"]
    if name == "publication":
        raise SettingError(["datasets", name], "is the name of a results folder. Choose another.")
    if dataset["analyser"] and kind in ANALYSED_FORMATS:
        problem = f"has no use, since a {kind} corpus is already analysed. Remove it."
        raise SettingError(["datasets", name, "analyser"], problem)
    if not dataset["analyser"] and kind not in (*ANALYSED_FORMATS, "chat"):
        problem = f"needs an `analyser` to cut the words of a {kind} corpus into morphs."
        raise SettingError(["datasets", name], problem)
    if dataset["analyser"] and config["analyser"] not in (None, dataset["analyser"]["name"]):
        dataset["analyser"] = {"name": config["analyser"]}
    if dataset["analyser"] and dataset["analyser"]["name"] == "trmorph" and config["trmorph"]:
        dataset["analyser"] = dataset["analyser"] | {"folder": config["trmorph"]}
    dataset["filter"] = FILTER | dataset.get("filter", {})
    return dataset | {"experiment": _experiment(name, dataset, config["experiment"], chosen)}


def _experiment(name: str, dataset: Settings, common: Settings, chosen: set[str]) -> Settings:
    given: Settings = dataset.get("experiment", {})
    experiment = common | given
    if is_tagged(dataset) and not (chosen | given.keys()) & {*TAGGED_EXPERIMENT, "limit", "share"}:
        experiment |= TAGGED_EXPERIMENT
    if dataset["pronunciations"] and "test" in experiment:
        problem = "cannot be used with `experiment.test`, whose words it would not reach."
        raise SettingError(["datasets", name, "pronunciations"], problem)
    if is_grid(dataset):
        if unfit := sorted(experiment.keys() & {"test", "wugs"}):
            problem = f"is a grid, which is tested on its own cells. Remove `{unfit[0]}`."
            raise SettingError(["datasets", name], problem)
        experiment |= {"models": ["extended"], "baselines": []}  # The others need morphs.
    return experiment
