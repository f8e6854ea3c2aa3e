# What the rules share: the datasets, their settings, and the shell that they run in.

import json
import os
import re
import shlex
import sys
from pathlib import Path

from underform.runs.datasets import analysis_owner, gives_triples, is_grid, is_tagged

DATASETS = config["datasets"]
RUN = config["run"]
OWNER = {name: analysis_owner(config, name) for name in DATASETS}


include: "helpers/sources.smk"
include: "helpers/resources.smk"


# The rules run this interpreter's `underform`, which takes their arguments through a pipe, so that
# none is too long. Snakemake sets OMP_NUM_THREADS to a job's threads. Bytecode is kept even where
# an image turns that off, or each job would compile the package afresh.
shell.prefix(
    "set -euo pipefail; unset PYTHONDONTWRITEBYTECODE; "
    "export PYTHONUTF8=1 POLARS_MAX_THREADS=${{OMP_NUM_THREADS:-1}} "
    f"PATH={shlex.quote(str(Path(sys.executable).parent))}:$PATH; "
    'underform() {{ printf "%s\\0" "$@" | command underform stage piped; }}; '
)


def datasets_where(test):
    """A wildcard constraint for the datasets that pass `test(name, dataset)`."""
    names = [name for name, dataset in DATASETS.items() if test(name, dataset)]
    return "|".join(map(re.escape, names)) or "(?!)"


def settings(pick):
    """A param with `pick(dataset)` as JSON, so that a job reruns when its own settings change."""
    return lambda wildcards: json.dumps(pick(DATASETS[wildcards.dataset]), sort_keys=True)


def paths(*sources):
    """A param with the user's files that each of `sources` names for the dataset.

    As `reads`, it puts them in the job's receipt. They are not inputs, since Snakemake would take
    the braces in a name for wildcards.
    """
    return lambda wildcards: [
        path for source in sources for path in source(DATASETS[wildcards.dataset])
    ]


def made(*sources):
    """An input with those of the user's files that another job makes."""
    return lambda wildcards: list(
        filter(is_made, map(os.path.normpath, paths(*sources)(wildcards)))
    )


def is_made(path):
    top, *rest = Path(path).parts or [""]
    is_result = top == "results" and len(rest) > 1 and rest[0] in DATASETS and "{" not in path
    return is_result or path in DOWNLOADS


def optional(flag, source):
    """A param that passes a file, as `flag`, for the datasets that have one."""
    return lambda wildcards: [f"{flag}={path}" for path in paths(source)(wildcards)]


def analysed_words(wildcards):
    """The analysed words, and those left out so far, from the dataset that did that work."""
    name, dataset = wildcards.dataset, DATASETS[wildcards.dataset]
    if dataset["analyser"]:
        words, earlier = "analysed", ["corpus", "analysis"]
    else:
        words = (
            "tagged" if is_tagged(dataset) else "unimorph" if gives_triples(dataset) else "table"
        )
        earlier = [words]
    return {
        "words": f"results/{OWNER[name]}/stages/{words}.tsv",
        "dropped": [f"results/{OWNER[name]}/stages/{stage}.dropped.tsv" for stage in earlier],
    }


def words_to_filter(wildcards):
    """Tagged words have been through two more stages by then."""
    files, stages = analysed_words(wildcards), f"results/{wildcards.dataset}/stages"
    if not is_tagged(DATASETS[wildcards.dataset]):
        return files
    dropped = [f"{stages}/{stage}.dropped.tsv" for stage in ("triples", "cut")]
    return {"words": f"{stages}/cut.tsv", "dropped": files["dropped"] + dropped}


wildcard_constraints:
    dataset=datasets_where(lambda name, dataset: True),
