"""The three things that happen at a juncture: a form is chosen, it adjusts, and the base does."""

from dataclasses import replace

import numpy as np

from underform.learning.extended.conditions import Conditions, Floats, SoundClasses
from underform.learning.extended.evidence import BASE_SITES, SUPPLETIVE, Evidence
from underform.learning.extended.induction import induce
from underform.learning.extended.minor_rules import (
    Environment,
    Lister,
    fill_gaps,
    trust_lone_changes,
)
from underform.learning.extended.rule_search import Cases
from underform.learning.extended.triggers import customary_triggers
from underform.learning.lexicon import Alternant
from underform.learning.tolerance import Tolerance
from underform.phonology.classes import CONSONANTS, VOWELS
from underform.phonology.forms import Ints, distinct_rows
from underform.phonology.junctures import AFFIX, BASE, Condition, Junctures
from underform.phonology.notation import focus_slot
from underform.phonology.rewrites import (
    AFFIX_EDGE,
    SAME,
    Rewrite,
    first_met,
    from_outwards,
    outwards,
    unchanged,
)

CUSTOM = -0.3
POWER = 0.5
_AFTER_VOWEL_OR_CONSONANT = [Condition(BASE[0], VOWELS), Condition(BASE[0], CONSONANTS)]
_TRIGGER_SLOTS = {*AFFIX, "tag", "tags", "outer", "across"}


class JunctureLearner:
    def __init__(self, evidence: Evidence, sounds: SoundClasses, tolerance: Tolerance) -> None:
        self.evidence, self.sounds, self.tolerance = evidence, sounds, tolerance
        self.side, self.outcomes = evidence.side, evidence.outcomes
        self.underlying = evidence.underlying.copy()

    def affix_rules(self) -> list[Rewrite]:
        """Insertion, deletion and change at the affix's inner edge."""
        evidence = self.evidence
        if (evidence.inner == self.outcomes.add(SAME)).all():
            return []
        junctures = evidence.junctures.with_affixes(evidence.underlying, self.side)
        rows = np.flatnonzero(evidence.underlying)
        conditions = Conditions(junctures.take(rows), self.sounds)
        cases = self._cases(conditions, rows, evidence.inner[rows], AFFIX_EDGE)
        cases = _customary(cases, _AFTER_VOWEL_OR_CONSONANT)
        found, given = induce(cases, self.tolerance)
        productive = [*fill_gaps(cases, given), *((r.outcome, r.conditions) for r in found)]
        rules = [self._rewrite(AFFIX_EDGE, *rule) for rule in productive]
        self._strip_inserted(rules)
        return [*(self._rewrite(AFFIX_EDGE, *r) for r in Lister(cases, []).rules(given)), *rules]

    def _strip_inserted(self, rules: list[Rewrite]) -> None:
        """An affix heard only where a productive rule inserts its first segment does not own it."""
        evidence, forms = self.evidence, self.evidence.junctures.forms
        inserted = {r.becomes[:-1] for r in rules if r.becomes.endswith(SAME)} - {""}
        tags = evidence.junctures.columns["tag"]
        first, affix = distinct_rows(tags, evidence.underlying)
        altered = np.bincount(affix, evidence.inner != self.outcomes.add(SAME))
        for number, form in enumerate(forms.decode(evidence.underlying[first])):
            symbols = outwards(form, self.side)
            if len(symbols) > 1 and symbols[0] in inserted and not altered[number]:
                rows, shorter = affix == number, forms.add(from_outwards(symbols[1:], self.side))
                own = evidence.junctures.take(rows)
                fired = first_met(rules, own.with_affixes(np.full(len(own), shorter), self.side))
                if all(i < len(rules) and rules[i].becomes == symbols[0] + SAME for i in {*fired}):
                    self.underlying[rows] = shorter

    def affix_forms(self) -> dict[str, tuple[str, list[Alternant]]]:
        """For each tag, its commonest underlying form, and where the others are chosen."""
        junctures, chosen = self.evidence.junctures, {}
        for number in np.unique(junctures.columns["tag"]):
            tag, rows = (
                junctures.tags.names[number],
                np.flatnonzero(junctures.columns["tag"] == number),
            )
            heard, picks = self.underlying[rows], []
            default = int(heard[0])
            if (heard != default).any():
                cases = self._cases(Conditions(junctures.take(rows), self.sounds), rows, heard)
                cases = _customary(cases, _AFTER_VOWEL_OR_CONSONANT)
                found, given = induce(cases, self.tolerance)
                picks = [*fill_gaps(cases, given), *((r.outcome, r.conditions) for r in found)]
                picks = Lister(cases, [()]).rules(given) + picks
                default = cases.default
            names = junctures.forms.names
            chosen[tag] = names[default], [Alternant(tag, self.side, names[f], c) for f, c in picks]
        return chosen

    def base_rules(self) -> list[Rewrite]:
        """Changes in the stem or inner affix, site by site."""
        evidence = self.evidence
        rows = np.flatnonzero(evidence.base[:, 0] != SUPPLETIVE)
        changed = evidence.base[rows] != self.outcomes.encode(map(unchanged, BASE_SITES))
        if not changed.any():
            return []
        junctures = evidence.junctures.with_affixes(evidence.adjusted, self.side).take(rows)
        conditions, rules = Conditions(junctures, self.sounds), []
        for site in (site for site in BASE_SITES if changed[:, -site].any()):
            triggers = customary_triggers(junctures, changed[:, -site], site)
            for trigger in triggers:
                conditions.offer(trigger)
            cases = self._cases(conditions, rows, evidence.base[rows, -site], site)
            cases = _customary(cases, triggers)
            found, given = induce(cases, self.tolerance)
            productive = trust_lone_changes(cases, given)
            productive += [(rule.outcome, rule.conditions) for rule in found]
            places = _environments(conditions, [own for _, own in productive])
            minor = Lister(cases, places, changed.any(axis=1)).rules(given)
            rules += [self._rewrite(site, *rule) for rule in [*minor, *productive]]
        return rules

    def _rewrite(self, site: int, outcome: int, conditions: Environment) -> Rewrite:
        return Rewrite(self.side, site, self.outcomes.names[outcome], conditions)

    def _cases(
        self, conditions: Conditions, rows: Ints, heard: Ints, site: int | None = None
    ) -> Cases:
        weight, root = _weights(conditions.junctures, heard, site), self.evidence.word_root[rows]
        if site is None:
            totals = np.bincount(heard, weight)[heard].round(9)
            return Cases(
                conditions, heard, int(heard[totals.argmax()]), weight, root, None, 0 * heard
            )
        default = self.outcomes.add(unchanged(site))
        replaces = self.outcomes.mask(name for name in self.outcomes.names if SAME not in name)
        focus = focus_slot(site)
        replaced = replaces[heard] * (conditions.junctures.columns[focus] if focus else 0)
        return Cases(conditions, heard, default, weight, root, focus, replaced)


def _customary(cases: Cases, conditions: list[Condition]) -> Cases:
    return replace(cases, customary=tuple(cases.conditions.option(c, CUSTOM) for c in conditions))


def _weights(junctures: Junctures, heard: Ints, site: int | None) -> Floats:
    """A root beside an affix is one case, however many longer words repeat the pair."""
    root, tag = junctures.columns["root"], junctures.columns["tag"]
    _, pair = distinct_rows(root, tag, heard)
    weight: Floats = 1 / np.bincount(pair)[pair]
    if site is not None and site != AFFIX_EDGE:
        # That a root changes before one more affix is little news.
        _, kind = distinct_rows(root, heard)
        weight /= np.bincount(kind, weight)[kind] ** POWER
    return np.where(root > 0, weight, 1)


def _environments(conditions: Conditions, rules: list[Environment]) -> list[Environment]:
    """Where a listed root might change: anywhere, or wherever other bases do."""
    simple = [Condition(AFFIX[0], VOWELS), Condition(AFFIX[0], CONSONANTS)]
    simple += [o.condition for o in conditions.ready if o.condition.slot in _TRIGGER_SLOTS]
    used = (tuple(c for c in rule if c.slot in _TRIGGER_SLOTS) for rule in rules)
    return list(dict.fromkeys([*((condition,) for condition in simple), *used, ()]))
