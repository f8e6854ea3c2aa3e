# The word table -> a grammar for each model, and how well each generalises (§2, §3.4).


include: "helpers/learning.smk"


rule learn:
    """Learn underlying forms and rules from all the words."""
    input:
        words="results/{dataset}/words.tsv",
        cut=cut_triples,
        made=made(*SOUNDS),
    output:
        model="results/{dataset}/{model}/model.json",
        grammar="results/{dataset}/{model}/grammar.txt",
        lexicon="results/{dataset}/{model}/lexicon.tsv",
        rules="results/{dataset}/{model}/rules.txt",
        features="results/{dataset}/{model}/features.tsv",
        pairs="results/{dataset}/{model}/pairs.tsv",
    log:
        "logs/{dataset}/learn.{model}.log",
    conda:
        "../environment.yml"
    threads: 1
    resources:
        mem_mb=memory(250),
        runtime=minutes(3),
    params:
        settings=learning_settings,
        features=optional("--features", features_file),
        folder=subpath(output.model, parent=True),
        reads=paths(*SOUNDS),
    shell:
        "underform stage learn {input.words:q} {input.cut:q} --settings {params.settings:q}"
        " {params.features:q} --folder {params.folder:q} 2> {log:q}"


rule wug:
    """Give a model the user's test on invented words."""
    input:
        model=rules.learn.output.model,
        made=made(wugs_file),
    output:
        "results/{dataset}/{model}/wugs.tsv",
    log:
        "logs/{dataset}/wug.{model}.log",
    conda:
        "../environment.yml"
    threads: 1
    resources:
        mem_mb=memory(100, wugs_file),
        runtime=minutes(1, wugs_file),
    params:
        options=wug_options,
        reads=paths(wugs_file),
    shell:
        "underform wug {params.options:q} -- {input.model:q} {params.reads:q}"
        " > {output:q} 2> {log:q}"


rule evaluate:
    """Learn under this seed and perhaps the next few, testing each model at every checkpoint."""
    input:
        words="results/{dataset}/words.tsv",
        made=made(*SOUNDS, test_file, wugs_file),
    output:
        directory("results/{dataset}/stages/seed-{seed,[0-9]+}"),
    log:
        "logs/{dataset}/evaluate.{seed}.log",
    conda:
        "../environment.yml"
    threads: 1
    resources:
        mem_mb=memory(100, test_file),
        runtime=minutes(5, test_file),
    params:
        seeds=seeds_of_job,
        settings=settings(evaluation_settings),
        features=optional("--features", features_file),
        test=optional("--test", test_file),
        wugs=optional("--wugs", wugs_file),
        reads=paths(*SOUNDS, test_file, wugs_file),
    shell:
        "underform stage evaluate {input.words:q} {params.seeds} {params.features:q}"
        " --settings {params.settings:q} {params.test:q} {params.wugs:q}"
        " --folder {output:q} 2> {log:q}"


# A rule a dataset, since its models decide which files there are.
for name in RUN:

    rule:
        """Join the tables of the seeds."""
        name:
            f"collect_{re.sub(r'[^A-Za-z0-9]', '_', name)}_{RUN.index(name)}"
        input:
            expand(rules.evaluate.output[0], dataset=name, seed=first_seeds(DATASETS[name])),
        output:
            evaluation_files(name),
        log:
            f"logs/{name}/collect.log",
        localrule: True
        conda:
            "../environment.yml"
        threads: 1
        resources:
            mem_mb=1000,
            runtime=5,
        params:
            folder=subpath(output[0], ancestor=2),
        shell:
            "underform stage collect {input:q} --folder {params.folder:q} 2> {log:q}"
