"""Rules as phonologists write them: A → B / C __ D."""

import re
from collections.abc import Iterable, Sequence

from underform.phonology.classes import EVERYTHING, NaturalClass, listing
from underform.phonology.features import Features
from underform.phonology.forms import BOUNDARY
from underform.phonology.harmony import Harmony, Side
from underform.phonology.ipa import segments
from underform.phonology.junctures import AFFIX, BASE, Condition
from underform.phonology.rewrites import (
    AFFIX_EDGE,
    COPY,
    GAP,
    SAME,
    WITHOUT,
    Rewrite,
    focus_slot,
    from_outwards,
)

FOCUS = "__"
NOTHING = "∅"
_VARIABLES = "αβγδεζηθικλμνξπρστυφχψω"


def legend(names: Iterable[str], features: Features) -> list[str]:
    return [f"{name} = {listing(features.members(name))}" for name in names]


def harmony_notation(rule: Harmony) -> list[str]:
    """The rule, then a line for each case that its features do not cover."""

    def beside(neighbour: str) -> str:
        return f"{neighbour} {FOCUS}" if rule.side == "left" else f"{FOCUS} {neighbour}"

    def matrix(sign: str) -> str:
        values = zip(_VARIABLES, rule.features, strict=False)
        return "[" + " ".join(f"{sign}{variable}{name}" for variable, name in values) + "]"

    lines = [
        f"{target} → {outcome} / {beside(listing(neighbours))}"
        for target, cases in rule.cases.items()
        for outcome, neighbours in cases.items()
    ]
    if rule.features:
        change = f"{listing(rule.targets)} → {matrix('' if rule.agree else '−')}"
        lines.insert(0, f"{change} / {beside(matrix(''))}")
    if rule.defaults:
        lines.append("otherwise " + ", ".join(f"{t} → {s}" for t, s in rule.defaults.items()))
    if rule.tier != EVERYTHING:
        lines[0] += f"  on the tier {rule.tier}"
    return lines


def harmony_name(rule: Harmony, features: Features) -> str:
    if rule.tier == EVERYTHING:
        return "assimilation" if rule.agree else "dissimilation"
    kind = "vowel" if all(map(features.is_vowel, rule.targets)) else "consonant"
    return f"{kind} {'harmony' if rule.agree else 'disharmony'}"


def rewrite_name(rule: Rewrite) -> str:
    if rule.becomes == (SAME if rule.site != GAP else ""):
        return "no change"
    if not rule.becomes:
        return "deletion"
    return "insertion" if rule.site == GAP or SAME in rule.becomes else "change"


def rewrite_notation(rules: Sequence[Rewrite]) -> str:
    """One line for rules that differ only in the segment changed and what it becomes."""
    rule, slot = rules[0], focus_slot(rules[0].site)
    inserts = rule.site == GAP or (rule.becomes.endswith(SAME) and rule.becomes != SAME)
    targets = [str(_classes(r.conditions).get(slot or "", EVERYTHING)) for r in rules]
    outcomes = [
        _outcome(r.becomes.removesuffix(SAME) if inserts else r.becomes, target, r.side)
        for r, target in zip(rules, targets, strict=True)
    ]
    change = f"{NOTHING if inserts else listing(targets)} → {listing(outcomes)}"
    if rewrite_name(rule) == "no change":
        change = (
            "nothing is added"
            if inserts
            else f"{'the segment' if targets == ['X'] else targets[0]} stays"
        )
    return f"{change} / {environment(rule.conditions, rule.side, rule.site, inserts)}"


def environment(
    conditions: Sequence[Condition], side: Side, site: int = AFFIX_EDGE, inserts: bool = True
) -> str:
    """The sounds around a site, with + for the juncture, then the other conditions in words."""
    classes, slot = _classes(conditions), focus_slot(site)
    cells = {name: str(classes[name]) if name in classes else "" for name in (*BASE, *AFFIX)}
    if slot:
        own = [FOCUS, cells[slot]] if inserts else [FOCUS]
        cells[slot] = " ".join(own if side == "right" else own[::-1]).strip()
    base, affix = (_up_to_last([cells[name] for name in names]) for names in (BASE, AFFIX))
    line = [*base[::-1], *([FOCUS] if site == GAP else []), "+", *affix]
    sounds = " ".join(line if side == "right" else line[::-1])
    return ", ".join([sounds, *remarks(conditions, side, site)])


def remarks(conditions: Sequence[Condition], side: Side, site: int = AFFIX_EDGE) -> list[str]:
    """The conditions that a string of sounds cannot show."""
    inner, outer = ("after", "before") if side == "right" else ("before", "after")
    own = "in {}" if site == AFFIX_EDGE else f"{outer} {{}}"
    wording = {
        "tag": own,
        "tags": own,
        "inner": f"{inner} {{}}" if site == AFFIX_EDGE else "in {}",
        "outer": f"{outer} {{}}" if site == AFFIX_EDGE else "next affix {}",
        "across": "with {} across the stem",
        "vowel1": "nearest vowel {}",
        "vowel2": "second-nearest vowel {}",
        "syllables": "syllables in the base: {}",
        "side": "on the {}",
    }
    notes = (wording[c.slot].format(c.among) for c in conditions if c.slot in wording)
    return [_in_plain_words(note) for note in notes]


def _in_plain_words(note: str) -> str:
    note = re.sub(r"^(in|after|before) not ", r"not \1 ", note)
    note = re.sub(r"base: \{(\d)(, \d)*, 4\+\}", r"base: \1 or more", note)
    return note.replace("base: {1, 2}", "base: 1 or 2")


def _classes(conditions: Iterable[Condition]) -> dict[str, NaturalClass]:
    return {condition.slot: condition.among for condition in conditions}


def _up_to_last(cells: list[str]) -> list[str]:
    """Drop the free slots at the far end; X is a free slot before that."""
    while cells and not cells[-1]:
        cells.pop()
    return [cell or "X" for cell in cells][: (*cells, BOUNDARY).index(BOUNDARY) + 1]


def _outcome(becomes: str, target: str, side: Side) -> str:
    def name(part: str) -> str:
        if part[0] == WITHOUT:
            return (
                target.replace(part[1:], "") if part[1:] in target else f"{target} less {part[1:]}"
            )
        return {SAME: target, COPY: "⟨copy⟩"}.get(part, part)

    return from_outwards(list(map(name, segments(becomes))), side) or NOTHING
