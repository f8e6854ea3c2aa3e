"""A dataset's settings for the user's files, with the reason for each choice."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from zipfile import is_zipfile

from underform.corpus.archives import read_each
from underform.corpus.casing import base_language
from underform.corpus.catalogue import conventions
from underform.corpus.folders import files_in
from underform.corpus.formats import read_corpus
from underform.dataset.table_corpus import read_analysed_corpus
from underform.dataset.tagged import read_tagged_corpus
from underform.errors import UserError
from underform.files import MAX_MEGABYTES, read_text
from underform.runs.starting.kinds import DICTIONARY, PAIRS, Kind, kind_of
from underform.runs.starting.language import epitran_code, language_in_path, language_of_words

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
#: The formats that take only files of their own ending from a folder.
ENDINGS = {"chat": ".cha", "conllu": ".conllu"}
NO_CORPUS = f"no corpus was found here. It may be {', '.join(MEANINGS)}."
NOT_CORPORA = {
    DICTIONARY: "this is a dictionary of pronunciations, which gives the sounds of a corpus's "
    "words. Put it in one folder with the corpus, and name that folder.",
    PAIRS: "these are pairs of underlying and surface forms, which need no study. "
    "Give them to `underform rules`, or to `underform learn --format pairs`.",
}
SAMPLE = 500
#: With fewer words, the usual checkpoints would be too few.
ENOUGH_WORDS = 2000
#: These divide the usual step, so that small and large datasets share checkpoints.
STEPS = [1, 2, 5, 10, 25, 50, 125]

Files = dict[Path, list[Kind]]


@dataclass
class Proposal:
    name: str
    format: str
    files: list[Path]
    words: int = 0
    language: str | None = None
    #: The dataset's other settings.
    settings: dict[str, Any] = field(default_factory=dict)
    choices: list[str] = field(default_factory=list)

    def lines(self, folder: Path) -> Iterator[str]:
        files = ", ".join(_path(file, folder) for file in self.files)
        yield from (f"  # {choice}" for choice in self.choices)
        yield from [f"  {self.name}:", "    corpus:", f"      format: {self.format}"]
        yield from [f"      language: {self.language}"] if self.language else []
        yield f"      files: [{files}]"
        for key, value in self.settings.items():
            yield f"    {key}: {_path(value, folder) if isinstance(value, Path) else value}"
        if self.words < ENOUGH_WORDS and self.format != "paradigms":
            step = max(size for size in STEPS if size <= max(1, self.words / 8))
            limit = step * max(1, int(0.8 * self.words) // step)
            yield f"    experiment: {{step: {step}, limit: {limit}}}  # for so few words"
        yield "    # filter: {min_frequency: 2}"


def config_of(proposals: list[Proposal], folder: Path) -> str:
    head = "# `underform check` looks for faults, and `underform run` does the work.\n\ndatasets:\n"
    return head + "\n".join("\n".join(p.lines(folder)) + "\n" for p in proposals)


def _path(path: Path, folder: Path) -> str:
    """One that is inside the study stays right when the study is moved."""
    path, folder = path.resolve(), folder.resolve()
    path = path.relative_to(folder) if path.is_relative_to(folder) else path
    return json.dumps(str(path), ensure_ascii=False)


def propose(source: Path, language: str | None) -> list[Proposal]:
    """One dataset or, for files that cannot be pooled, one for each language or each grid."""
    found = _kinds(source)
    formats = {kind.format for kinds in found.values() for kind in kinds}
    if not (format := next((name for name in MEANINGS if name in formats), None)):
        if source.is_file() and not is_zipfile(source):
            read_text(source)  # If it is not Unicode text, that is what the user needs to hear.
        raise UserError(NOT_CORPORA[min(formats)] if formats else NO_CORPUS, source)
    chosen = {file: [k for k in kinds if k.format == format] for file, kinds in found.items()}
    groups = _groups({file: kinds for file, kinds in chosen.items() if kinds}, format, language)
    if len(groups) > 1:
        return [
            _proposal(_name(f"{_name(source.resolve().name)}-{key}"), source, files, language, [])
            for key, files in groups.items()
        ]
    dictionaries = [file for file, kinds in found.items() if kinds == [Kind(DICTIONARY)]]
    (files,) = groups.values()
    return [_proposal(_name(source.resolve().name), source, files, language, dictionaries)]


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


def _proposal(
    name: str,
    source: Path,
    files: Files,
    language: str | None,
    dictionaries: list[Path],
) -> Proposal:
    kinds = [kind for held in files.values() for kind in held]
    format = kinds[0].format
    proposal = Proposal(name, format, _shortest(source, list(files), format))
    proposal.choices.append(f"Format: {format} ({MEANINGS[format]}; files: {len(kinds):,}).")
    has_mor = 2 * sum(kind.has_mor for kind in kinds) >= len(kinds)
    is_tagged = format in ("conllu", "unimorph") or has_mor
    words = _words(format, list(files), is_tagged)
    proposal.words = len(words)
    _add_language(proposal, language, kinds, [source, *files], words)
    if format in ("chat", "wordlist", "text") and not is_tagged:
        _add_analyser(proposal, any(kind.has_mor for kind in kinds))
    _add_sounds(proposal, words[:: -(-len(words) // SAMPLE)], dictionaries)
    return proposal


def _kinds(source: Path) -> Files:
    files = files_in(source) if source.is_dir() else [source]
    small = (file for file in files if file.stat().st_size <= MAX_MEGABYTES * 10**6)
    return {file: list(read_each([file], ("",), kind_of)) for file in small}


def _shortest(source: Path, files: list[Path], format: str) -> list[Path]:
    """The folder itself, where that means the same files, so that new ones count too."""
    if not source.is_dir():
        return files
    meant = [f for f in files_in(source) if f.name.endswith((ENDINGS.get(format, ""), ".zip"))]
    is_read = format in ENDINGS or all(file.suffix == ".txt" for file in files)
    return [source] if meant == files and is_read else files


def _words(format: str, files: list[Path], is_tagged: bool) -> list[str]:
    """As a run would read them, so that a file that it would refuse is refused now."""
    settings = {"format": format}
    if is_tagged:
        return read_tagged_corpus(settings, files).words["word"].to_list()
    if format in ("chat", "wordlist", "text"):
        return read_corpus(settings, files).words["word"].to_list()
    words = read_analysed_corpus(settings, files)
    words = words.filter(words["fault"].is_null())
    if words.is_empty():
        raise UserError("no word can be used. `underform learn` says why.", files[0])
    return words["segmentation"].str.replace_all("-", "", literal=True).to_list()


def _add_language(
    proposal: Proposal, given: str | None, kinds: list[Kind], paths: list[Path], words: list[str]
) -> None:
    """`paths` are what the user named, and then the dataset's own files."""
    folder, *files = map(language_in_path, paths[:SAMPLE])
    declared = Counter(kind.language for kind in kinds if kind.language).most_common(1)
    clues: dict[str, Callable[[], str | None]] = {
        "as you said": lambda: given,
        "as the files declare": lambda: declared[0][0] if declared else None,
        "by the file's name": lambda: files[0] if files[0] and len(set(files)) == 1 else folder,
        "by its commonest words": lambda: language_of_words(words[:SAMPLE]),
    }
    for why, clue in clues.items():
        if (code := clue()) and re.fullmatch(r"[A-Za-z0-9_-]+", code):
            proposal.language = base_language(code) if why != "as you said" else code
            proposal.choices.append(f"Language: {proposal.language}, {why}.")
            return
    proposal.choices.append("Language: not known. Give it with --language.")


def _add_analyser(proposal: Proposal, some_have_mor: bool) -> None:
    if name := conventions("languages")["analysers"].get(base_language(proposal.language or "und")):
        proposal.settings["analyser"] = f"{{name: {name}}}"
        proposal.choices.append(f"Analyser: {name}, since the words come with no analysis.")
    elif some_have_mor:
        proposal.choices.append("Analyser: none is known, so only words with a %mor tier are kept.")
    else:
        proposal.settings["# analyser"] = "{name: apertium, file: xxx.automorf.bin}"
        proposal.choices.append("Analyser: none is known, and these words need one. Add it.")


def _add_sounds(proposal: Proposal, words: list[str], dictionaries: list[Path]) -> None:
    if dictionaries:
        proposal.settings[DICTIONARY] = dictionaries[0]
        proposal.choices.append(f"Pronunciations: {dictionaries[0].name!r}.")
    if code := proposal.language and epitran_code(proposal.language, words):
        proposal.settings["orthography"] = code
        proposal.choices.append(f"Orthography: Epitran's {code}, which reads these words.")
    else:
        proposal.settings["# orthography"] = "letters.tsv  # each letter, and its sound"
        why = "no table of Epitran's reads these words" if proposal.language else "no language"
        rest = "what the dictionary lacks is left out" if dictionaries else "words stand as written"
        proposal.choices.append(f"Orthography: none ({why}), so {rest}.")
