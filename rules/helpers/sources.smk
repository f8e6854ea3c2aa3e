# The user's files that a dataset names, each kind as a list of paths.

from underform.analysis.analysers import analyser
from underform.analysis.command import Command
from underform.corpus.sources import Source
from underform.dataset.orthography_files import definition_file
from underform.runs.scripts import probable_inputs


def local_file(source):
    """The path of a file that the config names by its path, or by its address and checksum."""
    return source if isinstance(source, str) else str(Source(**source).local_path)


def listed(source):
    return [local_file(source)] if source else []


def corpus_files(dataset):
    return [local_file(source) for source in dataset["corpus"].get("files", [])]


def analyser_files(dataset):
    return list(map(str, analyser(dataset["analyser"]).files())) if dataset["analyser"] else []


def files_named_by_scripts(dataset):
    tool = dataset["analyser"] and analyser(dataset["analyser"])
    return probable_inputs(tool) if isinstance(tool, Command) else []


def corrections_file(dataset):
    return listed(dataset["corrections"])


def orthography_file(dataset):
    """The user's own letter table or fixes. Shipped ones are part of the code."""
    name = dataset["orthography"]
    return [name] if name and definition_file(name) == Path(name) else []


def dictionary_file(dataset):
    return listed(dataset["pronunciations"])


def dictionary_for_morphs(dataset):
    """Triples are looked up before they are cut."""
    return [] if gives_triples(dataset) else dictionary_file(dataset)


def features_file(dataset):
    return listed(dataset["features"])


def test_file(dataset):
    return listed(dataset["experiment"].get("test"))


def wugs_file(dataset):
    return listed(dataset["experiment"].get("wugs"))


SOUNDS = [orthography_file, features_file]
SOURCES = [corpus_files, analyser_files, corrections_file, *SOUNDS, test_file, wugs_file]
SOURCES += [dictionary_file]
DOWNLOADS = {
    local_file(source): source
    for dataset in DATASETS.values()
    for source in [
        *dataset["corpus"].get("files", []),
        dataset["features"],
        dataset["pronunciations"],
    ]
    if isinstance(source, dict)
}
