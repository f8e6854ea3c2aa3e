"""Statements about junctures as cyclic rules, and as choices among an affix's forms."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from underform.grammar.lexicon import Exponent
from underform.grammar.shorthand.marks import Marks
from underform.grammar.shorthand.statements import (
    AFFIX,
    AFFIX_EDGE,
    BASE,
    COPY,
    NEAR_VOWELS,
    SAME,
    SYLLABLE_COUNTS,
    WITHOUT,
    Alternant,
    Rewrite,
    SlotCondition,
    focus_slot,
)
from underform.phonology import rules
from underform.phonology.classes import ANY_SEGMENT, CONSONANTS, EVERYTHING, VOWELS, NaturalClass
from underform.phonology.ipa import segments
from underform.phonology.rules import ANY_TAG, JUNCTURE, Case, Environment, Rule, Side, Sound, Term
from underform.phonology.strings import BOUNDARY

#: A rule that gathers all the changes at one place is named for that place.
PLACE_NAMES = {
    ("right", True): "start of a suffix",
    ("right", False): "end of the base",
    ("left", True): "end of a prefix",
    ("left", False): "start of the base",
}


def cyclic_rules(
    rewrites: Sequence[Rewrite], marks: Marks, tier: NaturalClass | None
) -> list[Rule]:
    """On each side, one rule adjusts the affix and then one adjusts the morph that it meets.

    >>> from underform.grammar.text.notation import case_notation
    >>> where = (SlotCondition.on("base1", "k"), SlotCondition("affix1", VOWELS))
    >>> (rule,) = cyclic_rules([Rewrite("right", -1, "ɰ", where)], Marks(), tier=None)
    >>> rule.name, case_notation(rule.cases[0])
    ('end of the base', 'k → ɰ / _ + V')
    """
    groups: dict[tuple[Side, bool], list[Case]] = {}
    for rewrite in sorted(rewrites, key=lambda r: (r.side != "right", r.site != AFFIX_EDGE)):
        key = rewrite.side, rewrite.site == AFFIX_EDGE
        groups.setdefault(key, []).append(_case(rewrite, marks, tier))
    return [
        Rule(tuple(cases), PLACE_NAMES[side, on_affix], side=side, adjacent=not on_affix)
        for (side, on_affix), cases in groups.items()
    ]


def exponent(alternant: Alternant, marks: Marks, tier: NaturalClass | None) -> Exponent:
    classes = {c.slot: c.among for c in alternant.conditions if c.slot != "tag"}
    name = f"{alternant.tag}={alternant.form or '∅'}"
    conditions = tuple(_conditions(classes, alternant.side, True, name, marks))
    base = _sounds(classes, BASE)
    left, right = (base[::-1], ()) if alternant.side == "right" else ((), base)
    environment = Environment(left, right, conditions, tier if base else None)
    return Exponent(alternant.form, alternant.side, environment)


def _case(rewrite: Rewrite, marks: Marks, tier: NaturalClass | None) -> Case:
    """Laid out as for a suffix, and then turned round for a prefix."""
    classes = {condition.slot: condition.among for condition in rewrite.conditions}
    if focus := focus_slot(rewrite.site):
        classes[focus] = _without_edge(classes.get(focus, EVERYTHING))
    base = _sounds(classes, BASE)
    line: list[Term] = [*base[::-1], JUNCTURE, *_sounds(classes, AFFIX)]
    site = len(base) + rewrite.site
    parts = segments(rewrite.becomes)
    target: tuple[Sound, ...] = ()
    if focus and len(parts) > 1 and parts[-1] == SAME:
        parts = parts[:-1]  # j= puts a j before the segment, and leaves that alone.
    elif focus:
        target = (Sound(classes[focus]),)
    output = tuple(map(piece, parts))
    left, right = tuple(line[:site]), tuple(line[site + len(target) :])
    if rewrite.side == "left":
        left, right, output = right[::-1], left[::-1], output[::-1]
    name = _mark_name(target, parts, rewrite.side)
    conditions = _conditions(classes, rewrite.side, rewrite.site == AFFIX_EDGE, name, marks)
    return Case(target, output, Environment(left, right, tuple(conditions), tier))


def _without_edge(among: NaturalClass) -> NaturalClass:
    if among.only is not None or among.values or among.marks or BOUNDARY in among.without:
        return among
    return replace(among, without=(BOUNDARY, *among.without))


def _sounds(classes: dict[str, NaturalClass], slots: Sequence[str]) -> tuple[Sound, ...]:
    """From the juncture to the farthest slot that is named. A free one may be past the edge."""
    sounds: list[Sound] = []
    free = None
    for slot in reversed(slots):
        if (among := classes.get(slot, free)) is not None:
            sounds.insert(0, Sound(among))
            may_be_edge = BOUNDARY in among.named or among != _without_edge(among)
            free = EVERYTHING if may_be_edge and free != ANY_SEGMENT else ANY_SEGMENT
    return tuple(sounds)


def piece(part: str) -> rules.Piece:
    """One symbol of an outcome, as a piece of a rule's output."""
    if part.startswith(WITHOUT):
        return rules.Changed(values=(f"-{part.removeprefix(WITHOUT)}",))
    if part == SAME:
        return rules.UNCHANGED
    return rules.Echo() if part == COPY else rules.Segment(part)


def _mark_name(target: tuple[Sound, ...], parts: list[str], side: Side) -> str:
    if parts == ([SAME] if target else []):
        return "unchanging"
    old = _target_name(target[0].among) if target else "∅"
    names = {SAME: old, COPY: "copy"}
    new = [f"no{part[1:]}" if part[0] == WITHOUT else names.get(part, part) for part in parts]
    return f"{old}→{''.join(new if side == 'right' else new[::-1]) or '∅'}"


def _target_name(among: NaturalClass) -> str:
    return "".join(among.named[:1]) or {VOWELS: "V", CONSONANTS: "C"}.get(among, "X")


def _conditions(
    classes: dict[str, NaturalClass], side: Side, on_affix: bool, name: str, marks: Marks
) -> Iterator[rules.Condition]:
    for slot, among in classes.items():
        if slot == "root":
            yield marks.give(name, among.named)
        elif slot == "syllables":
            counts = sorted(map(SYLLABLE_COUNTS.index, among.named))
            is_unbounded = SYLLABLE_COUNTS[-1] in among.named
            yield rules.Syllables(counts[0], None if is_unbounded else counts[-1])
        elif slot in NEAR_VOWELS:
            yield rules.NearVowel(1 if slot == NEAR_VOWELS[0] else 2, among)
        elif slot not in (*BASE, *AFFIX, "side"):
            yield _tags(SlotCondition(slot, among), side, on_affix)


def _tags(condition: SlotCondition, side: Side, on_affix: bool) -> rules.Tags:
    """Slots are named from the affix, and a rule's tags from the morph that changes."""
    slot, among = condition.slot, condition.among
    patterns = [tuple(name.split("-")) for name in among.named or among.without]
    if slot == "outer" and not on_affix:
        patterns = [(ANY_TAG, *pattern) for pattern in patterns]
    ordered = tuple(tags if side == "right" else tags[::-1] for tags in patterns)
    negated = not among.only
    if slot == "across":
        return rules.Tags("root after" if side == "right" else "root before", ordered, negated)
    if slot == ("tag" if on_affix else "inner"):
        return rules.Tags("in", ordered, negated)
    lies_to_the_right = side == "left" if slot == "inner" else side == "right"
    return rules.Tags("before" if lies_to_the_right else "after", ordered, negated)
