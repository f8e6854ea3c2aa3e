# What the report's rules read.

from underform.archiving.record import RECORD, RECORD_LOG
from underform.runs.finding import LOCAL

CONFIG_FILES = [str(file) for file in hooks.config_files(workflow) or LOCAL]


def all_settings(wildcards):
    return json.dumps({name: DATASETS[name] for name in RUN})


def of_all_datasets(*sources):
    return sorted({path for name in RUN for source in sources for path in source(DATASETS[name])})


def findings(name):
    claims = [f"results/{name}/claims.tsv"] if DATASETS[name].get("claims") else []
    return learning_files(name) + claims


FINDINGS = [file for name in RUN for file in findings(name)]
RESULTS = expand("results/{name}/{table}.tsv", name=RUN, table=["corpus", "words", "dropped"])
RESULTS += FINDINGS
ALL_FILES = of_all_datasets(*SOURCES)
