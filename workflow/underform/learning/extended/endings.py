"""How each root ends in its dictionary form, and how it is heard to end in each of its words."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from underform.grammar.words import Words
from underform.phonology.arrays import Ints, distinct, distinct_rows
from underform.phonology.features import Features
from underform.phonology.ipa import segments
from underform.phonology.strings import BOUNDARY


class Ending(Struct, frozen=True, gc=False):
    root: str
    stem: str
    #: The last segment of the dictionary form and of the stem. Where the stem has one more, the
    #: first is empty; where they cannot be compared, both are.
    cited: str
    heard: str
    #: The segment after the stem, or #.
    following: str


def endings_of(words: Words, features: Features) -> tuple[list[Ending], Ints]:
    """The distinct endings, with one for each dictionary form, and the ending of each word.

    >>> from underform.dataset.features import panphon
    >>> from underform.grammar.words import tagged_words
    >>> words = tagged_words(gen="xlep:xleb-a")
    >>> for ending in endings_of(words, panphon().of(words.inventory))[0]:
    ...     print(ending)
    Ending(root='xlep', stem='xleb', cited='p', heard='b', following='a')
    Ending(root='xlep', stem='xlep', cited='p', heard='p', following='#')
    """
    forms, strings = words.forms, words.spelled
    stems = words.morphs[:, words.stem]
    following = strings.codes[strings.starts[:, words.stem + 1]]
    examples, of_word = distinct_rows(words.root, stems, following)
    in_words = zip(
        forms.decode(words.root[examples]),
        forms.decode(stems[examples]),
        forms.symbols.decode(following[examples]),
        strict=True,
    )
    in_dictionary = ((root, root, BOUNDARY) for root in forms.decode(distinct(words.root)))
    endings = [
        Ending(root, stem, *_last_sounds(root, stem, features), after)
        for root, stem, after in [*in_words, *in_dictionary]
    ]
    return endings, of_word


def _last_sounds(root: str, stem: str, features: Features) -> tuple[str, str]:
    return _twice(root) if root == stem else _last(segments(root), segments(stem), features)


@lru_cache(maxsize=16384)
def _twice(root: str) -> tuple[str, str]:
    """Most stems are their roots, and the checkpoints of a curve meet the same ones again."""
    last = "".join(segments(root)[-1:])
    return last, last


def _last(root: Sequence[str], stem: Sequence[str], features: Features) -> tuple[str, str]:
    """The last segment of each, where the one can stand for the other.

    >>> table = Features(("syl",), {"d": "-", "t": "-"})
    >>> _last("kajɯt", "kajd", table), _last("inu", "inum", table), _last("iste", "ist", table)
    (('t', 'd'), ('', 'm'), ('', ''))
    """
    if len(stem) == len(root) + 1 and stem[:-1] == root:
        return "", stem[-1]
    if not root or not stem or stem == root[:-1]:
        return "", ""
    alike = features.is_vowel(root[-1]) == features.is_vowel(stem[-1])
    near = alike and root[0] == stem[0] and len(root) - len(stem) in (0, 1)
    return (root[-1], stem[-1]) if near or root[-1] == stem[-1] else ("", "")
