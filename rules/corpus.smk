# Sources -> words with their frequencies.


include: "helpers/corpus.smk"


rule download:
    """Fetch a file from the mirror or its address, and keep it only if its checksum is right."""
    output:
        "downloads/{key}/{name}",
    log:
        "logs/downloads/{key}/{name}.log",
    localrule: True
    conda:
        "../environment.yml"
    threads: 1
    resources:
        mem_mb=500,
        runtime=60,
    params:
        source=lambda wildcards, output: json.dumps(DOWNLOADS[output[0]]),
        # From a function of `output`, so that it is not a setting whose change fetches again.
        mirror=lambda wildcards, output: f"--mirror={config['mirror'] or ''}",
    shell:
        "underform stage download {output:q} --settings {params.source:q} {params.mirror:q}"
        " 2>&1 | tee {log:q} >&2"


rule corpus:
    """Count the corpus's words, lower-cased by the rules of its language."""
    input:
        lambda wildcards: [path for path in corpus_paths(wildcards) if not Path(path).is_dir()],
    output:
        words="results/{dataset}/corpus.tsv",
        dropped="results/{dataset}/stages/corpus.dropped.tsv",
    log:
        "logs/{dataset}/corpus.log",
    wildcard_constraints:
        dataset=datasets_where(lambda name, dataset: dataset["analyser"] and OWNER[name] == name),
    conda:
        "../environment.yml"
    threads: 1
    resources:
        mem_mb=2000,
        runtime=30,
    params:
        settings=settings(corpus_settings),
        paths=corpus_paths,
        folders=lambda wildcards: [fingerprint(Path(path)) for path in corpus_paths(wildcards)],
        code=code("corpus"),
    shell:
        "underform stage corpus --settings {params.settings:q} --words {output.words:q}"
        " --dropped {output.dropped:q} -- {params.paths:q} 2> {log:q}"
