# The results -> the report; and, when asked for, files for a paper and the archive.


include: "helpers/report.smk"


rule learned:
    """Learn and evaluate, with no report. `underform verify` repeats this much."""
    input:
        FINDINGS,
    localrule: True


rule claims:
    """Set each claim of the paper beside what this run finds."""
    input:
        lambda wildcards: evaluation_files(wildcards.dataset),
        words="results/{dataset}/words.tsv",
        features=features_file,
    output:
        "results/{dataset}/claims.tsv",
    log:
        "logs/{dataset}/claims.log",
    conda:
        "../environment.yml"
    threads: 1
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        settings=settings(lambda dataset: {key: dataset[key] for key in ("claims", "experiment")}),
        features=optional("--features", "features"),
        code=code("claims"),
    shell:
        "underform stage claims --settings {params.settings:q} {params.features:q}"
        " --output {output:q} 2> {log:q}"


rule report:
    """Write one page with the curves, forms, rules and errors of every dataset."""
    input:
        RESULTS,
    output:
        report("results/report.html", category="Report"),
    log:
        "logs/report.log",
    conda:
        "../environment.yml"
    threads: 1
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        settings=all_settings,
        code=code("report"),
    shell:
        "underform stage report --settings {params.settings:q} --output {output:q} 2> {log:q}"


rule record:
    """Note the checksum of all that the run read and wrote, so that it can be archived."""
    input:
        RESULTS,
        rules.report.output,
    output:
        str(RECORD),
    log:
        "logs/record.log",
    localrule: True
    conda:
        "../environment.yml"
    threads: 1
    resources:
        mem_mb=500,
        runtime=10,
    params:
        settings=all_settings,
        configs=lambda wildcards: json.dumps(checksums(CONFIG_FILES)),
        code=source_digest(),
    shell:
        "underform stage record {input:q} --settings {params.settings:q}"
        " --configs {params.configs:q} 2> {log:q}"


rule publication:
    """Write figures, tables, references and methods for a paper, and each dataset as CLDF."""
    input:
        RESULTS,
    output:
        directory("results/publication"),
    log:
        "logs/publication.log",
    conda:
        "../environment.yml"
    threads: 1
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        settings=all_settings,
        code=code("publication"),
    shell:
        "underform stage publication --settings {params.settings:q} --folder {output:q} 2> {log:q}"


rule archive:
    """Pack the run into one file for publication."""
    input:
        rules.record.output,
    output:
        "archive.zip",
    log:
        "logs/archive.log",
    localrule: True
    conda:
        "../environment.yml"
    threads: 1
    resources:
        mem_mb=4000,
        runtime=10,
    shell:
        "underform archive --output {output:q} 2>&1 | tee {log:q} >&2"
