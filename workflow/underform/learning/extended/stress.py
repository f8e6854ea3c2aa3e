"""Stress that falls by position. It is taken off the words, and a rule puts it back."""

from collections import Counter
from collections.abc import Collection, Iterator

from underform.grammar.words import Words
from underform.learning.extended.whole_words import Undoing
from underform.learning.tolerance import Tolerance
from underform.phonology.classes import VOWELS, NaturalClass
from underform.phonology.ipa import is_vowel, segments, unaccented
from underform.phonology.rules import Case, Changed, Rule, Sound

MARK = "ˈ"


def unstressed(form: str) -> str:
    return unaccented(form.replace(MARK, ""))


def without_stress(words: Words, tolerance: Tolerance) -> Iterator[Undoing]:
    """A new root loses the stress of its dictionary form before any other rule applies.

    >>> from underform.grammar.words import tagged_words
    >>> words = tagged_words(pl="páta:patá-ki kúmi:kumí-ki", loc="páta:pata-líni")
    >>> [undone.segmentations for undone in without_stress(words, Tolerance())]
    [['pata-ki', 'kumi-ki', 'pata-lini']]
    """
    if all(unstressed(symbol) == symbol for symbol in words.inventory):
        return
    if _keeps_near_an_edge(words.spelled.words(), tolerance):
        roots = {name: unstressed(name) for name in words.forms.decode(words.root)}
        yield Undoing(words, [*map(unstressed, words.segmentations())], roots, _erasure(roots))


def _erasure(roots: Collection[str]) -> tuple[Rule, ...]:
    """The rule that takes the stress off such dictionary forms, if they show any."""
    cases = []
    if any(MARK in root for root in roots):
        cases.append(Case((Sound(NaturalClass.of([MARK])),), ()))
    if any(unaccented(root) != root for root in roots):
        cases.append(Case((Sound(VOWELS),), (Changed(values=("-hitone",)),)))
    return (Rule(tuple(cases), "loss of stress"),) if cases else ()


def _keeps_near_an_edge(words: list[str], tolerance: Tolerance) -> bool:
    """Whether two places, counted in vowels from one edge, have nearly every word's one stress."""
    from_left, from_right = Counter[int](), Counter[int]()
    for symbols in map(segments, words):
        stressed = [at for at, symbol in enumerate(symbols) if unstressed(symbol) != symbol]
        if len(stressed) == 1:
            from_left[sum(map(is_vowel, symbols[: stressed[0]]))] += 1
            from_right[sum(map(is_vowel, symbols[stressed[0] :]))] += 1
    regular = max(sum(n for _, n in places.most_common(2)) for places in (from_left, from_right))
    return tolerance.productive(len(words), regular)
