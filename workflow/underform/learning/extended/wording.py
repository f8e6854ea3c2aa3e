"""Last touches, which leave every learned word as it was."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from underform.grammar.derivation import derive
from underform.grammar.grammar import Grammar
from underform.grammar.words import Words
from underform.learning.extended.merging import substitution
from underform.learning.extended.rewrites import from_outwards, outwards
from underform.phonology.classes import ANY_SEGMENT
from underform.phonology.rules import JUNCTURE, Case, Side, Sound, Tags

_FILLER = (Sound(ANY_SEGMENT),)


def with_edges_restored(grammar: Grammar, words: Words) -> Grammar:
    """An affix heard only where a rule would change its last segment is stored unchanged.

    Turkish -ad͡ʒaɰ is heard only before vowels, where k becomes ɰ. Other affixes end in k and none
    in ɰ, so it is /Ad͡ʒAk/.
    """
    for tag, form in _restorations(grammar):
        affix = grammar.affixes[tag]
        affix = structs.replace(affix, exponents=(structs.replace(affix.exponents[0], form=form),))
        restored = replace(grammar, affixes=grammar.affixes | {tag: affix})
        heard = words.take((words.tagged == words.tags.numbers[tag]).any(axis=1))
        if derive(restored, heard).strings.equals(derive(grammar, heard).strings).all():
            grammar = restored
    return grammar


def _restorations(grammar: Grammar) -> Iterator[tuple[str, str]]:
    """Each affix that ends in what a rule gives, with the form that it would have had before."""
    for rule in grammar.cyclic:
        if not rule.adjacent:
            continue
        side = rule.side or "right"
        forms = {
            tag: outwards(affix.underlying, side)
            for tag, affix in grammar.affixes.items()
            if affix.underlying and [exponent.side for exponent in affix.exponents] == [side]
        }
        ending_in = Counter(form[-1] for form in forms.values())
        changes = [change for case in rule.cases for change in substitution(case).items()]
        for old, new in changes:
            for tag, form in forms.items():
                if form[-1] == new and ending_in[old] > ending_in[new]:
                    yield tag, from_outwards([*form[:-1], old], side)


def without_fillers(grammar: Grammar) -> Grammar:
    """`∅ → s / V + _ X` needs its X only if it could meet a silent affix."""
    silent = {tag for tag, affix in grammar.affixes.items() if "" in affix.forms}
    cyclic = (
        structs.replace(rule, cases=tuple(_plainer(case, rule.side, silent) for case in rule.cases))
        for rule in grammar.cyclic
    )
    return replace(grammar, cyclic=tuple(cyclic))


def _plainer(case: Case, side: Side | None, silent: set[str]) -> Case:
    where = case.environment
    for tags in (c for c in where.conditions if isinstance(c, Tags) and c.relation == "in"):
        named = {tag for tag, *_ in tags.patterns}
        silent = silent - named if tags.negated else silent & named
    if case.target or silent:
        return case
    if side == "right" and where.left[-1:] == (JUNCTURE,) and where.right == _FILLER:
        where = structs.replace(where, right=())
    elif side == "left" and where.right[:1] == (JUNCTURE,) and where.left == _FILLER:
        where = structs.replace(where, left=())
    return structs.replace(case, environment=where)
