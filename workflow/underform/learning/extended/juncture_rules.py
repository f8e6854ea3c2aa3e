"""The three things that happen at a juncture: a form is chosen, it adjusts, and the base does."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from underform.grammar.shorthand.statements import (
    AFFIX,
    AFFIX_EDGE,
    BASE,
    SAME,
    SlotCondition,
)
from underform.learning.extended import gaps
from underform.learning.extended.conditions import ConditionTable, condition_of
from underform.learning.extended.decomposition import HeardJunctures
from underform.learning.extended.hosts import host_classes, hosts_of_special_forms
from underform.learning.extended.induction import induce
from underform.learning.extended.minor_rules import MinorRules
from underform.learning.extended.observations import Clause, Context, Observations, first_met
from underform.learning.extended.restating import shortened, with_affixes_listed
from underform.learning.extended.rewrites import from_outwards, outwards, unchanged
from underform.learning.extended.stems import BASE_SITES, SUPPLETIVE
from underform.learning.extended.triggers import customary_triggers
from underform.learning.search.classes import SoundClasses
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import Ints, distinct, distinct_rows, varies
from underform.phonology.classes import CONSONANTS, VOWELS
from underform.phonology.rules import Side
from underform.phonology.vocabulary import Vocabulary

_AFTER_VOWEL_OR_CONSONANT = [SlotCondition(BASE[0], VOWELS), SlotCondition(BASE[0], CONSONANTS)]
_BEFORE_VOWEL_OR_CONSONANT = [SlotCondition(AFFIX[0], VOWELS), SlotCondition(AFFIX[0], CONSONANTS)]
_TRIGGER_SLOTS = {*AFFIX, "tag", "tags", "outer", "across"}


@dataclass(frozen=True, eq=False)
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

    heard: HeardJunctures
    sounds: SoundClasses
    tolerance: Tolerance
    #: The number of words in the table.
    vocabulary: int

    def affix_edge(self) -> Decision | None:
        """Insertion, deletion and change where the affix meets its base: the j of kapɯ-ja."""
        heard = self.heard
        if (heard.inner == heard.outcomes.add(SAME)).all():
            return None
        rows = np.flatnonzero(heard.underlying)  # A silent affix has no edge.
        junctures = heard.junctures.with_affixes(heard.underlying, heard.side).take(rows)
        table = ConditionTable(junctures, self.sounds, AFFIX_EDGE)
        data = self._observations(table, rows, heard.inner[rows], heard.outcomes)
        return self._decide_for_affixes(data, _AFTER_VOWEL_OR_CONSONANT, for_marks=[])

    def affix_forms(self, edge: Decision | None) -> list[Allomorphy]:
        """The underlying forms that are left once the `edge` rules have done their part."""
        side, junctures = self.heard.side, self.heard.junctures
        underlying = self._without_insertions(edge.productive if edge else [])
        found = []
        several_forms: dict[str, Observations] = {}
        for number in distinct(junctures.columns["tag"]):
            tag = junctures.tags.names[number]
            rows = np.flatnonzero(junctures.columns["tag"] == number)
            forms = underlying[rows]
            if varies(forms):
                table = ConditionTable(junctures.take(rows), self.sounds, None)
                several_forms[tag] = self._observations(table, rows, forms, junctures.forms)
            else:
                found.append(Allomorphy(side, tag, junctures.forms.names[forms[0]]))
        special = (h for data in several_forms.values() for h in hosts_of_special_forms(data))
        after_class = [SlotCondition.on("inner", *hosts) for hosts in host_classes(special)]
        for tag, data in several_forms.items():
            met = [after for after in after_class if len(data.junctures.meeting((after,)))]
            others = self._decide_for_affixes(data, met + _AFTER_VOWEL_OR_CONSONANT, for_marks=[()])
            found.append(Allomorphy(side, tag, junctures.forms.names[data.default], others))
        return found

    def base_sites(self) -> list[Decision]:
        """Changes in the stem or the inner affix, from its edge inwards: the ɰ of ajaɰ-a."""
        heard = self.heard
        rows = np.flatnonzero(heard.base[:, 0] != SUPPLETIVE)
        changed = heard.base[rows] != heard.outcomes.encode(map(unchanged, BASE_SITES))
        if not changed.any():
            return []
        junctures = heard.junctures.with_affixes(heard.adjusted, heard.side).take(rows)
        decisions = []
        for column, site in enumerate(BASE_SITES):
            if not changed[:, column].any():
                continue
            table = ConditionTable(junctures, self.sounds, site)
            data = self._observations(table, rows, heard.base[rows, column], heard.outcomes)
            data = data.with_customary(customary_triggers(junctures, changed[:, column], site))
            table.offer(*(usual for usual in data.customary if usual.slot == "tags"))
            clauses = induce(data, self.tolerance)
            minor = MinorRules(data, data.given_by(clauses), _triggers(table, clauses))
            decisions.append(Decision(heard.side, clauses, minor))
        return decisions

    def _observations(
        self, table: ConditionTable, rows: Ints, outcomes: Ints, names: Vocabulary
    ) -> Observations:
        return Observations(table, self.heard.word_root[rows], self.vocabulary, outcomes, names)

    def _decide_for_affixes(
        self, data: Observations, customary: list[SlotCondition], for_marks: Sequence[Context]
    ) -> Decision:
        data = data.with_customary(customary)
        clauses = [with_affixes_listed(data, clause) for clause in induce(data, self.tolerance)]
        by_sound, given = gaps.by_base(data, data.given_by(clauses))
        by_tag, given = gaps.by_next_affix(data, given)
        productive = shortened(data, by_tag + by_sound + clauses)
        return Decision(self.heard.side, productive, MinorRules(data, given, for_marks))

    def _without_insertions(self, clauses: list[Clause]) -> Ints:
        """The underlying forms, less any first segment that a productive rule would supply.

        Turkish -jarak may have been heard only after vowels. But j is inserted there anyway, so
        the affix is /ArAk/.
        """
        heard, forms = self.heard, self.heard.junctures.forms
        inserted = [_inserted(heard.outcomes.names[clause.outcome]) for clause in clauses]
        examples, affix = distinct_rows(heard.junctures.columns["tag"], heard.underlying)
        alternates = np.bincount(affix, heard.inner != heard.outcomes.add(SAME)) > 0
        underlying = heard.underlying.copy()
        for number, form in enumerate(forms.decode(heard.underlying[examples])):
            sounds = outwards(form, heard.side)
            if alternates[number] or len(sounds) < 2 or sounds[0] not in inserted:
                continue
            rows = affix == number
            shorter = forms.add(from_outwards(sounds[1:], heard.side))
            junctures = heard.junctures.take(rows)
            junctures = junctures.with_affixes(np.full(len(junctures), shorter), heard.side)
            supplying = [at for at, segment in enumerate(inserted) if segment == sounds[0]]
            if np.isin(first_met(clauses, junctures), supplying).all():
                underlying[rows] = shorter
        return underlying


def _inserted(outcome: str) -> str:
    """What an outcome puts before the affix's first segment: j for `j=`."""
    return outcome.removesuffix(SAME) if SAME in outcome else ""


def _triggers(table: ConditionTable, clauses: list[Clause]) -> list[Context]:
    """Where a marked morph might change: wherever other bases do, or anywhere."""
    conditions = [*_BEFORE_VOWEL_OR_CONSONANT, *map(condition_of, table.ready)]
    contexts: list[Context] = [(condition,) for condition in conditions]
    contexts += [clause.context for clause in clauses]
    contexts.append(())
    triggers = (tuple(c for c in context if c.slot in _TRIGGER_SLOTS) for context in contexts)
    return list(dict.fromkeys(triggers))
