import json
import os
import shutil
import subprocess
import sys

import pytest

from underform.files import RESOURCES
from underform.runs.digest import PACKAGE, modules_of

STAGES = ["corpus", "analyse", "filter", "transcribe", "learn"]


def digests(checkout):
    script = f"from underform.runs.digest import code; print([code(s) for s in {STAGES}])"
    environment = os.environ | {"PYTHONPATH": str(checkout / "workflow")}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    return dict(zip(STAGES, json.loads(printed.replace("'", '"')), strict=True))


@pytest.mark.parametrize(
    ("edited", "rerun", "spared"),
    [
        ("workflow/underform/learning/tolerance.py", "learn", "transcribe"),
        ("workflow/underform/analysis/zemberek.py", "analyse", "corpus"),
        ("workflow/underform/corpus/wordfreq.py", "corpus", "learn"),
        ("workflow/underform/dataset/filters.py", "filter", "analyse"),
        ("resources/orthographies/tur-Latn.yaml", "transcribe", "analyse"),
    ],
)
def test_an_edit_changes_the_stages_that_it_reaches(edited, rerun, spared, tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "workflow" / "underform")
    shutil.copytree(RESOURCES, tmp_path / "resources")
    before = digests(tmp_path)
    with (tmp_path / edited).open("a", encoding="utf-8") as file:
        file.write("# edited\n")
    after = digests(tmp_path)
    assert after[rerun] != before[rerun]
    assert after[spared] == before[spared]


def test_indirect_imports_count():
    assert PACKAGE / "sheets" / "grid.py" in modules_of("transcribe")
