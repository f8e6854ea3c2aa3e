"""Reading a transducer's output: which part is the root, and which tag goes with which morph."""

import re
from fnmatch import fnmatchcase
from functools import lru_cache
from itertools import compress
from typing import Any

from underform.analysis.analyser import STEM, Analysis
from underform.analysis.tags import in_context
from underform.errors import UserError

Tags = tuple[str, ...]
REMEMBERED = 100_000


class Notation:
    """The conventions in an analyser's settings: `tag`, `root`, `boundary`, `ignore`, `silent`."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self.settings = settings
        self.tag = _pattern(settings["tag"], "tag")
        self.root = _pattern(settings.get("root", "(?!)()"), "root")
        self.boundary: str = settings["boundary"]
        self.ignored: list[str] = settings.get("ignore", [])
        self._sounding = lru_cache(REMEMBERED)(self._find_sounding)
        self._units = lru_cache(REMEMBERED)(self._find_units)

    def morphs(self, segmentation: str, word: str) -> tuple[str, ...] | None:
        """The morphs of a segmenter's output, if they spell the word."""
        for mark in self.ignored:
            segmentation = segmentation.replace(mark, "")
        if segmentation.replace(self.boundary, "") != word:
            return None
        return tuple(filter(None, segmentation.split(self.boundary)))

    def paired(self, morphs: tuple[str, ...], output: str) -> Analysis | None:
        """Pair kitab-ı with kitap<N><acc>: the root and each tag not silent get a morph."""
        output = self.root.sub(_captured, output)
        # Few endings follow many roots, so the ending is read once and remembered.
        start = first.start() if (first := self.tag.search(output)) else len(output)
        roots, tags = self._units(output[start:])
        if start:
            roots, tags = (output[:start], *roots), (STEM, *tags)
        return self._aligned(roots[0], morphs, tags) if len(roots) == 1 else None

    def glossed(self, output: str, word: str) -> Analysis | None:
        """Read kitab<N>-ı<acc>, where the stem is the morph whose own tags are all silent."""
        named = self.root.search(output)
        output = self.root.sub("", output)
        if not (morphs := self.morphs(self.tag.sub("", output), word)):
            return None
        tags = tuple(map(_captured, self.tag.finditer(output)))
        marked = self.tag.sub("\0", output).split(self.boundary)
        owners = [i for i, piece in enumerate(marked) for _ in range(piece.count("\0"))]
        heard = list(compress(zip(owners, tags, strict=True), self._sounding(tags)))
        spoken = [i for i, piece in enumerate(marked) if piece.strip("\0")]
        glosses = [".".join(tag for owner, tag in heard if owner == i) or STEM for i in spoken]
        if glosses.count(STEM) != 1 or len(glosses) != len(morphs):
            # The tags may all stand at the end: kitab-ı<N><acc>.
            return self._aligned(_captured(named) if named else morphs[0], morphs, (STEM, *tags))
        root = _captured(named) if named else morphs[glosses.index(STEM)]
        silent = [tag for tag, sounds in zip(tags, self._sounding(tags), strict=True) if not sounds]
        return Analysis(root, (*morphs, *[""] * len(silent)), (*glosses, *silent))

    def _aligned(self, root: str, morphs: tuple[str, ...], tags: Tags) -> Analysis | None:
        sounding = self._sounding(tags)
        if sum(sounding) != len(morphs):
            return None
        rest = iter(morphs)
        return Analysis(root, tuple([next(rest) if sounds else "" for sounds in sounding]), tags)

    def _find_units(self, output: str) -> tuple[tuple[str, ...], Tags]:
        """The roots, and the tags in order with STEM in each root's place."""
        units = self.tag.sub(lambda tag: f"\0\1{_captured(tag)}\0", output).split("\0")
        roots = tuple(unit for unit in units if unit and unit[0] != "\1")
        return roots, tuple(unit[1:] if unit[0] == "\1" else STEM for unit in units if unit)

    def _find_sounding(self, tags: Tags) -> list[bool]:
        return [tag == STEM or not self._is_silent(tags, i) for i, tag in enumerate(tags)]

    def _is_silent(self, tags: Tags, place: int) -> bool:
        return any(
            fnmatchcase(tags[place], rule)
            if isinstance(rule, str)
            else in_context(rule, tags, place)
            for rule in self.settings.get("silent", [])
        )


def _captured(match: re.Match[str]) -> str:
    return match[match.lastindex or 0]


def _pattern(text: str, key: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise UserError(f"the analyser's `{key}` is not a regular expression: {error}.") from None
