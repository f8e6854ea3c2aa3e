"""Each word's stem as its root, with edits at the edges that have affixes."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from underform.grammar.shorthand.statements import GAP, REACH
from underform.learning.extended.archiphonemes import Archiphoneme
from underform.learning.extended.rewrites import Edits, rewrite, unchanged
from underform.learning.extended.roots import UnderlyingRoots
from underform.learning.extended.stem_changes import stem_edits
from underform.learning.extended.tokens import Tokens
from underform.phonology.alignment import align
from underform.phonology.arrays import Ints, distinct_rows, members_of_groups
from underform.phonology.features import Features
from underform.phonology.ipa import segments
from underform.phonology.rules import SIDES, Side
from underform.phonology.vocabulary import Vocabulary

BASE_SITES = range(GAP, -REACH - 1, -1)
#: In place of an outcome: the stem is beyond any rule, and is no evidence for one.
SUPPLETIVE = -1

#: A segment of the root, and what the stem has for it. Either may be empty.
Change = tuple[str, str]


@dataclass(frozen=True)
class StemAlternant:
    """A stem that is not as its root is."""

    root: list[str]
    stem: list[str]
    #: The sides on which its words have affixes, and those words.
    sides: list[Side]
    rows: Ints

    def changes(self, features: Features) -> set[Change]:
        return {(old, new) for old, new in align(self.root, self.stem, features)[0] if old != new}


class Stems:
    """Before the accusative, Turkish burun loses the second segment from its end:

    >>> from underform.examples import decomposed
    >>> parts = decomposed(acc="burun:burn-u")
    >>> dict(zip(BASE_SITES, parts.outcomes.decode(parts.stems.edits["right"][0])))
    {0: '', -1: '=', -2: '', -3: '=', -4: '=', -5: '='}
    """

    def __init__(
        self,
        tokens: Tokens,
        roots: UnderlyingRoots,
        harmonic: list[Archiphoneme],
        features: Features,
        outcomes: Vocabulary,
    ) -> None:
        """New edits are added to `outcomes`."""
        self.words = tokens.words
        self.features = features
        untouched = outcomes.encode(map(unchanged, BASE_SITES))
        #: For each side and word: the stem once that side's affix has acted, and the edits made.
        self.forms = {side: roots.underlying.copy() for side in SIDES}
        self.edits = {side: np.tile(untouched, (len(self.words), 1)) for side in SIDES}
        alternants = _alternants(tokens, roots)
        for archiphoneme in harmonic:
            alternants = _with_archiphoneme(alternants, archiphoneme, tokens, features)
        #: The changes heard in words that have affixes on one side only.
        self._one_sided = {side: Counter[Change]() for side in SIDES}
        if any(len(alternant.sides) == 2 for alternant in alternants):
            for alternant in (a for a in alternants if len(a.sides) == 1):
                self._one_sided[alternant.sides[0]].update(alternant.changes(features))
        for alternant in alternants:
            self._record(alternant, roots, outcomes)

    def _record(
        self, alternant: StemAlternant, roots: UnderlyingRoots, outcomes: Vocabulary
    ) -> None:
        rows, form = alternant.rows, "".join(alternant.root)
        edits = self._edits(alternant)
        for side in reversed(SIDES):  # Suffixes act first.
            if edits is None:
                self.forms[side][rows] = roots.stems[rows]
                self.edits[side][rows] = SUPPLETIVE
                continue
            form = rewrite(form, edits[side], side)
            self.forms[side][rows] = self.words.forms.add(form)
            for site, outcome in edits[side].items():
                self.edits[side][rows, BASE_SITES.index(site)] = outcomes.add(outcome)

    def _edits(self, alternant: StemAlternant) -> dict[Side, Edits] | None:
        """Between a prefix and a suffix, a substitution is the work of the one that makes it alone.

        In Tsez b-aq-ru, from oq, the vowel is next to the prefix. But aq-ru has it too.
        """
        root, stem, features = alternant.root, alternant.stem, self.features
        if len(alternant.sides) == 2:
            changes = alternant.changes(features)
            for side in SIDES:
                is_its_work = all(self._is_typical(change, side) for change in changes)
                if is_its_work and (edits := stem_edits(root, stem, [side], features)):
                    return edits
        return stem_edits(root, stem, alternant.sides, features)

    def _is_typical(self, change: Change, side: Side) -> bool:
        """Whether it is a substitution, and at least twice as common with this side's affixes."""
        old, new = change
        here = self._one_sided[side][change]
        there = self._one_sided["left" if side == "right" else "right"][change]
        return bool(old and new) and here >= 2 * (there + 1)


def _alternants(tokens: Tokens, roots: UnderlyingRoots) -> list[StemAlternant]:
    words, names = tokens.words, tokens.words.forms.names
    prefixed, suffixed = words.has_affix("left"), words.has_affix("right")
    rows = np.flatnonzero((roots.underlying != roots.stems) & (prefixed | suffixed))
    columns = roots.underlying, roots.stems, prefixed.astype(np.intp), suffixed.astype(np.intp)
    _, group = distinct_rows(*(column[rows] for column in columns))
    alternants = []
    for members in members_of_groups(group):
        row = rows[members[0]]
        root, stem = segments(names[roots.underlying[row]]), segments(names[roots.stems[row]])
        sides = [side for side, has in zip(SIDES, (prefixed, suffixed), strict=True) if has[row]]
        alternants.append(StemAlternant(root, stem, sides, rows[members]))
    return alternants


def _with_archiphoneme(
    alternants: list[StemAlternant], archiphoneme: Archiphoneme, tokens: Tokens, features: Features
) -> list[StemAlternant]:
    """The stems with the archiphoneme in them, if a new vowel is seen to vary with its harmony.

    The e of bekle and of søjle is i in bekli-jor and y in søjly-jor, so both become H.
    """
    obeying = [_obeying(alternant, archiphoneme, tokens, features) for alternant in alternants]
    changes = {change for found in obeying for change in found.values()}
    if len(changes) == len({old for old, _ in changes}):
        return alternants  # Each old segment always gives the same new one.
    abstract = []
    for alternant, found in zip(alternants, obeying, strict=True):
        if found:
            stem = [archiphoneme.name if at in found else s for at, s in enumerate(alternant.stem)]
            alternant = replace(alternant, stem=stem)
        abstract.append(alternant)
    return abstract


def _obeying(
    alternant: StemAlternant, archiphoneme: Archiphoneme, tokens: Tokens, features: Features
) -> dict[int, Change]:
    """The changes that give a stem just the segment that the harmony would, by index."""
    stem, strings = alternant.stem, tokens.strings
    if {*stem}.isdisjoint(archiphoneme.members):
        return {}
    start = strings.starts[alternant.rows[0], tokens.words.stem]
    pairs = [(old, new) for old, new in align(alternant.root, stem, features)[0] if new]
    found = {}
    for index, (old, new) in enumerate(pairs):
        is_doubled = index > 0 and new == stem[index - 1]
        is_new = new != old and not is_doubled and old not in archiphoneme.members
        if is_new and archiphoneme.expected[start + index] == strings.codes[start + index]:
            found[index] = old, new
    return found
