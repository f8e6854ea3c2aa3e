# Where each source is on disk.

from underform.corpus.folders import fingerprint
from underform.corpus.sources import Source
from underform.runs.config import corpus_settings


def local_file(source):
    """The path of a file that the config names by its path, or by its address and checksum."""
    return source if isinstance(source, str) else str(Source(**source).local_path)


def corpus_files(dataset):
    return [local_file(source) for source in dataset["corpus"].get("files", [])]


def corpus_paths(wildcards):
    return corpus_files(DATASETS[wildcards.dataset])


DOWNLOADS = {
    local_file(source): source
    for dataset in DATASETS.values()
    for source in [*dataset["corpus"].get("files", []), dataset["features"]]
    if isinstance(source, dict)
}
