"""Roots whose dictionary form hides how they end: xlep is /xleb/, and kitap is /kitab/.

A segment is taken to be underlying where stems end in it but dictionary forms hardly ever do.
One rule then says where it is neutralised, and no root needs a mark to say that it alternates.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from underform.grammar import cost
from underform.grammar.pricing.rules import case_bits, spelled_out_bits
from underform.grammar.processes import Recogniser
from underform.learning.extended.endings import Ending
from underform.learning.extended.thresholds import MOST_NEUTRALISED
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


@dataclass(frozen=True)
class Neutralisation:
    values: Values
    targets: NaturalClass
    #: What follows the root where the rule applies.
    before: NaturalClass
    #: For each root that alternates, its last segment as cited and as it is underlyingly.
    hidden: dict[str, tuple[str, str]]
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
        if found := _rule(values, hidden, endings, features):
            rule = Neutralisation(values, *found, hidden, [])
            changing = rule.changing(features.rows, features)
            hidden = {root: ends for root, ends in hidden.items() if ends[1] in changing}
            exempt = sorted(root for root in last.keys() - hidden.keys() if last[root] in changing)
            rule = replace(rule, hidden=hidden, exempt=exempt)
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
    budget, case = marked - cost.MARK * len(rule.exempt), rule.case(only_in_roots=False)
    # The common processes are slow to read in, and can only make the case cheaper.
    spelled_out = spelled_out_bits(case)
    return spelled_out < budget or case_bits(case, Recogniser(features)) < budget


def _alternations(
    endings: Sequence[Ending], final: Counter[str], features: Features
) -> Iterator[tuple[Values, dict[str, tuple[str, str]]]]:
    """Each change that would give dictionary forms from stems, with the roots that need it."""
    groups: dict[Values, dict[str, tuple[str, str]]] = {}
    for end in endings:
        # A consonant shows itself before a vowel. Before a consonant it may have assimilated.
        if (
            end.heard != end.cited
            and end.following != BOUNDARY
            and any(map(features.is_vowel, (end.heard, end.following)))
        ):
            differing = features.differing([end.cited, end.heard]) if end.cited else ()
            values = tuple(features.value(end.cited, name) + name for name in differing)
            if (
                len(values) <= MOST_NEUTRALISED
                and _result(end.heard, values or None, features) == end.cited
            ):
                groups.setdefault(values or None, {}).setdefault(end.root, (end.cited, end.heard))
    for change, hidden in sorted(groups.items(), key=lambda group: -len(group[1])):
        if len(hidden) > max(1, sum(final[s] for s in {heard for _, heard in hidden.values()})):
            yield change, hidden


def _result(segment: str, values: Values, features: Features) -> str | None:
    return "" if values is None else features.changed(segment, {v[1:]: v[0] for v in values})


def _rule(
    values: Values,
    hidden: dict[str, tuple[str, str]],
    endings: Sequence[Ending],
    features: Features,
) -> tuple[NaturalClass, NaturalClass] | None:
    """The class that is neutralised, and what it is neutralised before."""
    sites = [end for end in endings if end.heard]
    underlying = [hidden[end.root][1] if end.root in hidden else end.cited for end in sites]
    results = {s: _result(s, values, features) for s in sorted({*underlying} - {""})}
    changes = np.array([results.get(s, s) != s for s in underlying])
    shown = np.array([o.root in hidden and o.heard != hidden[o.root][1] for o in sites])
    root = Vocabulary().encode(end.root for end in sites)
    # Each root counts once where the rule would show, and once where it would not.
    _, alike, counts = np.unique(2 * root + shown, return_inverse=True, return_counts=True)
    weights = np.array([changes & shown, changes & ~shown]) * cost.MARK / np.sqrt(counts[alike])

    def stands(rows: Ints) -> bool:
        hits, misses = (len({*root[rows][side[rows] > 0].tolist()}) for side in weights)
        return hits > max(1, misses)

    search = RuleSearch(
        _table(underlying, [end.following for end in sites], features), weights, changes, stands
    )
    for options in search.best(breadth=2)[:1]:
        named = {option.slot: option.among for option in options}
        if search.merit(options) > 0 and "following" in named:
            return named.get("target", ANY_SEGMENT), named["following"]
    return None


def _table(targets: Collection[str], following: Collection[str], features: Features) -> SiteTable:
    inventory = sorted({*targets, *following} - {"", BOUNDARY})
    symbols = Vocabulary([BOUNDARY, *inventory])
    sounds = classes_over(features, tuple(symbols.names), 3, CODA)
    return SiteTable(
        sounds, {"target": symbols.encode(targets), "following": symbols.encode(following)}, {}
    )
