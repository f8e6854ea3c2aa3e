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
        made=made(features_file),
    output:
        "results/{dataset}/claims.tsv",
    log:
        "logs/{dataset}/claims.log",
    conda:
        "../environment.yml"
    threads: 1
    resources:
        mem_mb=memory(100),
        runtime=minutes(2),
    params:
        settings=settings(lambda dataset: {key: dataset[key] for key in ("claims", "experiment")}),
        features=optional("--features", features_file),
        reads=paths(features_file),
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
        messages="logs/report.log",
        headlines="logs/headlines.txt",
    conda:
        "../environment.yml"
    threads: 1
    resources:
        mem_mb=memory(8),
        runtime=minutes(0.2),
    params:
        settings=all_settings,
        reads=lambda wildcards: ALL_FILES,
    shell:
        "underform stage report --settings {params.settings:q} --output {output:q}"
        " > {log.headlines:q} 2> {log.messages:q}"


rule record:
    """Note the checksum of all that the run read and wrote, so that it can be archived."""
    input:
        RESULTS,
        rules.report.output,
    output:
        str(RECORD),
    log:
        str(RECORD_LOG),
    localrule: True
    conda:
        "../environment.yml"
    threads: 1
    resources:
        mem_mb=500,
        runtime=10,
    params:
        settings=all_settings,
        configs=lambda wildcards: json.dumps(CONFIG_FILES),
        reads=lambda wildcards: [*CONFIG_FILES, *ALL_FILES],
        may_read=lambda wildcards: of_all_datasets(files_named_by_scripts),
        date=os.getenv("SOURCE_DATE_EPOCH"),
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
        mem_mb=memory(20),
        runtime=minutes(0.2),
    params:
        settings=all_settings,
        reads=lambda wildcards: ALL_FILES,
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
