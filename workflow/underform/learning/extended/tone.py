"""High tone that spreads or shifts. Each morph gets back the tones that it brings to its words."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from underform.grammar.lexicon import Guess, Outcome
from underform.grammar.words import Words
from underform.learning.extended.thresholds import ADVANTAGE
from underform.learning.extended.whole_words import Undoing
from underform.phonology.arrays import distinct
from underform.phonology.classes import CONSONANTS, VOWELS, NaturalClass
from underform.phonology.ipa import is_vowel, segments, unaccented
from underform.phonology.rules import Changed, Environment, Repeat, Sound, Variable
from underform.stem import STEM

HIGH = "\u0301"
#: A morph as its name, a root's or a tag, and its form.
Word = list[tuple[str, str]]
#: One vowel of a morph: the morph's name, how many vowels it has, and which of them this is.
Vowel = tuple[str, int, int]


class Movement(NamedTuple):
    #: Whether a high tone leaves its vowel, and whether it goes right (1), left (-1) or nowhere.
    shifts: bool
    step: int

    def underlying(self, high: Sequence[bool], at: int) -> bool | None:
        """Whether a vowel of a word is high underlyingly. None if the word does not show it."""
        if self.shifts:  # Its tone is heard on the next vowel, if there is one.
            landing = at + self.step
            return high[landing] if 0 <= landing < len(high) else None
        source = at - self.step
        may_have_spread = high[at] and 0 <= source < len(high) and high[source]
        return None if may_have_spread else high[at]

    def guess(self, roots: int) -> Guess:
        """The movement in reverse, for a dictionary form."""
        alpha = (Variable("α", "hitone"),)
        source = Sound(VOWELS, alpha) if self.shifts else Sound(NaturalClass(("+syl", "+hitone")))
        output = Changed(variables=alpha) if self.shifts else Changed(values=("-hitone",))
        terms = (Repeat((Sound(CONSONANTS),)), source)
        on_the_right = self.shifts == (self.step > 0)
        around = Environment(right=terms) if on_the_right else Environment(left=terms[::-1])
        return Guess((Sound(VOWELS),), around, (Outcome((output,), roots),))


STAYING = Movement(shifts=True, step=0)
MOVEMENTS = [Movement(shifts, step) for shifts in (True, False) for step in (1, -1)]


def without_moved_tones(words: Words) -> Iterator[Undoing]:
    """For each movement under which the morphs' tones are far steadier than they are as heard.

    >>> from underform.grammar.words import tagged_words
    >>> words = tagged_words(pl="kata:kata-mi bilu:bilu-mí sona:sona-mí lemá:lemá-mi ke:ke-mi")
    >>> next(without_moved_tones(words)).segmentations
    ['kata-mi', 'bilú-mi', 'soná-mi', 'léma-mi', 'ke-mi']
    """
    if not any(map(_is_high, words.inventory)):
        return
    names = words.forms.decode(distinct(words.root))
    heard = list(_morphs(words))
    cited = [[(name, name)] for name in names]
    _, unsteady = _underlying_tones(heard + cited, STAYING)
    if unsteady <= 1:
        return
    for movement in MOVEMENTS:
        high, exceptions = _underlying_tones(heard + cited, movement)
        if ADVANTAGE * exceptions < unsteady:
            morphs = ["-".join(_with_tones(*morph, high) for morph in word) for word in heard]
            roots = {name: _with_tones(name, name, high) for name in names}
            yield Undoing(words, morphs, roots, guesses=(movement.guess(len(names)),))


def _morphs(words: Words) -> Iterator[Word]:
    roots, analyses = words.forms.decode(words.root), words.analyses.decode(words.analysis)
    for root, analysis, morphs in zip(roots, analyses, words.segmentations(), strict=True):
        names = (root if tag == STEM else f"-{tag}" for tag in analysis.split("-"))
        yield [*zip(names, morphs.split("-"), strict=True)]


def _underlying_tones(words: list[Word], movement: Movement) -> tuple[set[Vowel], int]:
    """The vowels that are mostly shown to be high, and how often a word shows otherwise."""
    votes: Counter[tuple[Vowel, bool | None]] = Counter()
    for word in words:
        vowels = [(name, _tones(form)) for name, form in word]
        places = [(name, len(tones), at) for name, tones in vowels for at in range(len(tones))]
        high = [tone for _, tones in vowels for tone in tones]
        votes.update((vowel, movement.underlying(high, at)) for at, vowel in enumerate(places))
    every_vowel = {vowel for vowel, _ in votes}
    mostly_high = {vowel for vowel in every_vowel if votes[vowel, True] > votes[vowel, False]}
    exceptions = sum(min(votes[vowel, True], votes[vowel, False]) for vowel in every_vowel)
    return mostly_high, exceptions


def _is_high(symbol: str) -> bool:
    return HIGH in unicodedata.normalize("NFD", symbol) and is_vowel(symbol)


def _tones(form: str) -> list[bool]:
    return [_is_high(symbol) for symbol in segments(form) if is_vowel(symbol)]


def _with_tones(name: str, form: str, high: set[Vowel]) -> str:
    symbols = [unaccented(s) if _is_high(s) else s for s in segments(form)]
    vowels = [at for at, symbol in enumerate(symbols) if is_vowel(symbol)]
    for number, at in enumerate(vowels):
        if (name, len(vowels), number) in high:
            symbols[at] = symbols[at][0] + HIGH + symbols[at][1:]
    return unicodedata.normalize("NFC", "".join(symbols))
