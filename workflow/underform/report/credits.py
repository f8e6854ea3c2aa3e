"""Whose data and programs a run used, and on what terms."""

import re
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from underform.analysis.analysers import with_defaults
from underform.corpus.named import Named
from underform.corpus.sources import Source
from underform.dataset.orthography import Orthography
from underform.files import RESOURCES, read_yaml

Settings = dict[str, Any]

_ENTRY = re.compile(r"@\w+\s*\{\s*([\w:-]+)\s*,.*?(?=\n *@|\Z)", re.DOTALL)


@dataclass(frozen=True)
class Credit:
    title: str
    licence: str = "not stated"
    bibtex: str = ""
    redistribute: bool = False
    #: Whether a few of its words may be shown, where the whole may not be passed on.
    quote: bool = False

    @property
    def entries(self) -> dict[str, str]:
        """The BibTeX entries, by key."""
        return {entry[1]: entry[0].strip() + "\n" for entry in _ENTRY.finditer(self.bibtex)}


def known(name: str) -> Credit:
    return _credit(_all_known()[name])


@cache
def _all_known() -> Settings:
    return dict(read_yaml(RESOURCES / "credits.yaml"))


def corpus_credit(dataset: Settings) -> Credit:
    """The dataset's own `credit`, over that of its corpus's format."""
    kind, given, usual = dataset["corpus"]["format"], dataset.get("credit") or {}, _usual(dataset)
    bibtex = "\n".join(filter(None, [usual.get("bibtex"), given.get("bibtex")]))
    return _credit({"title": f"the study's own {kind} file"} | usual | given | {"bibtex": bibtex})


def corpus_credits(dataset: Settings) -> list[Credit]:
    """The corpus, and the sources that its licence asks to have named."""
    return [corpus_credit(dataset), *map(_credit, _usual(dataset).get("built_on", []))]


def analyser_credit(dataset: Settings) -> Credit | None:
    if not dataset["analyser"]:
        return None
    return _credit({"title": "the study's own analyser"} | with_defaults(dataset["analyser"]))


def dictionary_credit(dataset: Settings) -> Credit | None:
    if not (source := dataset.get("pronunciations")):
        return None
    return _credit(_by_name(source) or {"title": "the study's own dictionary"})


def credits_of(datasets: dict[str, Settings]) -> list[Credit]:
    used: list[Credit | None] = [known("paper"), known("tolerance")]
    for dataset in datasets.values():
        used += [*corpus_credits(dataset), analyser_credit(dataset)]
        used += [dictionary_credit(dataset)]
        used += [known("epitran") if uses_epitran(dataset) else None]
        used += [None if dataset["features"] else known("panphon")]
    used += [known("underform"), known("snakemake")]
    return list(dict.fromkeys(filter(None, used)))


def uses_epitran(dataset: Settings) -> bool:
    return bool(dataset["orthography"] and Orthography.load(dataset["orthography"]).epitran)


def _usual(dataset: Settings) -> Settings:
    file = RESOURCES / "corpora" / f"{dataset['corpus']['format']}.yaml"
    if file.is_file():
        return dict(read_yaml(file, typed=True))
    return next(filter(None, map(_by_name, dataset["corpus"].get("files", []))), {})


def _by_name(source: str | Settings) -> Settings:
    if isinstance(source, str) or "named" not in source:
        return {}
    return Named.parse(source["named"]).credit(Source(**source).local_path)


def _credit(entry: Settings) -> Credit:
    return Credit(**{key.name: entry[key.name] for key in fields(Credit) if key.name in entry})
