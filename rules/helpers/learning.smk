# The settings and files of the learning rules.

from underform.runs.datasets import is_in_own_spelling

EVALUATION_TABLES = ["curve", "errors", "predictions", "accuracy_by_affix", "affixes", "tolerance"]
EVALUATION_TABLES += ["development", "productivity", "overregularised"]
#: In words learned, over all the checkpoints. The paper's experiment has 19,500.
SHORT_CURVE = 20_000
RATING_TABLES = ["ratings", "correlations"]
COLLECTED = [
    f"results/{{dataset}}/{{model}}/{table}.tsv" for table in EVALUATION_TABLES + RATING_TABLES
]


def baselines_of(dataset):
    experiment = dataset["experiment"]
    return [name for name in experiment["baselines"] if name not in experiment["models"]]


def evaluation_settings(dataset):
    design = {k: v for k, v in dataset["experiment"].items() if k not in ("seeds", "test", "wugs")}
    spelled = dataset["experiment"].keys() & {"test", "wugs"}
    spelling = {"test_orthography": dataset["orthography"]} if spelled else {}
    if gives_triples(dataset):
        design["format"] = "unimorph"
    if is_grid(dataset):
        design["format"] = "paradigms"
    return design | spelling | {"baselines": baselines_of(dataset)}


def learning_settings(wildcards):
    dataset = DATASETS[wildcards.dataset]
    given = {"model": wildcards.model, "threshold": dataset["experiment"].get("threshold")}
    given["is_grid"] = is_grid(dataset)
    given["keep_spelling"] = dataset["corpus"]["format"] == "igt" and is_in_own_spelling(dataset)
    return json.dumps(given | {"orthography": dataset["orthography"]}, sort_keys=True)


def cut_triples(wildcards):
    """Triples were cut by a grammar of the default model, which need not be learned again."""
    name, dataset = wildcards.dataset, DATASETS[wildcards.dataset]
    is_cut = gives_triples(dataset) and name not in config.get("from_words", [])
    stage = f"results/{name}/stages/{'cut' if is_tagged(dataset) else 'unimorph'}"
    return [f"{stage}.tsv", f"{stage}.json"] if is_cut and wildcards.model == "extended" else []


def seeds_of(dataset):
    experiment = dataset["experiment"]
    return range(1 if experiment.get("order") == "file" else experiment["seeds"])


def first_seeds(dataset):
    """The seed at which each job of the evaluation begins."""
    return seeds_of(dataset)[:: seeds_a_job(dataset)]


def seeds_of_job(wildcards):
    dataset, first = DATASETS[wildcards.dataset], int(wildcards.seed)
    return [f"--seed={seed}" for seed in seeds_of(dataset)[first:][: seeds_a_job(dataset)]]


def seeds_a_job(dataset):
    """A short curve on a word table takes only about three times as long as starting a job."""
    experiment = dataset["experiment"]
    words_learned = sum(range(0, min(experiment["limit"], SHORT_CURVE) + 1, experiment["step"]))
    is_short = max(words_learned, experiment["limit"]) < SHORT_CURVE and not experiment.get("share")
    return 3 if is_short and not gives_triples(dataset) and not is_grid(dataset) else 1


def evaluation_files(name):
    dataset, pattern = DATASETS[name], "results/{name}/{model}/{table}.tsv"
    models, rated = dataset["experiment"]["models"], RATING_TABLES * (
        "wugs" in dataset["experiment"]
    )
    return [
        *expand(pattern, name=name, model=models, table=EVALUATION_TABLES + rated),
        *expand(pattern, name=name, model=baselines_of(dataset), table=["curve", *rated]),
    ]


def wug_options(wildcards):
    experiment = DATASETS[wildcards.dataset]["experiment"]
    rating = [f"--rating={experiment['rating']}"] if "rating" in experiment else []
    return rating + [f"--by={column}" for column in experiment.get("by", [])]


def learning_files(name):
    """Everything that these rules make for a dataset."""
    experiment = DATASETS[name]["experiment"]
    files = ["model.json", "grammar.txt", "lexicon.tsv", "rules.txt", "features.tsv", "pairs.tsv"]
    return evaluation_files(name) + expand(
        "results/{name}/{model}/{file}",
        name=name,
        model=experiment["models"],
        file=files + ["wugs.tsv"] * ("wugs" in experiment),
    )
