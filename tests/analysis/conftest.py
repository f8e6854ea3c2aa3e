import subprocess
import sys
from shutil import which

import pytest

from underform.analysis.candidates import candidates
from underform.analysis.choice import analyse_sample


@pytest.fixture
def compiled(tmp_path):
    """Compile a regular expression, with the real foma or HFST."""

    def compiled(expression, name="words.fst", tool="foma"):
        path = tmp_path / name
        commands = {
            "foma": ["foma", "-e", f"regex {expression};", "-e", f"save stack {name}", "-s"],
            "hfst": ["hfst-regexp2fst", "-o", name],
        }
        if not which(commands[tool][0]):
            pytest.skip(f"{tool} is not installed")
        subprocess.run(
            commands[tool], input=expression.encode(), cwd=tmp_path, capture_output=True, check=True
        )
        return str(path)

    return compiled


@pytest.fixture
def listed(compiled):
    """A transducer that is a list of (upper, lower) pairs."""

    def listed(pairs, *args, **kwargs):
        return compiled(" | ".join(f"{{{a}}}:{{{b}}}" for a, b in pairs), *args, **kwargs)

    return listed


@pytest.fixture
def script(tmp_path):
    """An executable Python script."""

    def script(code, name="analyse"):
        path = tmp_path / name
        path.write_text(f"#!{sys.executable} -Xutf8\nimport os, sys, time\n{code}\n", "utf-8")
        path.chmod(0o755)
        return str(path)

    return script


@pytest.fixture(scope="session")
def chosen():
    return lambda settings, *words: [
        " ".join(row)
        for row in analyse_sample(settings, [*words])["root", "segmentation", "analysis"].rows()
    ]


@pytest.fixture(scope="session")
def reasons():
    return lambda settings, *words: {
        word: reason
        for word, reason in candidates(settings, [*words])["word", "reason"].rows()
        if reason
    }
