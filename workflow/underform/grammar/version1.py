"""A model of format version 1, which held shorthand, as a grammar that predicts the same."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import msgspec

from underform.grammar.grammar import Grammar, Origin
from underform.grammar.morphology import Morphology
from underform.grammar.shorthand.expansion import expand
from underform.grammar.shorthand.statements import (
    AFFIX,
    AFFIX_EDGE,
    REACH,
    SLOTS,
    SYLLABLE_COUNTS,
    Shorthand,
)
from underform.phonology.rules import Side
from underform.stem import STEM


@dataclass(frozen=True)
class _Stored:
    name: str
    words: int
    grammar: Shorthand
    orthography: dict[str, str | dict[str, str] | None] | None = None
    morphology: Morphology | None = None


def convert(text: str) -> Grammar:
    stored = msgspec.json.decode(text, type=_Stored)
    if fault := next(_faults(stored.grammar), None):
        raise msgspec.DecodeError(fault)
    grammar = expand(stored.grammar, roots=(), sides={}, prefixing=_has_prefixes(stored))
    spelling = {name: setting for name, setting in (stored.orthography or {}).items() if setting}
    return replace(
        grammar,
        features=replace(grammar.features, uncorrected=not grammar.features.contrastive),
        spelling=spelling | {"version": "1"} if spelling or not stored.morphology else {},
        morphology=stored.morphology,
        origin=Origin(stored.name, stored.words, "unimorph" if stored.morphology else "table"),
    )


def _has_prefixes(stored: _Stored) -> bool:
    """Version 1 did not say which side an affix is on, but its rules and words show it."""
    shorthand = stored.grammar
    sides: set[Side] = {
        alternant.side for affix in shorthand.affixes.values() for alternant in affix.alternants
    }
    analyses = [analysis for words in shorthand.listed.values() for analysis in words]
    analyses += ["-".join(stored.morphology.template)] if stored.morphology else []
    prefixed = any(analysis.partition("-")[0] != STEM for analysis in analyses)
    return prefixed or "left" in sides | {rewrite.side for rewrite in shorthand.rewrites}


def _faults(shorthand: Shorthand) -> Iterator[str]:
    """What would stop the conversion. The rest is checked in the grammar that it gives."""
    table = shorthand.features
    if any(len(row) != len(table.names) for row in table.rows.values()):
        yield "a row of features does not match the header"
    if not all(fills and table.rows.keys() >= {*fills} for fills in table.archiphonemes.values()):
        yield "the members of an archiphoneme have no features"
    alternants = [each for affix in shorthand.affixes.values() for each in affix.alternants]
    choices = [condition for alternant in alternants for condition in alternant.conditions]
    for condition in [*choices, *(c for rule in shorthand.rewrites for c in rule.conditions)]:
        counts = condition.among.named if condition.slot == "syllables" else SYLLABLE_COUNTS
        if condition.slot not in SLOTS or not (counts and {*counts} <= {*SYLLABLE_COUNTS}):
            yield f"a condition is on {condition.slot!r}"
    if any(condition.slot in AFFIX for condition in choices):
        yield "an affix's form depends on its own sounds"
    for rewrite in shorthand.rewrites:
        if not -REACH <= rewrite.site <= AFFIX_EDGE:
            yield f"a rule has the site {rewrite.site}"
    for harmony in shorthand.harmonies:
        known = {*table.names} >= {*harmony.features, *(value[1:] for value in harmony.tier.values)}
        if not (known and harmony.targets and table.archiphonemes.keys() >= {*harmony.targets}):
            yield "a harmony rule names a segment or feature that it cannot use"
