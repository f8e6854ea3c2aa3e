"""The model of Belth (2023): affixes are concrete until that leaves too many exceptions."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from underform.grammar.grammar import Grammar
from underform.grammar.shorthand.statements import AffixForms, Shorthand
from underform.grammar.words import Words
from underform.learning.lexicon import commonest, count_allomorphs, grammar_of
from underform.learning.tiers import Pairs, learn_harmonies
from underform.learning.tolerance import Tolerance
from underform.learning.vowels import alternating_vowels, harmonic_features
from underform.phonology.arrays import distinct_rows
from underform.phonology.contrasts import reduce
from underform.phonology.features import Features
from underform.phonology.ipa import is_vowel, segments
from underform.phonology.memory import remembered

#: Segments that differ in more features than this are not one alternating segment.
MOST_UNSPECIFIED = 3
#: A consonant in no more than this share of an affix's words does not alternate.
STRAY = 0.02

#: Whether an affix stays concrete, given its words and those with a form other than the commonest.
StaysConcrete = Callable[[int, int], bool]


def learn_paper(
    words: Words, features: Features, tolerance: Tolerance, concrete: StaysConcrete | None = None
) -> Grammar:
    """The state of algorithm (2) after these words. It depends only on their running counts.

    A suffix stays concrete while its exceptions are few, and becomes abstract when they are not:

    >>> from underform.dataset.features import panphon
    >>> from underform.grammar.words import tagged_words
    >>> back = "buz-lar kɯz-lar dal-lar sap-lar kol-lar kuʃ-lar"
    >>> for front in ("el-ler", "el-ler jer-ler søz-ler ip-ler jyz-ler ev-ler"):
    ...     words = tagged_words(pl=f"{back} {front}")
    ...     grammar = learn_paper(words, panphon().of(words.inventory), Tolerance())
    ...     print(grammar.affixes["pl"].underlying)
    lar
    lAr
    """
    heard = count_allomorphs(words)
    if not features.contrastive:
        spreading, pairs = harmonic_features(words, features), alternating_vowels(heard.values())
        features = reduce(features, words.inventory, spreading, pairs)
    # A universal table may have segments that the reduced features cannot tell from those heard.
    inventory = set(features.rows if features.contrastive else words.inventory)
    stays_concrete = concrete or tolerance.bears
    affixes = {}
    for tag, allomorphs in heard.items():
        form = commonest(allomorphs)
        n = sum(allomorphs.values())
        if not stays_concrete(n, n - allomorphs[form]):
            form, features = _underspecify(allomorphs, features, inventory)
        affixes[tag] = AffixForms(form, allomorphs)
    harmonies = learn_harmonies(underlying_pairs(words, affixes, features), tolerance)
    return grammar_of(Shorthand(features, affixes, harmonies=harmonies), words)


def _underspecify(
    allomorphs: dict[str, int], features: Features, inventory: set[str]
) -> tuple[str, Features]:
    """§2.5: keep what the forms share. The features come back with any new archiphonemes."""
    words = sum(allomorphs.values())
    underlying = ""
    for column in _aligned(allomorphs):
        lacking = words - column.total()
        if lacking > max(column.values()) and not any(map(is_vowel, column)):
            continue  # No one buffer consonant is as common as none at all.
        members = inventory.intersection(_sharing(features, *_alternating(column, words)))
        if members:
            archiphoneme, features = features.name_of(members)
            underlying += archiphoneme
        else:
            underlying += commonest(column)
    return underlying, features


def _aligned(allomorphs: dict[str, int]) -> list[Counter[str]]:
    """The forms lined up on the right, at their commonest length: the segments of each column.

    >>> [dict(column) for column in _aligned({"ɯn": 3, "in": 2, "nin": 1})]
    [{'ɯ': 3, 'i': 3}, {'n': 6}]
    """
    lengths: Counter[int] = Counter()
    for form, count in allomorphs.items():
        lengths[len(segments(form))] += count
    commonest_length, _ = lengths.most_common(1)[0]
    columns: list[Counter[str]] = [Counter() for _ in range(commonest_length)]
    for form, count in allomorphs.items():
        for column, segment in zip(reversed(columns), reversed(segments(form)), strict=False):
            column[segment] += count
    return columns


@remembered
def _sharing(features: Features, *alternating: str) -> tuple[str, ...]:
    """The segments with all the values that these share. None, if they are too unlike, or one."""
    if 0 < len(features.differing(alternating)) <= MOST_UNSPECIFIED:
        return features.matching(features.shared(alternating))
    return ()


def _alternating(column: dict[str, int], words: int) -> list[str]:
    """The segments of a column, less what the paper's data leaves out and real words have.

    That is a buffer consonant that some forms lack, a consonant among vowels or the reverse, and
    the stray consonant of a few irregular words.
    """
    usual = commonest(column)
    if is_vowel(usual):
        return list(filter(is_vowel, column))
    if sum(column.values()) < (1 - STRAY) * words:
        return [usual]
    return [s for s, count in column.items() if not is_vowel(s) and count > STRAY * words]


def underlying_pairs(words: Words, affixes: dict[str, AffixForms], features: Features) -> Pairs:
    """§2.6: each distinct word with an abstract affix, as it is heard and with its archiphonemes.

    Insertions, deletions and changes to the stem are ignored: both sides have what was heard.
    """
    cells = np.flatnonzero(words.is_affix)
    first, inverse = distinct_rows(words.tagged.take(cells), words.morphs.take(cells))
    tags = words.tags.decode(words.tagged.take(cells[first]))
    heard = words.forms.decode(words.morphs.take(cells[first]))
    names = features.archiphonemes
    stored = {t: a.underlying for t, a in affixes.items() if any(n in a.underlying for n in names)}
    overlaid = (
        _overlay(stored[tag], form, features) if tag in stored else form
        for tag, form in zip(tags, heard, strict=True)
    )
    abstract = words.morphs.copy()
    abstract.put(cells, words.forms.encode(overlaid)[inverse])
    rows = np.flatnonzero((abstract != words.morphs).any(axis=1))
    different, _ = distinct_rows(*abstract[rows].T, *words.morphs[rows].T)
    rows = rows[different]
    underlying, surface = (words.forms.spell(morphs[rows]) for morphs in (abstract, words.morphs))
    return Pairs(features, surface.symbols, underlying.codes, surface.codes)


def _overlay(underlying: str, heard: str, features: Features) -> str:
    """The form as it was heard, with an archiphoneme for each segment that realises one."""
    symbols, stored = segments(heard), segments(underlying)
    for from_end in range(1, min(len(symbols), len(stored)) + 1):
        if symbols[-from_end] in features.members(stored[-from_end]):
            symbols[-from_end] = stored[-from_end]
    return "".join(symbols)
