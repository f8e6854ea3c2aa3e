"""A first draft of the rules for an affix's inner edge, for the search to improve on."""

import numpy as np

from underform.grammar.shorthand.statements import BASE, SlotCondition
from underform.learning.extended.juncture_search import Proposal
from underform.learning.extended.observations import Observations
from underform.phonology.arrays import Ints, distinct_rows, group_total
from underform.phonology.classes import CONSONANTS, VOWELS


def first_draft(data: Observations) -> list[Proposal]:
    """What each affix does after most vowel-final morphs, and after most others.

    Affixes that do the same share a rule, and the rule of fewer affixes comes first:

    >>> from underform.examples import observed, print_clauses
    >>> cases = {"dat": "dal-a at-a oda-ja", "acc": "dal-ɯ at-ɯ oda-jɯ"}
    >>> data = observed(1, **cases, p3s="dal-ɯ at-ɯ oda-sɯ")
    >>> print_clauses(data, [rule.clause for rule in first_draft(data)])
    ∅ → s / V + _ X, in p3s
    ∅ → j / V + _ X, in {acc, dat}
    """
    after_vowel = data.junctures.met((SlotCondition(BASE[0], VOWELS),)).astype(np.intp)
    rows = _majority_changes(data, after_vowel)
    examples, change = distinct_rows(data.heard[rows], data.replaced[rows], after_vowel[rows])
    drafts = []
    for number, example in enumerate(rows[examples].tolist()):
        target = data.naming_focus(example)
        base = SlotCondition(BASE[0], VOWELS if after_vowel[example] else CONSONANTS)
        affixes = data.naming_tags(data.junctures.columns["tag"][rows[change == number]])
        context = (*target, base, affixes)
        options = tuple(map(data.conditions.option, context))
        meeting = data.junctures.meeting(context)
        drafts.append(Proposal(int(data.heard[example]), bool(target), options, meeting))
    return sorted(drafts, key=lambda draft: len(draft.options[-1].among.named))


def _majority_changes(data: Observations, after_vowel: Ints) -> Ints:
    """The rows in which an affix changes as it mostly does after a vowel, or after a consonant."""
    root, inner, tag = (data.junctures.columns[slot] for slot in ("root", "inner", "tag"))
    # Each morph that the affix is added to has one vote, however many words repeat the pair.
    votes, _ = distinct_rows(root, inner, tag, data.heard, after_vowel)
    _, same_context = distinct_rows(tag[votes], after_vowel[votes])
    _, same_change = distinct_rows(same_context, data.heard[votes], data.replaced[votes])
    majority = votes[2 * group_total(same_change) > group_total(same_context)]
    changes: Ints = majority[data.heard[majority] != data.default]
    return changes
