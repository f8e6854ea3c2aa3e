# What the rules share: the datasets, their settings, and the shell that they run in.

import json
import re
import shlex
import sys
from pathlib import Path

from underform.dataset.orthography import definition_file
from underform.runs.config import LOCAL, analysis_owner
from underform.runs.configfiles import original
from underform.runs.digest import code

DATASETS = config["datasets"]
RUN = config["run"]
CONFIG_FILES = [str(original(file)) for file in workflow.overwrite_configfiles or LOCAL]
OWNER = {name: analysis_owner(config, name) for name in DATASETS}

# The rules run this interpreter's `underform`. Snakemake sets OMP_NUM_THREADS to a job's threads.
shell.prefix(
    "set -euo pipefail; export PYTHONUTF8=1 POLARS_MAX_THREADS=${{OMP_NUM_THREADS:-1}} "
    f"PATH={shlex.quote(str(Path(sys.executable).parent))}:$PATH; "
)


def datasets_where(test):
    """A wildcard constraint for the datasets that pass `test(name, dataset)`."""
    names = [name for name, dataset in DATASETS.items() if test(name, dataset)]
    return "|".join(map(re.escape, names)) or "(?!)"


def settings(pick):
    """A param with `pick(dataset)` as JSON, so that a job reruns when its own settings change."""
    return lambda wildcards: json.dumps(pick(DATASETS[wildcards.dataset]), sort_keys=True)


def optional(flag, name):
    """A param that passes the input `name`, as `flag`, to datasets that have one."""
    return lambda wildcards, input: [f"{flag}={path}" for path in input[name] and [input[name]]]


def features_file(wildcards):
    source = DATASETS[wildcards.dataset]["features"]
    return local_file(source) if source else []


def orthography_file(wildcards):
    """The user's own letter table or fixes. Shipped ones are part of the code's digest."""
    name = DATASETS[wildcards.dataset]["orthography"]
    return name if name and definition_file(name) == Path(name) else []


def corrections_file(wildcards):
    return DATASETS[wildcards.dataset]["corrections"] or []


def analysed_words(wildcards):
    """The analysed words, and those left out so far, from the dataset that did that work."""
    dataset, stages = DATASETS[wildcards.dataset], f"results/{OWNER[wildcards.dataset]}/stages"
    if dataset["analyser"]:
        words, earlier = "analysed", ["corpus", "analysis"]
    else:
        words, earlier = dataset["corpus"]["format"], [dataset["corpus"]["format"]]
    return {
        "words": f"{stages}/{words}.tsv",
        "dropped": [f"{stages}/{stage}.dropped.tsv" for stage in earlier],
    }


wildcard_constraints:
    dataset=datasets_where(lambda name, dataset: True),
