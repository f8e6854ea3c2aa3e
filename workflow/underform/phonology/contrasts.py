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

    Three features are enough for the eight vowels of Turkish:

    >>> from underform.dataset.features import panphon
    >>> sorted(reduce(panphon().of("aeiɯouøy"), "aeiɯouøy", needed=["back"]).names)
    ['back', 'hi', 'round', 'syl']
    """
    column_of = features.names.index
    varying = [column_of(name) for group in alternating for name in features.differing(group)]

    def preference(columns: frozenset[int]) -> tuple[int, list[int]]:
        return sum(column in columns for column in varying), sorted(columns)

    syllabic, classes = column_of(SYLLABIC), []
    for kind in (_VOWEL, _CONSONANT, _MARK):
        members = sorted(s for s in inventory if features.rows[s][syllabic] == kind)
        rows = tuple(features.rows[symbol] for symbol in members)
        required = frozenset(map(column_of, needed if kind == _VOWEL else ()))
        columns = min(_fewest_columns(rows, required), key=preference)
        shared_row = features.shared(members) or UNSPECIFIED * len(features.names)
        classes.append((kind, columns, shared_row))
    return _cut_down(features, *classes)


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
        complete, larger = [], set()
        for columns in candidates:
            missed = next((contrast for contrast in ordered if not contrast & columns), None)
            if missed is None:
                complete.append(columns)
            else:
                # Whatever else it takes, it must take one of the columns of this contrast.
                larger |= {columns | {column} for column in missed}
        if complete:
            return complete
        candidates = larger


def _contrast(one: str, other: str) -> frozenset[int]:
    """The columns where two rows have opposite values or, failing that, different ones."""
    pairs = list(enumerate(zip(one, other, strict=True)))
    opposed = frozenset(i for i, values in pairs if set(values) == {"+", "-"})
    return opposed or frozenset(i for i, (a, b) in pairs if a != b)
