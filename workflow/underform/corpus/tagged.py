"""Words with a lemma and features but no morphs, as treebanks and most analysers give them."""

from collections.abc import Iterable
from typing import NamedTuple

import regex

NOT_A_WORD, NAME, NO_LEMMA = "not a word", "a name", "no lemma"
# What taggers put between the parts of a compound or a derivative: jää#kaappi, maja_uks, meg+ír.
_JOINTS = "#_+=!~"
_WORD = regex.compile(r"(?=.*\p{L})[\p{L}\p{M}\u200c\u200d'’ʼ·׳״ -]{1,100}")


class Tagged(NamedTuple):
    """The counts of one form with one lemma and one set of features add up."""

    word: str  # in lower case
    lemma: str = ""
    features: str = ""  # with ; between them, and the part of speech first
    frequency: float = 1
    age_months: float | None = None
    reason: str | None = None  # why it is left out


def is_word(text: str) -> bool:
    """
    >>> [is_word(text) for text in ["aujourd'hui", "e-mail", "1990'da", "z.B.", "-"]]
    [True, True, False, False, False]
    """
    return bool(_WORD.fullmatch(text))


def plain_lemma(lemma: str) -> str:
    """Without the marks of its inner structure, or a number that tells it from a homonym.

    >>> plain_lemma("jää#kaappi"), plain_lemma("stát-2"), plain_lemma("fallen|fällen")
    ('jääkaappi', 'stát', 'fallen')
    """
    first = regex.sub(r"[-#_]?[\d¹²³⁴]+$", "", lemma.partition("|")[0])
    return first.translate(dict.fromkeys(map(ord, _JOINTS)))


def clitic(lemma: str, values: Iterable[str]) -> str:
    """A word that is written as a part of another, as one feature of its host.

    >>> clitic("lo", ["Acc", "Sing"])
    'Clitic=lo.Acc.Sing'
    """
    return "Clitic=" + ".".join(regex.sub(r"[^\w']", "", part) for part in [lemma, *values])
