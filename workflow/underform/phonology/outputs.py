"""The segments that a case puts in the place of its target."""

from functools import lru_cache

import numpy as np

from underform.phonology.alphabet import NO_SEGMENT, Alphabet
from underform.phonology.arrays import Ints, distinct_rows
from underform.phonology.domain import Domain
from underform.phonology.matching import Readings
from underform.phonology.rules import Case, Changed, Echo, Respectively, Segment

#: In place of a code, until the segment to be echoed is known.
ECHO = -2


def output_codes(case: Case, readings: Readings, domain: Domain) -> list[Ints]:
    """For each piece of the output, its code in each reading, or `NO_SEGMENT`."""
    symbols, pieces = domain.alphabet.symbols, []
    for number, piece in enumerate(case.output):
        facing = min(number, len(case.target) - 1)
        match piece:
            case Segment(symbol):
                codes = np.full(len(readings.site), symbols.add(symbol))
            case Echo():
                codes = np.full(len(readings.site), ECHO)
            case Respectively(outcomes):
                old = symbols.encode(case.target[facing].among.named)
                new = symbols.encode(outcomes)
                table = np.full(len(symbols), NO_SEGMENT)
                table[old] = new
                codes = table[domain.codes[readings.bound["target", facing]]]
            case Changed(index) if index:
                codes = _changed(piece, readings.bound[index], readings, domain.alphabet)
            case Changed():
                old = domain.codes[readings.bound["target", facing]]
                codes = _changed(piece, old, readings, domain.alphabet)
        pieces.append(codes)
    return pieces


def _changed(piece: Changed, old: Ints, readings: Readings, alphabet: Alphabet) -> Ints:
    """Each distinct change is worked out once, however many words have it."""
    bound = readings.bound
    signs = [1 - bound[v.name] if v.opposite else 1 + bound[v.name] for v in piece.variables]
    first, inverse = distinct_rows(old, *signs)
    inputs = zip(*(column[first].tolist() for column in (old, *signs)), strict=True)
    return np.array([_result(piece, alphabet, *each) for each in inputs], np.intp)[inverse]


@lru_cache(maxsize=4096)
def _result(piece: Changed, alphabet: Alphabet, code: int, *signs: int) -> int:
    """`signs` has the value of each variable: 0 for minus, 1 for none, 2 for plus."""
    pairs = zip(piece.variables, signs, strict=True)
    taken = (value for v, sign in pairs for value in alphabet.spelled(v.feature, sign - 1))
    return alphabet.changed(code, (*piece.values, *taken))
