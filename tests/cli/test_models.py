import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from underform.cli import main

pytest_plugins = ["tests.invented"]


@pytest.fixture
def run(tmp_path, monkeypatch, nouns, triples):
    monkeypatch.chdir(tmp_path)
    for path in (nouns, triples):
        Path(path.name).write_bytes(path.read_bytes())

    def run(line, status=0):
        result = CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return (result.stderr if status else result.stdout).replace("\t", "|").splitlines()

    return run


def test_learn_show_predict_explain(run, sheet):
    assert run("learn nouns.tsv -o m.json") == []
    assert any(row.startswith("pl|lAr|true|") for row in run("show m.json --tsv"))
    sheet("root|analysis", "kil|Stem-pl-loc", "kil|Stem-gen", name="q.tsv")
    assert run("predict m.json q.tsv") == [
        "root|analysis|prediction|reason|probability",
        "kil|Stem-pl-loc|killerde||1.0",
        "kil|Stem-gen||unseen affix: gen|",
    ]
    steps = [line.split()[0] for line in run("explain m.json kul Stem-pl")]
    assert steps == ["/kul-lAr/", "kul-lar", "[kullar]"]
    assert "unseen affix: gen" in run("explain m.json kul Stem-gen", 1)[0]
    assert "learned from a word table" in run("predict m.json triples --format unimorph", 1)[0]


def test_a_grammar_is_exported_edited_and_scored(run):
    run("learn nouns.tsv -o m.json")
    run("export m.json -o g.txt")
    assert run("show g.txt") == run("show m.json")
    assert run("show g.txt --roots")[0].startswith("lexeme|underlying|")
    Path("h.txt").write_text(Path("g.txt").read_text("utf-8").replace("-lAr", "-lar"), "utf-8")
    header, *rows = (row.split("|") for row in run("score m.json g.txt h.txt nouns.tsv"))
    assert header == ["grammar", "words", "correct", "accuracy", "rules", "exceptions", "bits"]
    assert rows[0][1:] == rows[1][1:] and float(rows[2][3]) < float(rows[1][3]) == 1
    assert all("ler" in row for row in run("score g.txt h.txt nouns.tsv --differing")[1:])
    assert "must end in" in run("export m.json -o g.doc", 2)[-1]
    assert "would be lost" in run("export g.txt -o g.txt", 2)[-1]


def test_a_model_never_replaces_its_table(run):
    assert "would be lost" in run("learn nouns.tsv -o nouns.tsv", 2)[-1]


def test_wug(run, sheet):
    run("learn nouns.tsv -o m.json")
    Path("w.csv").write_text("root,analysis,choices\nblup,Stem-pl,blupler|bluplar\n", "utf-8")
    assert run("wug m.json w.csv")[1].endswith("|bluplar|bluplar|")
    sheet("root|analysis", "blup|Stem-pl", name="none.tsv")
    assert "'form'" in run("wug m.json none.tsv", 1)[0]


def test_wug_with_ratings(run, sheet):
    run("learn nouns.tsv -o m.json")
    rows = [
        f"{r}|Stem-pl|{r}{form}|{rating}"
        for r in ("blup", "zak")
        for form, rating in [("lar", 6), ("ler", 2)]
    ]
    sheet("root|analysis|form|Rating", *rows, name="w.tsv")
    header, good, bad, *_ = (row.split("|") for row in run("wug m.json w.tsv"))
    assert header[-1] == "score" and float(good[-1]) > float(bad[-1]) > 0
    assert float(run("wug m.json w.tsv --correlations")[1].split("|")[2]) > 0.9
    assert (
        run("explain m.json blup Stem-pl --form bluplar")[-1]
        == f"bluplar scores {float(good[-1]):.4f}"
    )
    sizes = [
        row.split("|")[1]
        for row in run("evaluate nouns.tsv --wugs w.tsv --model analogy --seeds 1 --limit 50")
    ]
    assert sizes[:2] == ["size", "50"] and len(sizes) == 3


def test_rules_from_pairs(run, sheet):
    roots = [c + v + d for c in "bk" for v in "aeiu" for d in "lnp"]
    sheet("underlying|surface", *(f"{r}dA|{r}d{'a' if r[1] in 'au' else 'e'}" for r in roots))
    assert "A →" in "\n".join(run("rules table.tsv"))
    assert run("rules table.tsv --share 0.8 --seeds 1") == ["seed|size|accuracy", "0|19|1.0"]


def test_evaluate_on_a_test_file(run, sheet):
    sheet("segmentation|analysis", "zul-lar|Stem-pl", "zil-lar|Stem-pl", "zel|Stem", "zal|Stem")
    header, row = run("evaluate nouns.tsv --test table.tsv --order file --limit 80 --details d")
    assert header == "seed|size|accuracy|accuracy_affixed|accuracy_lenient"
    assert row == "0|80|0.75|0.5|0.75"
    assert "zillar\tziller" in Path("d/errors.tsv").read_text("utf-8")


def test_triples_are_segmented_corrected_and_learned_again(run, sheet):
    with Path("triples").open("a", encoding="utf-8") as file:
        file.write("bula\tzifez\tN;PL;NOM\nbula\t\tN;SG;NOM\n")
    run("learn triples --format unimorph -o m.json")
    unsegmented = Path("m.unsegmented.tsv").read_text("utf-8")
    assert "zifez" in Path("m.words.tsv").read_text("utf-8")
    assert "blank" in unsegmented
    sheet("kulmak|V;NEG;PST;1;SG", name="q")
    answer = "kulmak|V;NEG;PST;1;SG|no kultum||"
    assert run("predict m.json q --format unimorph")[1].startswith(answer)
    assert run("explain m.json kul 'N;PL;NOM' --format unimorph")[-1].startswith("[kullar]")

    corrected = Path("m.words.tsv").read_text("utf-8").replace("NEG-Stem", "not-Stem")
    Path("m.words.tsv").write_text(corrected, "utf-8")
    run("learn m.words.tsv -o again.json --orthography tur-Latn")
    assert ["not", "NEG"] in [line.split() for line in run("show again.json")]
    run("learn m.words.tsv -o again.json")
    assert run("predict again.json q --format unimorph")[1].startswith(answer)
    run("learn triples --format unimorph -o m.json")
    assert Path("m.words.tsv").read_text("utf-8") == corrected
    assert Path("m.words.2.tsv").exists()


def test_the_pipeline_stages_of_unimorph(run):
    settings = """--settings '{"orthography": null, "language": null}'"""
    run(f"stage unimorph triples {settings} --corpus c --words w.tsv --dropped d.tsv --model m")
    assert Path("d.tsv").read_text("utf-8") == "word\tfrequency\tstage\treason\n"
    design = '{"models": ["extended"], "baselines": [], "format": "unimorph", "share": 0.8}'
    for seed in "01":
        run(f"stage evaluate w.tsv --settings '{design}' --seed {seed} --folder {seed}")
    run("stage collect 0 1 --folder all")
    curve = [row.split("\t") for row in Path("all/extended/curve.tsv").read_text().splitlines()]
    assert [(row[0], float(row[2]) > 0.9) for row in curve[1:]] == [("0", True), ("1", True)]
