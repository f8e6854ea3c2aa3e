"""Cutting words by edit distance, which forgives what the rules have yet to explain."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from rapidfuzz.distance.Levenshtein import distance

from underform.learning.ordering import bounds
from underform.learning.ordering.sounds import Packed

#: In an affix: a copy of the whole root. No segment has this code.
COPY = chr(0xD7FF)


@lru_cache(maxsize=2**16)
def stems(word: Packed, prefix: Packed, suffix: Packed) -> tuple[Packed, ...]:
    """What is left of a word without its affixes: the likeliest first, and any that tie with it.

    >>> stems("klapte", "", "de"), stems("fur", "", "s")
    (('klap', 'klapt'), ('fu', 'fur'))
    """
    if COPY in prefix + suffix:
        halves = stems(word, prefix.replace(COPY, ""), suffix.replace(COPY, ""))
        return tuple(s[len(s) // 2 :] if COPY in prefix else s[: (len(s) + 1) // 2] for s in halves)
    ends = [len(word) - length for length in _lengths(word[::-1], suffix[::-1])]
    cuts = (word[begin:end] for begin in _lengths(word, prefix) for end in ends)
    return tuple(dict.fromkeys(filter(None, cuts))) or (word,)


def overlapping(word: Packed, prefix: Packed, suffix: Packed) -> Iterator[Packed]:
    """The stem with the next segment too, which may be both the root's and the affix's.

    >>> [*overlapping("floːs", "", "s")]
    ['floːs']
    """
    stem = stems(word, prefix, suffix)[0]
    before, _, after = word.partition(stem)
    if COPY not in prefix + suffix:
        yield from [before[-1:] + stem] * bool(before) + [stem + after[:1]] * bool(after)


def without_a_span(stem: Packed, lengths: Iterable[int]) -> list[Packed]:
    """What the root may be, if the stem holds an infix or a copy of one of these lengths.

    >>> without_a_span("bumi", [2])
    ['mi', 'bi', 'bu']
    """
    spans = ((at, at + n) for n in sorted(lengths) for at in range(len(stem) - n + 1))
    return list(dict.fromkeys(filter(None, (stem[:begin] + stem[end:] for begin, end in spans))))


def _lengths(word: Packed, prefix: Packed) -> list[int]:
    near = range(max(0, len(prefix) - bounds.SLACK), min(len(word), len(prefix) + bounds.SLACK) + 1)
    distances = {length: distance(prefix, word[:length]) for length in near}
    least = min(distances.values(), default=0)
    best = (length for length in near if distances[length] == least)
    return sorted(best, key=lambda length: abs(length - len(prefix)))


@lru_cache(maxsize=2**16)
def margins(word: Packed, root: Packed) -> tuple[Packed, Packed]:
    """What a word has before and after the part that is most like its root.

    >>> margins("amxlepa", "xleb")
    ('am', 'a')
    """
    if (begin := word.find(root)) >= 0:
        return word[:begin], word[begin + len(root) :]
    cuts = [
        (begin, end)
        for change in (0, -1, 1)
        for begin in range(len(word))
        if begin < (end := begin + len(root) + change) <= len(word)
    ]
    begin, end = min(cuts or [(0, len(word))], key=lambda at: distance(root, word[at[0] : at[1]]))
    return word[:begin], word[end:]
