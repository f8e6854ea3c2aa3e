"""Which words two grammars might say differently, so that a curve need not test them all again."""

from dataclasses import replace

import numpy as np

from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import Root
from underform.grammar.words import Queries
from underform.phonology.arrays import Mask


def affected(old: Grammar, new: Grammar, words: Queries) -> Mask:
    """Those with an affix or a root whose entry has changed or, if anything else has, all words.

    >>> from underform import Model
    >>> from underform.grammar.words import tagged_words
    >>> old = Model.from_text("affixes\\n  pl -lar\\n  loc -de").grammar
    >>> new = Model.from_text("affixes\\n  pl -ler\\n  loc -da").grammar
    >>> new = replace(old, affixes=old.affixes | {"pl": new.affixes["pl"]})
    >>> affected(old, new, tagged_words(pl="ev-ler", loc="ev-de")).tolist()
    [True, False]
    """
    if replace(old, roots=new.roots, affixes=new.affixes) != new:
        return np.ones(len(words), bool)
    before, after = ({(tag, a.exponents) for tag, a in g.affixes.items()} for g in (old, new))
    tags = words.tags.mask(tag for tag, _ in before ^ after)
    special = {name for name, _ in _special_roots(old).items() ^ _special_roots(new).items()}
    # A new root may be a compound of any special one.
    if special and new.compounding:
        return np.ones(len(words), bool)
    changed: Mask = words.forms.mask(special)[words.root]
    for column in words.tagged.T:
        changed |= tags[column]
    return changed


def _special_roots(grammar: Grammar) -> dict[str, Root]:
    """The entries that may give other words than no entry would."""
    if grammar.guesses or grammar.compounding:
        return grammar.roots
    return {name: root for name, root in grammar.roots.items() if not root.is_simply(name)}
