"""The bits that it takes to say what happens where an affix meets its base.

The word-table learner calls these functions on the statements that it is weighing, and `score`
calls them on the cyclic rules and the choices of form that those statements become.
"""

from collections.abc import Collection, Iterable
from functools import lru_cache

from underform.grammar import cost
from underform.grammar.pricing.environments import class_bits, unrelated_bits
from underform.grammar.pricing.forms import segment_bits
from underform.grammar.pricing.rules import values_bits
from underform.grammar.shorthand.statements import (
    AFFIX,
    AFFIX_EDGE,
    BASE,
    POLYSYLLABIC,
    SYLLABLE_COUNTS,
    TAG_SLOTS,
    JunctureStatement,
    SlotCondition,
    focus_slot,
)
from underform.phonology import rules
from underform.phonology.classes import ANY_SEGMENT, CONSONANTS, EVERYTHING, VOWELS, NaturalClass


def statements_bits(statements: Iterable[JunctureStatement]) -> float:
    """A list of tags is spelled out once, however many statements use it.

    Finnish kk and tt lose a consonant before the same three cases:

    >>> weak = SlotCondition.on("tag", "gen", "ine", "ela")
    >>> k, t = (JunctureStatement(-2, (), (SlotCondition.on("base2", s), weak)) for s in "kt")
    >>> statements_bits([k]), statements_bits([k, t])
    (19.0, 26.0)
    """
    bits, stated = 0.0, set[NaturalClass]()
    for statement in statements:
        bits += statement_bits(statement, stated)
        stated.update(lists_in(statement.conditions))
    return bits


def statement_bits(statement: JunctureStatement, stated: Collection[NaturalClass] = ()) -> float:
    """`stated` are the lists of tags that other statements have paid for."""
    site, output, conditions = statement
    if any(condition.slot == "root" for condition in conditions):
        # A case for marked roots is about their own sounds, which the lexicon has paid for.
        conditions = tuple(c for c in conditions if c.slot not in (*BASE, AFFIX[0]))
    return case_bits(output) + sum(condition_bits(c, site, stated) for c in conditions)


def case_bits(output: Iterable[rules.Piece]) -> float:
    """Without its conditions."""
    return cost.CASE + max(sum(map(_piece_bits, output)) - cost.PLAIN_OUTPUT, 0)


def _piece_bits(piece: rules.Piece) -> float:
    match piece:
        case rules.Segment(symbol):
            return segment_bits(symbol)
        case rules.Respectively(symbols):
            return sum(map(segment_bits, symbols))
        case rules.Changed(_, values, _):
            return values_bits(values)
        case _:
            return cost.SEGMENT


def lists_in(conditions: Iterable[SlotCondition]) -> list[NaturalClass]:
    tags = (c.among for c in conditions if c.slot in (*TAG_SLOTS, "tags"))
    return [among for among in tags if len(among.named or among.without) > 1]


def condition_bits(
    condition: SlotCondition, site: int | None, stated: Collection[NaturalClass] = ()
) -> float:
    slot, among = condition.slot, condition.among
    if slot in (*TAG_SLOTS, "tags"):
        listed = tags_bits(slot, len(among.named or among.without), negated=not among.named)
        return cost.FROM_JUNCTURE.get(slot, 0) + (0 if among in stated else listed)
    if slot == "syllables":
        return _length_bits(among.named, site)
    return 0 if slot in ("root", "side") else sound_bits(among, slot, site)


def tags_bits(slot: str, listed: int, negated: bool) -> float:
    is_the_affix_concerned = slot in ("tag", "tags") and listed == 1 and not negated
    return 0 if is_the_affix_concerned else cost.TAG * listed + cost.REPEATED * negated


def _length_bits(counts: tuple[str, ...], site: int | None) -> float:
    """Many languages treat monosyllables apart, and above all spare them a change."""
    if counts == POLYSYLLABIC and _changes_the_base(site):
        return 0
    if counts in (POLYSYLLABIC, ("1",)):
        return cost.COMMON_TERM
    is_limit = counts[0] <= "1" or counts[-1] == SYLLABLE_COUNTS[-1]
    return cost.LABEL if is_limit else cost.LABEL + cost.OPERATOR


def sound_bits(among: NaturalClass, slot: str, site: int | None) -> float:
    """For a rule that changes the base's last segment, that segment and a V after it are free.

    >>> k = NaturalClass.of("k")
    >>> sound_bits(k, "base1", -1), sound_bits(VOWELS, "affix1", -1), sound_bits(k, "base2", -1)
    (0, 0, 5.25)
    """
    is_any, is_major, named, unrelated = _class_facts(among)
    if is_any or (is_major and slot in nearest_slots(site)):
        return 0
    if site is not None and slot == focus_slot(site):
        return 0 if len(among.named) == 1 else max(named - cost.SEGMENT, 0)
    # An affix mostly asks no more of its base than whether it ends in a vowel.
    return cost.FROM_JUNCTURE.get(slot, 0) + named + (0 if _changes_the_base(site) else unrelated)


@lru_cache(maxsize=4096)
def _class_facts(among: NaturalClass) -> tuple[bool, bool, float, float]:
    """Whether it is any sound, whether it is V or C, its bits, and those of being unrelated."""
    is_any, is_major = among in (ANY_SEGMENT, EVERYTHING), among in (VOWELS, CONSONANTS)
    return is_any, is_major, class_bits(among), unrelated_bits(among, ())


def nearest_slots(site: int | None) -> tuple[str, ...]:
    """Those of which every case says V, C or either: from the affix to just beyond the site."""
    depth = max(2, 1 - site) if site is not None and _changes_the_base(site) else 1
    return (AFFIX[0], *BASE[:depth])


def _changes_the_base(site: int | None) -> bool:
    return site not in (None, AFFIX_EDGE)
