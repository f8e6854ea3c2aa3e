"""The files that a config names, and the same config with no trace of the machine it ran on."""

import re
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from underform.analysis.analysers import analyser
from underform.corpus.folders import files_in
from underform.corpus.sources import Source
from underform.dataset.orthography_files import definition_file
from underform.runs.checksums import may_be_read
from underform.runs.layers import Settings

#: A path, or an address with its checksum.
Named = str | Settings

#: A query may hold a token. These keys only choose a file's format.
HARMLESS_QUERIES = {"f", "format", "download", "raw", "dl"}
#: The roles of the files without which results cannot be made again from the word table.
NEEDED = {"features", "orthography", "test", "wugs"}
WITHHELD_COMMAND = "your-analyser"


@dataclass(frozen=True)
class Input:
    dataset: str
    role: str
    url: str | None
    #: Each file on this machine, by its name in the archive. A folder has several.
    files: dict[str, Path]
    is_folder: bool = False


def with_files(dataset: Settings, change: Callable[[str, Named], Named]) -> Settings:
    """The dataset with `change(role, file)` in place of each file that it names."""
    dataset = deepcopy(dataset)
    corpus, tool, experiment = dataset["corpus"], dataset["analyser"] or {}, dataset["experiment"]
    files = corpus.get("files", [])
    places: list[tuple[str, Any, int | str]] = [("corpus", files, i) for i in range(len(files))]
    places += [("analyser", tool, key) for key in ("file", "segmenter", "folder") if tool.get(key)]
    top_level = ("pronunciations", "features", "corrections")
    places += [(key, dataset, key) for key in top_level if dataset.get(key)]
    places += [(key, experiment, key) for key in ("test", "wugs") if key in experiment]
    if (name := dataset["orthography"]) and definition_file(name) == Path(name):
        places.append(("orthography", dataset, "orthography"))
    for role, section, key in places:
        section[key] = change(role, section[key])
    return dataset


def local_path(named: Named) -> Path:
    return Path(named) if isinstance(named, str) else Source(**named).local_path


def portable(datasets: dict[str, Settings]) -> tuple[dict[str, Settings], list[Input]]:
    """Files are renamed by their role, since a path or a file's name may name a person."""
    mover = _Mover()
    return {name: mover.dataset(name, dataset) for name, dataset in datasets.items()}, mover.inputs


class _Mover:
    def __init__(self) -> None:
        self.inputs: list[Input] = []
        self.names: dict[tuple[str, Path], str] = {}

    def dataset(self, name: str, settings: Settings) -> Settings:
        moved = with_files(settings, lambda role, named: self._move(name, settings, role, named))
        if "run" in (moved["analyser"] or {}):  # A command line may hold paths and keys.
            moved["analyser"]["run"] = WITHHELD_COMMAND
            for file in analyser(settings["analyser"]).files():
                self._move(name, settings, "analyser", str(file))
        return moved

    def _move(self, dataset: str, settings: Settings, role: str, named: Named) -> Named:
        path = local_path(named)
        if isinstance(named, dict):
            public = named | {key: _public(named[key]) for key in named.keys() & {"url", "sign_in"}}
            self.inputs.append(
                Input(dataset, role, public["url"], {local_path(public).as_posix(): path})
            )
            return public
        suffix = "" if path.is_dir() else _travelling_suffix(role, path)
        name = self.names.setdefault((role, path), f"inputs/{role}-{len(self.names) + 1}{suffix}")
        if not path.is_dir():
            files = {name: path}
        elif role == "analyser":
            files = {f"{name}/{file.name}": file for file in analyser(settings[role]).files()}
        else:
            inside = filter(may_be_read, files_in(path))
            files = {f"{name}/{n:06}{_suffix(file)}": file for n, file in enumerate(inside, 1)}
        self.inputs.append(Input(dataset, role, None, files, path.is_dir()))
        return name


def _travelling_suffix(role: str, path: Path) -> str:
    if role in NEEDED:
        return ".yaml" if role == "orthography" else ".tsv"
    return _suffix(path)


def _suffix(path: Path) -> str:
    return path.suffix.lower() if re.fullmatch(r"\.[A-Za-z0-9]{1,6}", path.suffix) else ""


def _public(url: str) -> str:
    parts = urlsplit(url)
    query = urlencode([pair for pair in parse_qsl(parts.query) if pair[0] in HARMLESS_QUERIES])
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], query=query, fragment="").geturl()
