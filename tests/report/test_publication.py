import re
import shutil
import subprocess
import sys
from zipfile import ZipFile

import polars as pl
import pycldf
import pytest

from underform.report import latex
from underform.report.table import Table

needs_tex = pytest.mark.skipif(not shutil.which("xelatex"), reason="needs xelatex")


@pytest.fixture(scope="module")
def folder(run, tmp_path_factory):
    unpacked = tmp_path_factory.mktemp("unpacked")
    with ZipFile(run / "archive.zip") as zipped:
        zipped.extractall(unpacked)
    return unpacked / "results/publication"


def test_each_figure_and_table_comes_in_two_formats(folder):
    for place, ours, theirs in [("figures", ".pdf", ".svg"), ("tables", ".tex", ".tsv")]:
        files = set((folder / place).rglob("*.*"))
        assert len(files) >= 10
        assert files == {file.with_suffix(kind) for file in files for kind in (ours, theirs)}


def test_the_references_are_those_that_the_methods_cite(folder):
    cited = set(re.findall(r"@(\w+)", (folder / "methods.txt").read_text(encoding="utf-8")))
    listed = re.findall(r"@\w+\{(\w+),", (folder / "references.bib").read_text(encoding="utf-8"))
    assert sorted(listed) == sorted(cited)
    assert {"toy", "belth2023", "mortensen2016"} < cited
    assert "mortensen2018" not in cited  # Epitran was not used.


def test_the_cldf_is_valid_and_keeps_the_morphs(folder):
    wordlist = pycldf.Dataset.from_metadata(folder / "cldf/public/Wordlist-metadata.json")
    assert wordlist.validate()
    forms = {row["Form"]: row for row in wordlist["FormTable"]}
    assert len(forms) == 240
    assert " ".join(forms["ʃɯpta"]["Segments"]) == "ʃ ɯ p + t a"
    assert forms["ʃɯpta"]["Source"] == ["toy"]


@needs_tex
def test_the_latex_compiles_with_its_ipa_and_with_any_text(folder):
    cells = [r"\input{nowhere}", "[ɯɰt͡ʃː]", "*∅ → αβ₂", "(a) ^^5c ~ # $ % & _ { }", "a\n\nb"]
    awkward = Table("100% #1", pl.DataFrame({"a_b": cells, "share": [0.5] * 5}))
    with (folder / "methods.tex").open("a", encoding="utf-8") as file:
        file.write(latex.table(awkward))
    tex = ["xelatex", "-no-pdf", "-interaction=nonstopmode", "-halt-on-error", "all.tex"]
    for command in (tex, ["bibtex", "all"], tex):
        done = subprocess.run(command, cwd=folder, capture_output=True)
        assert done.returncode == 0, done.stdout[-2000:]
    assert b"Missing character" not in (folder / "all.log").read_bytes()


def test_the_pipeline_writes_the_same_files_and_snakemake_reports_on_it(folder, copy_of_run):
    command = [
        sys.executable,
        "-m",
        "underform",
        "run",
        "--cores=1",
        "results/report.html",
        "publication",
    ]
    subprocess.run([*command, "--report", "run.html", "--report-after-run"], check=True)
    assert "report.html" in (copy_of_run / "run.html").read_text(encoding="utf-8")
    for file in ("figures/overview.pdf", "tables/public/claims.tex", "cldf/private/forms.tsv"):
        assert (copy_of_run / "results/publication" / file).read_bytes() == (
            folder / file
        ).read_bytes()
