"""The software behind a run: its source files, and the version of each package that it needs."""

import hashlib
import os
import platform
from collections.abc import Iterator
from functools import cache
from glob import glob
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from underform.files import PIPELINE
from underform.runs.checksums import digest, file_checksum

PACKAGE = Path(__file__).parents[1]
# Installed only when asked for, so not among what underform requires.
EXTRAS = ["pyomorfi"]
# The slowest rules, and packages that they never import: work on a learner does not repeat them.
EARLY_RULES = {"corpus", "analyse"}
LATE_PACKAGES = ["phonology", "grammar", "learning", "answering", "evaluation", "formats"]
LATE_PACKAGES += ["report", "archiving"]

# By pattern, since a checkout may also hold the user's own configs and data.
PIPELINE_FILES = [
    *["Snakefile", "pyproject.toml", "environment.yml", "requirements.txt"],
    *["LICENSE", "CITATION.cff"],
    *["rules/**/*.smk", "workflow/schemas/*.yaml", "profiles/default/*.yaml", "resources/*.yaml"],
    *[
        f"resources/{kind}/**/*"
        for kind in ("analysers", "corpora", "ipa", "orthographies", "study")
    ],
]


def source_files() -> dict[str, Path]:
    """By their paths in a checkout, even where underform came from a wheel."""
    return {name: Path(file) for name, file in _source_paths().items()}


def _source_paths() -> dict[str, str]:
    """As strings, which are many times quicker: this is asked before and after every job."""
    names = (name for pattern in PIPELINE_FILES for name in _matching(pattern))
    found = {name: f"{PIPELINE}/{name}" for name in names}
    for top, folders, files in os.walk(PACKAGE):
        folders[:] = set(folders) - {"__pycache__", "pipeline"}
        inside = f"workflow/underform{top.removeprefix(str(PACKAGE))}"
        found |= {f"{inside}/{name}": f"{top}/{name}" for name in files}
    return {name: file for name, file in sorted(found.items()) if _is_source(file)}


def _matching(pattern: str) -> list[str]:
    return glob(pattern, root_dir=PIPELINE, recursive=True)  # noqa: PTH207


def _is_source(file: str) -> bool:
    """Not what an editor leaves beside it."""
    is_clutter = file.rpartition("/")[2].startswith((".", "#")) or file.endswith("~")
    return not is_clutter and os.path.isfile(file)  # noqa: PTH113


def source_digest() -> str:
    whole = hashlib.sha256()
    for name, file in source_files().items():
        whole.update(name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return whole.hexdigest()


class Code(NamedTuple):
    """Digests of the source files and the libraries' versions, as they are at one moment."""

    early: str
    whole: str

    def of(self, rule: str) -> str:
        return self.early if rule in EARLY_RULES else self.whole


def present_code() -> Code:
    whole = {name: file_checksum(file) for name, file in _source_paths().items()}
    late = tuple(f"workflow/underform/{package}/" for package in LATE_PACKAGES)
    early = {name: value for name, value in whole.items() if not name.startswith(late)}
    return Code(digest([early, versions()]), digest([whole, versions()]))


@cache
def versions() -> dict[str, str]:
    """Python, underform and all that it needs; not the user's other packages."""
    found: dict[str, str] = {"python": platform.python_version()}
    waiting, seen = [Requirement(name) for name in ["underform", *EXTRAS]], set()
    while waiting:
        needed = waiting.pop()
        name, extras = canonicalize_name(needed.name), frozenset(needed.extras)
        if (name, extras) not in seen and (package := next(iter(distributions(name=name)), None)):
            seen.add((name, extras))
            metadata = package.metadata
            found[name] = metadata["Version"]
            waiting += _requirements(metadata.get_all("Requires-Dist", []), needed.extras)
    return dict(sorted(found.items()))


def _requirements(lines: list[str], extras: set[str]) -> Iterator[Requirement]:
    """Most lines are for extras that nobody asked for, and are not worth parsing."""
    for line in (line for line in lines if extras or "extra ==" not in line):
        marker = (required := Requirement(line)).marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ["", *extras]):
            yield required
