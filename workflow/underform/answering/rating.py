"""Scoring a form that is offered for an invented word, by the options that a grammar has for it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from underform.grammar.text.quoting import padded
from underform.phonology.alignment import align
from underform.phonology.features import Features, with_blanks
from underform.phonology.ipa import segments

#: A form that is one whole segment off an option gets e to the minus this of the option's score.
FALL = 3
SHOWN = 8


@dataclass(frozen=True)
class Option:
    """A form that the grammar can derive, how far its evidence supports that, and how."""

    form: str
    score: float
    why: str


@dataclass(frozen=True)
class Rating:
    form: str
    score: float
    #: The option that the score comes from, and all of them, the best first.
    source: Option
    options: Sequence[Option]

    def __str__(self) -> str:
        shown = dict.fromkeys([*self.options[:SHOWN], self.source])
        rows = [
            [">" if option == self.source else "", option.form, f"{option.score:.3f}", option.why]
            for option in shown
        ]
        share = self.score / self.source.score if self.source.score else 0
        near = f": it is not derived, and gets {share:.3f} of the score of {self.source.form}"
        verdict = f"{self.form} scores {self.score:.4f}{near * (self.source.form != self.form)}"
        return "\n".join([*padded(rows, most=40), verdict])


@dataclass(frozen=True)
class Rated:
    rating: Rating | None
    reason: str = ""


def rated(form: str, options: Sequence[Option], features: Features) -> Rated:
    """Of two past tenses offered for fling, the one that is no option borrows from the other:

    >>> from underform.dataset.features import panphon
    >>> options = [Option("fliŋd", 0.8, "regular"), Option("flaŋ", 0.5, "like siŋ")]
    >>> for form in ("flaŋ", "fluŋ"):
    ...     print(form, round(rated(form, options, panphon().of("fliauŋd")).rating.score, 2))
    flaŋ 0.5
    fluŋ 0.06
    """
    if not options:
        return Rated(None, "the grammar derives no form of this word")
    return Rated(_rate(form, options, features))


def _rate(form: str, options: Sequence[Option], features: Features) -> Rating:
    """A form scores as its best derivation does. One that has none borrows from the nearest."""
    options = sorted(options, key=lambda option: -option.score)
    if exact := next((option for option in options if option.form == form), None):
        return Rating(form, exact.score, exact, options)
    offered, derived = segments(form), [segments(option.form) for option in options[: 2 * SHOWN]]
    symbols = {*offered}.union(*derived)
    table = with_blanks(features.including(symbols), symbols)
    shares = [math.exp(-FALL * align(word, offered, table)[1]) for word in derived]
    share, nearest = max(zip(shares, options, strict=False), key=lambda p: p[0] * p[1].score)
    return Rating(form, share * nearest.score, nearest, options)
