"""The corpus formats. Each is a module of its name, whose `read` takes the format's settings."""

from importlib import import_module
from pathlib import Path
from typing import Any

from underform.corpus.counts import Corpus, tally
from underform.errors import UserError


def read_corpus(settings: dict[str, Any], paths: list[Path]) -> Corpus:
    """Count the words in `paths`, which are the local copies of the `files` in `settings`."""
    reader = import_module(f"underform.corpus.{settings['format']}")
    options = {key: value for key, value in settings.items() if key not in ("format", "files")}
    corpus = tally(reader.read(paths, **options), settings.get("language"))
    if corpus.words.is_empty():
        raise UserError(
            "no words were found. Check the corpus's format and settings.",
            ", ".join(map(str, paths)),
        )
    return corpus
