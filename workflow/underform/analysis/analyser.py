"""What an analyser's adapter takes and gives."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple


class Analysis(NamedTuple):
    """One reading of a word, in the analyser's own tags. A silent tag has the empty morph."""

    root: str
    morphs: tuple[str, ...]
    tags: tuple[str, ...]
    weight: float = 0  # the analyser's own measure of how unlikely it is


class Reading(NamedTuple):
    """One reading of a word, from an analyser that does not cut it into morphs."""

    lemma: str
    tags: tuple[str, ...]


class Failure(NamedTuple):
    """Why a word has no analysis, where there is more to say than that it is unknown."""

    reason: str


Reply = tuple[str, Analysis | Reading | Failure]


def unpaired(*outputs: str) -> Failure:
    return Failure(f"morphs and tags do not pair up: {' and '.join(outputs):.200}")


class Analyser:
    """An adapter does nothing slow until `analyse`, so that `missing` can run at start-up."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self.settings = settings

    def missing(self) -> list[str]:
        """What has to be installed or set first, each with its remedy."""
        return []

    def files(self) -> list[Path]:
        """The user's files that it reads, so that a change to one repeats the analysis."""
        return []

    def analyse(self, words: list[str]) -> Iterator[Reply]:
        """Yield each word with each of its analyses, in any order."""
        raise NotImplementedError
