"""What the lexicon suggests for a root that was heard only in its neutralised form."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np

from underform.grammar import cost
from underform.grammar.lexicon import Guess, Outcome
from underform.learning.search.classes import classes_over
from underform.learning.search.conditions import Options, RuleSearch
from underform.learning.search.sites import Option, SiteTable
from underform.phonology.arrays import Ints, Mask
from underform.phonology.classes import EDGE, EVERYTHING, VOWELS, NaturalClass
from underform.phonology.features import Features
from underform.phonology.ipa import segments
from underform.phonology.rules import UNCHANGED, Environment, Segment, Sound, Syllables
from underform.phonology.strings import BOUNDARY
from underform.phonology.vocabulary import Vocabulary

_LENGTHS = {"one syllable": Syllables(1, 1), "longer": Syllables(2)}
_BEFORE = "base2"


def guesses_for(cited: str, known: Mapping[str, str], features: Features) -> Iterator[Guess]:
    """`known` has the underlying last segment of each root that is cited with this one.

    The roots that go against the majority are split off first, where sounds or length tell them
    apart: in Turkish, a final p is mostly /b/, but not in a root of one syllable.

    >>> from underform.dataset.features import panphon
    >>> known = dict.fromkeys(["kitap", "dolap", "sebep", "kasap"], "b")
    >>> known |= dict.fromkeys(["top", "ip", "sap"], "p")
    >>> for guess in guesses_for("p", known, panphon().of({*"".join(known)})):
    ...     print(guess.environment.conditions, [outcome.roots for outcome in guess.outcomes])
    (Syllables(least=1, most=1),) [3]
    () [4]
    """
    heard = np.array([*known.values()], object)
    left = np.ones(len(known), bool)  # The roots that no guess has taken yet.
    if len({*known.values()}) > 1:
        table = _table([segments(root) for root in known], cited, features)
        while options := _split(table, heard, left, cited):
            met = left & np.logical_and.reduce([option.met for option in options])
            yield _guess(cited, heard[met].tolist(), options)
            left &= ~met
    yield _guess(cited, heard[left].tolist(), ())


def _table(roots: list[list[str]], cited: str, features: Features) -> SiteTable:
    """What a guess may go by: the segment before the hidden one, and the root's length."""
    padded = ([BOUNDARY, *root] for root in roots)
    before = [root[-2] if cited else root[-1] for root in padded]
    symbols = Vocabulary([BOUNDARY, *sorted(features.rows)])
    sounds = classes_over(features, tuple(symbols.names), most_values=1)
    table = SiteTable(sounds, {_BEFORE: symbols.encode(before)}, {_BEFORE: cost.CASE})
    vowels = ("".join("V" if features.is_vowel(s) else " " for s in root) for root in roots)
    short = np.array([len(nuclei.split()) <= 1 for nuclei in vowels])
    lengths = zip(_LENGTHS, (short, ~short), strict=True)
    table.offer(*(Option(name, EVERYTHING, cost.OPERATOR, met) for name, met in lengths))
    return table


def _split(table: SiteTable, heard: np.ndarray, left: Mask, cited: str) -> Options:
    """Conditions that set the second commonest ending apart from the commonest, if any do."""
    ranked = [ending for ending, _ in _ranked(cited, heard[left].tolist())]
    if len(ranked) < 2:
        return ()
    commonest, second, *_ = ranked
    weights = cost.MARK * np.array([heard == second, heard == commonest], float)

    def stands(rows: Ints) -> bool:
        return bool(len(rows) < left.sum())

    search = RuleSearch(table, weights, left, stands)
    best = next(iter(search.best(breadth=1)), ())
    return best if search.merit(best) > 0 and _is_telling(best, heard, left, cited) else ()


def _is_telling(options: Options, heard: np.ndarray, left: Mask, cited: str) -> bool:
    """Whether the conditions save more bits, in saying what each root hides, than they cost.

    That longer roots alternate more needs no such proof: many languages spare their monosyllables.
    """
    met = np.logical_and.reduce([option.met for option in options])
    short = met if options[0].slot == "one syllable" else ~met
    faithful = heard == cited
    by_length = all(option.slot in _LENGTHS for option in options)
    if by_length and faithful[left & short].mean() > faithful[left & ~short].mean():
        return True
    apart = sum(_listing_bits(heard[left & part].tolist()) for part in (met, ~met))
    return apart + sum(option.bits for option in options) < _listing_bits(heard[left].tolist())


def _listing_bits(hidden: list[str]) -> float:
    """The length of the list, when each item is coded by the counts of those before it.

    >>> round(_listing_bits([*"ddd"]), 1), round(_listing_bits([*"ddt"]), 1)
    (2.0, 3.6)
    """
    orders = sum(math.lgamma(count + 1) for count in Counter(hidden).values())
    return round((math.lgamma(len(hidden) + 2) - orders) / math.log(2), 9)


def _ranked(cited: str, heard: list[str]) -> list[tuple[str, int]]:
    """In a tie, a root is as it seems."""
    return sorted(
        Counter(heard).items(), key=lambda entry: (-entry[1], entry[0] != cited, entry[0])
    )


def _guess(cited: str, heard: list[str], options: Options) -> Guess:
    target = (Sound(NaturalClass.of([cited])),) if cited else ()
    before = [option.among for option in options if option.slot == _BEFORE]
    if not before and not cited:
        before = [VOWELS]  # A lost consonant is only looked for after a vowel.
    lengths = tuple(_LENGTHS[option.slot] for option in options if option.slot in _LENGTHS)
    outcomes = (
        Outcome((UNCHANGED,) * len(target) if last == cited else (Segment(last),), roots)
        for last, roots in _ranked(cited, heard)
    )
    environment = Environment(tuple(map(Sound, before)), (Sound(EDGE),), lengths)
    return Guess(target, environment, tuple(outcomes))
