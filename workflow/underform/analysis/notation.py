"""Reading a transducer's output: which part is the root, and which tag goes with which morph."""

import re
from collections import defaultdict
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import lru_cache
from itertools import accumulate, compress, zip_longest
from typing import Any

from underform.analysis.analyser import STEM, Analysis
from underform.analysis.tags import in_context
from underform.errors import UserError

Morphs = tuple[str, ...]
Tags = tuple[str, ...]
REMEMBERED = 100_000


class Notation:
    """The conventions in an analyser's settings: `tag`, `root`, `boundary`, `ignore` and so on."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self.settings = settings
        self.tag = _pattern(settings["tag"], "tag")
        self.root = _pattern(settings.get("root", "(?!)()"), "root")
        self.skip = _pattern(settings.get("skip", "(?!)"), "skip")
        self.boundary: str = settings["boundary"]
        self.ignored: list[str] = settings.get("ignore", [])
        self._sounding = lru_cache(REMEMBERED)(self._find_sounding)
        self._silences = lru_cache(REMEMBERED)(self._find_silences)
        self._units = lru_cache(REMEMBERED)(self._find_units)

    def segmentations(self, word: str, outputs: Iterable[str]) -> list[Morphs]:
        """The morphs of those of a segmenter's outputs that spell the word."""
        for mark in self.ignored:
            outputs = [output.replace(mark, "") for output in outputs]
        spelling = (output for output in outputs if output.replace(self.boundary, "") == word)
        return sorted({tuple(filter(None, output.split(self.boundary))) for output in spelling})

    def paired(self, morphs: Morphs, output: str) -> Analysis | None:
        """Pair kitab-ı with kitap<N><acc>: the root and each tag not silent get a morph."""
        output = self.root.sub(_captured, output)
        # Few endings follow many roots, so the ending is read once and remembered.
        start = first.start() if (first := self.tag.search(output)) else len(output)
        roots, tags = self._units(output[start:])
        if start:
            roots, tags = (output[:start], *roots), (STEM, *tags)
        return self._aligned(roots[0], morphs, tags) if len(roots) == 1 else None

    def glossed(self, word: str, output: str) -> Analysis | None:
        """Read kitab<N>-ı<acc>, where the stem is the morph whose own tags are all silent."""
        named = self.root.search(output)
        texts, tags = self._split(self.root.sub("", output))
        morphs = next(iter(self.segmentations(word, ["".join(texts)])), None)
        if not morphs:
            return None
        glosses = self._glosses(texts, tags)
        if glosses.count(STEM) == 1 and len(glosses) == len(morphs):
            silent = [
                tag for tag, sounds in zip(tags, self._sounding(tags), strict=True) if not sounds
            ]
            root = _captured(named) if named else morphs[glosses.index(STEM)]
            return Analysis(root, (*morphs, *[""] * len(silent)), (*glosses, *silent))
        # The tags may all stand at the end: kitab-ı<N><acc>.
        return self._aligned(_captured(named) if named else morphs[0], morphs, (STEM, *tags))

    def _glosses(self, texts: list[str], tags: Tags) -> list[str]:
        """For each morph, the tags written beside it that are not silent."""
        pieces = "".join(texts).split(self.boundary)
        beside: dict[int, list[str]] = defaultdict(list)
        places = accumulate(text.count(self.boundary) for text in texts)
        for place, tag in compress(zip(places, tags, strict=False), self._sounding(tags)):
            beside[place].append(tag)
        return [".".join(beside[place]) or STEM for place, piece in enumerate(pieces) if piece]

    def _split(self, output: str) -> tuple[list[str], Tags]:
        """The tags, and the text before, between and after them."""
        found = list(self.tag.finditer(output))
        edges = [0, *(edge for tag in found for edge in tag.span()), len(output)]
        texts = [output[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        return texts, tuple(map(_captured, found))

    def _aligned(self, root: str, morphs: Morphs, tags: Tags) -> Analysis | None:
        sounding = self._sounding(tags)
        if sum(sounding) != len(morphs):
            return None
        rest = iter(morphs)
        return Analysis(root, tuple([next(rest) if sounds else "" for sounds in sounding]), tags)

    def _find_units(self, output: str) -> tuple[tuple[str, ...], Tags]:
        """The roots, and the tags in order with STEM in each root's place."""
        texts, tags = self._split(output)
        units = (unit for text, tag in zip_longest(texts, tags) for unit in (text and STEM, tag))
        return tuple(filter(None, texts)), tuple(filter(None, units))

    def _find_sounding(self, tags: Tags) -> list[bool]:
        return [
            tag == STEM or not any(in_context(rule, tags, place) for rule in self._silences(tag))
            for place, tag in enumerate(tags)
        ]

    def _find_silences(self, tag: str) -> list[dict[str, Any]]:
        """The contexts in which a tag is silent."""
        rules = self.settings.get("silent", [])
        if any(isinstance(rule, str) and fnmatchcase(tag, rule) for rule in rules):
            return [{"tag": tag}]
        return [rule for rule in rules if isinstance(rule, dict) and rule["tag"] == tag]


def _captured(match: re.Match[str]) -> str:
    return match[match.lastindex or 0]


def _pattern(text: str, key: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise UserError(f"the analyser's `{key}` is not a regular expression: {error}.") from None
