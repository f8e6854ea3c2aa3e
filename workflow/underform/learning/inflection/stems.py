"""A stem, as the stretch of a form that comes from its lemma, and the ways in which it may end."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from underform.grammar.inflection.parts import Bundle
from underform.learning.inflection import costs


class Stem(NamedTuple):
    #: Where it starts in the lemma, and in the form.
    start: int
    offset: int
    #: What each of the lemma's letters, from there on, comes out as.
    letters: tuple[str, ...]

    @property
    def end(self) -> int:
        return self.start + len(self.letters)

    @property
    def limit(self) -> int:
        """Where it ends in the form."""
        return self.offset + sum(map(len, self.letters))

    def outcomes(self, lemma: str) -> list[tuple[str, str]]:
        """Each letter of the lemma that it keeps, and what that comes out as."""
        return list(zip(lemma[self.start :], self.letters, strict=False))

    def mirrored(self, lemma: str, form: str) -> "Stem":
        """The same stem, in the lemma and the form read backwards."""
        letters = tuple(letter[::-1] for letter in reversed(self.letters))
        return Stem(len(lemma) - self.end, len(form) - self.limit, letters)


class Uncut(NamedTuple):
    lemma: str
    form: str
    bundle: Bundle
    #: The stems that it may have. The first is the one that lining up has found.
    stems: Sequence[Stem]
    #: What it costs to give an affix a letter that the first of them has.
    reluctance: float = 0


def other_ends(stem: Stem, lemma: str, form: str, is_front: bool) -> Iterator[Stem]:
    """The stem itself first; then shorter, and with a change in its last letter.

    Spanish comieron shares -er with comer by accident, and Turkish kitabı changes the p.

    >>> ends = other_ends(Stem(0, 0, tuple("kita")), "kitap", "kitabı", is_front=False)
    >>> ["·".join(end.letters) for end in ends]
    ['k·i·t·a', 'k·i·t·a·b', 'k·i·t·ab', 'k·i·t·a·bı', 'k·i·t·abı', 'k·i·t', 'k·i']
    """
    for shorter in _shortened(stem, lemma):
        yield shorter
        kept, lost = shorter.letters, lemma[shorter.end : shorter.end + 1]
        following = form[shorter.limit :].partition(" ")[0]
        for taken in dict.fromkeys([following[:1], following[:2]]):
            if taken and taken[0] != lost:
                if lost and (shorter == stem or not is_front):  # The lemma's next letter changed.
                    yield stem._replace(letters=(*kept, taken))
                if kept and not is_front:  # Nothing is added before the first letter of a stem.
                    yield stem._replace(letters=(*kept[:-1], kept[-1] + taken))


def _shortened(stem: Stem, lemma: str) -> Iterator[Stem]:
    """By up to a few letters. What was added after the new last letter goes too."""
    yield stem
    longest = len(stem.letters)
    shortest = max(costs.SHORTEST_STEM, longest - costs.RECONSIDERED)
    for length in reversed(range(shortest, longest)):
        old, new = stem.outcomes(lemma)[length - 1]
        if new[:1] == old or len(new) == 1:
            yield stem._replace(letters=(*stem.letters[: length - 1], new[0]))
