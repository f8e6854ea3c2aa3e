"""Reading a transducer's output: which part is the root, and which tag goes with which morph."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, compress, zip_longest
from typing import Any

from underform.analysis.analyser import Analysis
from underform.analysis.cuts import Boundaries, Cut
from underform.analysis.tags import REMEMBERED, Silence, Tags
from underform.errors import UserError
from underform.stem import STEM

#: In a longer word, too many orders of the tags are possible to try each.
MAX_REORDERED = 10


class Notation:
    """The conventions in an analyser's settings: `tag`, `root`, `boundary`, `silent` and so on."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self.tag = _pattern(settings["tag"], "tag")
        self.root = _pattern(settings.get("root", "(?!)()"), "root")
        self.skip = _pattern(settings.get("skip", "(?!)"), "skip")
        self.boundaries = Boundaries(settings)
        silent, unmarked = settings.get("silent", []), settings.get("unmarked", [])
        self.silences = [Silence(silent), *([Silence(silent + unmarked)] if unmarked else [])]
        self._units = lru_cache(REMEMBERED)(self._find_units)

    def segmentations(self, word: str, outputs: Iterable[str]) -> list[Cut]:
        """Those of a segmenter's outputs that spell the word."""
        spelling = (output for output in outputs if self.boundaries.spelling(output) == word)
        return sorted(set(map(self.boundaries.cut, spelling)))

    def paired(self, cut: Cut, output: str) -> list[Analysis]:
        """Pair kitab-ı with kitap<N><acc>: the root and each tag not silent get a morph.

        >>> notation = Notation({"tag": "<(.+?)>", "boundary": "-", "silent": ["N"]})
        >>> notation.paired(Cut(("kitab", "ı")), "kitap<N><acc>")[0][:3]
        ('kitap', ('kitab', '', 'ı'), ('Stem', 'N', 'acc'))
        """
        output = self.root.sub(captured, output)
        # Few endings follow many roots, so the ending is read once and remembered.
        start = first.start() if (first := self.tag.search(output)) else len(output)
        roots, tags = self._units(output[start:])
        if start:
            roots, tags = (output[:start], *roots), (STEM, *tags)
        return self.aligned(roots[0], cut, tags) if len(roots) == 1 else []

    def aligned(self, root: str, cut: Cut, tags: Tags) -> list[Analysis]:
        """One analysis, or several where the tags do not show which of them are the prefixes."""
        for silence in self.silences:
            sounding = silence.sounding(tags)
            heard = tuple(compress(tags, sounding))
            if (len(heard), len(cut.morphs), cut.prefixes) == (2, 3, 1):  # a circumfix
                tag = heard[1 - heard.index(STEM)]
                return [Analysis(root, cut.morphs, (f"{tag}:pre", STEM, tag))]
            if len(heard) != len(cut.morphs):
                continue
            if cut.prefixes and heard.index(STEM) != cut.prefixes:
                return [Analysis(root, cut.morphs, order) for order in _orders(heard, cut.prefixes)]
            rest = iter(cut.morphs)
            return [Analysis(root, tuple([next(rest) if s else "" for s in sounding]), tags)]
        return []

    def split(self, output: str) -> tuple[list[str], Tags]:
        """The text before, between and after the tags, and the tags."""
        found = list(self.tag.finditer(output))
        edges = [0, *(edge for tag in found for edge in tag.span()), len(output)]
        texts = [output[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        return texts, tuple(map(captured, found))

    def _find_units(self, output: str) -> tuple[tuple[str, ...], Tags]:
        """The roots, and the tags in order with STEM in each root's place."""
        texts, tags = self.split(output)
        units = (unit for text, tag in zip_longest(texts, tags) for unit in (text and STEM, tag))
        return tuple(filter(None, texts)), tuple(filter(None, units))


def _orders(tags: Tags, prefixes: int) -> Iterator[Tags]:
    """Each way to put that many of the affixes before the stem."""
    affixes = [tag for tag in tags if tag != STEM]
    places = range(len(affixes))
    for before in combinations(places, prefixes) if len(tags) <= MAX_REORDERED else ():
        after = (affixes[place] for place in places if place not in before)
        yield *(affixes[place] for place in before), STEM, *after


def captured(match: re.Match[str]) -> str:
    return match[match.lastindex or 0]


def _pattern(text: str, key: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise UserError(f"the analyser's `{key}` is not a regular expression: {error}.") from None
