"""What words are built from: each root, and each form of each affix on each side."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import ROOT_COPY
from underform.phonology.rules import SIDES, Side
from underform.stem import STEM


class Morph(NamedTuple):
    tag: str
    #: None for a root.
    side: Side | None
    underlying: str
    #: That of a root, or of the root that an affix copies.
    lexeme: str = ""
    #: A root with marks, or an affix as it is next to one: no other affix can see them.
    marked: bool = False


def morphs_of(grammar: Grammar) -> list[Morph]:
    roots = [
        Morph(STEM, None, root.underlying, lexeme, bool(root.marks))
        for lexeme, root in grammar.roots.items()
    ]
    affixes = (morph for affix in _affixes(grammar) for morph in _with_copies(affix, roots))
    return [*dict.fromkeys(affixes), *roots]


def _affixes(grammar: Grammar) -> Iterator[Morph]:
    for (tag, affix), side in product(grammar.affixes.items(), SIDES):
        for exponent in affix.on(side):
            yield Morph(tag, side, exponent.form, marked=True)
            if not exponent.environment.marks:
                yield Morph(tag, side, exponent.form)


def _with_copies(affix: Morph, roots: list[Morph]) -> list[Morph]:
    if ROOT_COPY not in (form := affix.underlying):
        return [affix]
    return [
        affix._replace(underlying=form.replace(ROOT_COPY, root.underlying), lexeme=root.lexeme)
        for root in roots
        if root.marked or not affix.marked
    ]
