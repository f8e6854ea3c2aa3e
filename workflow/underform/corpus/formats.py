"""The corpus formats. A reader takes the files, and its settings as keyword arguments."""

from collections.abc import Callable
from inspect import signature
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, TypeVar

from underform.corpus.casing import lower
from underform.corpus.counts import Corpus, Count, tally
from underform.corpus.tagged import Tagged
from underform.errors import UserError

T = TypeVar("T")

READERS = {
    "chat": "underform.corpus.chat.speech:read",
    "morphochallenge": "underform.corpus.morphochallenge:read",
    "text": "underform.corpus.text:read",
    "wordfreq": "underform.corpus.wordfreq:read",
    "wordlist": "underform.corpus.wordlist:read",
}
#: These give each word a lemma and features, and need no analyser.
TAGGED_READERS = {
    "chat": "underform.corpus.chat.speech:read_tagged",
    "conllu": "underform.corpus.treebank.words:read",
}


def read_corpus(settings: dict[str, Any], paths: list[Path]) -> Corpus:
    """Count the words in `paths`, which are the local copies of the `files` in `settings`."""
    counts = call_reader(resolve_name(READERS[settings["format"]]), settings, paths)
    language = settings.get("language")
    small = (Count(lower(word, language), *rest) for word, *rest in counts)
    return _some(tally(small, Count._fields), paths)


def read_tagged(settings: dict[str, Any], paths: list[Path]) -> Corpus:
    words = call_reader(resolve_name(TAGGED_READERS[settings["format"]]), settings, paths)
    return _some(tally(words, Tagged._fields), paths)


def call_reader(read: Callable[..., T], settings: dict[str, Any], paths: list[Path]) -> T:
    options = {key: value for key, value in settings.items() if key not in ("format", "files")}
    if unused := sorted(options.keys() - signature(read).parameters.keys()):
        raise UserError(f"a {settings['format']} corpus has no setting `{unused[0]}`. Remove it.")
    return read(paths, **options)


def _some(corpus: Corpus, paths: list[Path]) -> Corpus:
    if corpus.words.is_empty():
        commonest = corpus.dropped["reason"].mode().sort().head(1)
        why = "".join(f" (most were left out: {reason})" for reason in commonest)
        message = f"no words were found{why}. Check the corpus's format and settings."
        raise UserError(message, ", ".join(map(str, paths)))
    return corpus
