"""The corpus formats. A reader takes the files, and its settings as keyword arguments."""

from inspect import signature
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from underform.corpus.counts import Corpus, tally
from underform.errors import UserError

READERS = {
    "chat": "underform.corpus.chat.speech:read",
    "morphochallenge": "underform.corpus.morphochallenge:read",
    "text": "underform.corpus.text:read",
    "wordfreq": "underform.corpus.wordfreq:read",
    "wordlist": "underform.corpus.wordlist:read",
}


def read_corpus(settings: dict[str, Any], paths: list[Path]) -> Corpus:
    """Count the words in `paths`, which are the local copies of the `files` in `settings`."""
    read = resolve_name(READERS[settings["format"]])
    options = {key: value for key, value in settings.items() if key not in ("format", "files")}
    if unused := sorted(options.keys() - signature(read).parameters.keys()):
        raise UserError(f"a {settings['format']} corpus has no setting `{unused[0]}`. Remove it.")
    corpus = tally(read(paths, **options), settings.get("language"))
    if corpus.words.is_empty():
        message = "no words were found. Check the corpus's format and settings."
        raise UserError(message, ", ".join(map(str, paths)))
    return corpus
