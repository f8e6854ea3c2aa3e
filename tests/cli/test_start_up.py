"""A query pays for no learner."""

import subprocess
import sys
from pathlib import Path

import pytest

STORED = Path(__file__).parents[1] / "grammar" / "stored"
ASK = (
    "import sys, underform; underform.Model.load(sys.argv[1]).format(sys.argv[2]);"
    "print(*(name for name in sys.modules if name.startswith('underform.learning.')))"
)


@pytest.mark.parametrize("format", ["table", "unimorph", "conllu", "igt"])
def test_what_answers_queries_imports_no_learner(format):
    command = [sys.executable, "-c", ASK, STORED / "paper-1.json", format]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert imported == ["underform.learning.tolerance"]
