import shutil
import subprocess

import pytest

from underform.grammar.foma.script import write_foma


class Net:
    """A grammar, compiled by foma as its users would."""

    def __init__(self, model, folder):
        self.model, self.script, self.binary = model, folder / "g.foma", folder / "g.bin"
        self.script.write_text(write_foma(model.grammar), encoding="utf-8")
        self.binary.unlink(missing_ok=True)
        self.foma(f"save stack {self.binary}")

    def foma(self, *commands):
        options = (part for command in commands for part in ("-e", command))
        return self._run(["foma", "-q", "-l", self.script, *options, "-s"])

    def down(self, *analyses):
        return self._look_up(analyses, "-i")

    def up(self, *words):
        return self._look_up(words)

    def disagreements(self, queries):
        """Where the net gives anything but the prediction, just once."""
        typed = [
            "+".join(root if tag == "Stem" else tag for tag in analysis.split("-"))
            for root, analysis in queries
        ]
        expected = [[word] if word else [] for word in self.model.predict(queries)["prediction"]]
        return [
            row for row in zip(typed, self.down(*typed), expected, strict=True) if row[1] != row[2]
        ]

    def _look_up(self, lines, *options):
        printed = self._run(["flookup", "-x", *options, self.binary], "\n".join(lines) + "\n")
        return [
            [] if answer == "+?" else sorted(answer.split("\n"))
            for answer in printed.split("\n\n")[:-1]
        ]

    def _run(self, command, typed=""):
        done = subprocess.run(
            command, input=typed, capture_output=True, encoding="utf-8", check=True, timeout=120
        )
        assert not done.stderr
        return done.stdout


@pytest.fixture
def compiled(tmp_path):
    if not (shutil.which("foma") and shutil.which("flookup")):
        pytest.skip("needs foma and flookup")
    return lambda model: Net(model, tmp_path)
