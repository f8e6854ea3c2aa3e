"""The marks of lexemes: what each was heard with, which its other cells may ask about."""

from collections import defaultdict
from collections.abc import Iterable

from underform.grammar.inflection.changes import STAYS
from underform.grammar.inflection.facts import hyphenated
from underform.grammar.inflection.parts import Bundle, Weight
from underform.grammar.inflection.slots import PREFIX, SUFFIX
from underform.grammar.inflection.word import read_stem_mark, stem_mark
from underform.learning.inflection.analysis import Segmented


class Marks:
    """
    >>> changes = ("stays", "o→ue", "stays", "stays")
    >>> marks = Marks([Segmented("contar", ("1", "SG"), (), ("o",), 0, changes, ())])
    >>> marks.of("contar"), marks.of("contar", but=("1", "SG"))
    (('-o', '2:o→ue'), None)
    """

    def __init__(self, words: Iterable[Segmented]) -> None:
        self._heard = defaultdict[str, list[tuple[Bundle, list[str]]]](list)
        for word in words:
            self._heard[word.lemma].append((word.bundle, _marks(word)))

    def of(self, lemma: str, but: Bundle | None = None) -> tuple[str, ...] | None:
        """Those that its cells show, `but` one. None if it was heard in no other."""
        cells = [marks for bundle, marks in self._heard[lemma] if bundle != but]
        return tuple(sorted({mark for marks in cells for mark in marks})) if cells else None

    def needed_by(self, weights: Iterable[Weight]) -> dict[str, tuple[str, ...]]:
        """By lemma. That of a stem always is, and that of an affix if some weight asks for it."""
        asked = {fact for weight in weights for fact in weight.conditions}

        def is_needed(mark: str) -> bool:
            return bool(read_stem_mark(mark)) or f"marked={mark}" in asked

        return {lemma: (*filter(is_needed, self.of(lemma) or ()),) for lemma in sorted(self._heard)}


def _marks(word: Segmented) -> list[str]:
    """The changes in its stem, the suffix next to that, and any prefix in the innermost slot."""
    changes = enumerate(word.changes, word.start)
    stem = [stem_mark(at, change) for at, change in changes if change != STAYS]
    suffixes = [hyphenated(SUFFIX, suffix) for suffix in word.suffixes if suffix]
    prefixes = [hyphenated(PREFIX, prefix) for prefix in word.prefixes[:1] if prefix]
    return [*stem, *suffixes[:1], *prefixes]
