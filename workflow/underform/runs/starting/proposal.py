"""A dataset's settings for the user's files, with the reason for each choice."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from underform.corpus.casing import base_language
from underform.corpus.catalogue import conventions
from underform.corpus.folders import files_in
from underform.corpus.formats import read_corpus
from underform.dataset.table_corpus import read_analysed_corpus
from underform.dataset.tagged import read_tagged_corpus
from underform.errors import UserError
from underform.runs.starting.grouping import MEANINGS, Group, groups_in
from underform.runs.starting.kinds import DICTIONARY, Kind
from underform.runs.starting.language import epitran_code, language_in_path, language_of_words
from underform.runs.starting.writing import Proposal

#: The formats that take only files of their own ending from a folder.
ENDINGS = {"chat": ".cha", "conllu": ".conllu"}
SAMPLE = 500


def propose(source: Path, language: str | None) -> list[Proposal]:
    return [_proposal(group, source, language) for group in groups_in(source, language)]


def _proposal(group: Group, source: Path, language: str | None) -> Proposal:
    name, files, dictionaries = group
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
