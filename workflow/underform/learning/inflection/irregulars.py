"""Words that would only mislead the learner. They are set aside, and end up listed."""

from collections import Counter
from itertools import product

from underform.grammar.inflection.slots import PREFIX, SUFFIX
from underform.learning.inflection import costs
from underform.learning.inflection.analysis import Segmented
from underform.learning.inflection.stems import Uncut


def without_suppletion(words: list[Uncut]) -> list[Uncut]:
    """A form unlike its lemma, with no other form to bear it out, teaches nothing.

    >>> from underform.grammar.inflection.letters import Shapes
    >>> from underform.learning.inflection.alignment import find_stem
    >>> pasts = [("go", "went"), ("sing", "sang")]
    >>> words = [Uncut(*pair, ("PST",), [find_stem(*pair, Shapes("aeio"))]) for pair in pasts]
    >>> [word.form for word in without_suppletion(words)]
    ['sang']
    """
    heard = Counter(word.lemma for word in words)

    def is_suppletive(word: Uncut) -> bool:
        shared = sum(new[:1] == old for old, new in word.stems[0].outcomes(word.lemma))
        return shared < costs.SUPPLETION_SHARE * min(len(word.lemma), len(word.form))

    return [word for word in words if heard[word.lemma] > 1 or not is_suppletive(word)]


def without_irregulars(words: list[Segmented]) -> list[Segmented]:
    """Spanish cupo is better listed than given a change of a to up that nothing else has.

    In a cell that is seldom heard, an affix of one lexeme may be the regular one. So may a change,
    unless the words are many.
    """
    having = {(piece, word.lemma) for word in words for piece in _affixes(word) | _changes(word)}
    lexemes_with = Counter(piece for piece, _ in having)
    cells, lexemes = Counter(w.bundle for w in words), Counter(w.lemma for w in words)

    def is_irregular(word: Segmented) -> bool:
        is_well_known = cells[word.bundle] >= costs.WELL_KNOWN_CELL
        suspects = _changes(word) if is_well_known or len(words) >= costs.MANY_WORDS else set()
        suspects |= _affixes(word) if is_well_known else set()
        return any(lexemes_with[piece] == 1 for piece in suspects)

    well_known = {lemma for lemma in lexemes if lexemes[lemma] >= costs.WELL_KNOWN_LEXEME}
    return [word for word in words if word.lemma in well_known or not is_irregular(word)]


def _affixes(word: Segmented) -> set[object]:
    return {*product([PREFIX], word.prefixes), *product([SUFFIX], word.suffixes)}


def _changes(word: Segmented) -> set[object]:
    """Losing so many of the lemma's first letters counts as one."""
    return {*word.changes, word.start}
