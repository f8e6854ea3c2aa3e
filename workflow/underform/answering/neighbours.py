"""The forms that an inflection could give an invented lemma, with their support.

A form's pattern is as reliable as it is among the known lexemes that sound like the lemma, each
weighed by its likeness. The grammar's own probability for the form counts as one lexeme more.
"""

from collections.abc import Sequence

import numpy as np

from underform.answering.rating import Option
from underform.grammar.inflection.candidates import Candidate
from underform.grammar.inflection.parts import Bundle
from underform.grammar.inflection.patterns import ROOT, pattern_of
from underform.grammar.inflection.search import WIDE, Inflector
from underform.learning.likeness import Word, likenesses
from underform.phonology.arrays import Floats
from underform.phonology.features import Features
from underform.phonology.ipa import normalise, segments

#: Lexemes beyond the nearest so many weigh next to nothing.
NEIGHBOURS, NAMED = 300, 3


class Neighbourhoods:
    def __init__(self, inflector: Inflector, features: Features, lemmas: Sequence[str]) -> None:
        """`lemmas` are those that will be asked about."""
        self.inflector, known = inflector, sorted(inflector.inflection.lexemes)
        self.near: dict[str, tuple[list[str], Floats]] = {new: ([], np.zeros(0)) for new in lemmas}
        rows = likenesses([*map(sounds, lemmas)], [*map(sounds, known)], features) if known else ()
        for lemma, likeness in zip(lemmas, rows, strict=False):
            nearest = np.argsort(-likeness.round(12), kind="stable")[:NEIGHBOURS]
            self.near[lemma] = [known[n] for n in nearest], likeness[nearest]
        self._known: dict[tuple[str, Bundle], tuple[str | None, ...]] = {}

    def options(self, lemma: str, bundle: Bundle, offered: str) -> list[Option]:
        """The likely forms, and the offered one however unlikely."""
        likely = next(self.inflector.ranked([(lemma, bundle)], WIDE))
        derived = filter(None, self.inflector.derivations([(lemma, bundle, offered)]))
        candidates = {candidate.form: candidate for candidate in [*derived, *likely]}
        return [self._option(lemma, bundle, candidate) for candidate in candidates.values()]

    def _option(self, lemma: str, bundle: Bundle, candidate: Candidate) -> Option:
        """What comes before the root and what follows it are judged apart."""
        (names, likeness), (before, after) = self.near[lemma], _halves(candidate)
        theirs = self._halves_of(names, bundle)
        same_start, same_end = (
            np.array([halves[side] == half for halves in theirs], bool)
            for side, half in enumerate((before, after))
        )
        scope = float(likeness.sum())
        hits = float(likeness @ same_start * (likeness @ same_end) / scope) if scope else 0.0
        # The root puts a share, which is mostly near 0 or 1, on a scale more like that of ratings.
        score = ((hits + candidate.probability) / (scope + 1)) ** 0.5
        like = ", ".join([names[n] for n in np.flatnonzero(same_start & same_end)[:NAMED]])
        why = f"{pattern_of(candidate.paths[0])}: probability {candidate.probability:.2f}; "
        why += f"hits {hits:.2f} of scope {scope:.2f} nearby{f', as in {like}' * bool(like)}"
        return Option(candidate.form, score, why)

    def _halves_of(self, lexemes: list[str], bundle: Bundle) -> list[tuple[str | None, ...]]:
        known, inflector = self._known, self.inflector
        new = {
            name: inflector.listed(name, bundle) for name in lexemes if (name, bundle) not in known
        }
        derived = [(name, bundle) for name, form in new.items() if not form]
        listed = [(name, bundle, form) for name, form in new.items() if form]
        found = [*inflector.best(derived), *inflector.derivations(listed, exact=False)]
        for name, candidate in zip(sorted(new, key=lambda n: bool(new[n])), found, strict=True):
            known[name, bundle] = _halves(candidate) if candidate else (None, None)
        return [known[name, bundle] for name in lexemes]


def _halves(candidate: Candidate) -> tuple[str, str]:
    before, _, after = pattern_of(candidate.paths[0]).replace("-", "").partition(ROOT)
    return before, after


def sounds(word: str) -> Word:
    return tuple(segments(normalise(word.lower())))
