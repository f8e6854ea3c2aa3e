"""Finding the copies in affixes. While words are cut, one private character stands for each."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from underform.grammar.inflection.copies import COPIES, copy_of
from underform.grammar.inflection.letters import Shapes
from underform.learning.inflection import costs
from underform.learning.inflection.stems import Uncut

# From the last private plane, which no script has taken.
_STAND_INS = {copy: chr(0x10FF00 + number) for number, copy in enumerate(COPIES)}
#: For `str.translate`.
RESTORED = {ord(stand_in): copy for copy, stand_in in _STAND_INS.items()}


def with_copies(words: list[Uncut], roots: Sequence[str], shapes: Shapes) -> list[Uncut]:
    """The words, each with one stem, and with a stand-in wherever an affix holds a copy.

    >>> from underform.learning.inflection.stems import Stem
    >>> roots = ["sulat", "basa", "takbo", "kain"]
    >>> tagalog = [Uncut(w, w[:2] + w, ("FUT",), [Stem(0, 2, tuple(w))]) for w in roots]
    >>> with_copies(tagalog, roots, Shapes("aiou"))[0].form.translate(RESTORED)
    '⟨CV…⟩sulat'
    """
    for in_prefix in (True, False):
        untried = {copy: [copy_of(copy, root, shapes) for root in roots] for copy in COPIES}
        while hits := {c: n for c, made in untried.items() if (n := _hits(words, made, in_prefix))}:
            copy = next(c for c in hits if hits[c] >= costs.LONGER_COPY * max(hits.values()))
            words = list(map(partial(_marked, copy, in_prefix), words, untried.pop(copy)))
    return words


def _affixes(word: Uncut, in_prefix: bool) -> str:
    return word.form[: word.stems[0].offset] if in_prefix else word.form[word.stems[0].limit :]


def _hits(words: list[Uncut], copied: list[str], in_prefix: bool) -> int:
    """How many words have their copy, or 0 if chance could have put it there."""

    def having(copies: list[str]) -> list[tuple[Uncut, str]]:
        pairs = zip(words, copies, strict=True)
        return [(word, copy) for word, copy in pairs if copy and copy in _affixes(word, in_prefix)]

    hits, half = having(copied), len(copied) // 2
    by_chance = len(having(copied[half:] + copied[:half]))  # Each word with another's copy.
    scopes = Counter(feature for word in words for feature in word.bundle)
    features = Counter(feature for word, _ in hits for feature in word.bundle)
    varies = len({copy for _, copy in hits}) >= costs.COPY_SHAPES
    beats_chance = len(hits) >= costs.COPY_OVER_CHANCE * (by_chance + 1)
    has_meaning = any(
        count >= max(costs.COPY_SHAPES, costs.COPY_SHARE * scopes[feature])
        for feature, count in features.items()
    )
    return len(hits) if varies and beats_chance and has_meaning else 0


def _marked(copy: str, in_prefix: bool, word: Uncut, copied: str) -> Uncut:
    """Where the affixes hold it twice, the one nearer the stem is the copy."""
    stem, affixes, stand_in = word.stems[0], _affixes(word, in_prefix), _STAND_INS[copy]
    if not copied or copied not in affixes:
        return word
    if not in_prefix:
        return word._replace(form=word.form[: stem.limit] + affixes.replace(copied, stand_in, 1))
    new = stand_in.join(affixes.rsplit(copied, 1))
    moved = stem._replace(offset=len(new))
    return word._replace(form=new + word.form[stem.offset :], stems=[moved])
