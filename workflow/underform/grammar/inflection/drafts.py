"""A word while it is being derived, and once it has been."""

from typing import NamedTuple

from underform.grammar.inflection.facts import EDGE
from underform.grammar.inflection.word import Word

#: The choice that comes next when the word is finished.
DONE = ""


class Draft(NamedTuple):
    """A word as far as it has been derived."""

    #: The choice that comes next.
    choice: str
    #: Both from the word's edge inwards.
    suffixes: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()
    #: The stem is made from the lemma's letters from `start` up to `end`.
    start: int = 0
    end: int = 0
    #: The letters from `at` on are settled, as `stem`.
    at: int = 0
    stem: str = ""
    last_change: str = EDGE
    #: What has been chosen for the archiphonemes. One that is left to the rules stays itself.
    sounds: str = ""


class Morphs(NamedTuple):
    prefixes: tuple[str, ...]
    stem: str
    suffixes: tuple[str, ...]

    def words(self) -> tuple[str, str, str]:
        """The words before the one that holds the stem, that one, and those after it.

        >>> Morphs(("no ",), "habl", ("es",)).words()
        ('no ', 'hables', '')
        """
        before, space, prefix = "".join(self.prefixes).rpartition(" ")
        suffix, gap, after = "".join(self.suffixes).partition(" ")
        return before + space, prefix + self.stem + suffix, gap + after

    def __str__(self) -> str:
        return "-".join([*self.prefixes, self.stem, *self.suffixes])


class Path(NamedTuple):
    """One derivation of one word."""

    word: Word
    #: Each choice, and the option taken.
    steps: tuple[tuple[str, str], ...]
    #: As the rules get them.
    morphs: Morphs
    draft: Draft
