"""How a UniMorph word is written in a word table, and how it is written back.

A table keeps hyphens for boundaries and trims spaces, so both have stand-ins. A long sound is
written twice, so that a boundary can fall inside it, as in Finnish raha-a.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Self

from underform.letter_case import lower_case
from underform.phonology.ipa import segments

LONG, SPACE, HYPHEN = "ː", "_", "‿"
#: Symbols that word tables and rules have their own use for, and lookalikes to stand for them.
_RESERVED, _LOOKALIKES = f"#=~<>∅〃{SPACE}{HYPHEN}", "＃＝～＜＞⌀″＿⁔"
_STAND_INS = str.maketrans(f" -‐‑–—−{_RESERVED}", f"{SPACE}{HYPHEN * 6}{_LOOKALIKES}")
_RESTORED = str.maketrans(SPACE + HYPHEN + _LOOKALIKES, " -" + _RESERVED)


def written(word: str) -> str:
    """
    >>> written("Rahaː on")
    'rahaa_on'
    """
    word = lower_case(word.translate(_STAND_INS))
    if LONG not in word:
        return word
    return "".join(s[:-1] * 2 if s[1:].endswith(LONG) else s for s in segments(word))


@dataclass(frozen=True)
class Writing:
    #: Whether the language's forms have long sounds.
    long: bool = False
    #: The segments that its forms write twice all the same.
    twice: tuple[str, ...] = ()

    @classmethod
    def of(cls, forms: Iterable[str]) -> Self:
        text = "\n".join(forms)
        if LONG not in text:
            return cls()
        heard = segments(text)
        counts = Counter(heard)
        doubled = Counter(segment for segment, run in groupby(heard) if len([*run]) > 1)
        return cls(True, tuple(sorted(s for s in doubled if doubled[s] > counts[s + LONG])))

    def restored(self, word: str, lemma: str) -> str:
        """A word of this lemma as UniMorph would have it, capitals included."""
        if self.long:
            runs = ((symbol, len([*run])) for symbol, run in groupby(segments(word)))
            word = "".join(self._run(symbol, count, lemma) for symbol, count in runs)
        word = word.translate(_RESTORED)
        last = max((at for at, letter in enumerate(lemma) if letter.isupper()), default=-1)
        head = lemma[: last + 1]
        return word.replace(lower_case(head), head, 1)

    def _run(self, symbol: str, count: int, lemma: str) -> str:
        if count == 1 or not symbol[0].isalpha() or symbol * 2 in lemma:
            return symbol * count
        if symbol in self.twice and symbol + LONG not in lemma:
            return symbol * count
        return (symbol + LONG) * (count // 2) + symbol * (count % 2)
