"""A dictionary of words and their IPA, such as WikiPron's, and the choice among its variants."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from rapidfuzz.distance import Levenshtein

from underform.corpus.casing import language_by_letters, lower
from underform.dataset.orthography import Orthography, UnreadableError, orthography_named
from underform.dataset.typed import as_typed
from underform.errors import UserError
from underform.phonology.ipa import segments
from underform.sheets import read_rows

UNLISTED = "not in the dictionary of pronunciations"
HEADERS = {"word", "spelling", "orthography", "form", "graphemes"}
MOST_VARIANTS = 20
_BETWEEN_VARIANTS = re.compile(r"\s*[,;]\s*|\s+~\s+")


@dataclass(frozen=True)
class Dictionary:
    #: By the word in lower case: each spelling that is listed, with its IPA as typed.
    entries: Mapping[str, list[tuple[str, str]]]
    language: str | None
    #: For the words that it lacks.
    orthography: Orthography | None

    @classmethod
    def load(cls, path: Path, language: str | None, orthography: str | None) -> Self:
        cells = [(w, v) for w, ipa in _pairs(path) for v in _BETWEEN_VARIANTS.split(ipa) if v]
        # A tie between words, or the hyphen of an affix, is no sound.
        sounds = as_typed([" ".join(re.sub("[‿-]", "", ipa).split()) for _, ipa in cells])
        language = language or language_by_letters(word for word, _ in cells)
        entries = defaultdict(list)
        for (word, _), ipa in zip(cells, sounds, strict=True):
            entries[lower(word, language)].append((word, ipa))
        return cls(dict(entries), language, orthography_named(orthography))

    def variants(self, word: str) -> list[str]:
        """Those of this very spelling, if it has any: German Weg is not weg."""
        listed = self.entries.get(lower(word, self.language), [])
        exact = [ipa for spelling, ipa in listed if spelling == word]
        distinct = dict.fromkeys(filter(None, exact or (ipa for _, ipa in listed)))
        return list(distinct)[:MOST_VARIANTS]

    def lexeme(self, lemma: str, forms: Collection[str]) -> dict[str, str]:
        """One pronunciation each for a lemma and its forms, as alike as the variants allow.

        A word that has none is not among the keys.

        >>> entries = {"life": [("life", "laɪf")], "lives": [("lives", "lɪvz"), ("lives", "laɪvz")]}
        >>> Dictionary(entries, "en", None).lexeme("life", ["lives"])
        {'life': 'laɪf', 'lives': 'laɪvz'}
        """
        choices = {word: self.variants(word) or self._sounded(word) for word in [lemma, *forms]}
        choices = {word: variants for word, variants in choices.items() if variants}
        anchors = next(iter(choices.values()), [])
        sets = [{w: _nearest(ipa, anchor) for w, ipa in choices.items()} for anchor in anchors]
        spread = [
            _distance(picks.values(), anchor) for picks, anchor in zip(sets, anchors, strict=True)
        ]
        return sets[spread.index(min(spread))] if sets else {}

    def _sounded(self, word: str) -> list[str]:
        try:
            return [self.orthography.transcribe(word)] if self.orthography else []
        except UnreadableError:
            return []


def _pairs(path: Path) -> list[list[str]]:
    """Each word and its IPA. A header, or spaces between the sounds, may put the IPA first."""
    rows = [list(filter(None, cells)) for _, cells in read_rows(path)]
    pairs = [cells[:2] for cells in rows if cells[1:]]
    if 2 * len(pairs) <= len(rows):
        raise UserError("each line must have a word, a tab and the word's IPA.", path)
    header = [cell.lower() in HEADERS for cell in pairs[0]]
    lead = sum(_looks_spoken(first) - _looks_spoken(second) for first, second in pairs)
    is_reversed = header[1] or 2 * lead > len(pairs)
    return [pair[::-1] if is_reversed else pair for pair in pairs[any(header) :]]


def _looks_spoken(cell: str) -> bool:
    return " " in cell or cell.startswith(("/", "["))


def _nearest(variants: list[str], anchor: str) -> str:
    return min(variants, key=lambda ipa: _distance([ipa], anchor)) if variants[1:] else variants[0]


def _distance(forms: Iterable[str], anchor: str) -> int:
    return sum(Levenshtein.distance(segments(anchor), segments(form)) for form in forms)
