"""Which of the user's files make a dataset together."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple
from zipfile import is_zipfile

from underform.corpus.archives import read_each
from underform.corpus.folders import files_in
from underform.errors import UserError
from underform.files import MAX_MEGABYTES, read_text
from underform.runs.starting.kinds import DICTIONARY, PAIRS, Kind, kind_of
from underform.runs.starting.language import language_in_path

MEANINGS = {
    "chat": "CHAT transcripts",
    "conllu": "a treebank",
    "igt": "interlinear glossed text",
    "table": "words cut into morphs",
    "unimorph": "lemma, form and features",
    "paradigms": "a grid of paradigms",
    "wordlist": "a list of words",
    "text": "running text",
}
NO_CORPUS = f"no corpus was found here. It may be {', '.join(MEANINGS)}."
NOT_CORPORA = {
    DICTIONARY: "this is a dictionary of pronunciations, which gives the sounds of a corpus's "
    "words. Put it in one folder with the corpus, and name that folder.",
    PAIRS: "these are pairs of underlying and surface forms, which need no study. "
    "Give them to `underform rules`, or to `underform learn --format pairs`.",
}

Files = dict[Path, list[Kind]]


class Group(NamedTuple):
    name: str
    files: Files
    #: Of pronunciations, in the same folder.
    dictionaries: list[Path]


def groups_in(source: Path, language: str | None) -> list[Group]:
    """One dataset or, for files that cannot be pooled, one for each language or each grid."""
    found = _kinds(source)
    formats = {kind.format for kinds in found.values() for kind in kinds}
    if not (format := next((name for name in MEANINGS if name in formats), None)):
        if source.is_file() and not is_zipfile(source):
            read_text(source)  # If it is not Unicode text, that is what the user needs to hear.
        raise UserError(NOT_CORPORA[min(formats)] if formats else NO_CORPUS, source)
    chosen = {file: [k for k in kinds if k.format == format] for file, kinds in found.items()}
    groups = _groups({file: kinds for file, kinds in chosen.items() if kinds}, format, language)
    name = _name(source.resolve().name)
    if len(groups) > 1:
        return [Group(_name(f"{name}-{key}"), files, []) for key, files in groups.items()]
    dictionaries = [file for file, kinds in found.items() if kinds == [Kind(DICTIONARY)]]
    return [Group(name, files, dictionaries) for files in groups.values()]


def _kinds(source: Path) -> Files:
    files = files_in(source) if source.is_dir() else [source]
    small = (file for file in files if file.stat().st_size <= MAX_MEGABYTES * 10**6)
    return {file: list(read_each([file], ("",), kind_of)) for file in small}


def _groups(files: Files, format: str, language: str | None) -> dict[str, Files]:
    named = {file: kinds[0].language or language_in_path(file) for file, kinds in files.items()}
    groups: defaultdict[str, Files] = defaultdict(dict)
    for file, kinds in files.items():
        if format == "paradigms":  # Each grid has its own columns, and is a problem of its own.
            key = _name(file.name)
        elif language or format == "chat":  # A transcript's reader chooses among its languages.
            key = ""
        else:  # One file's name may look like a language's by chance, but hardly every file's.
            key = (named[file] if all(named.values()) else kinds[0].language) or "other"
        groups[key][file] = kinds
    return groups


def _name(text: str) -> str:
    return re.sub(r"[^\w-]+", "-", text.partition(".")[0]).strip("-")[:60] or "mine"
