"""Cutting a universal feature table down to what one language contrasts.

Universal features are redundant: where a and e differ in both [back] and [low], and ɯ and i in
[back] and [tense], one harmony looks like two processes.
"""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import combinations

from underform.phonology.features import SYLLABIC, UNSPECIFIED, Features
from underform.phonology.memory import remembered

_VOWEL, _CONSONANT, _MARK = "+", "-", UNSPECIFIED


def reduce(
    features: Features,
    inventory: Collection[str],
    needed: Collection[str] = (),
    alternating: Iterable[Collection[str]] = (),
) -> Features:
    """Keep the fewest features that tell the vowels apart, likewise the consonants and the tones.

    The vowels also keep those `needed`. Of equally few, the best are those in which the segments
    that are `alternating` differ least. Where a feature is kept for one of the classes, each
    other has it only if all its members agree, as vowels do on [voice].
    """
    syllabic = features.names.index(SYLLABIC)
    classes = {
        kind: sorted(s for s in inventory if features.rows[s][syllabic] == kind)
        for kind in (_VOWEL, _CONSONANT, _MARK)
    }
    varying = [features.names.index(f) for group in alternating for f in features.differing(group)]
    chosen = {
        kind: min(
            _fewest_columns(
                tuple(features.rows[symbol] for symbol in members),
                frozenset(map(features.names.index, needed if kind == _VOWEL else ())),
            ),
            key=lambda columns: (sum(i in columns for i in varying), sorted(columns)),
        )
        for kind, members in classes.items()
    }
    blank = UNSPECIFIED * len(features.names)
    kept = ((kind, chosen[kind], features.shared(classes[kind]) or blank) for kind in classes)
    return _cut_down(features, *kept)


@remembered
def _cut_down(features: Features, *classes: tuple[str, frozenset[int], str]) -> Features:
    """Each class comes with its [syl], the columns that it keeps, and the row that it shares."""
    syllabic = features.names.index(SYLLABIC)
    of_kind = {kind: (columns, shared) for kind, columns, shared in classes}
    kept = sorted({syllabic}.union(*(columns for columns, _ in of_kind.values())))

    def reduced(row: str) -> str:
        columns, shared = of_kind[row[syllabic]]
        return "".join((row if i in columns else shared)[i] for i in kept)

    rows = {symbol: reduced(row) for symbol, row in features.rows.items()}
    return Features(tuple(features.names[i] for i in kept), rows)


@lru_cache(maxsize=64)
def _fewest_columns(rows: tuple[str, ...], needed: frozenset[int]) -> list[frozenset[int]]:
    """The smallest sets of columns that keep distinct rows distinct."""
    contrasts = {_contrast(one, other) for one, other in combinations(set(rows), 2)}
    ordered = sorted(contrasts, key=lambda contrast: (len(contrast), sorted(contrast)))
    candidates = {needed}
    while True:
        missed = {c: next((pair for pair in ordered if not pair & c), None) for c in candidates}
        if complete := [columns for columns, pair in missed.items() if pair is None]:
            return complete
        candidates = {columns | {i} for columns, pair in missed.items() for i in pair or ()}


def _contrast(one: str, other: str) -> frozenset[int]:
    """The columns where two rows have opposite values or, failing that, different ones."""
    pairs = list(enumerate(zip(one, other, strict=True)))
    opposed = frozenset(i for i, values in pairs if set(values) == {"+", "-"})
    return opposed or frozenset(i for i, (a, b) in pairs if a != b)
