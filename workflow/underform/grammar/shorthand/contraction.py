"""Back from cyclic rules and choices of form to the statements that they stand for."""

from dataclasses import replace

from underform.grammar.lexicon import ROOT_COPY, Exponent
from underform.grammar.shorthand.statements import (
    AFFIX,
    AFFIX_EDGE,
    BASE,
    NEAR_VOWELS,
    SYLLABLE_COUNTS,
    JunctureStatement,
    SlotCondition,
)
from underform.phonology import rules
from underform.phonology.classes import ANY_SEGMENT, NaturalClass
from underform.phonology.ipa import segments
from underform.phonology.rules import ANY_TAG, JUNCTURE, Case, Environment, Side, Sound, Term
from underform.phonology.strings import BOUNDARY


def contracted(case: Case, side: Side | None) -> JunctureStatement | None:
    """None if the case says more than shorthand can, as one written by hand may.

    >>> from underform import Model
    >>> text = "cyclic rules\\n  k → ɰ / _ + V, with suffixes"
    >>> (rule,) = Model.from_text(text).grammar.cyclic
    >>> site, _, conditions = contracted(rule.cases[0], rule.side)
    >>> site, [(c.slot, *c.among.named, *c.among.values) for c in conditions]
    (-1, [('base1', 'k'), ('affix1', '+syl')])
    """
    around = case.environment
    before, after = around.left, around.right
    if side == "left":
        before, after = after[::-1], before[::-1]
    line = [*before, *case.target, *after]
    if not side or line.count(JUNCTURE) != 1 or len(case.target) > 1:
        return None
    juncture = line.index(JUNCTURE)
    base, affix = line[:juncture][::-1], line[juncture + 1 :]  # Both run away from the juncture.
    site = len(before) - juncture
    if len(base) > len(BASE) or len(affix) > len(AFFIX) or site > AFFIX_EDGE:
        return None
    terms = dict(zip(BASE, base, strict=False)) | dict(zip(AFFIX, affix, strict=False))
    conditions = _conditions(terms, around, side, on_affix=site == AFFIX_EDGE)
    return None if conditions is None else JunctureStatement(site, case.output, conditions)


def contracted_choice(exponent: Exponent) -> JunctureStatement | None:
    around, side = exponent.environment, exponent.side
    base, beyond = (around.left[::-1], around.right)
    if side == "left":
        base, beyond = around.right, around.left
    if not side or beyond or len(base) > len(BASE) or ROOT_COPY in exponent.form:
        return None
    conditions = _conditions(dict(zip(BASE, base, strict=False)), around, side, on_affix=True)
    form = tuple(map(rules.Segment, segments(exponent.form)))
    return None if conditions is None else JunctureStatement(None, form, conditions)


def _conditions(
    terms: dict[str, Term], around: Environment, side: Side, on_affix: bool
) -> tuple[SlotCondition, ...] | None:
    sounds = {
        slot: term.among
        for slot, term in terms.items()
        if isinstance(term, Sound) and term == Sound(term.among)
    }
    if len(sounds) < len(terms) or around.tier not in (None, ANY_SEGMENT):
        return None
    others = (_condition(condition, side, on_affix) for condition in around.conditions)
    return (*(SlotCondition(slot, _as_proposed(among)) for slot, among in sounds.items()), *others)


def _as_proposed(among: NaturalClass) -> NaturalClass:
    """A target is no word's edge, and nobody has to say so."""
    return replace(among, without=tuple(s for s in among.without if s != BOUNDARY))


def _condition(condition: rules.Condition, side: Side, on_affix: bool) -> SlotCondition:
    match condition:
        case rules.Marked(mark):
            return SlotCondition.on("root", mark)
        case rules.NearVowel(rank, among):
            return SlotCondition(NEAR_VOWELS[rank - 1], among)
        case rules.Syllables(least, most):
            first = min(least, len(SYLLABLE_COUNTS) - 1)
            end = most + 1 if most else most
            return SlotCondition.on("syllables", *SYLLABLE_COUNTS[first:end])
        case _:
            return _tags(condition, side, on_affix)


def _tags(tags: rules.Tags, side: Side, on_affix: bool) -> SlotCondition:
    patterns = [pattern if side == "right" else pattern[::-1] for pattern in tags.patterns]
    outwards = tags.relation == ("before" if side == "right" else "after")
    if tags.relation.startswith("root"):
        slot = "across"
    elif on_affix and tags.relation == "in":
        slot = "tag"
    elif not outwards:
        slot = "inner"
    else:  # From the base, the next morph outwards is the affix itself.
        slot = "outer" if on_affix or patterns[0][0] == ANY_TAG else "tag"
    names = tuple(sorted("-".join(tag for tag in p if tag != ANY_TAG) for p in patterns))
    return SlotCondition(
        slot, NaturalClass(without=names) if tags.negated else NaturalClass(only=names)
    )
