# Each dataset's analyser, and the chunks that it is run in.

from underform.analysis.analysers import analyser


def analyser_of(wildcards):
    return analyser(DATASETS[wildcards.dataset]["analyser"])


def chunk_files(wildcards):
    parts = analyser_of(wildcards).settings["chunks"]
    stages = f"results/{wildcards.dataset}/stages"
    return [f"{stages}/candidates/{part}-of-{parts}.tsv" for part in range(1, parts + 1)]
