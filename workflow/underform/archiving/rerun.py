"""An archived run, set up in an empty folder and run again by the installed pipeline.

Only data is taken from the archive: word tables, and inputs under inputs/ or downloads/.
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from underform.archiving.container import SAFE_NAME, Container
from underform.archiving.inputs import Named, local_path, with_files
from underform.archiving.manifest import NAME, Manifest
from underform.corpus.archives import sha256
from underform.errors import UserError
from underform.runs.config import load
from underform.runs.datasets import gives_triples
from underform.runs.layers import ANALYSED_FORMATS, Settings


class Rerun:
    def __init__(self, archive: Container, about: Manifest, folder: Path) -> None:
        self.archive, self.about, self.folder = archive, about, folder
        self.config = folder / "config.json"
        self.from_words: list[str] = []
        self.datasets = self._checked(about.datasets)

    def start_from_words(self, name: str) -> None:
        words = f"results/{name}/words.tsv"
        if words not in self.archive.names:
            raise UserError(f"it has no {words}.", self.archive.path)
        # The config must name some corpus. Nothing is made from this one.
        dataset = self.datasets[name]
        kind = "unimorph" if gives_triples(dataset) else dataset["corpus"]["format"]
        kind = "table" if kind == "igt" and dataset["pronunciations"] else kind
        corpus = {
            "format": kind if kind in ANALYSED_FORMATS else "table",
            "files": [f"inputs/{name}.words.tsv"],
        }
        for target in (self._inside(corpus["files"][0]), self.folder / words):
            self.archive.extract(words, target)
        self.from_words.append(name)
        changes = {"corpus": corpus, "analyser": None, "corrections": None, "pronunciations": None}
        self.datasets[name] = with_files(dataset | changes, self._local)

    def start_from_raw(self, name: str, at_hand: dict[str, Path]) -> None:
        for used in (u for u in self.about.inputs if u.dataset == name and not u.included):
            for file, checksum in used.sha256.items():
                if checksum not in at_hand:
                    what = f"the {used.role!r:.20} input of {name} ({used.url or file!r:.200})"
                    raise UserError(
                        f"the archive leaves out {what}. Name its file or folder with --inputs. "
                        f"Its SHA-256 is {checksum:.64}."
                    )
                target = self._inside(file)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(at_hand[checksum], target)
        self.datasets[name] = with_files(self.datasets[name], self._local)

    def run(self, cores: int) -> None:
        self._write(self.datasets)
        scratch = self.folder / "scratch"
        scratch.mkdir()
        settings = {k: v for k, v in os.environ.items() if not k.startswith("SNAKEMAKE_")}
        settings |= dict.fromkeys(["TMPDIR", "XDG_CACHE_HOME"], str(scratch))
        command = [sys.executable, "-P", "-m", "underform", "run", "learned", f"--cores={cores}"]
        done = subprocess.run(
            [*command, "--configfile", self.config.name],
            cwd=self.folder,
            env=settings | {"PYTHONDONTWRITEBYTECODE": "1"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            lines = done.stderr.splitlines()
            said = [line for line in lines if line.startswith("Error: ")] or lines[-10:]
            raise UserError("the run could not be repeated.\n" + "\n".join(said), self.archive.path)

    def _checked(self, datasets: dict[str, Settings]) -> dict[str, Settings]:
        """The settings pass the config's schema before any is used, as a name or otherwise."""
        self._write(datasets)
        try:
            config = load([self.config])
        except UserError as error:
            fault = str(error).replace(str(self.config), NAME)
            raise UserError(f"its settings cannot be used: {fault}", self.archive.path) from None
        return {name: config["datasets"][name] for name in config["run"]}

    def _write(self, datasets: dict[str, Settings]) -> None:
        config = {"run": list(datasets), "datasets": datasets, "from_words": self.from_words}
        self.config.write_text(json.dumps(config, ensure_ascii=False), encoding="utf-8")

    def _local(self, role: str, named: Named) -> str:
        """Never an address, so that nothing is fetched."""
        name = local_path(named).as_posix()
        if name in self.archive.names:
            self.archive.extract(name, self._inside(name))
        return str(self._inside(name).relative_to(self.folder))

    def _inside(self, name: str) -> Path:
        if not SAFE_NAME.fullmatch(name) or not name.startswith(("inputs/", "downloads/")):
            raise UserError(f"it names a file outside itself: {name!r:.80}.", self.archive.path)
        return self.folder / "given" / name


def files_by_checksum(places: Sequence[str | Path]) -> dict[str, Path]:
    files = (file for place in map(Path, places) for file in [place, *sorted(place.rglob("*"))])
    return {sha256(file): file for file in files if file.is_file()}
