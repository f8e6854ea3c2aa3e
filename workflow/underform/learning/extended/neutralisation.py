"""Roots whose dictionary form hides how they end: xlep is /xleb/, and kitap is /kitab/.

A segment is taken to be underlying where stems end in it but dictionary forms hardly ever do.
One rule then says where it is neutralised, and no root needs a mark to say that it alternates.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from underform.grammar import cost
from underform.grammar.pricing.rules import case_bits, spelled_out_bits
from underform.grammar.processes import Recogniser
from underform.learning.extended.endings import Ending
from underform.learning.extended.thresholds import (
    MOST_NEUTRALISED,
    MOST_TARGET_VALUES,
)
from underform.learning.search.classes import CODA, classes_over
from underform.learning.search.conditions import RuleSearch
from underform.learning.search.sites import SiteTable
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import Ints
from underform.phonology.classes import ANY_SEGMENT, EDGE, NaturalClass
from underform.phonology.features import Features
from underform.phonology.rules import Boundary, Case, Changed, Environment, Marked, Sound
from underform.phonology.strings import BOUNDARY
from underform.phonology.vocabulary import Vocabulary

#: The mark of a root whose dictionary form shows that the rule passes it by.
EXEMPT = "exempt"

#: The values that the rule gives. None if it deletes.
Values = tuple[str, ...] | None
#: For each root that alternates, its last segment as cited and as it is underlyingly.
Hidden = dict[str, tuple[str, str]]


@dataclass(frozen=True)
class Neutralisation:
    values: Values
    targets: NaturalClass
    #: What follows the root where the rule applies.
    before: NaturalClass
    hidden: Hidden
    #: The roots that are cited with a segment that the rule would change.
    exempt: list[str]

    def case(self, only_in_roots: bool) -> Case:
        edge = [Boundary("Stem+")] if only_in_roots or self.before != EDGE else []
        unless = (Marked(EXEMPT, negated=True),) if self.exempt else ()
        output = () if self.values is None else (Changed(values=self.values),)
        return Case(
            (Sound(self.targets),), output, Environment((), (*edge, Sound(self.before)), unless)
        )

    def changing(self, symbols: Collection[str], features: Features) -> list[str]:
        """Those of the symbols that the rule would change."""
        targets = self.targets.extension(features, symbols)
        return [target for target in targets if _result(target, self.values, features) != target]

    def underlying(self, root: str, form: str) -> str:
        """A form of the root, with the neutralisation undone."""
        cited, hidden = self.hidden.get(root, ("", ""))
        return form.removesuffix(cited) + hidden if form.endswith(cited) else form


def find_neutralisation(
    endings: Sequence[Ending], features: Features, tolerance: Tolerance
) -> Neutralisation | None:
    """The one that most roots show, if it is productive.

    >>> from underform.dataset.features import panphon
    >>> from underform.grammar.words import tagged_words
    >>> from underform.learning.extended.endings import endings_of
    >>> words = tagged_words(gen="xlep:xleb-a zup:zub-a sat:sad-a vos:voz-a sup-a kot-a dom-a")
    >>> features = panphon().of(words.inventory)
    >>> found = find_neutralisation(endings_of(words, features)[0], features, Tolerance())
    >>> found.values, found.underlying("xlep", "xlep"), found.underlying("sup", "sup")
    (('-voi',), 'xleb', 'sup')
    """
    last = {end.root: end.cited for end in endings if end.stem == end.root}
    for values, hidden in _alternations(endings, Counter(last.values()), features):
        classes = _target_and_environment(values, hidden, endings, features)
        if not classes:
            continue
        rule = Neutralisation(values, *classes, hidden, exempt=[])
        changing = rule.changing(features.rows, features)
        covered = {root: (cited, own) for root, (cited, own) in hidden.items() if own in changing}
        exempt = sorted(root for root in last.keys() - covered.keys() if last[root] in changing)
        rule = replace(rule, hidden=covered, exempt=exempt)
        if _is_productive(rule, endings, features, tolerance) and _pays(rule, features):
            return rule
    return None


def _is_productive(
    rule: Neutralisation, endings: Sequence[Ending], features: Features, tolerance: Tolerance
) -> bool:
    """More roots undergo the rule than escape it, and few of them end in yet another way."""
    before = rule.before.extension(features, {end.following for end in endings})
    elsewhere = (end for end in endings if end.root in rule.hidden and end.following not in before)
    unruly = {end.root for end in elsewhere if end.heard != rule.hidden[end.root][1]}
    roots = len(rule.hidden)
    return roots > max(1, len(rule.exempt)) and tolerance.productive(roots, roots - len(unruly))


def _pays(rule: Neutralisation, features: Features) -> bool:
    """With no rule, each hidden segment would need a case, and each of its roots a mark."""
    marked = cost.CASE * len({*rule.hidden.values()}) + cost.MARK * len(rule.hidden)
    budget = marked - cost.MARK * len(rule.exempt)
    case = rule.case(only_in_roots=False)
    # The common processes are slow to read in, and can only make the case cheaper.
    spelled_out = spelled_out_bits(case)
    return spelled_out < budget or case_bits(case, Recogniser(features)) < budget


def _alternations(
    endings: Sequence[Ending], cited_with: Counter[str], features: Features
) -> Iterator[tuple[Values, Hidden]]:
    """Each change that would give dictionary forms from stems, with the roots that need it.

    `cited_with` has the number of dictionary forms that end in each segment.
    """
    needing: dict[Values, Hidden] = {}
    for end in endings:
        if end.heard == end.cited or not _shows_itself(end, features):
            continue
        values = _values_taken(end, features)
        is_slight = len(values or ()) <= MOST_NEUTRALISED
        if is_slight and _result(end.heard, values, features) == end.cited:
            needing.setdefault(values, {}).setdefault(end.root, (end.cited, end.heard))
    for values, hidden in sorted(needing.items(), key=lambda change: -len(change[1])):
        underlying = {segment for _, segment in hidden.values()}
        counterexamples = sum(cited_with[segment] for segment in underlying)
        if len(hidden) > max(1, counterexamples):
            yield values, hidden


def _shows_itself(end: Ending, features: Features) -> bool:
    """A consonant shows itself before a vowel. Before a consonant it may have assimilated."""
    if end.following == BOUNDARY:
        return False
    return features.is_vowel(end.heard) or features.is_vowel(end.following)


def _values_taken(end: Ending, features: Features) -> Values:
    """Those of the cited segment that the stem's lacks: [-voi] for xlep beside xleb-a."""
    differing = features.differing([end.cited, end.heard]) if end.cited else ()
    return tuple(features.value(end.cited, name) + name for name in differing) or None


def _result(segment: str, values: Values, features: Features) -> str | None:
    return "" if values is None else features.changed(segment, {v[1:]: v[0] for v in values})


def _target_and_environment(
    values: Values, hidden: Hidden, endings: Sequence[Ending], features: Features
) -> tuple[NaturalClass, NaturalClass] | None:
    """The class that is neutralised, and what it is neutralised before."""
    ended = [end for end in endings if end.heard]
    underlying = [hidden[end.root][1] if end.root in hidden else end.cited for end in ended]
    inventory = {*underlying, *(end.following for end in ended)} - {"", BOUNDARY}
    changing = {s for s in {*underlying} - {""} if _result(s, values, features) != s}
    sites = list(compress(ended, map(changing.__contains__, underlying)))
    targets = list(filter(changing.__contains__, underlying))
    has_changed = np.array([e.root in hidden and e.heard != hidden[e.root][1] for e in sites], bool)
    weights = cost.MARK * np.array([has_changed, ~has_changed], float)
    root = Vocabulary().encode(end.root for end in sites)

    def stands(rows: Ints) -> bool:
        roots_for = {*root[rows[has_changed[rows]]].tolist()}
        roots_against = {*root[rows[~has_changed[rows]]].tolist()}
        return len(roots_for) > max(1, len(roots_against))

    symbols = Vocabulary([BOUNDARY, *sorted(inventory)])
    sounds = classes_over(features, tuple(symbols.names), MOST_TARGET_VALUES, CODA)
    following = symbols.encode(end.following for end in sites)
    table = SiteTable(sounds, {"target": symbols.encode(targets), "following": following}, {})
    search = RuleSearch(table, weights, np.ones(len(sites), bool), stands)
    best = next(iter(search.best(breadth=1)), ())
    named = {option.slot: option.among for option in best}
    if "following" not in named or search.merit(best) <= 0:
        return None
    return named.get("target", ANY_SEGMENT), named["following"]
