"""Each word's stem as its root, with edits at the edges that have affixes."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from underform.grammar.shorthand.statements import GAP, REACH
from underform.learning.extended.archiphonemes import Archiphoneme
from underform.learning.extended.rewrites import Edits, rewrite, unchanged
from underform.learning.extended.roots import UnderlyingRoots
from underform.learning.extended.stem_changes import stem_edits
from underform.learning.extended.tokens import Tokens
from underform.phonology.alignment import align
from underform.phonology.arrays import Ints, distinct_rows
from underform.phonology.features import Features
from underform.phonology.ipa import segments
from underform.phonology.rules import SIDES, Side
from underform.phonology.vocabulary import Vocabulary

BASE_SITES = range(GAP, -REACH - 1, -1)
#: In place of an outcome: the stem is beyond any rule, and is no evidence for one.
SUPPLETIVE = -1

#: A segment of the root, and what the stem has for it. Either may be empty.
Change = tuple[str, str]


@dataclass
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
    def __init__(
        self,
        tokens: Tokens,
        roots: UnderlyingRoots,
        harmonic: list[Archiphoneme],
        features: Features,
        outcomes: Vocabulary,
    ) -> None:
        """New edits are added to `outcomes`."""
        self.words, self.features = tokens.words, features
        untouched = outcomes.encode(map(unchanged, BASE_SITES))
        #: For each side and word: the stem once that side's affix has acted, and the edits made.
        self.forms = {side: roots.underlying.copy() for side in SIDES}
        self.edits = {side: np.tile(untouched, (len(self.words), 1)) for side in SIDES}
        alternants = _alternants(tokens, roots)
        for archiphoneme in harmonic:
            _make_abstract(alternants, archiphoneme, tokens, features)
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
        rows, form, edits = alternant.rows, "".join(alternant.root), self._edits(alternant)
        for side in SIDES[::-1]:
            if edits is None:
                self.forms[side][rows], self.edits[side][rows] = roots.stems[rows], SUPPLETIVE
                continue
            form = rewrite(form, edits[side], side)
            self.forms[side][rows] = self.words.forms.add(form)
            for site, outcome in edits[side].items():
                self.edits[side][rows, -site] = outcomes.add(outcome)

    def _edits(self, alternant: StemAlternant) -> dict[Side, Edits] | None:
        """Between a prefix and a suffix, a substitution is the work of the one that makes it alone.

        In Tsez b-aq-ru, from oq, the vowel is next to the prefix. But aq-ru has it too.
        """
        root, stem, features = alternant.root, alternant.stem, self.features
        for side, other in (SIDES, SIDES[::-1]) if len(alternant.sides) == 2 else ():
            here, there = self._one_sided[side], self._one_sided[other]
            changes = alternant.changes(features)
            usual = all(all(c) and here[c] >= 2 * (there[c] + 1) for c in changes)
            if usual and (edits := stem_edits(root, stem, [side], features)):
                return edits
        return stem_edits(root, stem, alternant.sides, features)


def _alternants(tokens: Tokens, roots: UnderlyingRoots) -> list[StemAlternant]:
    words, names = tokens.words, tokens.words.forms.names
    prefixes, suffixes = words.tagged[:, : words.stem], words.tagged[:, words.stem + 1 :]
    affixed = np.array([prefixes.any(axis=1), suffixes.any(axis=1)])
    rows = np.flatnonzero((roots.underlying != roots.stems) & affixed.any(axis=0))
    first, group = distinct_rows(roots.underlying[rows], roots.stems[rows], *affixed[:, rows])
    groups = np.split(rows[group.argsort(kind="stable")], np.bincount(group).cumsum()[:-1])
    return [
        StemAlternant(
            segments(names[roots.underlying[row]]),
            segments(names[roots.stems[row]]),
            [side for side, has in zip(SIDES, affixed[:, row], strict=True) if has],
            alike,
        )
        for row, alike in zip(rows[first].tolist(), groups, strict=False)
    ]


def _make_abstract(
    alternants: list[StemAlternant], archiphoneme: Archiphoneme, tokens: Tokens, features: Features
) -> None:
    """Write the archiphoneme into the stems, where a new vowel is seen to vary with its harmony.

    The e of bekle and of søjle is i in bekli-jor and y in søjly-jor, so both become H.
    """
    strings, obeying = tokens.strings, list[tuple[list[str], int, str]]()
    for alternant in alternants:
        stem, start = alternant.stem, strings.starts[alternant.rows[0], tokens.words.stem]
        if {*stem}.isdisjoint(archiphoneme.members):
            continue
        sources = [old for old, new in align(alternant.root, stem, features)[0] if new]
        for index, (old, new) in enumerate(zip(sources, stem, strict=True)):
            is_new = new not in (old, *stem[index - 1 : index]) and old not in archiphoneme.members
            if is_new and archiphoneme.expected[start + index] == strings.codes[start + index]:
                obeying.append((stem, index, old))
    changes = {(old, stem[index]) for stem, index, old in obeying}
    if len(changes) > len({old for old, _ in changes}):
        for stem, index, _ in obeying:
            stem[index] = archiphoneme.name
