"""Ways to one stage of learning, for the examples in the docstrings of `learning.extended`.

Each takes words as `tagged_words` does: `dat="dal-a oda-ja"`, or `acc="kitap:kitab-ɯ"` where the
stem is not the root's dictionary form.
"""

from collections.abc import Iterable

from underform.dataset.features import panphon
from underform.grammar.shorthand.cyclic import cyclic_rules
from underform.grammar.shorthand.marks import Marks
from underform.grammar.shorthand.statements import AFFIX_EDGE, Rewrite
from underform.grammar.text.notation import case_notation
from underform.grammar.words import tagged_words
from underform.learning.extended.alternations import find_archiphonemes
from underform.learning.extended.conditions import ConditionTable, sound_classes
from underform.learning.extended.decomposition import Decomposition
from underform.learning.extended.observations import Clause, Observations
from underform.learning.extended.roots import UnderlyingRoots
from underform.learning.extended.tokens import Tokens
from underform.learning.tolerance import Tolerance


def decomposed(**words_of: str) -> Decomposition:
    """The words as underlying forms and edits."""
    words = tagged_words(**words_of)
    tokens, concrete = Tokens(words), panphon().of(words.inventory)
    archiphonemes, features = find_archiphonemes(tokens, concrete, Tolerance())
    roots = UnderlyingRoots(words, concrete, Tolerance())
    return Decomposition(tokens, roots, archiphonemes, features)


def observed(site: int, **words_of: str) -> Observations:
    """What happens at one site: 1 is the suffix's first segment, and -1 the base's last."""
    parts = decomposed(**words_of)
    (heard,) = parts.junctures()
    inventory = (*parts.words.inventory, *parts.features.archiphonemes)
    sounds = sound_classes(parts.features, inventory, tuple(parts.words.forms.symbols.names))
    table = ConditionTable(heard.junctures.with_affixes(heard.underlying, "right"), sounds, site)
    outcomes = heard.inner if site == AFFIX_EDGE else heard.base[:, -site]
    return Observations(table, heard.word_root, len(parts.words), outcomes, heard.outcomes)


def print_clauses(data: Observations, clauses: Iterable[Clause]) -> None:
    """As they would stand in a grammar."""
    assert data.site is not None
    for outcome, context in clauses:
        rewrite = Rewrite("right", data.site, data.outcomes.names[outcome], context)
        (rule,) = cyclic_rules([rewrite], Marks(), None)
        print(case_notation(rule.cases[0]))
