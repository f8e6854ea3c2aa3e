"""The three things that happen at a juncture: a form is chosen, it adjusts, and the base does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from underform.grammar.shorthand.statements import (
    AFFIX,
    AFFIX_EDGE,
    BASE,
    SAME,
    Rewrite,
    SlotCondition,
)
from underform.learning.extended import gaps
from underform.learning.extended.conditions import ConditionTable, condition_of
from underform.learning.extended.decomposition import HeardJunctures
from underform.learning.extended.hosts import host_classes, hosts_of_special_forms
from underform.learning.extended.induction import induce
from underform.learning.extended.minor_rules import MinorRules
from underform.learning.extended.observations import Clause, Context, Observations
from underform.learning.extended.restating import shortened, with_affixes_listed
from underform.learning.extended.rewrites import first_met, from_outwards, outwards, unchanged
from underform.learning.extended.stems import BASE_SITES, SUPPLETIVE
from underform.learning.extended.triggers import customary_triggers
from underform.learning.search.classes import SoundClasses
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import Ints, distinct, distinct_rows
from underform.phonology.classes import CONSONANTS, VOWELS
from underform.phonology.rules import Side

_AFTER_VOWEL_OR_CONSONANT = [SlotCondition(BASE[0], VOWELS), SlotCondition(BASE[0], CONSONANTS)]
_BEFORE_VOWEL_OR_CONSONANT = [SlotCondition(AFFIX[0], VOWELS), SlotCondition(AFFIX[0], CONSONANTS)]
_TRIGGER_SLOTS = {*AFFIX, "tag", "tags", "outer", "across"}


@dataclass(frozen=True)
class Decision:
    """The productive rules for one site or one affix, and the minor ones for what they miss."""

    side: Side
    productive: list[Clause]
    minor: MinorRules

    def clauses(self, trusting: bool) -> list[Clause]:
        return [*self.minor.clauses(trusting), *self.productive]


@dataclass(frozen=True)
class Allomorphy:
    """An affix's elsewhere form and, if it has others, where they are chosen."""

    side: Side
    tag: str
    form: str
    others: Decision | None = None


@dataclass(frozen=True)
class JunctureLearner:
    """For the affixes on one side of the stem."""

    replay: HeardJunctures
    sounds: SoundClasses
    tolerance: Tolerance
    #: The number of words in the table.
    vocabulary: int

    def affix_edge(self) -> Decision | None:
        """Insertion, deletion and change where the affix meets its base: the j of kapɯ-ja."""
        replay = self.replay
        if (replay.inner == replay.outcomes.add(SAME)).all():
            return None
        rows = np.flatnonzero(replay.underlying)
        junctures = replay.junctures.with_affixes(replay.underlying, replay.side).take(rows)
        conditions, roots = (
            ConditionTable(junctures, self.sounds, AFFIX_EDGE),
            replay.word_root[rows],
        )
        data = Observations(conditions, roots, self.vocabulary, replay.inner[rows], replay.outcomes)
        return self._decide_for_affixes(data, _AFTER_VOWEL_OR_CONSONANT, [])

    def affix_forms(self, edge: Decision | None) -> Iterator[Allomorphy]:
        """The underlying forms that are left once the `edge` rules have done their part."""
        side, junctures = self.replay.side, self.replay.junctures
        underlying = self._without_insertions(edge.productive if edge else [])
        rivalries: dict[str, Observations] = {}
        for number in distinct(tags := junctures.columns["tag"]):
            tag, rows = junctures.tags.names[number], np.flatnonzero(tags == number)
            if ((heard := underlying[rows]) == heard[0]).all():
                yield Allomorphy(side, tag, junctures.forms.names[heard[0]])
                continue
            conditions = ConditionTable(junctures.take(rows), self.sounds, None)
            roots = self.replay.word_root[rows]
            rivalries[tag] = Observations(
                conditions, roots, self.vocabulary, heard, junctures.forms
            )
        special = (hosts for data in rivalries.values() for hosts in hosts_of_special_forms(data))
        after_class = [SlotCondition.on("inner", *hosts) for hosts in host_classes(special)]
        for tag, data in rivalries.items():
            met = [after for after in after_class if len(data.junctures.meeting((after,)))]
            others = self._decide_for_affixes(data, met + _AFTER_VOWEL_OR_CONSONANT, [()])
            yield Allomorphy(side, tag, junctures.forms.names[data.default], others)

    def base_sites(self) -> Iterator[Decision]:
        """Changes in the stem or the inner affix, from its edge inwards: the ɰ of ajaɰ-a."""
        replay = self.replay
        rows = np.flatnonzero(replay.base[:, 0] != SUPPLETIVE)
        changed = replay.base[rows] != replay.outcomes.encode(map(unchanged, BASE_SITES))
        if not changed.any():
            return
        junctures = replay.junctures.with_affixes(replay.adjusted, replay.side).take(rows)
        roots = replay.word_root[rows]
        for site in (site for site in BASE_SITES if changed[:, -site].any()):
            triggers = customary_triggers(junctures, changed[:, -site], site)
            conditions = ConditionTable(junctures, self.sounds, site)
            heard = replay.base[rows, -site]
            data = Observations(conditions, roots, self.vocabulary, heard, replay.outcomes)
            data = data.with_customary(triggers)
            conditions.offer(*(usual for usual in data.customary if usual.slot == "tags"))
            clauses = induce(data, self.tolerance)
            given, for_marks = data.given_by(clauses), _triggers(conditions, clauses)
            minor = MinorRules(data, given, for_marks)
            yield Decision(replay.side, clauses, minor)

    def _decide_for_affixes(
        self, data: Observations, customary: list[SlotCondition], for_marks: Sequence[Context]
    ) -> Decision:
        data = data.with_customary(customary)
        clauses = induce(data, self.tolerance)
        clauses = [with_affixes_listed(data, clause) for clause in clauses]
        by_sound, given = gaps.by_base(data, data.given_by(clauses))
        by_tag, given = gaps.by_next_affix(data, given)
        productive = shortened(data, by_tag + by_sound + clauses)
        return Decision(self.replay.side, productive, MinorRules(data, given, for_marks))

    def _without_insertions(self, clauses: list[Clause]) -> Ints:
        """An affix heard only where a productive rule inserts its first segment does not own it."""
        replay, forms, side = self.replay, self.replay.junctures.forms, self.replay.side
        rules = [Rewrite(side, AFFIX_EDGE, replay.outcomes.names[o], where) for o, where in clauses]
        inserted = [r.becomes.removesuffix(SAME) if SAME in r.becomes else "" for r in rules] + [""]
        first, affix = distinct_rows(replay.junctures.columns["tag"], replay.underlying)
        alternates = np.bincount(affix, replay.inner != replay.outcomes.add(SAME))
        underlying = replay.underlying.copy()
        for number, form in enumerate(forms.decode(replay.underlying[first])):
            edge, *rest = outwards(form, side) or [""]
            if rest and edge in inserted and not alternates[number]:
                rows, shorter = affix == number, forms.add(from_outwards(rest, side))
                heard = replay.junctures.take(rows)
                applying = first_met(rules, heard.with_affixes(np.full(len(heard), shorter), side))
                if {inserted[rule] for rule in applying} == {edge}:
                    underlying[rows] = shorter
        return underlying


def _triggers(conditions: ConditionTable, clauses: list[Clause]) -> list[Context]:
    """Where a marked morph might change: wherever other bases do, or anywhere."""
    simple = [*_BEFORE_VOWEL_OR_CONSONANT, *map(condition_of, conditions.ready)]
    whole = [*((condition,) for condition in simple), *(clause.context for clause in clauses), ()]
    triggers = (tuple(c for c in context if c.slot in _TRIGGER_SLOTS) for context in whole)
    return list(dict.fromkeys(triggers))
